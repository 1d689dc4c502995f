// The rows and the areas of a `map` block, read from its text and written back to it.
import { openForEditing } from '../documents/edit/editable';
import { applyEdits, planRemoveValue, planSetValue } from '../documents/edit/edits';
import { formatFlow, formatKey } from '../documents/edit/format-value';
import { deletion, insertion, Splicer } from '../documents/edit/splicer';
import { lineEnd, nextLineStart } from '../documents/lines';
import { entriesOf, entryOf, entrySpan, itemsOf, nodeAt, stringOf } from '../documents/nodes';
import type { DocumentNode, MapNode } from '../documents/nodes';
import type { SourceFile, TextEdit, ValuePath } from '../documents/types';
import type { Storey } from './sheet';

const isDrawn = (line: string): boolean => line.trim() !== '';

const linesOf = (rows: DocumentNode): string[] =>
  stringOf(rows)?.split('\n') ?? itemsOf(rows).map((item) => stringOf(item) ?? '');

const drawnPart = (lines: string[]): string[] =>
  lines.slice(Math.max(0, lines.findIndex(isDrawn)), lines.findLastIndex(isDrawn) + 1);

/** Undefined unless all of the map is written as rows. */
export function readStoreys(block: DocumentNode | undefined): Storey[] | undefined {
  const areas = entriesOf(nodeAt(block, 'areas')).map(({ key, value }) => [String(key), value] as const);
  const storeys = (areas.length > 0 ? areas : [[undefined, block] as const]).map(([area, node]) => {
    const rows = nodeAt(node, 'rows');
    return rows && { area, rows: drawnPart(linesOf(rows)) };
  });
  return storeys.every((storey) => storey !== undefined) ? storeys : undefined;
}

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
    const previousEnd = end;
    end = lineEnd(text, start);
    if (y >= rows.length) edits.push(deletion(previousEnd, end));
    else if (row !== rows[y]) edits.push({ start, end, text: indent + rows[y]! });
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

/** Puts the block's own `rows`, comments and all, under `areas` and a name. */
function planFirstArea(file: SourceFile, path: ValuePath, name: string): TextEdit[] {
  const { root, format } = openForEditing(file);
  const block = nodeAt(root, ...path) as MapNode;
  const splicer = new Splicer(file.text, format);
  const span = entrySpan(entryOf(block, 'rows')!);
  const written = file.text.slice(span.start, span.end).trimEnd();
  const [areas, key, { unit }] = [formatKey('areas', format), formatKey(name, format), splicer];
  const deeper = written.replaceAll(/(?<=\n)(?=[^\r\n])/g, unit + unit);
  const text = block.flow
    ? `${areas}: { ${key}: { ${written} } }`
    : splicer.continued(['areas:', `${unit}${key}:`, unit + unit], splicer.indentOf(block), span.start) + deeper;
  return [{ start: span.start, end: span.start + written.length, text }];
}

/** One step from the areas that are written towards those that are wanted, or none if they are the same. */
function planAreas(file: SourceFile, path: ValuePath, wanted: Storey[]): TextEdit[] {
  const { root, format } = openForEditing(file);
  const areas = nodeAt(root, ...path, 'areas');
  const names = wanted.flatMap(({ area }) => area ?? []);
  if (areas?.kind !== 'map') {
    const old = readStoreys(nodeAt(root, ...path))![0]!.rows.join('\n');
    const own = wanted.find(({ rows }) => rows.join('\n') === old) ?? wanted[0]!;
    return own.area === undefined ? [] : planFirstArea(file, path, own.area);
  }
  const splicer = new Splicer(file.text, format);
  const written = areas.entries.map(({ key }) => String(key));
  const gone = written.findIndex((name) => !names.includes(name));
  const added = wanted.find(({ area }) => !written.includes(area!));
  if (added && gone >= 0) return [{ ...areas.entries[gone]!.keyNode.span, text: formatKey(added.area!, format) }];
  if (gone >= 0) return planRemoveValue(file, [...path, 'areas', written[gone]!]);
  if (added && areas.flow) return splicer.add(areas, added.area, { rows: added.rows });
  if (added) {
    const { unit } = splicer;
    const rows = added.rows.map((row) => unit + unit + row);
    return splicer.addLines(areas, [`${formatKey(added.area!, format)}:`, `${unit}rows: |`, ...rows]);
  }
  const astray = written.findIndex((name, k) => k > 0 && names.indexOf(written[k - 1]!) > names.indexOf(name));
  return astray < 0 ? [] : splicer.swap(areas, astray - 1);
}

/** The text with these areas and rows in the `map` block at `path`. */
export function withStoreysWritten(file: SourceFile, path: ValuePath, storeys: Storey[]): string {
  let current = file;
  const apply = (edits: TextEdit[]) => (current = { ...current, text: applyEdits(current.text, edits) });
  // Bounded, since a merged block may not take the change. The caller reads the result back.
  for (let step = 0; step <= storeys.length + 1; step++) {
    const edits = planAreas(current, path, storeys);
    if (edits.length === 0) break;
    apply(edits);
  }
  const written = readStoreys(nodeAt(openForEditing(current).root, ...path));
  for (const { area, rows } of storeys) {
    const old = written?.find((storey) => storey.area === area);
    if (!old || old.rows.join('\n') === rows.join('\n')) continue;
    apply(planRows(current, [...path, ...(area === undefined ? [] : ['areas', area]), 'rows'], rows));
  }
  return current.text;
}
