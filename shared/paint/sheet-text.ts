// Reads a sheet from a template, and writes a gesture back as one edit that leaves all other text alone.
import { confirmEdits, openForEditing, parseLatest } from '../documents/edit/editable';
import { applyEdits, planRemoveValue, planSetValue } from '../documents/edit/edits';
import { formatFlow, formatKey, OneLine } from '../documents/edit/format-value';
import { editBetween, planChange } from '../documents/edit/plan-change';
import { Splicer } from '../documents/edit/splicer';
import { entriesOf, entryOf, nodeAt, plainValue, type DocumentNode } from '../documents/nodes';
import type { SourceFile, TextEdit, ValuePath } from '../documents/types';
import { isSameValue } from '../documents/values';
import { InputError } from '../input-error';
import { entryIn, type Legend } from '../maps/legend/legend';
import { readMapBlock } from '../templates/map-settings';
import { readSwitches, switchesOnLevel } from '../templates/switches';
import { readStoreys, withStoreysWritten } from './rows-text';
import { settingsOf, type Sheet } from './sheet';
import { storeysOf, withStoreys } from './storeys';

const mistakesIn = (file: SourceFile, path: ValuePath, block: DocumentNode) =>
  readMapBlock(file, block, { isRoom: path.includes('special_rooms') }).report.errors;

/** The `map` block at `path`. Undefined if it is not all rows, or if its settings have mistakes. Its rows may have any. */
export function readSheet(file: SourceFile, path: ValuePath): Sheet | undefined {
  const { root } = parseLatest(file);
  const block = nodeAt(root, ...path);
  const storeys = readStoreys(block);
  if (!block || !storeys || mistakesIn(file, path, block).length > 0) return undefined;
  const written = entriesOf(block)
    .filter(({ key }) => key !== 'rows' && key !== 'areas')
    .map(({ key, value }) => [String(key), plainValue(value)] as const)
    .filter(([, value]) => value !== null);
  const legend = entryOf(block, 'legend');
  const sharesLegend = (block.anchor ?? legend?.mergedFrom ?? legend?.value.anchor) !== undefined;
  const templateSwitches = switchesOnLevel(nodeAt(root, ...path.slice(0, 2)), readSwitches(root));
  const settings = { legend: {}, ...Object.fromEntries(written), sharesLegend, templateSwitches };
  return withStoreys(settings, storeys);
}

export const legendLines = (legend: Legend): string[] =>
  Object.entries(legend).map(([glyph, entry]) => `${formatKey(glyph, 'yaml')}: ${formatFlow(entry, 'yaml')}`);

/** Each entry gets one line, as a designer would write it. */
function planEntries(file: SourceFile, path: ValuePath, added: Legend, whole: Legend): TextEdit[] {
  const { root, format } = openForEditing(file);
  const splicer = new Splicer(file.text, format);
  const [block, legend] = [nodeAt(root, ...path), nodeAt(root, ...path, 'legend')];
  const lines = legendLines(added);
  if (legend?.kind === 'map') return splicer.addLines(legend, legend.flow ? [lines.join(', ')] : lines);
  if (!legend && block?.kind === 'map' && !block.flow)
    return splicer.addLines(block, ['legend:', ...lines.map((line) => splicer.unit + line)]);
  return planSetValue(file, [...path, 'legend'], whole).edits;
}

type Plan = (file: SourceFile) => TextEdit[];

/** What is new stays on one line. Of what was written, only the parts that differ are touched. */
const changeAt =
  (path: ValuePath, before: unknown, after: unknown): Plan =>
  (file) =>
    planChange(file, path, before, typeof before === 'object' || after === undefined ? after : new OneLine(after));

function legendPlans(file: SourceFile, path: ValuePath, before: Legend, after: Legend): Plan[] {
  const added = Object.entries(after).filter(([glyph]) => !Object.hasOwn(before, glyph));
  if (Object.keys(after).length === 0 && Object.keys(before).length > 0)
    return [(current) => planRemoveValue(current, [...path, 'legend'])];
  // A digit may be written as a number or as text.
  const keys = entriesOf(nodeAt(openForEditing(file).root, ...path, 'legend')).map(({ key }) => key);
  return [
    (current) => (added.length > 0 ? planEntries(current, path, Object.fromEntries(added), after) : []),
    ...keys.map((key) => changeAt([...path, 'legend', key], before[String(key)], entryIn(after, String(key)))),
  ];
}

/** One edit, or none if the gesture changed nothing. Throws an `InputError` if the text cannot take it. */
export function planSheet(file: SourceFile, path: ValuePath, sheet: Sheet): TextEdit[] {
  const before = readSheet(file, path);
  if (!before) throw new InputError('The map cannot be painted until its text is mended. See Problems.');
  const [was, is] = [new Map(Object.entries(settingsOf(before))), new Map(Object.entries(settingsOf(sheet)))];
  const plans = [
    ...legendPlans(file, path, before.legend, sheet.legend),
    ...Array.from(new Set([...is.keys(), ...was.keys()]), (key) => changeAt([...path, key], was.get(key), is.get(key))),
  ];
  let current = { ...file, text: withStoreysWritten(file, path, storeysOf(sheet)) };
  for (const plan of plans) current = { ...current, text: applyEdits(current.text, plan(current)) };
  if (current.text === file.text) return [];

  const edits = [editBetween(file.text, current.text)];
  const root = confirmEdits(file, edits, 'paint the map', (edited) =>
    isSameValue(readStoreys(nodeAt(edited, ...path)), storeysOf(sheet)),
  );
  // A mistake in the settings would put the map out of the tools' reach.
  const [mistake] = mistakesIn(current, path, nodeAt(root, ...path)!);
  if (mistake) throw new InputError(mistake.message);
  return edits;
}
