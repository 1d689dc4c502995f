import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { CHECKED_SEEDS } from '../../../shared/analysis/check/judge';
import type { Diagnostic } from '../../../shared/documents/types';
import { analyseProject } from '../../../shared/project/analyse-project';
import { errorsIn } from '../../../shared/project/floor-spec';
import { isNamed, PINS_FILE } from '../../../shared/project/paths';
import { causesFirst } from '../../../shared/project/listed-diagnostics';
import { gameAbove } from '../../files/companions';
import { EXIT_BAD_INPUT, UsageError } from '../../terminal/exit-status';
import { print } from '../../terminal/output';
import { asAnnotations } from '../check/github-format';
import { asJson } from '../check/json-format';
import { asMarkdown } from '../check/markdown-format';
import { loadEarlier, planCheck } from '../check/plan-check';
import { compileLess } from '../compile-less';
import { prepareReportFile } from '../check/report-file';
import { reportPage } from '../check/report-page';
import { ReportPictures } from '../check/report-pictures';
import { checkLevels, type CheckResult } from '../check/run-check';
import { asText } from '../check/text-format';
import { diagnosticsByFile, failsOn } from '../diagnose';
import { readProjectAt, type LoadedProject } from '../load-project';
import { exampleHelp, formatOption, seedRange, type SeedRange } from '../options';
import { requireTrust, trustOption } from '../programs';
import { jobsOption, runInTerminal } from '../sweep/terminal-job';
import { writeResult } from '../write-result';

const FORMATS = { text: asText, json: asJson, github: asAnnotations, markdown: asMarkdown };

interface Options {
  seeds: SeedRange;
  against?: string;
  format: keyof typeof FORMATS;
  report?: string;
  strict?: boolean;
  trust?: boolean;
  jobs: number;
}

/** As `validate`, but pins that cannot be read count even beside a named file: their seeds would go unchecked. */
function diagnosticsOf(path: string, loaded: LoadedProject): Diagnostic[] {
  const { folder, named, project } = loaded;
  const beside = project.files.filter(
    (file) => named !== undefined && file.path !== named && isNamed(file.path, PINS_FILE),
  );
  const inPins = beside.flatMap((file) => errorsIn(project, file.path));
  return [
    ...causesFirst([...diagnosticsByFile(path, loaded).values()].flat()),
    ...inPins.map((diagnostic) => ({ ...diagnostic, file: join(folder, diagnostic.file) })),
  ];
}

async function check(path: string, options: Options): Promise<void> {
  const { against, report, strict } = options;
  compileLess();
  const { files, ...place } = await readProjectAt(path);
  const loaded = { ...place, project: analyseProject(files, undefined, await gameAbove(place.folder)) };
  const diagnostics = diagnosticsOf(path, loaded);
  const plan = planCheck(loaded, against === undefined ? undefined : await loadEarlier(loaded, against));
  // A build that guards nothing must not pass.
  if (plan.levels.length === 0 && !diagnostics.some((found) => failsOn(found)))
    throw new UsageError(`${path} holds no level to check. For puzzles and boards alone, use validate.`);
  requireTrust(
    plan.levels.flatMap(({ work }) => [work?.spec.program, work?.before?.program]),
    options.trust,
  );
  const reportFile = report === undefined ? undefined : await prepareReportFile(report);
  const seeds = { first: options.seeds.from, count: options.seeds.to - options.seeds.from + 1 };

  const done = await runInTerminal(options.jobs, async (job) => {
    const levels = await checkLevels(plan.levels, seeds, job);
    const ok = levels.every((level) => level.ok) && !diagnostics.some((found) => failsOn(found, strict));
    const result: CheckResult = { ok, seeds, against, diagnostics, levels, removed: plan.removed };
    return {
      result,
      page: reportFile && (await reportPage(result, new ReportPictures(loaded.project, job.askProgram))),
    };
  });
  if (!done) return;
  if (!done.result.ok) process.exitCode = EXIT_BAD_INPUT;
  await print(FORMATS[options.format](done.result));
  if (!done.page) return;
  await writeResult(reportFile, [done.page]);
  console.error(`Wrote ${reportFile}`);
}

export function register(program: Command): void {
  program
    .command('check')
    .summary('Validate a project, and sweep every level against its expect.')
    .description(
      'Validate a project, then sweep every level and its pinned seeds. It fails on an error or a missed expectation. ' +
        'Unless a level expects otherwise, no floor may be softlocked, at risk, undecided or unmet.',
    )
    .argument('<path>', 'a project folder, or a level template')
    .addOption(
      new Option('--seeds <a..b>', 'the range of seeds, both ends included')
        .argParser(seedRange)
        .default({ from: 1, to: CHECKED_SEEDS }, `1..${CHECKED_SEEDS}`),
    )
    .option('--against <path|revision>', 'compare with another folder or template, or with a git revision')
    .addOption(formatOption(...Object.keys(FORMATS)))
    .option('--report <dir>', 'also write index.html there: one page, with pictures of the floors')
    .option('--strict', 'fail on warnings too')
    .addOption(trustOption())
    .addOption(jobsOption())
    .addHelpText(
      'after',
      exampleHelp(
        'check game',
        'check game --format github',
        'check game --against main --format markdown --report report',
      ),
    )
    .action(check);
}
