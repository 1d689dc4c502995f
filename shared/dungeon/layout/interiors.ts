import { mapped } from '../../floor/lists';
import { tileAt } from '../../floor/tile';
import type { Stream } from '../../random/streams';
import type { RoomShapeWeights } from '../../templates/room-shapes';
import type { Interior } from '../shapes/interior';
import { clearCentre, digPassage, shapeRoom, weightsThatFit } from '../shapes/shape-room';
import type { Excavation } from './excavation';

/** For each room, its tiles, unless it is a plain rectangle. */
export type Interiors = readonly (Interior | undefined)[];

/** Shapes come last and stay within the rooms' bounds, so they move nothing. The `centred` rooms keep their centres. */
export function carveInteriors(
  { rooms, corridors }: Excavation,
  weights: RoomShapeWeights,
  centred: readonly number[],
  stream: Stream,
): Interiors {
  /** By a room's narrower side. */
  const fitting: (number[] | undefined)[] = [];
  const interiors = mapped(rooms, ({ left, top, right, bottom, drawn }, room) => {
    if (drawn) return drawn.interior();
    const [width, height] = [right - left + 1, bottom - top + 1];
    const own = (fitting[Math.min(width, height)] ??= weightsThatFit(weights, width, height));
    const interior = shapeRoom(room, { topLeft: tileAt(left, top), width, height }, own, stream);
    if (interior && centred.includes(room)) clearCentre(interior);
    return interior;
  });
  for (const { from, to, corners } of corridors) {
    if (interiors[from] && !rooms[from]!.drawn) digPassage(interiors[from], corners[0]!);
    if (interiors[to] && !rooms[to]!.drawn) digPassage(interiors[to], corners.at(-1)!);
  }
  return interiors;
}
