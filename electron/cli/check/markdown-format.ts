// A summary for a pull request. Users' text is always in code: there, nothing is a link, a mention or markup.
import { formatDiagnostic } from '../../../shared/documents/report';
import type { PlacedLevel } from './plan-check';
import type { CheckedLevel, CheckResult } from './run-check';
import {
  CHANGE_HEADINGS,
  changeRows,
  describeChange,
  describeFailure,
  describeTotals,
  failuresOf,
  hasSeveralTemplates,
  pinLines,
} from './words';

/** A comment on GitHub holds 65,536 characters. */
const MOST_CHARACTERS = 60_000;
const MOST_DIAGNOSTICS = 30;

const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

function code(text: string): string {
  const line = text.replaceAll(/[\r\n]+/g, ' ');
  const edge = fenceFor(line, 1);
  return /^[` ]|[` ]$/.test(line) ? `${edge} ${line} ${edge}` : edge + line + edge;
}

const codeBlock = (text: string): string => `${fenceFor(text, 3)}text\n${text}\n${fenceFor(text, 3)}`;

/** Its cells are never the user's text. */
const table = (rows: string[][]): string =>
  [CHANGE_HEADINGS, CHANGE_HEADINGS.map((_, column) => (column === 0 ? '---' : '--:')), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');

function sectionOf(title: string, level: CheckedLevel, result: CheckResult): string {
  const { ok, problem, whyNotCompared, comparison } = level;
  const rows = comparison ? changeRows(level, comparison) : [];
  const state = [ok ? 'passed' : 'failed', describeChange(level, result)].filter(Boolean).join(', ');
  const blocks = [
    `### ${ok ? '✅' : '❌'} ${title}: ${state}`,
    problem && codeBlock(problem),
    bullets(failuresOf(level).map((failure) => describeFailure(failure, code))),
    whyNotCompared && codeBlock(`Before: ${whyNotCompared}`),
    rows.length > 0 && table(rows),
    bullets(pinLines(comparison?.pins ?? [], code)),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

function withinLimit(blocks: string[]): string[] {
  let length = 0;
  const kept = blocks.filter((block) => (length += block.length + 2) <= MOST_CHARACTERS);
  return kept.length < blocks.length
    ? [...kept, 'There is more than a summary can hold. `--report` has it all.']
    : kept;
}

export function asMarkdown(result: CheckResult): string {
  const { ok, against, diagnostics, levels, removed } = result;
  const namesFile = hasSeveralTemplates(result);
  const titleOf = ({ level, name, file }: PlacedLevel) =>
    `Level ${level}${name === undefined ? '' : ` ${code(name)}`}${namesFile ? ` of ${code(file)}` : ''}`;
  const problems = diagnostics
    .filter(({ severity }) => severity !== 'info')
    .sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
    .map(formatDiagnostic);
  const unlisted = problems.length > MOST_DIAGNOSTICS ? [`and ${problems.length - MOST_DIAGNOSTICS} more`] : [];
  const isOfNote = ({ isNew, whyNotCompared, comparison }: CheckedLevel) =>
    isNew || whyNotCompared || comparison?.isChanged;
  const told = [...levels.filter((level) => !level.ok), ...levels.filter((level) => level.ok && isOfNote(level))];
  const blocks = [
    `## Portcullis check: ${ok ? 'passed' : 'failed'}`,
    describeTotals(result) + (against === undefined ? '' : ` Compared with ${code(against)}.`),
    ...(problems.length > 0 ? [codeBlock([...problems.slice(0, MOST_DIAGNOSTICS), ...unlisted].join('\n'))] : []),
    ...told.map((level) => sectionOf(titleOf(level), level, result)),
    ...removed.map((level) => `### ➖ ${titleOf(level)}: removed`),
  ];
  return `${withinLimit(blocks).join('\n\n')}\n`;
}
