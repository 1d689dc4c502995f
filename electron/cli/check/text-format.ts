import { formatDiagnostic } from '../../../shared/documents/report';
import { levelTitle } from '../../../shared/templates/level-name';
import { textTable } from '../sweep/text-table';
import type { CheckedLevel, CheckResult } from './run-check';
import {
  CHANGE_HEADINGS,
  changeRows,
  describeChange,
  describeFailure,
  describeTotals,
  failuresOf,
  pinLines,
} from './words';

function levelLines(level: CheckedLevel, result: CheckResult): string[] {
  const { ok, file, line, problem, whyNotCompared, comparison } = level;
  const change = describeChange(level, result);
  const rows = comparison ? changeRows(level, comparison) : [];
  const details = [
    ...(problem === undefined ? [] : [problem]),
    ...failuresOf(level).map((failure) => describeFailure(failure)),
    ...(whyNotCompared === undefined ? [] : [`Before: ${whyNotCompared}`]),
    ...(rows.length > 0 ? [textTable([CHANGE_HEADINGS, ...rows])] : []),
    ...pinLines(comparison?.pins ?? []),
  ];
  return [
    `${ok ? 'ok  ' : 'FAIL'}  ${file}:${line}  ${levelTitle(level)}${change && `: ${change}`}`,
    ...details.map((detail) => detail.replaceAll(/^/gm, ' '.repeat(8))),
  ];
}

export function asText(result: CheckResult): string {
  const blocks = [
    result.diagnostics.map(formatDiagnostic),
    [
      ...result.levels.flatMap((level) => levelLines(level, result)),
      ...result.removed.map((level) => `gone  ${level.file}  ${levelTitle(level)}`),
    ],
    [describeTotals(result)],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
