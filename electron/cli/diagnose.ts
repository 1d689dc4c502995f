// The diagnostics of a PATH, as `validate` and `check` report them.
import { join } from 'node:path';
import type { Diagnostic } from '../../shared/documents/types';
import { withProofs } from '../../shared/project/level-verdicts';
import { diagnosticsForNamed } from '../../shared/project/named-file';
import { UsageError } from '../terminal/exit-status';
import type { LoadedProject } from './load-project';

/** By the file's path from the current folder, so that a terminal can follow it. */
export function diagnosticsByFile(path: string, { folder, named, project }: LoadedProject): Map<string, Diagnostic[]> {
  const ours = project.files.filter((file) => (named === undefined ? file.kind !== 'other' : file.path === named));
  if (ours.length === 0)
    throw new UsageError(`${path} holds no level template, puzzle file or other file that Portcullis reads.`);

  const byFile = new Map(ours.map((file): [string, Diagnostic[]] => [join(folder, file.path), []]));
  const proved = withProofs(project);
  for (const diagnostic of named === undefined ? proved.diagnostics : diagnosticsForNamed(proved, named)) {
    const file = join(folder, diagnostic.file);
    // A file of no known kind may have one too, such as a template that was left empty.
    if (named === undefined && !byFile.has(file)) byFile.set(file, []);
    byFile.get(file)?.push({ ...diagnostic, file });
  }
  return byFile;
}

export const isFixable = ({ fix }: Diagnostic): boolean => fix !== undefined && !fix.guess;

export const failsOn = ({ severity }: Diagnostic, strict = false): boolean =>
  severity === 'error' || (severity === 'warning' && strict);

export function diagnosticJson(diagnostic: Diagnostic): object {
  const { file, line, column, severity, code, message } = diagnostic;
  return { file, line, column, severity, code, message, fixable: isFixable(diagnostic) };
}
