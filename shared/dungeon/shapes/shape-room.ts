import { mapped } from '../../floor/lists';
import { xOf, yOf, type Tile } from '../../floor/tile';
import { weightedRace, type Stream } from '../../random/streams';
import { LEAST_SIDES, ROOM_SHAPES, type RoomShapeWeights } from '../../templates/room-shapes';
import { carveCave, middleOf, REGULAR_SHAPES } from './carvers';
import { FLOOR, Interior, PASSAGE } from './interior';

/** The draws before this one choose the shape. */
const FIRST_CARVING_DRAW = 32;

/** Each regular shape is carved once, and copied. With sides shorter than this, they come to a few megabytes at most. */
const LEAST_UNKEPT = 20;
const carved = new Map<number, Interior>();

/** The weight of each of `ROOM_SHAPES` for a room of this size: 0 for those that it is too narrow for. */
export function weightsThatFit(weights: RoomShapeWeights, width: number, height: number): number[] {
  const narrowest = Math.min(width, height);
  return mapped(ROOM_SHAPES, (shape) => (narrowest >= LEAST_SIDES[shape] ? weights[shape] : 0));
}

/** Picks and carves the shape of room number `room`, by the weights that fit it. A rectangle needs no interior. */
export function shapeRoom(
  room: number,
  { topLeft, width, height }: Pick<Interior, 'topLeft' | 'width' | 'height'>,
  weights: readonly number[],
  stream: Stream,
): Interior | undefined {
  const index = weightedRace(weights, stream, room);
  const shape = ROOM_SHAPES[index] ?? 'rect';
  if (shape === 'rect') return undefined;
  const draw = (aspect: number): number => stream.roll(room, FIRST_CARVING_DRAW + aspect);
  if (shape === 'cave') {
    const cave = new Interior(shape, topLeft, width, height);
    carveCave(cave, draw);
    return cave;
  }
  const regular = REGULAR_SHAPES[shape];
  const kind = regular.kindOf({ width, height }, draw);
  const isKept = Math.max(width, height) < LEAST_UNKEPT;
  const key = ((kind * LEAST_UNKEPT + width) * LEAST_UNKEPT + height) * ROOM_SHAPES.length + index;
  let model = isKept ? carved.get(key) : undefined;
  if (!model) {
    regular.carve((model = new Interior(shape, topLeft, width, height)), kind);
    if (isKept) carved.set(key, model);
  }
  return model.copiedTo(topLeft);
}

/** Makes the centre floor, for the start or the stairs. In a pool, that is an island with a causeway. */
export function clearCentre(room: Interior): void {
  const [stepX, stepY] = room.width < room.height ? [1, 0] : [0, 1];
  for (let x = middleOf(room.width), y = middleOf(room.height); room.get(x, y) !== FLOOR; x += stepX, y += stepY) {
    room.set(x, y, FLOOR);
  }
}

/** Digs from an entrance straight in, and then towards the centre, until it meets the floor. */
export function digPassage(room: Interior, entrance: Tile): void {
  let x = xOf(entrance) - xOf(room.topLeft);
  let y = yOf(entrance) - yOf(room.topLeft);
  const [middleX, middleY] = [middleOf(room.width), middleOf(room.height)];
  const fromSide = x < 0 || x === room.width;
  for (;;) {
    if (fromSide ? x !== middleX : y === middleY) x += Math.sign(middleX - x);
    else y += Math.sign(middleY - y);
    if (room.get(x, y) === FLOOR) return;
    room.set(x, y, PASSAGE);
  }
}
