// Reads a sheet from a template, and writes a stroke back as one edit that leaves all other text alone.
import { editBetween } from '../documents/edit/plan-change';
import { confirmEdits, openForEditing, parseLatest } from '../documents/edit/editable';
import { applyEdits, planRemoveValue, planSetValue } from '../documents/edit/edits';
import { formatFlow, formatKey } from '../documents/edit/format-value';
import { insertion, Splicer } from '../documents/edit/splicer';
import { lineEnd, nextLineStart } from '../documents/lines';
import { entryOf, itemsOf, nodeAt, plainValue, stringOf, type DocumentNode } from '../documents/nodes';
import type { SourceFile, TextEdit, ValuePath } from '../documents/types';
import { InputError } from '../input-error';
import type { Legend } from '../maps/legend/legend';
import { readMapBlock } from '../templates/map-settings';
import { knowingSwitches, readSwitches } from '../templates/switches';
import { ENDS, type Sheet } from './sheet';

const isDrawn = (line: string): boolean => line.trim() !== '';

const linesOf = (rows: DocumentNode): string[] =>
  stringOf(rows)?.split('\n') ?? itemsOf(rows).map((item) => stringOf(item) ?? '');

const drawnPart = (lines: string[]): string[] =>
  lines.slice(Math.max(0, lines.findIndex(isDrawn)), lines.findLastIndex(isDrawn) + 1);

/** The `map` block at `path`. Undefined if it has no `rows`, or if its settings have mistakes. Its rows may have any. */
export function readSheet(file: SourceFile, path: ValuePath): Sheet | undefined {
  const { root } = parseLatest(file);
  const block = nodeAt(root, ...path);
  const rows = nodeAt(block, 'rows');
  if (!block || !rows || readMapBlock(file, block).report.errors.length > 0) return undefined;
  const written = Object.entries(plainValue(block) as object).filter(([, value]) => value !== null);
  const legend = entryOf(block, 'legend');
  const sharesLegend = (block.anchor ?? legend?.mergedFrom ?? legend?.value.anchor) !== undefined;
  const sheet: Sheet = { legend: {}, ...Object.fromEntries(written), sharesLegend, rows: drawnPart(linesOf(rows)) };
  return knowingSwitches(sheet, readSwitches(root));
}

export const legendLines = (legend: Legend): string[] =>
  Object.entries(legend).map(([glyph, entry]) => `${formatKey(glyph, 'yaml')}: ${formatFlow(entry, 'yaml')}`);

/** For a block after `|`: replaces the rows that changed, and adds new ones at the same indentation. */
function blockEdits(splicer: Splicer, node: DocumentNode, rows: string[]): TextEdit[] {
  const { text } = splicer;
  const lines = linesOf(node);
  const old = drawnPart(lines);
  let start = node.span.start;
  for (let skipped = 0; skipped <= lines.findIndex(isDrawn); skipped++) start = nextLineStart(text, start);
  const indent = text.slice(start, lineEnd(text, start) - old[0]!.length);
  const edits: TextEdit[] = [];
  let end = start;
  old.forEach((row, y) => {
    end = lineEnd(text, start);
    if (row !== rows[y]) edits.push({ start, end, text: indent + rows[y]! });
    start = nextLineStart(text, start);
  });
  return [...edits, insertion(end, splicer.onNewLines(rows.slice(old.length), indent, end))];
}

function planRows(file: SourceFile, path: ValuePath, rows: string[]): TextEdit[] {
  const { root, format } = openForEditing(file);
  const node = nodeAt(root, ...path)!;
  const old = linesOf(node);
  if (file.text[node.span.start] === '|' && old.some(isDrawn))
    return blockEdits(new Splicer(file.text, format), node, rows);
  if (node.kind !== 'list' || old.length !== rows.length) return planSetValue(file, path, rows).edits;
  return node.items.flatMap(({ span }, y) =>
    old[y] === rows[y] ? [] : { ...span, text: formatFlow(rows[y], format) },
  );
}

/** Each entry gets one line, as a designer would write it. */
function planLegend(file: SourceFile, path: ValuePath, added: Legend, whole: Legend): TextEdit[] {
  const { root, format } = openForEditing(file);
  const splicer = new Splicer(file.text, format);
  const [block, legend] = [nodeAt(root, ...path), nodeAt(root, ...path, 'legend')];
  const lines = legendLines(added);
  if (legend?.kind === 'map') return splicer.addLines(legend, legend.flow ? [lines.join(', ')] : lines);
  if (!legend && block?.kind === 'map' && !block.flow)
    return splicer.addLines(block, ['legend:', ...lines.map((line) => splicer.unit + line)]);
  return planSetValue(file, [...path, 'legend'], whole).edits;
}

/** One edit, or none if the stroke changed nothing. Throws an `InputError` if the text cannot take it. */
export function planSheet(file: SourceFile, path: ValuePath, sheet: Sheet): TextEdit[] {
  const before = readSheet(file, path);
  if (!before) throw new InputError('The map cannot be painted until its text is mended. See Problems.');
  let current = file;
  const apply = (edits: TextEdit[]) => (current = { ...current, text: applyEdits(current.text, edits) });
  const hasRows = (rows: string[]) => rows.join('\n') === sheet.rows.join('\n');

  if (!hasRows(before.rows)) apply(planRows(current, [...path, 'rows'], sheet.rows));
  const added = Object.entries(sheet.legend).filter(([glyph]) => !Object.hasOwn(before.legend, glyph));
  if (added.length > 0) apply(planLegend(current, path, Object.fromEntries(added), sheet.legend));
  for (const end of ENDS) if (before[end] && !sheet[end]) apply(planRemoveValue(current, [...path, end]));
  if (current.text === file.text) return [];

  const edits = [editBetween(file.text, current.text)];
  confirmEdits(file, edits, 'paint the map', (root) => {
    const rows = nodeAt(root, ...path, 'rows');
    return rows !== undefined && hasRows(drawnPart(linesOf(rows)));
  });
  return edits;
}
