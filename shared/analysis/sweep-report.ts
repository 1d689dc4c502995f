import type { Tally } from '../dungeon/tallies';
import type { ChunkResult } from './chunk-runner';
import { matcherOf, type RowTest } from '../query/match';
import type { Query } from '../query/parse';
import { addTallies, MetricChanges, MetricHistograms } from './totals';
import { FAILURES } from '../templates/expectations';

export type Failure = (typeof FAILURES)[number];

const EXAMPLES_KEPT = 5;

/** The seeds of a chunk that pass a test, in order. */
function seedsPassing({ seeds, rows }: ChunkResult, test: RowTest): number[] {
  const passing: number[] = [];
  for (let row = 0; row < seeds.count; row++) if (test(rows[0]!, row)) passing.push(seeds.first + row);
  return passing;
}

/** A sweep of one spec, and perhaps of a second that it is set against. Only `matches` grows with the seeds. */
export class SweepReport {
  seeds = 0;
  readonly histograms = new MetricHistograms();
  tallies: Tally[] = [];
  /** The first few seeds that fail in each way. */
  readonly examples: Record<Failure, number[]> = { softlocked: [], atRisk: [], undecided: [], unmet: [] };
  /** Absent without a query. */
  readonly matches?: number[];
  against?: { histograms: MetricHistograms; changes: MetricChanges };
  readonly #test?: RowTest;

  constructor(query?: Query) {
    if (query) [this.#test, this.matches] = [matcherOf(query), []];
  }

  add(chunk: ChunkResult): void {
    const [rows, againstRows] = chunk.rows;
    this.seeds += chunk.seeds.count;
    this.histograms.add(rows!);
    this.tallies = addTallies(this.tallies, chunk.tallies);
    if (this.#test) this.matches?.push(...seedsPassing(chunk, this.#test));
    for (const failure of FAILURES) {
      const examples = this.examples[failure];
      if (examples.length === Math.min(EXAMPLES_KEPT, this.histograms.of(failure).sum)) continue;
      const failing = seedsPassing(chunk, matcherOf({ kind: 'compare', left: failure, comparator: '==', right: 1 }));
      examples.push(...failing.slice(0, EXAMPLES_KEPT - examples.length));
    }
    if (!againstRows) return;
    this.against ??= { histograms: new MetricHistograms(), changes: new MetricChanges() };
    this.against.histograms.add(againstRows);
    this.against.changes.add(againstRows, rows!);
  }
}
