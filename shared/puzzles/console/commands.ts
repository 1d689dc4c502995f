import type { Mechanic } from '../definition';

export interface CommandHelp {
  name: string;
  /** As help shows them, such as `<puzzle>`. */
  arguments?: string;
  summary: string;
}

export const PUZZLE_COMMANDS: readonly CommandHelp[] = [
  { name: 'look', summary: 'Describe the room.' },
  { name: 'examine', arguments: '<puzzle>', summary: 'Describe a puzzle.' },
  { name: 'solve', arguments: '<puzzle>', summary: 'Begin or resume an attempt, and select the puzzle for replies.' },
  { name: 'activate', arguments: '<step>', summary: 'Take a step of a sequence.' },
  { name: 'input', arguments: '<code or pattern>', summary: 'Try a combination, or a pattern row by row.' },
  { name: 'answer', arguments: '<text>', summary: 'Answer a riddle or a logic puzzle.' },
  { name: 'rotate', arguments: '<row> <column> [ccw]', summary: 'Turn a Conduit tile; rows and columns count from 0.' },
  { name: 'pass', summary: 'Pass a puzzle that has no solution data, or a hint check.' },
  { name: 'fail', summary: 'Fail such an attempt or check.' },
  { name: 'hint', arguments: '<puzzle>', summary: 'Reveal the next hint.' },
  { name: 'reset', arguments: '<puzzle>', summary: 'Reset a failed puzzle.' },
  { name: 'wait', arguments: '[turns]', summary: 'Let turns pass.' },
  { name: 'help', summary: 'List the commands.' },
];

/** The commands that reply to each kind of puzzle, and how to tell the player so. */
export const REPLIES: Record<Mechanic, { verbs: string[]; usage: string }> = {
  sequence: { verbs: ['activate'], usage: 'Reply with: activate <step>' },
  combination: { verbs: ['input'], usage: 'Reply with: input <code>' },
  pattern: { verbs: ['input'], usage: 'Reply with: input <every cell, row by row>' },
  answer: { verbs: ['answer'], usage: 'Reply with: answer <text>' },
  conduit: { verbs: ['rotate'], usage: 'Reply with: rotate <row> <column> [ccw]' },
  manual: { verbs: ['pass', 'fail'], usage: 'It has no solution data, so decide the attempt with: pass or fail' },
};

/** The argument is not trimmed, since a space can be a cell of a pattern. */
export function splitCommand(line: string): { verb: string; argument: string } {
  const [, verb = '', argument = ''] = /^\s*(\S*)[^\S\r\n]?([^\r\n]*)/.exec(line) ?? [];
  return { verb: verb.toLowerCase(), argument };
}

export function describeCommands(commands: readonly CommandHelp[]): string {
  const calls = commands.map((command) => `${command.name} ${command.arguments ?? ''}`);
  const width = Math.max(...calls.map((call) => call.length));
  return commands.map((command, row) => `${calls[row]!.padEnd(width)}  ${command.summary}`).join('\n');
}
