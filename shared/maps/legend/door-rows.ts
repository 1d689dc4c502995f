// Touching door tiles are one door where they stand side by side, across the way. One behind another, they are several.
import type { Point } from '../../floor/floor-data';
import { tilesOfDoor } from '../../floor/rules/lookup';
import type { Area } from '../drawing/drawing';

/** How surely a way leads over a tile: floor, another door, or wall. */
type Openness = (tile: Point) => 2 | 1 | 0;

/** How open two opposite sides are, and by how many tiles, which settles a tie. */
function wayBetween(sides: Area[], openness: Openness): [open: number, tiles: number] {
  const values = sides.map((side) => tilesOfDoor(side).map(openness));
  const open = values.reduce((sum, side) => sum + side.reduce<number>((a, b) => Math.max(a, b), 0), 0);
  return [open, values.flat().filter(Boolean).length];
}

/** Where the way through a block is unclear, each tile is a door, since that never spares the player a key. */
export function doorRowsOf(block: Area, openness: Openness): Area[] {
  const { x, y, width, height } = block;
  if (width * height === 1) return [block];
  const column = (at: number): Area => ({ x: at, y, width: 1, height });
  const row = (at: number): Area => ({ x, y: at, width, height: 1 });
  const across = wayBetween([column(x - 1), column(x + width)], openness);
  const down = wayBetween([row(y - 1), row(y + height)], openness);
  const lean = across[0] - down[0] || across[1] - down[1];
  if (lean > 0) return Array.from({ length: width }, (_, k) => column(x + k));
  if (lean < 0) return Array.from({ length: height }, (_, k) => row(y + k));
  return tilesOfDoor(block).map((tile) => ({ ...tile, width: 1, height: 1 }));
}
