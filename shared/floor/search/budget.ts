/** The most work that goes into a verdict. The unit is one look at one way between two places. */
export const MOST_WORK = 30_000_000;
/** What it costs to keep a state of play or a position, in that unit, so that the budget bounds memory too. */
export const STATE_COST = 250;

export class OutOfBudget extends Error {
  override name = 'OutOfBudget';
}

/** Bounds a search by a count, so that it ends alike on every machine. */
export class Budget {
  spent = 0;

  constructor(
    private readonly most = MOST_WORK,
    private readonly whole?: Budget,
  ) {}

  spend(work: number): void {
    this.whole?.spend(work);
    if ((this.spent += work) > this.most) throw new OutOfBudget();
  }

  /** A share of what is left. What it spends is spent from this too. */
  part(share: number): Budget {
    return new Budget(share * (this.most - this.spent), this);
  }
}

/** What `work` gives, or `otherwise` if it runs out of budget. */
export function withinBudget<Result, Other>(work: () => Result, otherwise: Other): Result | Other {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return otherwise;
    throw error;
  }
}
