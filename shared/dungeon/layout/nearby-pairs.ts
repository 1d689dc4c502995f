import { append, blanks, zeros } from '../../floor/lists';
import type { Room } from './excavation';

/** Up to this many rooms, trying every pair is quicker than sorting them into cells. */
const FEW_ROOMS = 32;
const ROOM_BITS = 14;
const ROOM_MASK = (1 << ROOM_BITS) - 1;

/** Two room numbers in one integer, whatever their order. */
export const pairOf = (a: number, b: number): number => (Math.min(a, b) << ROOM_BITS) | Math.max(a, b);
export const firstOf = (pair: number): number => pair >> ROOM_BITS;
export const secondOf = (pair: number): number => pair & ROOM_MASK;

/** `Math.max` for small integers, without a branch. Which side a room lies on is a coin toss that no processor predicts. */
const larger = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

/** About the length of a corridor between two rooms. */
export function gapBetween(a: Room, b: Room): number {
  const across = larger(a.left - b.right, b.left - a.right);
  const down = larger(a.top - b.bottom, b.top - a.bottom);
  // Rooms that do not face each other need a turn, and some room to make it in.
  const needsTurn = Number(across > 0) & Number(down > 0);
  return larger(across, down) + Math.imul(needsTurn, across + down + 3 - larger(across, down));
}

/** The usual distance from one room to the next. */
export function spacingOf(width: number, height: number, roomCount: number): number {
  return Math.ceil(Math.max(Math.sqrt((width * height) / roomCount), Math.max(width, height) / roomCount));
}

/**
 * The pairs of rooms whose gap is over `beyond` and at most `within`, shortest first. Linear in the rooms.
 * A pair of two settled rooms may be left out.
 */
export function nearbyPairs(
  rooms: readonly Room[],
  beyond: number,
  within: number,
  isSettled: (room: number) => boolean = () => false,
): number[] {
  if (rooms.length <= FEW_ROOMS) return amongAllPairs(rooms, beyond, within);
  const pairs: number[] = [];
  const gaps: number[] = [];
  visitNeighbours(rooms, within, isSettled, (a, b) => {
    const gap = gapBetween(rooms[a]!, rooms[b]!);
    if (gap <= beyond || gap > within) return;
    pairs.push(pairOf(a, b));
    gaps.push(gap);
  });
  return sortByRank(pairs, gaps, within);
}

const SCRATCH = { pairs: zeros(FEW_ROOMS ** 2 / 2), gaps: zeros(FEW_ROOMS ** 2 / 2) };

function amongAllPairs(rooms: readonly Room[], beyond: number, within: number): number[] {
  const { pairs, gaps } = SCRATCH;
  let count = 0;
  for (let b = 1; b < rooms.length; b++) {
    const room = rooms[b]!;
    for (let a = 0; a < b; a++) {
      // Each is written, and one that is not wanted is written over: again, that saves a branch.
      const gap = (gaps[count] = gapBetween(rooms[a]!, room));
      pairs[count] = (a << ROOM_BITS) | b;
      count += Number(gap > beyond) & Number(gap <= within);
    }
  }
  return sortByRank(pairs, gaps, within, count);
}

function visitNeighbours(
  rooms: readonly Room[],
  within: number,
  isSettled: (room: number) => boolean,
  visit: (a: number, b: number) => void,
): void {
  let longestSide = 0;
  let rightmost = 0;
  let lowest = 0;
  for (const { left, top, right, bottom } of rooms) {
    longestSide = Math.max(longestSide, right - left, bottom - top);
    rightmost = Math.max(rightmost, left);
    lowest = Math.max(lowest, top);
  }
  const cellSize = within + longestSide;
  // With a spare cell on every side, a neighbour's number needs no bounds check.
  const columns = Math.floor(rightmost / cellSize) + 3;
  const everyRoom = blanks<number[]>(columns * (Math.floor(lowest / cellSize) + 3));
  const unsettled = blanks<number[]>(everyRoom.length);
  rooms.forEach(({ left, top }, room) => {
    const cell = (Math.floor(top / cellSize) + 1) * columns + Math.floor(left / cellSize) + 1;
    const partners = isSettled(room) ? unsettled : everyRoom;
    for (let row = cell - columns; row <= cell + columns; row += columns) {
      for (let near = row - 1; near <= row + 1; near++) {
        const others = partners[near];
        if (others) for (const other of others) visit(other, room);
      }
    }
    append(everyRoom, cell, room);
    if (partners === everyRoom) append(unsettled, cell, room);
  });
}

/** A stable counting sort of the first `count` items: ranks are small whole numbers. */
export function sortByRank(
  items: readonly number[],
  ranks: readonly number[],
  highest: number,
  count = items.length,
): number[] {
  const starts = zeros(highest + 2);
  for (let index = 0; index < count; index++) starts[ranks[index]! + 1]!++;
  for (let rank = 1; rank <= highest; rank++) starts[rank]! += starts[rank - 1]!;
  const sorted = zeros(count);
  for (let index = 0; index < count; index++) sorted[starts[ranks[index]!]!++] = items[index]!;
  return sorted;
}
