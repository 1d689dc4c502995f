import type { FloorPlan } from '../../floor/floor-data';
import type { Area } from '../drawing/drawing';
import { FLOOR, Ground, WALL } from './ground';

/**
 * Gaps one tile wide, between two walls, that open into a room: any floor of at least 2 × 2.
 * None lies on a tile of `taken`, or next to a door or another doorway.
 */
export function findDoorways(ground: Ground, taken: ReadonlySet<number>): Area[] {
  const { width, height, kinds } = ground;
  const gates = ground.doors.slice();
  const isOpen = (tile: number) => ground.isWalkable(tile) && gates[tile] === 0;
  const isRoom = (x: number, y: number, dx: number, dy: number) => {
    const isFloor = (ahead: number, aside: number) =>
      ground.isFree({ x: x + ahead * dx + aside * dy, y: y + ahead * dy + aside * dx });
    return isFloor(2, 0) && [-1, 1].some((side) => isFloor(1, side) && isFloor(2, side));
  };
  const found: Area[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const tile = y * width + x;
      if (!isOpen(tile)) continue;
      const runsAcross = kinds[tile - width] === WALL && kinds[tile + width] === WALL;
      const runsDown = kinds[tile - 1] === WALL && kinds[tile + 1] === WALL;
      if (runsAcross === runsDown || taken.has(tile)) continue;
      const [dx, dy] = [Number(runsAcross), Number(runsDown)];
      const step = dx + dy * width;
      if (!isOpen(tile - step) || !isOpen(tile + step) || !(isRoom(x, y, dx, dy) || isRoom(x, y, -dx, -dy))) continue;
      gates[tile] = 1;
      found.push({ x, y, width: 1, height: 1 });
    }
  }
  return found;
}

/** As `findDoorways`, on a floor that was given whole. */
export function findDoorwaysOn(plan: FloorPlan): Area[] {
  const { width, height, tiles, doors, entities, links = [], start, stairsDown, otherStairs = [] } = plan;
  const ground = new Ground(width, height);
  ground.kinds.set(Array.from(tiles.join(''), (glyph) => (glyph === '.' ? FLOOR : WALL)));
  for (const { x, y, width: across = 1, height: down = 1 } of doors) {
    for (let row = y; row < y + down; row++) ground.doors.fill(1, row * width + x, row * width + x + across);
  }
  const used = [...entities, ...links.flatMap(({ from, to }) => [from, to]), start, stairsDown, ...otherStairs];
  return findDoorways(ground, new Set(used.map((point) => ground.tileAt(point))));
}
