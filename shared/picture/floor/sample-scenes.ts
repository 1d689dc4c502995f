// One tile for each kind of scenery, for a tileset or a legend, where a tile cannot follow its neighbours.
import type { Bitmap } from '../raster/bitmap';
import { paintTerrain } from './paint-terrain';
import type { PictureTheme } from './palette';
import { isPillar, MIDDLE, sceneWith, WHOLE_BLOCK, type Cover, type Scene } from './scenery';
import { FIRST_WALL } from './terrain';

export type Sample = 'pillar' | 'cave' | Cover;

export const sampleName = (sample: Sample): string =>
  typeof sample === 'string'
    ? sample
    : `terrain:${sample.name}:${sample.guarded ? 'guarded' : sample.walkable ? 'walkable' : 'blocked'}`;

/** Undefined where a fixed tile is nearest. */
export function sampleFor(scene: Scene): Sample | undefined {
  if (isPillar(scene)) return 'pillar';
  const isEarth = scene.finish === 'rough' && (scene.ground === 'room' || scene.ground === 'corridor');
  return scene.covers.find(({ block }) => block & MIDDLE) ?? (isEarth && scene.open & MIDDLE ? 'cave' : undefined);
}

export function sampleBitmap(sample: Sample, size: number, theme: PictureTheme): Bitmap {
  const open = sample === 'pillar' ? WHOLE_BLOCK - MIDDLE : WHOLE_BLOCK;
  const scene = sceneWith({
    ground: 'room',
    wallAbove: false,
    wallOnLeft: false,
    open,
    square: open,
    grainX: 0,
    grainY: 0,
    finish: sample === 'cave' ? 'rough' : 'square',
    covers: typeof sample === 'string' ? [] : [{ ...sample, block: WHOLE_BLOCK }],
  });
  const scenery = { scenes: [scene], tiles: Uint32Array.of(1) };
  const terrain = { width: 1, height: 1, tiles: Uint8Array.of(FIRST_WALL - 1), scenery };
  return paintTerrain(terrain, { x: 0, y: 0, width: size, height: size, scale: size }, theme);
}
