import { withCommas } from '../../documents/limits';
import { booleanOf, entryOf, nodeAt, numberOf, type MapNode } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { PUZZLE_CODES } from './codes';
import { removing } from './json-fixes';

/** Why no number of wrong replies can fail the puzzle, if its data block makes it so. */
function whyNothingCosts(puzzle: MapNode): string | undefined {
  if (nodeAt(puzzle, 'conduitData')?.kind === 'map') return 'turning a Conduit tile never costs an attempt';
  const forgives = booleanOf(nodeAt(puzzle, 'sequenceData', 'resetOnWrongStep')) === false;
  return forgives ? 'with resetOnWrongStep false, a wrong step costs no attempt' : undefined;
}

/** `maxAttempts`, `canReset` and `resetDelay`, alone and against each other. */
export function checkLimits(puzzle: MapNode, report: Report): void {
  const [limit, delay] = [entryOf(puzzle, 'maxAttempts'), entryOf(puzzle, 'resetDelay')];
  const [attempts, turns] = [limit ? numberOf(limit.value) : -1, delay ? numberOf(delay.value) : -1];
  const canReset = booleanOf(nodeAt(puzzle, 'canReset')) ?? true;

  if (limit && attempts !== undefined) {
    const { span } = limit.value;
    const free = attempts > 0 && whyNothingCosts(puzzle);
    if (attempts === 0) {
      const message = 'maxAttempts is 0, so the puzzle can never be started. Write -1 for no limit, or 1 or more.';
      report.add(PUZZLE_CODES['no-attempts'], span, message, asGuess(replaceWith(span, '-1')));
    } else if (attempts < -1) {
      const message = `maxAttempts ${attempts} acts as -1, which is no limit. Write -1.`;
      report.add(PUZZLE_CODES['acts-as-another-value'], span, message, replaceWith(span, '-1'));
    } else if (free) {
      const risk = canReset ? '' : ' With canReset false, it still counts as a way to fail for good.';
      const message = `maxAttempts has no effect on play: ${free}.${risk} Write -1.`;
      report.add(PUZZLE_CODES['idle-puzzle-setting'], span, message, asGuess(replaceWith(span, '-1')));
    }
  }

  if (!delay || turns === undefined || turns === -1) return;
  const { span } = delay.value;
  if (turns < -1) {
    const message = `resetDelay ${turns} acts as -1, which is a reset by hand only. Write -1.`;
    report.add(PUZZLE_CODES['acts-as-another-value'], span, message, replaceWith(span, '-1'));
  } else if (!canReset || (attempts !== undefined && attempts < 0)) {
    const cause = canReset
      ? 'with unlimited attempts the puzzle never fails. Set maxAttempts'
      : 'canReset is false. Set canReset to true';
    const fix = removing(report.file.text, puzzle, delay);
    const message = `resetDelay ${withCommas(turns)} never fires: ${cause}, or remove resetDelay.`;
    report.add(PUZZLE_CODES['idle-puzzle-setting'], span, message, fix && asGuess(fix));
  } else if (turns === 0) {
    const message = 'resetDelay 0 acts as 1: the puzzle resets at the end of the next turn. Write 1.';
    report.add(PUZZLE_CODES['acts-as-another-value'], span, message, replaceWith(span, '1'));
  }
}
