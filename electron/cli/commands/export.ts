import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_FORMATS, FORMATS, refuseFormats } from '../../../shared/bundle/formats/formats';
import { MAX_DAILY_BOARDS } from '../../../shared/bundle/limits';
import { isDate } from '../../../shared/conduit/dates';
import type { BundleRequest } from '../../../shared/host/host';
import { folderOf } from '../../../shared/maps/readers/map-files';
import { generatorOf } from '../../../shared/project/floor-spec';
import { withEnclosingPins } from '../../export/enclosing-pins';
import { compileLess } from '../compile-less';
import { runFromCli } from '../run-from-cli';
import { UsageError } from '../../terminal/exit-status';
import { loadTemplate } from '../load-project';
import { exampleHelp, seedRange, wholeNumber, type SeedRange } from '../options';
import { requireTrust, trustOption, withPrograms } from '../programs';
import { readQuery } from '../where-option';

interface ExportOptions {
  out: string;
  levels?: number[];
  seeds?: SeedRange;
  pinned?: true;
  where?: string;
  daily?: string;
  days?: number;
  force?: true;
  strict?: true;
  trust?: true;
  formats?: string[];
  runtime?: true;
}

function levelList(text: string): number[] {
  if (!/^\s*\d{1,15}(\s*,\s*\d{1,15})*\s*$/.test(text)) {
    throw new InvalidArgumentError('Give level numbers with commas between them, such as 1,5.');
  }
  return text.split(',').map(Number);
}

function formatList(text: string): string[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  const refusal = refuseFormats(names);
  if (refusal) throw new InvalidArgumentError(refusal);
  return names;
}

function date(text: string): string {
  if (!isDate(text)) throw new InvalidArgumentError('Give a real date, as YYYY-MM-DD.');
  return text;
}

async function exportBundle(path: string, options: ExportOptions): Promise<void> {
  const { out, levels, seeds = { from: 1, to: 1 }, pinned, where, daily, days, force = false, formats } = options;
  if (days !== undefined && daily === undefined) throw new UsageError('--days needs --daily, the date to start from.');
  if (where !== undefined) readQuery(where);
  compileLess();
  const { folder, project, template } = await loadTemplate(path);
  for (const level of levels ?? []) {
    if (template.generator || template.levels.some((entry) => entry.level === level)) continue;
    console.error(`${template.path} does not name level ${level}, so it gets the defaults and no doors.`);
  }
  const { files, prefix } = pinned ? await withEnclosingPins(folder, project.files) : { ...project, prefix: '' };
  const request: BundleRequest = {
    target: 'bundle',
    templatePath: prefix + template.path,
    levels,
    seeds: pinned ? 'pinned' : seeds,
    where,
    daily: daily === undefined ? undefined : { from: daily, days: days ?? 1 },
    force,
    strict: options.strict,
    formats,
    runtime: options.runtime,
  };
  const home = join(folder, folderOf(template.path));
  const generators = (levels ?? template.levels.map(({ level }) => level)).map((level) => generatorOf(template, level));
  requireTrust(
    generators.map((generator) => generator && { folder: home, command: generator.command }),
    options.trust,
  );
  await withPrograms(1, (ask) =>
    runFromCli(files, request, out, options.trust && ((order) => ask({ ...order, folder: home }))),
  );
}

export function register(program: Command): void {
  program
    .command('export')
    .description('Validate and prove a template, and write a bundle that a game can load.')
    .argument('<path>', 'a project folder, or a level template in one')
    .requiredOption('--out <place>', 'a .zip file or a folder; an earlier bundle there is replaced')
    .option('--levels <list>', 'level numbers, such as 1,5 (default: every level)', levelList)
    .option('--seeds <a..b>', 'a range of seeds for each level (default: 1..1)', seedRange)
    .addOption(new Option('--pinned', "take each level's seeds from portcullis.json").conflicts('seeds'))
    .option('--where <query>', 'of those seeds, export only the floors that match, as in sweep')
    .option('--daily <date>', 'add the daily Conduit board of this date', date)
    .option('--days <n>', 'add daily boards for this many days (default: 1)', wholeNumber(1, MAX_DAILY_BOARDS))
    .option(
      '--formats <list>',
      `what goes beside each floor's JSON, of ${[...FORMATS.keys()].join()} (default: ${DEFAULT_FORMATS.join()})`,
      formatList,
    )
    .option('--runtime', "add runtime.js, a script that makes any seed's floor inside a game")
    .option('--force', 'allow softlocked, undecided and unmet floors')
    .addOption(new Option('--strict', 'refuse warnings and floors at risk too').conflicts('force'))
    .addOption(trustOption())
    .addHelpText(
      'after',
      exampleHelp('export my-game --out game.zip --seeds 1..100', 'export my-game --out build/levels --pinned'),
    )
    .action(exportBundle);
}
