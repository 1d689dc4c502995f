import { useMemo } from 'react';
import * as v from 'valibot';
import type { Sprite } from '../../../shared/picture/floor/sprites';
import { usePersonal } from '../../workspace/state/personal-state';

export const LAYERS = {
  doors: 'Doors',
  entrances: 'Entrances without a door',
  keys: 'Keys, levers and switches',
  puzzles: 'Puzzles',
  monsters: 'Monsters',
  items: 'Items and equipment',
  features: 'Map features',
  traps: 'Traps',
  names: 'Names of special rooms',
};

export const OVERLAYS = {
  route: 'The walkthrough route',
  stranding: 'A way to lose',
  waysRound: 'Ways round a lock',
  below: 'The storey below',
  locks: 'What lies behind each lock',
  changes: 'Doors changed since the last save',
};

export type LayerName = keyof typeof LAYERS | keyof typeof OVERLAYS;
export type IsShown = (layer: LayerName) => boolean;

const LAYER_OF: Partial<Record<Sprite['kind'], LayerName>> = {
  door: 'doors',
  key: 'keys',
  lever: 'keys',
  switch: 'keys',
  puzzle: 'puzzles',
  monster: 'monsters',
  item: 'items',
  equipment: 'items',
  feature: 'features',
  trap: 'traps',
};

/** The start, the stairs, links, ledges and fences are on no layer, and always show. */
export function showsKind(isShown: IsShown, kind: Sprite['kind']): boolean {
  const layer = LAYER_OF[kind];
  return !layer || isShown(layer);
}

const HIDDEN_AT_FIRST: string[] = ['route', 'locks'] satisfies LayerName[];
const NAMES = v.array(v.string());

export interface Layers {
  isShown: IsShown;
  toggle: (layer: LayerName) => void;
}

export function useLayers(): Layers {
  const [hidden, setHidden] = usePersonal('dungeon.hiddenLayers', NAMES, HIDDEN_AT_FIRST);
  return useMemo(
    () => ({
      isShown: (layer) => !hidden.includes(layer),
      toggle: (layer) =>
        setHidden(hidden.includes(layer) ? hidden.filter((name) => name !== layer) : [...hidden, layer]),
    }),
    [hidden, setHidden],
  );
}
