import type { PuzzleDefinition } from '../../puzzles/definition';
import { judgeArrivals } from '../arrivals';
import type { FloorPlan, Verdict } from '../floor-data';
import { surveyFloor, type Survey } from '../graph/survey';
import { TileGraph } from '../graph/tile-graph';
import { Budget, MOST_WORK } from '../search/budget';
import { applyEdits, changesWays, keyOf, type FloorEdit } from './edits';

/** What a trial costs besides its search, for each region and thing, and what it costs to read a tile. */
const PART_COST = 150;
const TILE_COST = 1;
/** No one trial may take more of the whole than this. */
const TRIAL_SHARE = 1 / 8;

export interface Variant {
  plan: FloorPlan;
  ground: Survey;
}

/** Judges variants of one floor, until a count of work is used up. From then on it throws `OutOfBudget`. */
export class Trials {
  private readonly budget: Budget;
  private readonly graph: TileGraph;
  private readonly mends = new Map<string, boolean>();

  constructor(
    readonly plan: FloorPlan,
    readonly puzzles: readonly PuzzleDefinition[],
    private readonly most = MOST_WORK,
  ) {
    this.budget = new Budget(most);
    this.graph = new TileGraph(plan);
  }

  variant(edits: readonly FloorEdit[]): Variant {
    const plan = applyEdits(this.plan, edits);
    this.budget.spend(PART_COST * (this.graph.regionCount + plan.entities.length));
    if (!edits.some(changesWays)) return { plan, ground: surveyFloor(plan, this.graph) };
    this.readTiles();
    return { plan, ground: surveyFloor(plan) };
  }

  private verdictOf(edits: readonly FloorEdit[]): Verdict {
    const { plan, ground } = this.variant(edits);
    return judgeArrivals(ground, this.puzzles, plan.mayCarryIn, { budget: this.share() });
  }

  isMendedBy(edits: readonly FloorEdit[]): boolean {
    const key = keyOf(edits);
    if (!this.mends.has(key)) this.mends.set(key, this.verdictOf(edits) === 'completable');
    return this.mends.get(key)!;
  }

  get isHalfSpent(): boolean {
    return this.budget.spent > this.most / 2;
  }

  /** The budget of one search. */
  share(): Budget {
    return new Budget(TRIAL_SHARE * this.most, this.budget);
  }

  /** Pays for one pass over the tiles. */
  readTiles(): void {
    this.budget.spend(TILE_COST * this.plan.width * this.plan.height);
  }
}
