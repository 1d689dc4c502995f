// Bounds what one file reports. Whether a level or puzzle is sound is settled before, from all its errors.
import { groupBy } from '../documents/group-by';
import { MAX_LISTED, withCommas } from '../documents/limits';
import type { Diagnostic } from '../documents/types';
import { TEMPLATE_CODES } from '../templates/codes';
import type { Template } from '../templates/template';
import { PROJECT_CODES } from './codes';
import type { Project } from './types';

const NOTICE = PROJECT_CODES['too-many-problems'];

export const isCutShortNotice = ({ code }: Diagnostic): boolean => code === NOTICE.code;

/** The first of each code, led by a notice if there are more. `dropped` counts those that `found` already lacks. */
export function listedDiagnostics(file: string, found: Diagnostic[], dropped: number): Diagnostic[] {
  const counts = new Map<string, number>();
  const listed = found.filter(({ code }) => {
    const count = (counts.get(code) ?? 0) + 1;
    counts.set(code, count);
    return count <= MAX_LISTED;
  });
  const unlisted = dropped + found.length - listed.length;
  if (unlisted === 0) return listed;
  const { code, severity } = NOTICE;
  // A dropped one is counted for each alias that leads to it, hence "up to".
  const message = `Only ${withCommas(MAX_LISTED)} problems of each kind are listed. This file has up to ${withCommas(unlisted)} more: mend these to see the rest.`;
  return [{ file, span: { start: 0, end: 0 }, line: 1, column: 1, severity, code, message }, ...listed];
}

/** A level always keeps its first error, so that it can say why it is refused. */
export function withListedErrors(template: Template, listed: ReadonlySet<Diagnostic>): Template {
  const levels = template.levels.map((level) => {
    const errors = level.errors?.filter((error, k) => k === 0 || listed.has(error));
    return errors?.length === level.errors?.length ? level : { ...level, errors };
  });
  return { ...template, levels };
}

export const byPlace = (a: Diagnostic, b: Diagnostic): number => a.span.start - b.span.start;

/** Keeps the order of the files, and of the text within each. */
export function withDiagnostics(project: Project, more: Diagnostic[]): Project {
  if (more.length === 0) return project;
  const byFile = groupBy([...project.diagnostics, ...more], ({ file }) => file);
  return { ...project, diagnostics: project.files.flatMap(({ path }) => byFile.get(path)?.sort(byPlace) ?? []) };
}

/** What only follows from a mistake in another file, and goes when that is mended. */
const EFFECTS = [TEMPLATE_CODES['unusable-puzzle'].code, PROJECT_CODES['ids-unchecked'].code];

/** For a list that people read from the top. The order is otherwise kept. */
export const causesFirst = <Found extends { code: string }>(found: readonly Found[]): Found[] =>
  found.toSorted((a, b) => Number(EFFECTS.includes(a.code)) - Number(EFFECTS.includes(b.code)));
