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

/** Any other terrain gets a letter. */
export const USUAL_GLYPHS: ReadonlyMap<string, string> = new Map([
  ['water', '~'],
  ['grass', ','],
  ['lava', '='],
  ['chasm', ':'],
]);

type Painted = Pick<FloorPlan, 'terrain' | 'terrainTypes'>;

/** The floor's terrain, with these tiles painted over. */
export function withTerrain(floor: Painted & Pick<FloorPlan, 'tiles'>, name: string, tiles: readonly Point[]): Painted {
  const { terrainTypes = {} } = floor;
  const rows = [...(floor.terrain ?? floor.tiles)];
  const isTaken = (glyph: string) => Object.hasOwn(terrainTypes, glyph) || rows.some((row) => row.includes(glyph));
  let glyph = Object.keys(terrainTypes).find((own) => terrainTypes[own] === name);
  if (glyph === undefined) {
    glyph = USUAL_GLYPHS.get(name) ?? 'a';
    for (let code = 'a'.charCodeAt(0); isTaken(glyph); code++) glyph = String.fromCharCode(code);
  }
  for (const { x, y } of tiles) rows[y] = rows[y]!.slice(0, x) + glyph + rows[y]!.slice(x + 1);
  return { terrain: rows, terrainTypes: { ...terrainTypes, [glyph]: name } };
}
