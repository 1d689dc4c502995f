// GitHub's workflow commands. A runner obeys any line that looks like one, so users' text is only ever inside one.
import { relative, sep } from 'node:path';
import { capitalised } from '../../../shared/documents/wording';
import { levelTitle } from '../../../shared/templates/level-name';
import type { CheckedLevel, CheckResult } from './run-check';
import { changeRows, describeChange, describeFailure, describeTotals, failuresOf, pinLines } from './words';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' } as const;

const asData = (text: string): string => text.replaceAll(/[%\r\n]/g, encodeURIComponent);
const asProperty = (text: string): string => asData(text).replaceAll(/[:,]/g, encodeURIComponent);

interface Place {
  file: string;
  line: number;
  col?: number;
  title: string;
}

function annotation(command: string, place: Place, message: string): string {
  // From the repository's root, wherever the step runs.
  const file = relative(process.env.GITHUB_WORKSPACE ?? '.', place.file).replaceAll(sep, '/');
  const properties = Object.entries({ ...place, file }).map(([key, value]) => `${key}=${asProperty(String(value))}`);
  return `::${command} ${properties.join(',')}::${asData(message)}`;
}

function annotationsOf(level: CheckedLevel, result: CheckResult): string[] {
  const { file, line, problem, comparison } = level;
  const place = { file, line, title: levelTitle(level) };
  // A step may show only ten errors, so a level takes one.
  const faults =
    problem ??
    failuresOf(level)
      .map((failure) => describeFailure(failure))
      .join('\n');
  const errors = level.ok ? [] : [annotation('error', place, faults)];
  if (!comparison?.isChanged) return errors;
  const changes = [
    `${capitalised(describeChange(level, result))}.`,
    ...changeRows(level, comparison).map(([metric, before, now]) => `${metric}: ${before} to ${now}`),
    ...pinLines(comparison.pins),
  ];
  return [...errors, annotation('notice', place, changes.join('\n'))];
}

export function asAnnotations(result: CheckResult): string {
  const lines = [
    ...result.diagnostics.map(({ file, line, column, severity, code, message }) =>
      annotation(COMMANDS[severity], { file, line, col: column, title: code }, message),
    ),
    ...result.levels.flatMap((level) => annotationsOf(level, result)),
    describeTotals(result),
  ];
  return `${lines.join('\n')}\n`;
}
