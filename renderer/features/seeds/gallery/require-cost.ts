import type { SeedTable } from '../../../../shared/analysis/seed-table';
import { matcherOf } from '../../../../shared/query/match';
import { narrowed } from '../../../../shared/query/narrow';
import { parseQuery } from '../../../../shared/query/parse';

interface RequireCost {
  /** What a seed would take on average. */
  attempts: number;
  /** The share of seeds that would run out of attempts. */
  unmet: number;
}

/** An estimate, from a sweep, of what it costs to require a search on top of all that the level asks already. */
export function requireCost(table: SeedTable, search: string, maxAttempts: number): RequireCost {
  const served = table.select(matcherOf(parseQuery(narrowed(search, 'not unmet'))), { descending: false }).length;
  // Per attempt, not per seed: the floors that the level has thrown away would not serve either.
  const chance = served / table.histograms.of('attempts').sum;
  const unmet = (1 - chance) ** maxAttempts;
  return { attempts: chance > 0 ? (1 - unmet) / chance : maxAttempts, unmet };
}
