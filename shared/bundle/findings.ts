// Which of a project's diagnostics concern an export.
import { formatDiagnostic } from '../documents/report';
import type { Diagnostic } from '../documents/types';
import type { Project } from '../project/types';
import type { LevelEntry, Template } from '../templates/template';

export interface Findings {
  errors: string[];
  warnings: string[];
}

/** Tells whether a diagnostic of the template is about none but the levels that are left out. */
function leftOutTest({ files }: Project, template: Template, levels: readonly number[]) {
  const { text } = files.find(({ path }) => path === template.path)!;
  const chosen = template.levels.filter(({ level }) => levels.includes(level));
  const leftOut = template.levels.filter(({ level }) => !levels.includes(level));
  const errorPlaces = (entries: LevelEntry[]) =>
    new Set(entries.flatMap(({ errors = [] }) => errors.map(({ span }) => span.start)));
  const [ours, theirs] = [errorPlaces(chosen), errorPlaces(leftOut)];
  // A block with an anchor may be a part of any level.
  const unshared = leftOut.map(({ span }) => span).filter(({ start, end }) => !/&\S/.test(text.slice(start, end)));
  return ({ severity, span: { start: at } }: Diagnostic): boolean =>
    severity === 'error' ? theirs.has(at) && !ours.has(at) : unshared.some(({ start, end }) => start <= at && at < end);
}

/** What is wrong in the files at `paths`, as far as it touches those levels of the template. */
export function findingsIn(project: Project, paths: string[], template: Template, levels: readonly number[]): Findings {
  const isLeftOut = leftOutTest(project, template, levels);
  const found = project.diagnostics.filter(
    (diagnostic) => paths.includes(diagnostic.file) && !(diagnostic.file === template.path && isLeftOut(diagnostic)),
  );
  const described = (wanted: Diagnostic['severity']) =>
    found.filter(({ severity }) => severity === wanted).map(formatDiagnostic);
  return { errors: described('error'), warnings: described('warning') };
}
