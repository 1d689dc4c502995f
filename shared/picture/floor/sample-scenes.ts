// One tile for each kind of scenery, for a tileset or a legend, where a tile cannot follow its neighbours.
import { blanks } from '../../floor/lists';
import type { Bitmap } from '../raster/bitmap';
import { paintTerrain } from './paint-terrain';
import type { PictureTheme } from './palette';
import {
  FINISHES,
  finishesOf,
  isEarth,
  MIDDLE,
  WHOLE_BLOCK,
  type Cover,
  type Scene,
  type SceneryPlan,
} from './scenery';
import { FIRST_WALL, pavingOf, type PlainTerrain } from './terrain';

export type Sample = 'pillar' | 'cave' | Cover;

export const sampleName = (sample: Sample): string =>
  typeof sample === 'string'
    ? sample
    : `terrain:${sample.name}:${sample.guarded ? 'guarded' : sample.walkable ? 'walkable' : 'blocked'}`;

/** Row by row. Undefined where a fixed tile is nearest. */
export function samplesOf(floor: SceneryPlan, { terrain, covers, pillars }: PlainTerrain): (Sample | undefined)[] {
  const samples = blanks<Sample>(terrain.tiles.length);
  const finishes = finishesOf(floor);
  for (let at = 0; at < samples.length; at++) {
    const paving = pavingOf(terrain.tiles[at]!);
    if (!paving) continue;
    const cover = covers.length > 0 ? covers[at] : undefined;
    samples[at] = cover ?? (isEarth(FINISHES[finishes[at]!]!, paving.ground) ? 'cave' : undefined);
  }
  for (const at of pillars) samples[at] = 'pillar';
  return samples;
}

export function sampleBitmap(sample: Sample, size: number, theme: PictureTheme): Bitmap {
  const open = sample === 'pillar' ? WHOLE_BLOCK - MIDDLE : WHOLE_BLOCK;
  const scene: Scene = {
    ground: 'room',
    wallAbove: false,
    wallOnLeft: false,
    open,
    square: open,
    grainX: 0,
    grainY: 0,
    finish: sample === 'cave' ? 'rough' : 'square',
    covers: typeof sample === 'string' ? [] : [{ cover: sample, block: WHOLE_BLOCK }],
  };
  const scenery = { scenes: [scene], tiles: Uint32Array.of(1) };
  const terrain = { width: 1, height: 1, tiles: Uint8Array.of(FIRST_WALL - 1), scenery };
  return paintTerrain(terrain, { x: 0, y: 0, width: size, height: size, scale: size }, theme);
}
