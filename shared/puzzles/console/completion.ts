import { foldCase } from '../definition';
import { offeredSteps } from '../mechanics/sequence';
import { splitCommand } from './commands';
import type { PuzzleConsole } from './puzzle-console';

export interface Completion {
  /** The whole line, completed. */
  line: string;
  label: string;
  detail?: string;
}

/** Commands, puzzles at hand and steps that could finish a line. Never a solution. */
export function completeCommand(playtest: PuzzleConsole, line: string): Completion[] {
  const { verb, argument } = splitCommand(line);
  if (!/\S\s/.test(line)) {
    return playtest.commands
      .filter(({ name }) => name.startsWith(verb))
      .map(({ name, arguments: takes, summary }) => ({
        line: takes ? `${name} ` : name,
        label: name,
        detail: summary,
      }));
  }
  const typed = foldCase(argument.trimStart());
  const choices = argumentsOf(playtest, verb);
  const begun = choices.filter(({ label }) => foldCase(label).startsWith(typed));
  const held = choices.filter(({ label, detail = '' }) => foldCase(`${label} ${detail}`).includes(typed));
  return (begun.length > 0 ? begun : held).map((choice) => ({ ...choice, line: `${verb} ${choice.label}` }));
}

function argumentsOf(playtest: PuzzleConsole, verb: string): Omit<Completion, 'line'>[] {
  const sequence = playtest.selected?.definition.sequenceData;
  if (verb === 'activate' && sequence)
    return offeredSteps(sequence).map(({ id, description }) => ({ label: id, detail: description }));
  const takes = playtest.commands.find(({ name }) => name === verb)?.arguments ?? '';
  if (takes === '<puzzle>') return playtest.room.puzzles.map(({ id, name }) => ({ label: id, detail: name }));
  const choices = /^<(\w+(?:\|\w+)+)>/.exec(takes)?.[1]?.split('|') ?? [];
  return choices.map((label) => ({ label }));
}
