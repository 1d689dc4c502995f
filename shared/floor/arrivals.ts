// A floor is judged for every set of carried keys that a player may arrive with. One more key can open a way to lose.
import type { PuzzleDefinition } from '../puzzles/definition';
import { mostAskedBy } from './conditions-of';
import type { FloorPlan, KeyCounts, Verdict } from './floor-data';
import type { Playfield } from './graph/play-graph';
import { spentTags } from './mechanics/doors';
import { judge, prove, type ProofOptions, type ProvedPlayfield } from './proof/prove';

/** Stands for a count that is not known. No more keys of a tag are tried than the floor has a use for. */
export const ANY_NUMBER = 999;
/** Past this many sets of keys, a floor that none of them loses is undecided. */
const MOST_ARRIVALS = 256;

const BEST_FIRST: readonly Verdict[] = ['completable', 'undecided', 'at-risk', 'softlocked'];
export const isWorse = (verdict: Verdict, than: Verdict): boolean =>
  BEST_FIRST.indexOf(verdict) > BEST_FIRST.indexOf(than);

export interface ProvedArrivals extends ProvedPlayfield {
  /** The keys, besides `carriedIn`, of a player to whom the verdict is due. Absent if it needs none. */
  readonly assumedKeys?: KeyCounts;
}

/** The floor as one player meets it, who brings just these keys besides those that everyone has. */
export function arrivingWith<Floor extends Pick<FloorPlan, 'carriedIn' | 'mayCarryIn'>>(
  floor: Floor,
  keys: KeyCounts | undefined,
): Floor {
  if (!keys) return floor;
  const { mayCarryIn: _known, carriedIn = {}, ...rest } = floor;
  const counts = new Map(Object.entries(carriedIn));
  for (const [tag, count] of Object.entries(keys)) counts.set(tag, (counts.get(tag) ?? 0) + count);
  return { ...rest, ...(counts.size > 0 && { carriedIn: Object.fromEntries(counts) }) } as Floor;
}

/** For each tag, the most further keys that could make a difference. */
function keysThatMatter(playfield: Playfield, mayCarryIn: KeyCounts): [string, number][] {
  const { doors, graph, conditions = [], carriedIn = {} } = playfield;
  const spent = spentTags(playfield);
  const asked = mostAskedBy(conditions);
  const useful = Object.entries(mayCarryIn).flatMap(([tag, most]): [string, number][] => {
    const locks = doors.filter(({ keyTag }) => keyTag === tag).length;
    const enough = (asked.get(tag) ?? 0) + (spent.has(tag) ? locks : Math.min(locks, 1));
    const wanted = enough - (Object.hasOwn(carriedIn, tag) ? carriedIn[tag]! : 0);
    return wanted > 0 ? [[tag, Math.min(most, wanted)]] : [];
  });
  // Where every way leads back and only locks ask anything, a key harms only by opening a way to waste others.
  const isHarmless = ([tag]: [string, number]) => [...spent].every((other) => other === tag);
  return graph.twoWay && conditions.length === 0 && useful.every(isHarmless) ? [] : useful;
}

/** Each way to choose `size` keys in all. */
function* choices(most: readonly [string, number][], size: number): Generator<[string, number][]> {
  if (size === 0) return yield [];
  if (size > totalOf(most)) return;
  const [[tag, limit], ...others] = most as [[string, number], ...[string, number][]];
  for (let count = Math.min(limit, size); count >= 0; count--) {
    for (const rest of choices(others, size - count)) yield count > 0 ? [[tag, count], ...rest] : rest;
  }
}

const totalOf = (counts: readonly [string, number][]): number => counts.reduce((sum, [, count]) => sum + count, 0);

/** The fewest keys first, so that a way to lose assumes none that it does not need. */
function* arrivalsOf(most: readonly [string, number][]): Generator<KeyCounts> {
  for (let size = 1; size <= totalOf(most); size++)
    for (const keys of choices(most, size)) yield Object.fromEntries(keys);
}

/** The worst verdict that further keys give a floor which is completable without them, and the keys to blame. */
function worstArrival(
  playfield: Playfield,
  puzzles: readonly PuzzleDefinition[],
  mayCarryIn: KeyCounts,
  options?: ProofOptions,
): { verdict: Verdict; assumedKeys?: KeyCounts } {
  let [tried, isUndecided] = [0, false];
  for (const assumedKeys of arrivalsOf(keysThatMatter(playfield, mayCarryIn))) {
    if (++tried > MOST_ARRIVALS) return { verdict: 'undecided' };
    const verdict = judge(arrivingWith(playfield, assumedKeys), puzzles, options);
    if (isWorse(verdict, 'undecided')) return { verdict, assumedKeys };
    isUndecided ||= verdict === 'undecided';
  }
  return { verdict: isUndecided ? 'undecided' : 'completable' };
}

/** The walkthrough is that of a player who brings only `carriedIn`. The verdict is the worst that any player gets. */
export function proveArrivals(
  playfield: Playfield,
  puzzles: readonly PuzzleDefinition[],
  mayCarryIn: KeyCounts | undefined,
  options?: ProofOptions,
): ProvedArrivals {
  const proved = prove(playfield, puzzles, options);
  const { proof } = proved;
  if (!mayCarryIn || proof.verdict !== 'completable') return proved;
  const { verdict, assumedKeys } = worstArrival(playfield, puzzles, mayCarryIn, options);
  if (verdict === 'softlocked')
    return { ...proved, proof: prove(arrivingWith(playfield, assumedKeys), puzzles, options).proof, assumedKeys };
  return {
    ...proved,
    proof: { ...proof, verdict, legs: verdict === 'undecided' ? () => [] : proof.legs },
    assumedKeys,
  };
}

export function judgeArrivals(
  playfield: Playfield,
  puzzles: readonly PuzzleDefinition[],
  mayCarryIn: KeyCounts | undefined,
  options?: ProofOptions,
): Verdict {
  const verdict = judge(playfield, puzzles, options);
  return mayCarryIn && verdict === 'completable'
    ? worstArrival(playfield, puzzles, mayCarryIn, options).verdict
    : verdict;
}
