// What the preview worker does.
import type { FloorData } from '../../../../shared/floor/floor-data';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { generateLayout, type Layout, layoutKey } from '../../../../shared/dungeon/generate';
import type { FloorInsight } from '../../../../shared/dungeon/insight';
import { floorFor } from '../../../../shared/sources/source';
import type { SourcedFloor } from '../../../../shared/sources/sourced-floor';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';
import { boundedCache } from '../../../../shared/picture/raster/bounded-cache';
import type { Looks } from '../../../../shared/picture/floor/looks';
import { floorPng, type FloorPictureOptions } from '../../../../shared/picture/floor/render-floor';
import { type Terrain, terrainOf, usedArea } from '../../../../shared/picture/floor/terrain';
import type { Standing } from '../../../base/ui/verdict-badge';
import { askProgram } from '../../../base/workers/serve';
import { type DoorChange, doorChanges, keepsMostRooms } from './door-changes';

export interface JudgedFloor {
  floor: FloorData;
  insight: FloorInsight;
}

export interface ExplainedFloor extends JudgedFloor {
  /** Absent for a world, whose ground is made an area at a time. */
  terrain?: Terrain;
  area: Rectangle;
  /** Against the saved file, when it was given. */
  changes?: DoorChange[];
  /** Set in place of `changes` when the saved file gives other rooms. */
  roomsMoved?: boolean;
}

/** A drag of a door slider reuses one layout, and the saved file may need another. */
const layouts = boundedCache<Layout>(4);

const layoutFor = (spec: FloorSpec, seed: string): Layout =>
  layouts(JSON.stringify([spec.level, seed, layoutKey(spec)]), () => generateLayout(spec, seed));

const SUPPLIES = { layoutFor, askProgram };

const compare = (saved: FloorData, floor: FloorData) =>
  keepsMostRooms(saved, floor) ? { changes: doorChanges(saved, floor) } : { roomsMoved: true };

export function explained(made: SourcedFloor, saved?: SourcedFloor): ExplainedFloor {
  const floor = made.data();
  return {
    floor,
    insight: made.insight(),
    terrain: floor.areas ? undefined : terrainOf(floor),
    area: usedArea(floor),
    ...(saved && compare(saved.data(), floor)),
  };
}

/** The floor that `prove` made last, and the same level as it was saved. */
let proved: { made: SourcedFloor; saved: () => Promise<SourcedFloor | undefined> } | undefined;

// The edit may be what mends a program that fails on the saved file.
const savedFloor = async (spec: FloorSpec | undefined, seed: string) =>
  spec && floorFor(spec, seed, SUPPLIES).catch(() => undefined);

export const previewApi = {
  /** The first half of `explain`. On a large world the verdict is known long before all is explained. */
  async prove(spec: FloorSpec, seed: string, savedSpec?: FloorSpec): Promise<Standing> {
    const made = await floorFor(spec, seed, SUPPLIES);
    proved = { made, saved: () => savedFloor(savedSpec, seed) };
    return { verdict: made.verdict, unmet: made.unmet !== undefined };
  },

  async explainProved(): Promise<ExplainedFloor> {
    const { made, saved } = proved!;
    proved = undefined;
    return explained(made, await saved());
  },

  explain: async (spec: FloorSpec, seed: string, savedSpec?: FloorSpec): Promise<ExplainedFloor> =>
    explained(await floorFor(spec, seed, SUPPLIES), await savedFloor(savedSpec, seed)),

  /** For a caller that has the picture already. */
  async judge(spec: FloorSpec, seed: string): Promise<JudgedFloor> {
    const made = await floorFor(spec, seed, SUPPLIES);
    return { floor: made.data(), insight: made.insight() };
  },

  png: (floor: FloorData, looks: Looks, options: FloorPictureOptions) => floorPng(floor, looks, options),
};
