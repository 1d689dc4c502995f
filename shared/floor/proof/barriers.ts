import type { Point } from '../floor-data';
import { Obstacles, SEARCH } from '../graph/obstacles';
import { exitsOf, type Door } from '../graph/play-graph';
import { Reach } from '../graph/reach';
import { zeros } from '../lists';
import { pointOf } from '../tile';
import { reachOf } from './by-closure';
import type { ProvedPlayfield } from './prove';

/** All the doors that one key, one puzzle or one lever opens. */
export interface Barrier {
  kind: 'key' | 'puzzle' | 'lever';
  /** The key's tag, or the puzzle's or the lever's id. */
  subject: string;
  /** By their place among the floor's doors. */
  doorIds: number[];
  /**
   * Where it is to be had: first where the walkthrough goes, then what can be reached without it, then the rest.
   * Empty when the floor has none.
   */
  sources: Point[];
  /** The regions that stay shut while these doors do, even with every other door open. */
  roomsBehind: number[];
  /** Whether the player can ever come by it. */
  obtainable: boolean;
  /** Whether the walkthrough fetches it. */
  needed: boolean;
}

type BarredPlayfield = Pick<ProvedPlayfield, 'playfield' | 'obstacles'>;

/** The regions that a player can reach with every door open, but not once these are shut. */
export function regionsBehind(
  { playfield, obstacles }: BarredPlayfield,
  doorIds: readonly number[],
  open: Reach,
): number[] {
  const shut = new Set(doorIds);
  const doors: Door[] = [];
  playfield.doors.forEach(({ tile, connection, region, shortcut }, id) => {
    if (shut.has(id)) doors.push({ tile, connection, region, shortcut, keyTag: '' });
    else if (shortcut) doors.push({ tile, connection, region, shortcut });
  });
  const reach = new Reach(new Obstacles(obstacles.graph, doors, []), playfield.start.region).grant([]).spread();
  const behind: number[] = [];
  for (let region = 0; region < obstacles.graph.regionCount; region++)
    if (open.includes(region) && !reach.includes(region)) behind.push(region);
  return behind;
}

/** All that a player reaches who has every key and has solved, pulled and found everything. */
export function openReach({ playfield, obstacles }: BarredPlayfield): Reach {
  return new Reach(obstacles, playfield.start.region).grant(obstacles.tokens).spread();
}

/** Whether every way to the stairs passes a lock of this key. */
export function barsTheStairs(barred: BarredPlayfield, tag: string): boolean {
  const { doors } = barred.playfield;
  const locks = doors.flatMap(({ keyTag }, id) => (keyTag === tag ? id : []));
  if (locks.length === 0) return false;
  const open = openReach(barred);
  const behind = regionsBehind(barred, locks, open);
  const exits = exitsOf(barred.playfield).filter(({ region }) => open.includes(region));
  return exits.length > 0 && exits.every(({ region }) => behind.includes(region));
}

export function barriersOf(proved: ProvedPlayfield): Barrier[] {
  const { playfield, obstacles, proof } = proved;
  const everything = reachOf(playfield, obstacles).spread();
  const open = openReach(proved);
  const visited = new Set(proof.legs().map(({ goal }) => goal));

  return obstacles.tokens.flatMap((token): Barrier | [] => {
    const doorIds = obstacles.all.filter(({ needs }) => needs.includes(token)).map(({ index }) => index);
    if (token === SEARCH || doorIds.length === 0) return [];
    const sources = playfield.pickups.filter((pickup) => obstacles.tokensOf(pickup).includes(token));
    if (sources.length > 1) {
      const forgone = zeros(obstacles.tokens.length);
      forgone[token.index] = 1;
      const without = reachOf(playfield, obstacles, forgone).spread();
      const rank = (source: (typeof sources)[number]): number =>
        visited.has(source) ? 0 : without.includes(source.region) ? 1 : 2;
      sources.sort((a, b) => rank(a) - rank(b));
    }
    return {
      kind: token.kind as Barrier['kind'],
      subject: token.subject,
      doorIds,
      sources: sources.map(({ tile }) => pointOf(tile)),
      roomsBehind: regionsBehind(proved, doorIds, open),
      obtainable: everything.holds(token),
      needed: sources.some((source) => visited.has(source)),
    };
  });
}
