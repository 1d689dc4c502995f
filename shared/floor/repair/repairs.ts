// The way in to the repairs of a floor that is not completable.
import type { PuzzleDefinition } from '../../puzzles/definition';
import type { FloorData, FloorPlan } from '../floor-data';
import { proofDataOf, provePlan } from '../prove-floor';
import { withinBudget } from '../search/budget';
import { applyEdits, costOf, type EditKind, type FloorEdit } from './edits';
import { EditSearch } from './search-edits';
import { Trials } from './trials';
import { describeEdits } from './words';

export const MOST_REPAIRS = 3;

export interface Repair {
  /** A sentence for each edit. */
  summary: string;
  edits: FloorEdit[];
  /** The floor after the edits, with the proof that it is completable. */
  floor: FloorData;
}

/**
 * Each repair as soon as it is proved, until there are no more ideas or a count of work is used up. The floor must not
 * be completable.
 */
export function* findRepairs(
  plan: FloorPlan,
  puzzles: readonly PuzzleDefinition[],
  mostWork?: number,
): Generator<Repair> {
  const search = new EditSearch(new Trials(plan, puzzles, mostWork)).run();
  for (let edits; (edits = withinBudget(() => search.next().value as FloorEdit[] | undefined, undefined));) {
    const mended = applyEdits(plan, edits);
    const proof = proofDataOf(provePlan(mended, puzzles));
    if (proof.verdict === 'completable')
      yield { summary: describeEdits(plan, edits), edits, floor: { ...mended, proof } };
  }
}

/** Up to three: fewest edits first, and then those that keep most of the design. */
export function bestOf<Some>(
  repairs: Iterable<Some>,
  editsOf: (repair: Some) => readonly { kind: EditKind }[],
): Some[] {
  const ranked = [...repairs].sort(
    (a, b) => editsOf(a).length - editsOf(b).length || costOf(editsOf(a)) - costOf(editsOf(b)),
  );
  return ranked.slice(0, MOST_REPAIRS);
}

/** The floor must not be completable. */
export const repairsOf = (plan: FloorPlan, puzzles: readonly PuzzleDefinition[]): Repair[] =>
  bestOf(findRepairs(plan, puzzles), ({ edits }) => edits);
