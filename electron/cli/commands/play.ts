import type { Command } from 'commander';
import { formatDiagnostic } from '../../../shared/documents/report';
import { PuzzleConsole } from '../../../shared/puzzles/console/puzzle-console';
import { EXIT_BAD_INPUT } from '../exit-status';
import { loadPuzzles } from '../load-puzzles';
import { exampleHelp, formatOption } from '../options';
import { playFromInput, type Game } from '../play-loop';

interface PlayOptions {
  format: 'text' | 'json';
}

async function puzzleRoom(path: string, seed?: string): Promise<Game> {
  const { definitions, errors } = await loadPuzzles(path);
  if (errors.length > 0) {
    console.error(['Puzzles with errors are left out:', ...errors.map(formatDiagnostic)].join('\n'));
    process.exitCode = EXIT_BAD_INPUT;
  }
  const playtest = new PuzzleConsole(definitions, { seed, clock: Date.now });
  return { puzzles: () => playtest, run: (command) => ({ message: playtest.run(command).message }) };
}

export function register(program: Command): void {
  program
    .command('play')
    .summary('playtest puzzles, one command a line')
    .description(
      'Playtest all the puzzles of a file in one room, one command a line on standard input. The command "help" lists the others.',
    )
    .argument('<path>', 'a puzzle file, or its folder')
    .addOption(formatOption('text', 'json'))
    .addHelpText('after', exampleHelp('play puzzles.json', 'play puzzles.json --format json < commands.txt'))
    .action(async (path: string, { format }: PlayOptions) => playFromInput(await puzzleRoom(path), format));
}
