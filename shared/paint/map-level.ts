// "Edit as a map": writes a floor into a level.
import { editBetween } from '../documents/edit/plan-change';
import { confirmEdits, openForEditing } from '../documents/edit/editable';
import { applyEdits, planSetValue } from '../documents/edit/edits';
import { formatFlow, isCollection, yamlLines } from '../documents/edit/format-value';
import { Splicer } from '../documents/edit/splicer';
import { lineEnd } from '../documents/lines';
import { entryOf, entrySpan, nodeAt, plainValue, type MapNode } from '../documents/nodes';
import type { SourceFile, TextEdit, ValuePath } from '../documents/types';
import type { FloorPlan } from '../floor/floor-data';
import { planNewLevel } from '../templates/level-edits';
import { describeSetting } from '../templates/setting-paths';
import { LEVELS_KEY } from '../templates/template-schema';
import { sheetOfFloor } from './floor-to-sheet';
import type { Sheet } from './sheet';
import { legendLines } from './sheet-text';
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

function mapLines({ rows, legend, rooms = [], diagonal, switches, goal }: Sheet, unit: string): string[] {
  const block = (heading: string, lines: string[]) =>
    lines.length > 0 ? [heading, ...lines.map((line) => unit + line)] : [];
  const roomLines = rooms.map((room) => `- ${formatFlow(room, 'yaml')}`);
  return block('map:', [
    ...block('rows: |', rows),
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

/**
 * Makes `level` a map of the floor: the floor's own level, whose settings stay as comments, or a new one.
 * Throws an `InputError` that says why, if it cannot.
 */
export function planMapLevel(file: SourceFile, floor: FloorPlan, level: number): TextEdit[] {
  const own = nodeAt(openForEditing(file).root, LEVELS_KEY, floor.level);
  const isInPlace = level === floor.level && own !== undefined;
  const host = isInPlace ? file : { ...file, text: applyEdits(file.text, planNewLevel(file, level)) };
  const [sheet, lasting] = [sheetOfFloor(floor), lastingSettings(own && plainValue(own), isInPlace)];
  const { root, format } = openForEditing(host);
  const levels = nodeAt(root, LEVELS_KEY) as MapNode;
  const entry = entryOf(levels, level)!;
  const finished = (edits: TextEdit[]) => [editBetween(file.text, applyEdits(host.text, edits))];
  if (levels.flow) return finished(planSetValue(host, [LEVELS_KEY, level], { ...lasting, map: sheet }).edits);

  const splicer = new Splicer(host.text, format);
  const indent = splicer.indentOf(levels) + splicer.unit;
  const start = host.text.indexOf(':', entry.keyNode.span.end) + 1;
  const end = lineEnd(host.text, Math.max(start, entrySpan(entry).end - 1));
  const lines = [
    `# From seed ${JSON.stringify(floor.seed)} of ${isInPlace ? 'these settings:' : `level ${floor.level}.`}`,
    ...(isInPlace ? asComments(host.text.slice(start, end), indent) : []),
    ...(Object.keys(lasting).length > 0 ? yamlLines(lasting, splicer.unit) : []),
    ...mapLines(sheet, splicer.unit),
  ];
  const edits = [{ start, end, text: splicer.onNewLines(lines, indent, start) }];
  confirmEdits(host, edits, `make level ${level} a map`, (edited) => !!nodeAt(edited, LEVELS_KEY, level, 'map'));
  return finished(edits);
}
