import { Option, type Command } from 'commander';
import { drawFloor } from '../../../shared/floor/text/ascii';
import { TILESET_CODES } from '../../../shared/templates/tileset-setting';
import { floorFor, floorsFor } from '../../../shared/sources/source';
import type { Supplies } from '../../../shared/sources/sourced-floor';
import { describeShortfall } from '../../../shared/dungeon/shortfalls';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { floorPng } from '../../../shared/picture/floor/render-floor';
import { artFor, catalogueFor, errorsIn } from '../../../shared/project/floor-spec';
import { loadLevel, type LoadedLevel } from '../sweep/load-level';
import { UsageError } from '../../terminal/exit-status';
import {
  exampleHelp,
  formatOption,
  levelOption,
  seedRange,
  seedText,
  takeFormatFromOut,
  type SeedRange,
} from '../options';
import { trustOption, withPrograms } from '../programs';
import { writeResult } from '../write-result';

interface Flags {
  level: number;
  seed?: string;
  seeds?: SeedRange;
  format: 'ascii' | 'json' | 'png';
  out?: string;
  trust?: boolean;
}

export function register(program: Command): void {
  program
    .command('dungeon')
    .summary('Generate floors as text, JSON or a picture.')
    .description('Generate the floors of one level, each with its proof. A softlocked floor is a result, not an error.')
    .argument('<file>', 'a level template, or a folder that holds one')
    .addOption(levelOption().makeOptionMandatory())
    .addOption(new Option('--seed <text>', 'one seed: any text').argParser(seedText).conflicts('seeds'))
    .option('--seeds <a..b>', 'a range of seeds, both ends included', seedRange)
    .addOption(formatOption('ascii', 'json', 'png'))
    .option('--out <file>', 'write to this file, not to standard output')
    .addOption(trustOption())
    .addHelpText(
      'after',
      exampleHelp(
        'dungeon levels.yaml --level 1 --seed 42',
        'dungeon levels.yaml --level 1 --seeds 1..100 --format json',
        'dungeon levels.yaml --level 1 --seed "the long way" --format png --out floor.png',
      ),
    )
    .hook('preAction', takeFormatFromOut)
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  checkCall(flags);
  const loaded = await loadLevel(path, flags.level, flags.trust);
  await withPrograms(1, (askProgram) => {
    const supplies = { askProgram };
    const chunks = flags.format === 'png' ? pictures(loaded, seedsOf(flags), supplies) : texts(loaded, flags, supplies);
    return writeResult(flags.out, chunks);
  });
}

function checkCall({ seed, seeds, format, out }: Flags): void {
  if (seed === undefined && !seeds) throw new UsageError('Give a seed with --seed 42, or a range with --seeds 1..10.');
  if (format !== 'png') return;
  if (seeds && seeds.from < seeds.to) throw new UsageError('A PNG holds one floor. Give one --seed, or use export.');
  if (out === undefined && process.stdout.isTTY) {
    throw new UsageError('A PNG cannot be shown in a terminal. Add --out FILE.');
  }
}

function* seedsOf({ seed, seeds }: Flags): Generator<string> {
  if (seed !== undefined) yield seed;
  else if (seeds) for (let number = seeds.from; number <= seeds.to; number++) yield String(number);
}

async function* pictures(
  { spec, project, template }: LoadedLevel,
  seeds: Iterable<string>,
  supplies: Supplies,
): AsyncGenerator<Uint8Array> {
  const art = artFor(project, template.path, spec.level);
  const broken = errorsIn(project, template.path).filter(({ code }) => code === TILESET_CODES['bad-tileset'].code);
  if (!art) for (const { message } of broken) console.error(`${message} The picture has the built-in look.`);
  const looks = looksFrom(catalogueFor(project, template.path), art);
  for (const seed of seeds) yield floorPng((await floorFor(spec, seed, supplies)).data(), looks);
}

async function* texts({ spec, title }: LoadedLevel, flags: Flags, supplies: Supplies): AsyncGenerator<string> {
  const floorOn = floorsFor(spec, supplies);
  let gap = '';
  for (const seed of seedsOf(flags)) {
    const floor = await floorOn(seed);
    if (flags.format === 'json') {
      yield `${JSON.stringify(floor.data())}\n`;
    } else {
      const notes = floor.shortfalls().map((shortfall) => `Falls short: ${describeShortfall(shortfall)}\n`);
      yield `${gap}${drawFloor(floor.data(), `${title}, seed ${seed}`)}\n${notes.join('')}`;
      gap = '\n';
    }
  }
}
