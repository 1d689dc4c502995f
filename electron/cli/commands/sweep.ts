import type { Command } from 'commander';
import type { SeedRun } from '../../../shared/analysis/chunks';
import { formatCount } from '../../../shared/analysis/format';
import { matcherOf } from '../../../shared/query/match';
import { SweepReport } from '../../../shared/analysis/sweep-report';
import { loadLevel } from '../sweep/load-level';
import { csvHeader, csvLines, jsonPieces, tableText } from '../sweep/sweep-output';
import { jobsOption, runInTerminal } from '../sweep/terminal-job';
import { exampleHelp, formatOption, levelOption, seedRange, type SeedRange } from '../options';
import { trustOption } from '../programs';
import { print, printPiece } from '../../terminal/output';
import { QUERY_HELP, readQuery } from '../where-option';

interface SweepOptions {
  level: number;
  seeds: SeedRange;
  where?: string;
  against?: string;
  trust?: boolean;
  jobs: number;
  format: 'table' | 'json' | 'csv';
}

async function sweep(
  path: string,
  { level, seeds: range, where, against, trust, jobs, format }: SweepOptions,
): Promise<void> {
  const query = where === undefined ? undefined : readQuery(where);
  const seeds: SeedRun = { first: range.from, count: range.to - range.from + 1 };
  const { spec, title } = await loadLevel(path, level, trust);
  const specs = [spec];
  if (against !== undefined) specs.push((await loadLevel(against, level, trust)).spec);

  const report = await runInTerminal(jobs, async ({ pool, signal, showProgress }) => {
    const progress = (done: number) =>
      showProgress(() => `${formatCount(done)} of ${formatCount(seeds.count)} seeds. Ctrl+C cancels.`);
    if (format === 'csv') {
      const test = query && matcherOf(query);
      await print(csvHeader(against !== undefined));
      await pool.sweep({
        specs,
        seeds,
        signal,
        onChunk(chunk) {
          // On a terminal the rows are their own progress.
          if (!process.stdout.isTTY) progress(chunk.seeds.first + chunk.seeds.count - seeds.first);
          return printPiece(csvLines(chunk, test));
        },
      });
      return undefined;
    }
    const totals = new SweepReport(query);
    await pool.sweep({
      specs,
      seeds,
      signal,
      tallies: true,
      onChunk(chunk) {
        totals.add(chunk);
        progress(totals.seeds);
      },
    });
    return totals;
  });

  if (!report) return;
  const heading = `${title} of ${path}, seeds ${range.from}..${range.to}${against ? `, against ${against}` : ''}`;
  for (const piece of format === 'json' ? jsonPieces(report) : [tableText(heading, report)]) await print(piece);
}

export function register(program: Command): void {
  program
    .command('sweep')
    .description('Measure a level across many seeds, search them, and compare two files.')
    .argument('<file>', 'a level template, or a folder that holds one')
    .addOption(levelOption().makeOptionMandatory())
    .requiredOption('--seeds <a..b>', 'the range of seeds, both ends included', seedRange)
    .option('--where <query>', 'list the seeds that match')
    .option('--against <file>', 'compare with the same level and seeds of another template')
    .addOption(trustOption())
    .addOption(jobsOption())
    .addOption(formatOption('table', 'json', 'csv'))
    .addHelpText('after', QUERY_HELP)
    .addHelpText(
      'after',
      exampleHelp(
        'sweep levels.yaml --level 1 --seeds 1..10000',
        'sweep levels.yaml --level 1 --seeds 1..10000 --where "lockedDoors >= 2 and needsSearch == 0"',
        'sweep levels.yaml --level 1 --seeds 1..10000 --against old-levels.yaml',
      ),
    )
    .action(sweep);
}
