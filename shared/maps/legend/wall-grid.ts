// Layers may be shifted against each other. The floor's grid is that of the walls, and all else is put on it.
import type { Point } from '../../floor/floor-data';
import { moved } from '../drawing/cover';
import type { Drawing, Patch } from '../drawing/drawing';
import { Casting, isSolid } from './casting';
import { at, Findings } from './findings';
import type { MapOptions } from './legend';

const NONE = { x: 0, y: 0 };

/** To the nearest tile. A layer that is nudged by half a tile, for its looks, stays where it is. */
const wholeTiles = (tiles: number): number => Math.sign(tiles) * Math.ceil(Math.abs(tiles) - 0.5) || 0;

/** The offset that most walls have. Where none is painted, that of most named tiles, and then of most tiles. */
function offsetOfWalls(drawing: Drawing, options: MapOptions): Point {
  const casting = new Casting(drawing, options, new Findings(drawing));
  const ranks = drawing.marks.map((mark) => {
    const roles = casting.rolesOf(mark, { tile: NONE });
    return (roles?.some(isSolid) ?? mark.collision) ? 0 : roles?.length ? 1 : 2;
  });
  const tallies = new Map<string, { offset: Point; counts: [number, number, number] }>();
  for (const { offset = NONE, cells } of drawing.patches) {
    if (!tallies.has(at(offset))) tallies.set(at(offset), { offset, counts: [0, 0, 0] });
    const { counts } = tallies.get(at(offset))!;
    for (const cell of cells) if (cell) counts[ranks[cell - 1]!]++;
  }
  const byCounts = [...tallies.values()].sort(
    ({ counts: a }, { counts: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2],
  );
  return byCounts[0]!.offset;
}

/** The same drawing, moved so that its walls have no offset, and no patch one of more than half a tile. */
export function onGridOfWalls(drawing: Drawing, options: MapOptions): Drawing {
  // A world's areas were put on their grids one by one.
  if (drawing.areas || !drawing.patches.some(({ offset }) => offset)) return drawing;
  const walls = offsetOfWalls(drawing, options);
  const back = { x: -walls.x, y: -walls.y };
  const patches = drawing.patches.map(({ offset = NONE, ...patch }): Patch => {
    const [x, y] = [offset.x - walls.x, offset.y - walls.y];
    const whole = { x: wholeTiles(x), y: wholeTiles(y) };
    return { ...patch, x: patch.x + whole.x, y: patch.y + whole.y, offset: { x: x - whole.x, y: y - whole.y } };
  });
  const objects = drawing.objects.map((object) => ({
    ...object,
    shape: moved(object.shape, back),
    collision: object.collision?.map((shape) => moved(shape, back)),
  }));
  const { origin = NONE } = drawing;
  return { ...drawing, patches, objects, origin: { x: origin.x + walls.x, y: origin.y + walls.y } };
}
