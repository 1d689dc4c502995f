import type { PuzzleDefinition } from '../../puzzles/definition';
import { judgeArrivals } from '../arrivals';
import type { FloorPlan, Verdict } from '../floor-data';
import { surveyFloor, type Survey } from '../graph/survey';
import { TileGraph } from '../graph/tile-graph';
import { Budget, MOST_WORK } from '../search/budget';
import { applyEdits, changesWays, keyOf, type FloorEdit } from './edits';

/** What a trial costs besides its search, for each region and thing. A tile costs 1 to read. */
const PART_COST = 150;
/** However large the floor, the work allows for so many passes over its tiles. */
const FEWEST_PASSES = 40;
/** Of all the graphs that are kept, together. */
const MOST_TILES_KEPT = 4_000_000;
/** No one trial may take more of the whole than this. */
const TRIAL_SHARE = 1 / 8;

export interface Variant {
  plan: FloorPlan;
  playfield: Survey;
}

/** Judges variants of one floor, until a count of work is used up. From then on it throws `OutOfBudget`. */
export class Trials {
  private readonly budget: Budget;
  /** By the edits that change the ways. Most trials differ only in their things and locks. */
  private readonly graphs = new Map<string, TileGraph>();
  private readonly mends = new Map<string, boolean>();

  constructor(
    readonly plan: FloorPlan,
    readonly puzzles: readonly PuzzleDefinition[],
    private readonly most = MOST_WORK,
  ) {
    this.budget = new Budget(most);
  }

  variant(edits: readonly FloorEdit[]): Variant {
    const plan = applyEdits(this.plan, edits);
    const graph = this.graphAfter(edits.filter(changesWays));
    this.budget.spend(PART_COST * (graph.regionCount + plan.entities.length));
    return { plan, playfield: surveyFloor(plan, graph) };
  }

  isMendedBy(edits: readonly FloorEdit[]): boolean {
    const key = keyOf(edits);
    if (!this.mends.has(key)) this.mends.set(key, this.verdictOf(edits) === 'completable');
    return this.mends.get(key)!;
  }

  hasSpent(share: number): boolean {
    return this.budget.spent > share * this.most;
  }

  /** The budget of one search. */
  share(): Budget {
    return new Budget(TRIAL_SHARE * this.most, this.budget);
  }

  /** Pays for one pass over the tiles. */
  readTiles(): void {
    this.budget.spend(Math.min(this.plan.width * this.plan.height, this.most / FEWEST_PASSES));
  }

  private verdictOf(edits: readonly FloorEdit[]): Verdict {
    const { plan, playfield } = this.variant(edits);
    return judgeArrivals(playfield, this.puzzles, plan.mayCarryIn, { budget: this.share() });
  }

  private graphAfter(edits: readonly FloorEdit[]): TileGraph {
    const { plan, graphs } = this;
    const key = keyOf(edits);
    if (!graphs.has(key)) {
      this.readTiles();
      if (graphs.size * plan.width * plan.height > MOST_TILES_KEPT) graphs.clear();
      graphs.set(key, new TileGraph(applyEdits(plan, edits)));
    }
    return graphs.get(key)!;
  }
}
