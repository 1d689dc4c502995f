// The page of `--report`: one file, with no script and nothing to fetch.
import { formatFigure } from '../../../shared/analysis/check/figure';
import { formatDiagnostic } from '../../../shared/documents/report';
import { capitalised } from '../../../shared/documents/wording';
import { formatExpectation } from '../../../shared/templates/expectations';
import { levelTitle } from '../../../shared/templates/level-name';
import { Markup, markup, type Content } from './markup';
import type { PlacedLevel } from './plan-check';
import type { ReportPictures } from './report-pictures';
import STYLE from './report.css?raw';
import type { CheckedLevel, CheckResult } from './run-check';
import {
  CHANGE_HEADINGS,
  changeRows,
  describeChange,
  describeFailure,
  describePin,
  describeTotals,
  failuresOf,
  hasSeveralTemplates,
} from './words';

/** How every report begins, and so how one is told from a page of the game's own. */
export const REPORT_START = '<!doctype html>\n<!-- Written by portcullis check. -->';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const table = (headings: string[], rows: Content[][]): Markup =>
  markup`<table><thead><tr>${headings.map((heading) => markup`<th>${capitalised(heading)}</th>`)}</tr></thead>
<tbody>${rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody></table>`;

const verdict = (ok: boolean): Markup =>
  ok ? markup`<span class="good">✓ Passed</span>` : markup`<span class="bad">✗ Failed</span>`;

async function expectationsOf(level: CheckedLevel, pictures: ReportPictures): Promise<Markup> {
  if (!level.outcomes) return markup`<pre class="bad">${level.problem}</pre>`;
  const rows = level.outcomes.map((outcome) => [
    outcome.metric,
    formatExpectation(outcome),
    formatFigure(outcome, outcome.mean),
    verdict(outcome.ok),
  ]);
  const failures = failuresOf(level);
  const floors: Content[] = [];
  for (const seed of new Set(failures.map(({ seeds }) => seeds[0]!)))
    floors.push(await pictures.ofFailure(level, seed));
  return markup`${table(['metric', 'expected', 'mean', 'result'], rows)}
${failures.map((failure) => markup`<p class="bad">${describeFailure(failure)}</p>`)}
${floors.length > 0 && markup`<div class="floors">${floors}</div>`}`;
}

async function changesOf(level: CheckedLevel, result: CheckResult, pictures: ReportPictures): Promise<Content> {
  const { comparison, whyNotCompared } = level;
  if (whyNotCompared !== undefined) return markup`<h3>Not compared</h3><pre>Before: ${whyNotCompared}</pre>`;
  if (!comparison?.isChanged) return undefined;
  const rows = changeRows(level, comparison);
  const pins: Markup[] = [];
  for (const pin of comparison.pins) {
    const floors = await pictures.beforeAndAfter(level, pin.seed);
    pins.push(markup`<p>${describePin(pin)}</p>${floors && markup`<div class="floors">${floors}</div>`}\n`);
  }
  return markup`<h3>${capitalised(describeChange(level, result))}</h3>${rows.length > 0 && table(CHANGE_HEADINGS, rows)}
${pins.length > 0 && markup`<h3>Pinned floors that differ</h3><p class="muted">Where few tiles differ, they are outlined.</p>${pins}`}`;
}

export async function reportPage(result: CheckResult, pictures: ReportPictures): Promise<string> {
  const { ok, against, diagnostics, levels, removed } = result;
  const namesFile = hasSeveralTemplates(result);
  const titleOf = (level: PlacedLevel) => levelTitle(level) + (namesFile ? ` of ${level.file}` : '');
  const isCompared = against !== undefined;
  const overview = [
    ...levels.map((level, k) => [
      markup`<a href="#level-${k}">${titleOf(level)}</a>`,
      verdict(level.ok),
      ...(isCompared ? [describeChange(level, result)] : []),
    ]),
    ...removed.map((level) => [titleOf(level), '', 'removed']),
  ];
  const sections: Markup[] = [];
  for (const [k, level] of levels.entries()) {
    const once = level.isSameOnEverySeed && ' It is the same on every seed.';
    sections.push(markup`<section id="level-${k}"><h2>${levelTitle(level)}</h2>
<p class="muted">${level.file}, line ${level.line}.${once}</p>
${await expectationsOf(level, pictures)}${await changesOf(level, result, pictures)}</section>\n`);
  }
  return markup`${new Markup(REPORT_START)}
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Portcullis check: ${ok ? 'passed' : 'failed'}</title><style>${new Markup(STYLE)}</style></head>
<body><main><h1>Portcullis check ${verdict(ok)}</h1>
<p>${describeTotals(result)}${isCompared && markup` Compared with <code>${against}</code>.`}</p>
${overview.length > 0 && markup`<section>${table(['level', 'result', ...(isCompared ? ['change'] : [])], overview)}</section>`}
${diagnostics.length > 0 && markup`<section><h2>Problems</h2><pre>${diagnostics.map(formatDiagnostic).join('\n')}</pre></section>`}
${sections}</main></body></html>\n`.text;
}
