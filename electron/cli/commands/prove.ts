import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { yamlLines } from '../../../shared/documents/edit/format-value';
import { refusalFor } from '../../../shared/documents/report';
import { counted } from '../../../shared/documents/wording';
import { drawFloor, verdictLine } from '../../../shared/floor/text/ascii';
import type { FloorData, Verdict } from '../../../shared/floor/floor-data';
import { proveFloor } from '../../../shared/floor/prove-floor';
import { repairsOf, type Repair } from '../../../shared/floor/repair/repairs';
import { InputError } from '../../../shared/input-error';
import { describePlace, type MapProblem } from '../../../shared/maps/drawing/problems';
import { looksFrom, type Looks } from '../../../shared/picture/floor/looks';
import { floorPng } from '../../../shared/picture/floor/render-floor';
import { analyseProject } from '../../../shared/project/analyse-project';
import { errorsIn } from '../../../shared/project/floor-spec';
import { isNamed, PUZZLES_FILE } from '../../../shared/project/paths';
import type { PuzzleDefinition } from '../../../shared/puzzles/definition';
import { writtenAdditions } from '../../../shared/templates/checks/legend-fix';
import { readLegendFile, type MapSettings } from '../../../shared/templates/map-settings';
import { readCompanions } from '../../files/companions';
import { anywhereFrom, withMapFiles } from '../../files/map-files';
import { codeOf, reasonFor } from '../../files/file-errors';
import { EXIT_BAD_INPUT, UsageError } from '../../terminal/exit-status';
import { print } from '../../terminal/output';
import { floorsIn, readSource } from '../given-floors';
import { exampleHelp, formatOption, takeFormatFromOut } from '../options';
import { writeResult } from '../write-result';

interface Flags {
  legend?: string;
  format: 'text' | 'json' | 'png';
  out?: string;
  strict?: boolean;
  repair?: boolean;
}

/** What lies beside a floor's file. */
interface Surroundings {
  /** Absent where there is no puzzles.json. */
  puzzles?: PuzzleDefinition[];
  looks: Looks;
}

interface Proved {
  source: string;
  floor: FloorData;
  metrics: object;
  looks: Looks;
  /** Only with `--repair`, on a floor that is not completable. */
  repairs?: Repair[];
}

type Tally = Map<Verdict | 'unreadable', number>;

export function register(program: Command): void {
  program
    .command('prove')
    .summary('Prove floors and maps from anywhere.')
    .description('Say whether each floor can be finished, whatever the order of play. Fails if one cannot.')
    .argument('<file...>', "a floor's JSON, JSON Lines of floors, or a .txt, .tmj, .tmx, .world or .ldtk map")
    .option('--legend <file>', 'a YAML file with the legend of the maps')
    .addOption(formatOption('text', 'json', 'png'))
    .option('--out <file>', 'write to this file, not to standard output')
    .option('--strict', 'fail on a floor that is at risk too')
    .option('--repair', 'offer up to three proved repairs for each floor that is not completable')
    .addHelpText(
      'after',
      exampleHelp(
        'prove keep.txt --repair',
        'prove world.ldtk --legend legend.yaml --out world.png',
        'prove floors.jsonl --strict --format json',
      ),
    )
    .hook('preAction', takeFormatFromOut)
    .action(run);
}

async function ensureFile(path: string): Promise<void> {
  const stats = await stat(path).catch((error: unknown) => {
    throw new UsageError(
      `Cannot read ${path}: ${codeOf(error) === 'ENOENT' ? 'there is no such file' : reasonFor(error)}.`,
    );
  });
  if (stats.isDirectory()) throw new UsageError(`${path} is a folder. Name the files in it.`);
}

/** A puzzle with errors would count as one that can always be solved, so it stops the proof instead. */
async function surroundingsOf(path: string): Promise<Surroundings> {
  const project = analyseProject(
    await withMapFiles(await readCompanions(dirname(path), basename(path)), anywhereFrom(dirname(path))),
  );
  const files = project.files.filter((file) => isNamed(file.path, PUZZLES_FILE));
  const errors = files.flatMap((file) => errorsIn(project, file.path));
  if (errors.length > 0) throw refusalFor(`The puzzles beside ${path} have errors:`, errors);
  const defined = project.puzzleFiles.flatMap(({ puzzles }) => puzzles.flatMap(({ definition }) => definition ?? []));
  return {
    puzzles: files.length > 0 ? defined : undefined,
    looks: looksFrom(project.catalogues[0]?.entries ?? []),
  };
}

function printProblem(problem: MapProblem): void {
  console.error(`${describePlace(problem)} ${problem.severity} ${problem.message}`);
  if (!problem.additions) return;
  const lines = yamlLines(writtenAdditions(problem.additions), '  ');
  console.error(
    ['This is a guess. Check it, and add it to the file that --legend names:', '', ...lines, ''].join('\n'),
  );
}

function* proveAll(
  paths: string[],
  settings: MapSettings,
  beside: Map<string, Surroundings>,
  tally: Tally,
  repair = false,
): Generator<Proved> {
  const count = (outcome: Verdict | 'unreadable') => tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  /** The legend's entries that have matched nothing on any map so far. */
  let idle: MapProblem[] | undefined;
  for (const path of paths) {
    const { puzzles, looks } = beside.get(dirname(path))!;
    for (const { source, plan, problems } of floorsIn(path, settings, puzzles)) {
      for (const problem of problems) if (!problem.isIdleEntry) printProblem(problem);
      const here = problems.filter(({ isIdleEntry }) => isIdleEntry);
      idle = idle?.filter(({ message }) => here.some((other) => other.message === message)) ?? here;
      if (!plan) {
        count('unreadable');
        continue;
      }
      const { proof, metrics } = proveFloor(plan, puzzles ?? []);
      count(proof.verdict);
      const repairs = repair && proof.verdict !== 'completable' ? repairsOf(plan, puzzles ?? []) : undefined;
      yield { source, floor: { ...plan, proof }, metrics, looks, repairs };
    }
  }
  for (const problem of idle ?? []) printProblem(problem);
  // Thrown from here, so that `--out` is left as it was.
  if (tally.size === 1 && tally.has('unreadable')) throw new InputError('No floor could be read.');
}

function* asJson(all: Iterable<Proved>): Generator<string> {
  for (const { source, floor, metrics, repairs } of all)
    yield `${JSON.stringify({ source, ...floor, metrics, repairs })}\n`;
}

function repairLines({ repairs }: Proved): string[] {
  if (!repairs) return [];
  if (repairs.length === 0) return ['No repair of up to three edits was found.'];
  return ['Repairs, each enough by itself:', ...repairs.map(({ summary }, index) => `  ${index + 1}. ${summary}`)];
}

/** One floor is drawn with its proof. Of several, each gets a line, and those that fall short are drawn. */
function* asText(all: Generator<Proved>): Generator<string> {
  const drawn = (one: Proved) => `${[drawFloor(one.floor, one.source), ...repairLines(one)].join('\n')}\n`;
  const [first, second] = [all.next(), all.next()];
  if (first.done) return;
  if (second.done) return yield drawn(first.value);
  for (const some of [[first.value, second.value], all]) {
    for (const one of some)
      yield one.floor.proof.verdict === 'completable'
        ? `${verdictLine(one.source, one.floor.proof)}\n`
        : `${drawn(one)}\n`;
  }
}

function* asPicture(all: Generator<Proved>): Generator<Uint8Array> {
  const [first, second] = all;
  if (second) throw new UsageError('A PNG holds one floor, and there are several. Give one.');
  if (!first) return;
  console.error([verdictLine(first.source, first.floor.proof), ...repairLines(first)].join('\n'));
  yield floorPng(first.floor, first.looks);
}

async function run(paths: string[], { legend, format, out, strict, repair }: Flags): Promise<void> {
  if (format === 'png' && out === undefined && process.stdout.isTTY) {
    throw new UsageError('A PNG cannot be shown in a terminal. Add --out FILE.');
  }
  for (const path of legend === undefined ? paths : [legend, ...paths]) await ensureFile(path);
  const settings = legend === undefined ? {} : readLegendFile(readSource(legend)!);
  const beside = new Map<string, Surroundings>();
  for (const path of paths) if (!beside.has(dirname(path))) beside.set(dirname(path), await surroundingsOf(path));

  const tally: Tally = new Map();
  const pieces = { text: asText, json: asJson, png: asPicture }[format](
    proveAll(paths, settings, beside, tally, repair),
  );
  if (out !== undefined) await writeResult(out, pieces);
  // A reader that leaves early must not hide a later floor from the exit status.
  else for (const piece of pieces) await print(piece);

  const total = [...tally.values()].reduce((sum, count) => sum + count, 0);
  const parts = [...tally].map(([outcome, count]) => `${count} ${outcome}`);
  if (total > 1) console.error(`${counted(total, 'floor')}: ${parts.join(', ')}.`);
  const passes = (outcome: string) => outcome === 'completable' || (outcome === 'at-risk' && !strict);
  if (![...tally.keys()].every(passes)) process.exitCode = EXIT_BAD_INPUT;
}
