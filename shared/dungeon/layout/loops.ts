import { filtered, zeros } from '../../floor/lists';
import type { Stream } from '../../random/streams';
import type { Connectivity } from '../../templates/settings';
import { CorridorSearch } from './corridor-search';
import { styleCorridor, type CorridorStyle } from './corridor-styles';
import { directCorridor } from './direct-corridor';
import type { Corridor, Excavation, Room } from './excavation';
import { firstOf, gapBetween, nearbyPairs, pairOf, secondOf, sortByRank, spacingOf } from './nearby-pairs';
import { turnAround, type Tree } from './spanning-tree';

/** A loop that saves this many connections is as good as any. */
const LONG_WAY_ROUND = 6;

export interface LoopPlan {
  count: number;
  style: CorridorStyle;
  /** Give up rather than search the rock when no straight or L-shaped corridor is left. */
  directOnly?: boolean;
  /** Rank them by how far they lead back towards the start, as befits a shortcut. */
  backwards?: boolean;
  /** Loops found earlier, to be dug first where they still fit. */
  reserved?: readonly Corridor[];
}

export const loopsAskedFor = ({ min_connectivity, loop_count }: Connectivity): number =>
  min_connectivity === 'mst_plus_loops' ? loop_count : 0;

const areJoined = ({ parents }: Tree, a: number, b: number): boolean => parents[a] === b || parents[b] === a;

function connectionsBetween({ parents, depths }: Tree, a: number, b: number): number {
  let count = 0;
  for (; a !== b && count < LONG_WAY_ROUND; count++) {
    if (depths[a]! > depths[b]!) a = parents[a]!;
    else b = parents[b]!;
  }
  return count;
}

/** Adds corridors between rooms of the tree that have none. */
export class LoopDigger {
  private readonly rooms: readonly Room[];
  private readonly reach: number;
  /** Those near enough that the tree does not join, the nearest first. */
  private pairs: number[] | undefined;

  constructor(
    private readonly map: Excavation,
    private readonly tree: Tree,
    private readonly stream: Stream,
  ) {
    this.rooms = map.rooms.slice();
    this.reach = 2 * spacingOf(map.width, map.height, this.rooms.length);
  }

  /** Best first: short, and saving a long way round. The order does not depend on the count, so asking for more only adds. */
  dig(plan: LoopPlan): void {
    const { map, tree, rooms, stream } = this;
    const goal = map.corridors.length + plan.count;
    const wanted = (): boolean => map.corridors.length < goal;
    if (!wanted()) return;
    const loops = new Set(map.corridors.slice(rooms.length - 1).map(({ from, to }) => pairOf(from, to)));
    const looped = zeros(rooms.length);
    const dig = (corridor: Corridor): void => {
      loops.add(pairOf(corridor.from, corridor.to));
      looped[corridor.from] = looped[corridor.to] = 1;
      map.addCorridor(corridor);
    };
    const add = (corridor: Corridor): void => {
      const deeper = tree.depths[corridor.to]! - tree.depths[corridor.from]! || corridor.to - corridor.from;
      if (deeper < 0) turnAround(corridor);
      dig(corridor);
      styleCorridor(map, corridor, plan.style, stream);
    };

    for (const corridor of plan.reserved ?? []) if (wanted() && map.fitsCorridor(corridor.corners)) dig(corridor);
    if (!wanted()) return;

    const ranked = this.ranked(plan.backwards === true);
    // Each loop shortens the way round for its neighbours, so rooms that have one wait for the second pass.
    for (const spreadOut of [true, false]) {
      for (const pair of ranked) {
        if (!wanted()) return;
        if ((spreadOut && (looped[firstOf(pair)] || looped[secondOf(pair)])) || loops.has(pair)) continue;
        const corridor = directCorridor(map, pair, stream);
        if (corridor) add(corridor);
      }
    }

    if (!wanted() || plan.directOnly) return;
    const search = new CorridorSearch(map, rooms.length);
    const roomsToTry = rooms.map((_, room) => room);
    for (const room of roomsToTry) {
      if (!wanted() || search.exhausted) return;
      const isNew = (other: number) =>
        other !== room && !areJoined(tree, room, other) && !loops.has(pairOf(room, other));
      const corridor = search.find([room], isNew);
      if (!corridor) continue;
      add(corridor);
      roomsToTry.push(room);
    }
  }

  private ranked(backwards: boolean): number[] {
    const { tree, rooms, reach } = this;
    const pairs = (this.pairs ??= filtered(
      nearbyPairs(rooms, 0, reach),
      (pair) => !areJoined(tree, firstOf(pair), secondOf(pair)),
    ));
    const ranks = zeros(pairs.length);
    for (let at = 0; at < pairs.length; at++) {
      const [a, b] = [firstOf(pairs[at]!), secondOf(pairs[at]!)];
      const gap = gapBetween(rooms[a]!, rooms[b]!);
      const rank = backwards
        ? reach / Math.max(1, Math.abs(tree.depths[a]! - tree.depths[b]!) - (2 * gap) / reach)
        : (2 * gap) / connectionsBetween(tree, a, b);
      ranks[at] = rank | 0;
    }
    return sortByRank(pairs, ranks, reach);
  }
}
