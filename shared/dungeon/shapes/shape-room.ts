import { mapped } from '../../floor/lists';
import { xOf, yOf, type Tile } from '../../floor/tile';
import { weightedRace, type Stream } from '../../random/streams';
import { LEAST_SIDES, ROOM_SHAPES, type RoomShapeWeights } from '../../templates/room-shapes';
import { CARVERS, middleOf } from './carvers';
import { FLOOR, Interior, PASSAGE } from './interior';

/** The draws before this one choose the shape. */
const FIRST_CARVING_DRAW = 32;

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
  const shape = ROOM_SHAPES[weightedRace(weights, stream, room)] ?? 'rect';
  if (shape === 'rect') return undefined;
  const interior = new Interior(shape, topLeft, width, height);
  CARVERS[shape](interior, (aspect) => stream.roll(room, FIRST_CARVING_DRAW + aspect));
  return interior;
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
