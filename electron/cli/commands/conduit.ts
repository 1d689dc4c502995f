import { Option, type Command } from 'commander';
import { boardText } from '../../../shared/conduit/board-text';
import { addDays, isDate, pacificDate } from '../../../shared/conduit/dates';
import type { ConduitDescriptor } from '../../../shared/conduit/descriptor';
import { generateBoard } from '../../../shared/conduit/generate';
import type { ConduitOptions } from '../../../shared/conduit/options';
import { masksOf, startPlay } from '../../../shared/conduit/play/state';
import { MAX_BOARD_SIZE, MIN_BOARD_SIZE, resolveOptions } from '../../../shared/conduit/settings';
import { DIFFICULTIES } from '../../../shared/conduit/solver/solve';
import { describeBoard } from '../../../shared/conduit/words';
import { renderBoard } from '../../../shared/picture/board/board-bitmap';
import { encodePng } from '../../../shared/picture/raster/png';
import { boardAt } from '../../../shared/project/link-boards';
import { UsageError } from '../../terminal/exit-status';
import { loadProject } from '../load-project';
import { exampleHelp, formatOption, takeFormatFromOut, wholeNumber } from '../options';
import { writeResult } from '../write-result';

const MAX_DAYS = 36_600;

interface Flags extends ConduitOptions {
  board?: string;
  days: number;
  format: 'ascii' | 'json' | 'png';
  scrambled?: boolean;
  out?: string;
}

export function register(program: Command): void {
  program
    .command('conduit')
    .description('Generate Conduit boards, each proved to have one solution.')
    .argument('[id]', "any text (default: today's date in Los Angeles)")
    .option('--days <n>', 'the number of daily boards, running on from the date', wholeNumber(1, MAX_DAYS), 1)
    .option('--size <n>', `cells a side, from ${MIN_BOARD_SIZE} to ${MAX_BOARD_SIZE} (default: 7)`, wholeNumber(0))
    .addOption(new Option('--difficulty <tier>', 'the reasoning needed').choices(DIFFICULTIES).default('easy'))
    .option('--branch-budget <n>', 'the most tees and crosses (default: 3, more for medium and hard)', wholeNumber(0))
    .option('--entries <n>', '2 or 3 (default: the id decides)', wholeNumber(2, 3))
    .addOption(
      new Option('--board <file>', 'show this board file, in place of a generated board').conflicts([
        'days',
        'size',
        'difficulty',
        'branchBudget',
        'entries',
      ]),
    )
    .addOption(formatOption('ascii', 'json', 'png'))
    .option('--scrambled', 'draw the board as the player first sees it, not its solution')
    .option('--out <file>', 'write to this file, not to standard output')
    .addHelpText(
      'after',
      exampleHelp(
        'conduit 2026-02-07 --days 30 --format json',
        'conduit pump-room --size 9 --difficulty hard --format png --out board.png',
      ),
    )
    .hook('preAction', takeFormatFromOut)
    .action(run);
}

async function run(given: string | undefined, flags: Flags): Promise<void> {
  const first = given ?? pacificDate(Date.now());
  checkCall(first, flags);
  if (flags.board !== undefined) {
    if (given !== undefined) throw new UsageError('Give an id or --board, not both.');
    const { project, named } = await loadProject(flags.board);
    if (named === undefined) throw new UsageError(`${flags.board} is a folder. Name a board file in it.`);
    return writeResult(flags.out, [resultOf(boardAt(project, named), flags)]);
  }
  // Refused here, or it would pass for a failure to save.
  resolveOptions(flags);
  await writeResult(flags.out, boards(first, flags));
}

function* boards(first: string, flags: Flags): Generator<Uint8Array | string> {
  for (let day = 0; day < flags.days; day++) {
    const board = generateBoard(day === 0 ? first : addDays(first, day)!, flags);
    if (day > 0 && flags.format === 'ascii') yield '\n';
    yield resultOf(board, flags);
  }
}

function checkCall(first: string, { days, format, scrambled, out }: Flags): void {
  if (days > 1 && !isDate(first)) {
    throw new UsageError(`--days runs on from a date, and "${first}" is not one. Give an id such as 2026-02-07.`);
  }
  if (days > 1 && !addDays(first, days - 1)) throw new UsageError('--days runs past the year 9999.');
  if (format === 'png' && days > 1) throw new UsageError('A PNG holds one board. Leave out --days.');
  if (format === 'png' && out === undefined && process.stdout.isTTY) {
    throw new UsageError('A PNG cannot be shown in a terminal. Add --out FILE.');
  }
  if (format === 'json' && scrambled)
    throw new UsageError('--scrambled is for ascii and png; JSON holds the solution.');
}

const shownMasks = (board: ConduitDescriptor, { scrambled }: Flags) =>
  scrambled ? masksOf(board, startPlay(board)) : undefined;

const pictureOf = (board: ConduitDescriptor, flags: Flags): Uint8Array =>
  encodePng(renderBoard(board, { scene: { masks: shownMasks(board, flags) } }));

function resultOf(board: ConduitDescriptor, flags: Flags): Uint8Array | string {
  if (flags.format === 'png') return pictureOf(board, flags);
  if (flags.format === 'json') return `${JSON.stringify(board)}\n`;
  return `${describeBoard(board)}\n${boardText(board, shownMasks(board, flags))}\n`;
}
