import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { encodeText } from '../../../shared/documents/encoding';
import { formatDiagnostic } from '../../../shared/documents/report';
import type { Diagnostic } from '../../../shared/documents/types';
import { counted } from '../../../shared/documents/wording';
import { analyseProject, createAnalysisCache, type AnalysisCache } from '../../../shared/project/analyse-project';
import { fixProject } from '../../../shared/project/fix-project';
import { causesFirst, isCutShortNotice } from '../../../shared/project/listed-diagnostics';
import { gameAbove } from '../../files/companions';
import { readProjectFile } from '../../files/project-files';
import { EXIT_BAD_INPUT, UsageError } from '../../terminal/exit-status';
import { diagnosticJson, diagnosticsByFile, failsOn, isFixable } from '../diagnose';
import { readProjectAt, type ProjectFiles } from '../load-project';
import { exampleHelp, formatOption } from '../options';
import { print } from '../../terminal/output';
import { saveFile } from '../write-result';

interface Options {
  format: 'text' | 'json';
  strict?: boolean;
  fix?: boolean;
}

async function saveFixes({ folder, named, files }: ProjectFiles, cache: AnalysisCache): Promise<void> {
  const paths = new Set(named === undefined ? files.map(({ path }) => path) : [named]);
  for (const { file, applied } of fixProject(files, paths, cache)) {
    const located = join(folder, file.path);
    await saveFile(located, [encodeText(file.text, file.encoding)], async () => {
      const onDisk = await readProjectFile(folder, file.path);
      if (onDisk?.revision === files.find(({ path }) => path === file.path)?.revision) return true;
      throw new UsageError('it changed on disk while it was being checked');
    });
    for (const { line, column, fix, code } of applied)
      console.error(`${located}:${line}:${column} fixed: ${fix!.title} [${code}]`);
  }
}

async function check(path: string, options: Options, cache: AnalysisCache): Promise<Map<string, Diagnostic[]>> {
  if (options.fix) await saveFixes(await readProjectAt(path), cache);
  const { folder, named, files } = await readProjectAt(path);
  const project = analyseProject(files, cache, await gameAbove(folder));
  return diagnosticsByFile(path, { folder, named, project });
}

function summary(diagnostics: Diagnostic[], fileCount: number, options: Options): string {
  const count = (wanted: string) => diagnostics.filter(({ severity }) => severity === wanted).length;
  const fixable = options.fix ? 0 : diagnostics.filter(isFixable).length;
  const totals = `${counted(count('error'), 'error')} and ${counted(count('warning'), 'warning')} in ${counted(fileCount, 'file')}.`;
  const isCutShort = diagnostics.some(isCutShortNotice);
  return [totals, isCutShort && 'More are not listed.', fixable > 0 && `--fix can mend ${fixable}.`]
    .filter(Boolean)
    .join(' ');
}

async function validate(paths: string[], options: Options): Promise<void> {
  const cache = createAnalysisCache();
  // A file that two paths lead to is reported once.
  const byFile = new Map<string, Diagnostic[]>();
  for (const path of paths) {
    for (const [file, found] of await check(path, options, cache)) byFile.set(resolve(file), found);
  }
  const diagnostics = causesFirst([...byFile.values()].flat());

  if (options.format === 'json') {
    await print(`${JSON.stringify({ diagnostics: diagnostics.map(diagnosticJson) })}\n`);
  } else {
    await print(diagnostics.map((diagnostic) => `${formatDiagnostic(diagnostic)}\n`).join(''));
    console.error(summary(diagnostics, byFile.size, options));
  }
  if (diagnostics.some((found) => failsOn(found, options.strict))) process.exitCode = EXIT_BAD_INPUT;
}

export function register(program: Command): void {
  program
    .command('validate')
    .description('Report the mistakes in level templates, puzzle files and boards.')
    .argument('<path...>', 'project folders, or files in them')
    .addOption(formatOption('text', 'json'))
    .option('--strict', 'fail on warnings too')
    .option('--fix', 'apply the fixes that are certain, then report what is left')
    .addHelpText(
      'after',
      exampleHelp(
        'validate config',
        'validate levels.yaml puzzles.json --strict --format json',
        'validate levels.yaml --fix',
      ),
    )
    .action(validate);
}
