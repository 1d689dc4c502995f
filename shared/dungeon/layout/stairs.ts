import { remembered } from '../../documents/remembered';
import { tileAt, type Tile } from '../../floor/tile';
import { InputError } from '../../input-error';
import type { LevelSettings } from '../../templates/settings';
import type { DrawnRoom } from '../drawn/drawn-room';
import { areaOf, type Excavation } from './excavation';
import type { RoomGraph } from './room-graph';
import type { Tree } from './spanning-tree';

/** The entries of `special_rooms` that are drawn, and that a gate names. */
export const drawnBehindGates = remembered(({ special_rooms, progression }: LevelSettings): readonly number[] =>
  special_rooms.flatMap(({ type, map }, scope) =>
    map && progression.gates.some(({ room }) => room === type) ? scope : [],
  ),
);

/**
 * The deepest room whose drawing has stairs, or else the deepest that is not drawn.
 * @param toPass Entries whose drawn rooms should lie on the way. Such a room takes the stairs if none lies beyond it.
 */
export function stairsRoomOf({ rooms }: Excavation, { depths, parents }: Tree, toPass: readonly number[]): number {
  const passedTo = (end: number): number => {
    let passed = 0;
    for (const scope of toPass) {
      let room = end;
      while (room !== 0 && rooms[room]!.drawn?.order.scope !== scope) room = parents[room]!;
      if (room !== 0) passed++;
    }
    return passed;
  };
  let best = 0;
  let highest = 0;
  for (let room = 1; room < depths.length; room++) {
    const { drawn } = rooms[room]!;
    const hasStairs = drawn?.blueprint.plan.stairsDown !== undefined;
    if (drawn && !hasStairs && !toPass.includes(drawn.order.scope)) continue;
    const rank = (hasStairs ? toPass.length + 1 : 0) + (toPass.length > 0 ? passedTo(room) : 0);
    const claim = rank * depths.length + depths[room]!;
    if (claim <= highest) continue;
    best = room;
    highest = claim;
  }
  return best;
}

export function placeStairs(
  graph: RoomGraph,
  room: number,
  drawn: DrawnRoom | undefined,
  seed: string,
): { room: number; tile: Tile } {
  const marked = drawn?.blueprint.plan.stairsDown;
  if (marked) return { room, tile: drawn.tileOf(marked) };
  if (drawn ? graph.isFloor(room, graph.centreOf(room)) : room !== 0) return { room, tile: graph.centreOf(room) };
  // The centre is taken, so they go on its room's last tile.
  const width = graph.widthOf(room);
  for (let index = graph.areaOf(room) - 1; index >= 0; index--) {
    const tile = graph.topLeft(room) + tileAt(index % width, Math.floor(index / width));
    if (tile !== graph.centreOf(room) && graph.isFloor(room, tile)) return { room, tile };
  }
  throw new InputError(
    `No floor can be made for seed ${seed}: the room that is to have the stairs has no tile for them.`,
  );
}

/** A lone room of one tile cannot hold both the start and the stairs, so it grows by a tile. */
export function makeSpaceForStairs(map: Excavation, seed: string): void {
  const room = map.rooms[0]!;
  if (areaOf(room) > 1) return;
  if (room.right < map.width - 2) room.right++;
  else if (room.left > 1) room.left--;
  else if (room.bottom < map.height - 2) room.bottom++;
  else if (room.top > 1) room.top--;
  else throw new InputError(`No floor can be made for seed ${seed}: a map of 3 × 3 has no tile for the stairs.`);
  map.keepRooms([0]);
}
