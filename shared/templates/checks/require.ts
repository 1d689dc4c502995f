import type { Report } from '../../documents/report';
import { spanInText } from '../../documents/span-in-text';
import type { Span } from '../../documents/types';
import { listed } from '../../documents/wording';
import type { MetricName } from '../../query/metric-table';
import { parseQuery, QueryError } from '../../query/parse';
import { metricsIn, neverHolds } from '../../query/satisfy';
import { tokenise } from '../../query/tokens';
import { TEMPLATE_CODES } from '../codes';
import { PROGRESSION_CODES } from '../progression-codes';
import { activeLocks } from './doors-and-traps';
import { gatesOf } from './gates';
import { scopesOf, type Setting } from './setting';
import { roomLimit } from './sizes';

/** They tell how `require` fared, so it cannot ask about them. */
export const OUTCOME_METRICS: ReadonlySet<string> = new Set<MetricName>(['unmet', 'attempts']);

/** The most that some metrics can be on this level. Of a drawing, nothing is assumed. */
function limitsOf(level: Setting, isGenerated: boolean): Partial<Record<MetricName, number>> {
  if (!isGenerated || scopesOf(level).some((scope) => scope.at('map').isWritten)) return { floorShare: 100 };
  const secretRooms = level.at('secret_rooms').at('target_per_floor').number;
  const hasLocks = activeLocks(level).length > 0 || gatesOf(level).some((gate) => gate.at('key').node);
  const hasTraps = scopesOf(level).some((scope) => scope.at('trap_rules').at('density').number > 0);
  const loops = Math.max(
    level.at('connectivity').at('loop_count').number,
    level.at('progression').at('shortcuts').number,
  );
  const rooms = roomLimit(level).rooms + secretRooms;
  const connections = rooms - 1 + loops;
  const limits = {
    floorShare: 100,
    rooms,
    secretRooms,
    loops,
    shortcuts: level.at('progression').isWritten ? loops : 0,
    connections,
    ...(level.at('connectivity').at('door_every_n_tiles').number === 0 && { doors: 2 * connections }),
    ...(!hasLocks && { lockedDoors: 0, keysNeeded: 0 }),
    ...(!hasTraps && { traps: 0 }),
  };
  return Object.fromEntries(Object.entries(limits).filter(([, most]) => !Number.isNaN(most)));
}

export function checkRequire(level: Setting, isGenerated: boolean, report: Report): void {
  const { text, node, span } = level.at('require');
  if (text === undefined) return;
  const refuse = (part: Span, message: string): void =>
    void report.add(PROGRESSION_CODES['bad-query'], spanInText(part, text, node!, report.file.text), message);
  try {
    const query = parseQuery(text);
    const outcome = tokenise(text).find((token) => OUTCOME_METRICS.has(token.text));
    if (outcome) return refuse(outcome, `${outcome.text} tells how require fared, so require cannot ask about it.`);
    const limits = limitsOf(level, isGenerated);
    if (!neverHolds(query, limits)) return;
    const binding = metricsIn(query).filter((metric) => metric in limits);
    const message = neverHolds(query)
      ? 'No floor can meet this: it is false whatever the metrics are.'
      : `No floor can meet this: with this level's settings, ${listed(binding.map((metric) => `${metric} is at most ${limits[metric]}`))}.`;
    report.add(TEMPLATE_CODES['cannot-be-met'], span, message);
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    refuse(error.span, error.message);
  }
}
