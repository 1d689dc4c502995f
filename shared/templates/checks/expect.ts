import { innerSpan } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { isMetric } from '../../query/metric-table';
import { TEMPLATE_CODES } from '../codes';
import { EXPECT_KEY, ExpectationError, parseExpectation, type Expectation } from '../expectations';
import type { Setting } from './setting';

/** The sound entries of a level's `expect`. The others are reported. */
export function readExpectations(level: Setting, report: Report): Expectation[] {
  return level.at(EXPECT_KEY).children.flatMap(({ name, node, value, span }) => {
    // The schema has refused a value of any other type.
    if (!isMetric(name) || !(typeof value === 'string' || Number.isFinite(value))) return [];
    try {
      return parseExpectation(name, String(value));
    } catch (error) {
      if (!(error instanceof ExpectationError)) throw error;
      const fix = error.meant === undefined ? undefined : asGuess(replaceWith(innerSpan(node!), error.meant));
      report.add(TEMPLATE_CODES['bad-expectation'], span, error.message, fix);
      return [];
    }
  });
}
