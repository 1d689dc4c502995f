// Writes a whole map into a level: a floor, for "Edit as a map", or a blank one.
import { editBetween } from '../documents/edit/plan-change';
import { confirmEdits, openForEditing } from '../documents/edit/editable';
import { applyEdits, planSetValue } from '../documents/edit/edits';
import { formatFlow, formatKey, isCollection, yamlLines } from '../documents/edit/format-value';
import { Splicer } from '../documents/edit/splicer';
import { lineEnd } from '../documents/lines';
import { entryOf, entrySpan, nodeAt, plainValue, type MapNode } from '../documents/nodes';
import type { SourceFile, TextEdit, ValuePath } from '../documents/types';
import type { FloorPlan } from '../floor/floor-data';
import { planNewLevel } from '../templates/level-edits';
import { describeSetting } from '../templates/setting-paths';
import { LEVELS_KEY } from '../templates/template-schema';
import { sheetOfFloor } from './floor-to-sheet';
import { blankRows, settingsOf, type Sheet } from './sheet';
import { legendLines } from './sheet-text';
import { storeysOf } from './storeys';
import { NAME_KEY } from '../templates/level-name';

/** The tileset, the level's own name, and what only the game reads. All else has had its say in the floor, and would say it twice. */
function lastingSettings(block: unknown, isInPlace: boolean, path: ValuePath = []): object {
  const lasting = Object.entries(isCollection(block) ? block : {}).flatMap(([key, value]): [string, unknown][] => {
    if (key === 'tileset' || (key === NAME_KEY && isInPlace) || !describeSetting([...path, key])?.previewed)
      return [[key, value]];
    const inner = key === 'parameters' ? lastingSettings(value, isInPlace, [key]) : {};
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(lasting);
}

/** The `map` block as plain data. */
function mapValue(sheet: Sheet): object {
  const areas = Object.fromEntries(storeysOf(sheet).map(({ area = '', rows }) => [area, { rows }]));
  return {
    ...(sheet.area === undefined ? { rows: sheet.rows } : { areas }),
    legend: sheet.legend,
    ...settingsOf(sheet),
  };
}

function mapLines(sheet: Sheet, unit: string): string[] {
  const { legend, rooms = [], diagonal, switches, goal } = sheet;
  const block = (heading: string, lines: string[]) =>
    lines.length > 0 ? [heading, ...lines.map((line) => unit + line)] : [];
  const roomLines = rooms.map((room) => `- ${formatFlow(room, 'yaml')}`);
  const drawn = storeysOf(sheet).flatMap(({ area, rows }) =>
    area === undefined ? block('rows: |', rows) : block(`${formatKey(area, 'yaml')}:`, block('rows: |', rows)),
  );
  return block('map:', [
    ...(sheet.area === undefined ? drawn : block('areas:', drawn)),
    ...block('legend:', legendLines(legend)),
    ...(switches ? [`switches: ${formatFlow(switches, 'yaml')}`] : []),
    ...(goal === undefined ? [] : [`goal: ${formatFlow(goal, 'yaml')}`]),
    ...block('rooms:', roomLines),
    ...(diagonal ? ['diagonal: true'] : []),
  ]);
}

/** The lines of a level's block, as comments, so that the way back is never lost. */
function asComments(written: string, indent: string): string[] {
  const lines = written.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
  return lines.map((line) => `# ${line.startsWith(indent) ? line.slice(indent.length) : line.trimStart()}`);
}

/** Writes `map` and the `settings` as all of a level's block, under the comments that `notes` makes of what was there. */
function withDrawnLevel(
  host: SourceFile,
  level: number,
  { map, ...settings }: { map: Sheet },
  notes: (written: string, indent: string) => string[] = () => [],
): string {
  const { root, format } = openForEditing(host);
  const levels = nodeAt(root, LEVELS_KEY) as MapNode;
  if (levels.flow)
    return applyEdits(host.text, planSetValue(host, [LEVELS_KEY, level], { ...settings, map: mapValue(map) }).edits);

  const entry = entryOf(levels, level)!;
  const splicer = new Splicer(host.text, format);
  const indent = splicer.indentOf(levels) + splicer.unit;
  const start = host.text.indexOf(':', entry.keyNode.span.end) + 1;
  const end = lineEnd(host.text, Math.max(start, entrySpan(entry).end - 1));
  const lines = [
    ...notes(host.text.slice(start, end), indent),
    ...(Object.keys(settings).length > 0 ? yamlLines(settings, splicer.unit) : []),
    ...mapLines(map, splicer.unit),
  ];
  const edits = [{ start, end, text: splicer.onNewLines(lines, indent, start) }];
  confirmEdits(host, edits, `make level ${level} a map`, (edited) => !!nodeAt(edited, LEVELS_KEY, level, 'map'));
  return applyEdits(host.text, edits);
}

const withLevel = (file: SourceFile, level: number): SourceFile => ({
  ...file,
  text: applyEdits(file.text, planNewLevel(file, level)),
});

/**
 * Makes `level` a map of the floor: the floor's own level, whose settings stay as comments, or a new one.
 * Throws an `InputError` that says why, if it cannot.
 */
export function planMapLevel(file: SourceFile, floor: FloorPlan, level: number): TextEdit[] {
  const own = nodeAt(openForEditing(file).root, LEVELS_KEY, floor.level);
  const isInPlace = level === floor.level && own !== undefined;
  const block = { ...lastingSettings(own && plainValue(own), isInPlace), map: sheetOfFloor(floor) };
  const text = withDrawnLevel(isInPlace ? file : withLevel(file, level), level, block, (written, indent) => [
    `# From seed ${JSON.stringify(floor.seed)} of ${isInPlace ? 'these settings:' : `level ${floor.level}.`}`,
    ...(isInPlace ? asComments(written, indent) : []),
  ]);
  return [editBetween(file.text, text)];
}

/** Adds a level whose map is one empty room. */
export function planBlankLevel(file: SourceFile, level: number, width: number, height: number): TextEdit[] {
  const map = { rows: blankRows(width, height), legend: {} };
  return [editBetween(file.text, withDrawnLevel(withLevel(file, level), level, { map }))];
}
