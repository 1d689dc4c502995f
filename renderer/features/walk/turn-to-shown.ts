import { REPLIES, splitCommand } from '../../../shared/puzzles/console/commands';
import type { PuzzleConsole } from '../../../shared/puzzles/console/puzzle-console';

const REPLY_VERBS = new Set(Object.values(REPLIES).flatMap(({ verbs }) => verbs));
const NAMING_VERBS = new Set(['examine', 'solve', 'hint', 'reset']);

/**
 * The commands that make a typed line mean the puzzle that is shown, and not the last that was answered. They are
 * commands because a walk is saved as those.
 */
export function turnToShown(puzzles: PuzzleConsole, shownId: string | undefined, line: string): string[] {
  if (shownId === undefined || shownId === puzzles.selectedId) return [line];
  const { verb, argument } = splitCommand(line);
  if (NAMING_VERBS.has(verb) && argument.trim() === '') return [`${verb} ${shownId}`];
  const decidesHint = puzzles.hintCheck !== undefined && (verb === 'pass' || verb === 'fail');
  return REPLY_VERBS.has(verb) && !decidesHint ? [`solve ${shownId}`, line] : [line];
}
