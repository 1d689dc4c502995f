import type { FloorPlan, Point } from './floor-data';

/** The name of a tile's terrain. A tile that has one is no wall, even if it cannot be walked on: light crosses it. */
export function terrainAt(floor: Pick<FloorPlan, 'terrain' | 'terrainTypes'>, { x, y }: Point): string | undefined {
  const { terrain, terrainTypes = {} } = floor;
  const glyph = terrain?.[y]?.[x];
  return glyph !== undefined && Object.hasOwn(terrainTypes, glyph) ? terrainTypes[glyph] : undefined;
}

/** The name of a tile's terrain, if that asks something of the player. */
export function guardedTerrainAt(
  floor: Pick<FloorPlan, 'terrain' | 'terrainTypes' | 'terrainRules'>,
  tile: Point,
): string | undefined {
  const { terrainRules } = floor;
  const name = terrainRules && terrainAt(floor, tile);
  return name !== undefined && Object.hasOwn(terrainRules!, name) ? name : undefined;
}
