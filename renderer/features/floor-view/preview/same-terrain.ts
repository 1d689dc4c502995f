import { sameScene } from '../../../../shared/picture/floor/scenery';
import type { Terrain } from '../../../../shared/picture/floor/terrain';

function sameItems(a: ArrayLike<unknown> = [], b: ArrayLike<unknown> = []): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}

/** Most edits move only doors and what stands on the ground, whose picture can then be kept. */
export const sameTerrain = (a: Terrain, b: Terrain): boolean =>
  a.width === b.width &&
  a.solidWalls === b.solidWalls &&
  sameItems(a.tiles, b.tiles) &&
  sameItems(a.scenery?.tiles, b.scenery?.tiles) &&
  (a.scenery?.scenes.every((scene, at) => sameScene(scene, b.scenery!.scenes[at]!)) ?? true);
