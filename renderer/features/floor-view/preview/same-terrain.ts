import { boundedCache } from '../../../../shared/picture/raster/bounded-cache';
import { sameScene, type SceneryPlan } from '../../../../shared/picture/floor/scenery';
import { type Terrain, terrainOf } from '../../../../shared/picture/floor/terrain';

function sameItems(a: ArrayLike<unknown> = [], b: ArrayLike<unknown> = []): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}

/** Most edits move only doors and what stands on the ground, whose picture can then be kept. */
export const sameTerrain = (a: Terrain, b: Terrain): boolean =>
  a === b ||
  (a.width === b.width &&
    a.solidWalls === b.solidWalls &&
    sameItems(a.tiles, b.tiles) &&
    sameItems(a.scenery?.tiles, b.scenery?.tiles) &&
    (a.scenery?.scenes.every((scene, at) => sameScene(scene, b.scenery!.scenes[at]!)) ?? true));

const terrains = boundedCache<Terrain>(1);

/** `terrainOf`, which is spared after an edit that leaves the ground as it was and moves no door. */
export function keptTerrainOf(floor: SceneryPlan): Terrain {
  const { width, height, tiles, rooms, terrain, terrainTypes, terrainRules, generatorVersion, connections } = floor;
  const ground = { width, height, tiles, rooms, terrain, terrainTypes, terrainRules, generatorVersion, connections };
  const plan = { ...ground, doors: floor.doors?.map(({ x, y }) => [x, y]) } satisfies Record<
    keyof SceneryPlan,
    unknown
  >;
  return terrains(JSON.stringify(plan), () => terrainOf(floor));
}
