// A `map` block: its checks, and where in the text each problem of its map belongs.
import { formatFlow } from '../../documents/edit/format-value';
import { lineEnd, nextLineStart } from '../../documents/lines';
import { entriesOf, innerSpan, itemsOf, stringOf, type DocumentNode } from '../../documents/nodes';
import type { Report } from '../../documents/report';
import type { Fix, SourceFile, Span } from '../../documents/types';
import { listed, quoted } from '../../documents/wording';
import { DOOR_FIELDS } from '../../floor/mechanics/doors';
import { describeProblem, type MapProblem } from '../../maps/drawing/problems';
import { COMPANIONS } from '../../maps/legend/legend';
import { fieldNamedBy } from '../../maps/legend/settings';
import { pathFrom } from '../../maps/readers/map-files';
import { checkSwitches, checkSwitchesOfRooms } from '../switches';
import { legendFix } from './legend-fix';
import { checkMapSource } from './map-source';
import { scopesOf, type Setting } from './setting';
import { MAP_CODES } from '../map-codes';

/** Each entry or, where that is a list, each of its items. */
export const legendValuesOf = (legend: Setting): Setting[] =>
  legend.children.flatMap((entry) => (entry.node?.kind === 'list' ? entry.items : entry));

function whereItBelongs(companion: string, role: string | undefined): string {
  const isOfDoors = role === 'door' && Object.values(DOOR_FIELDS).some(({ legend }) => legend === companion);
  if (isOfDoors) return `A door's ${companion} goes inside it, as in {door: {${companion}: …}}.`;
  return `${companion} belongs beside ${listed([...COMPANIONS.get(companion)!.keys()], 'or')}.`;
}

export function checkLegend(legend: Setting, report: Report): void {
  for (const entry of legendValuesOf(legend).filter(({ node }) => node?.kind === 'map')) {
    const names = entry.children.map(({ name }) => name);
    const roles = names.filter((name) => !COMPANIONS.has(name) && !(name === 'leave' && names.includes('enter')));
    const hasUnknownKey = names.length < entriesOf(entry.node).length;
    const stray = names.find((name) => COMPANIONS.get(name)?.has(roles[0] ?? '') === false);
    const complain = (span: Span, message: string) => report.add(MAP_CODES['map-setting'], span, message);
    const link = entry.at('link');
    if (link.node?.kind === 'map' && !link.at('to').node && !link.at('area').node) {
      complain(link.span, 'Say where the link leads, with to, area or both.');
    }
    if (roles.length > 1) complain(entry.span, `${quoted(entry.name)} can be one thing, but is ${listed(roles)}.`);
    else if (stray) complain(entry.at(stray).span, whereItBelongs(stray, roles[0]));
    else if (roles.length === 0 && !hasUnknownKey) {
      complain(entry.span, `Say what ${quoted(entry.name)} is, such as wall or {key: red}.`);
    }
  }
}

export function checkMap(level: Setting, report: Report): void {
  for (const scope of scopesOf(level)) checkMapBlock(scope.at('map'), report);
  checkSwitchesOfRooms(level, report);
}

const settingsIn = (setting: Setting): Setting[] => [
  setting,
  ...[...setting.children, ...setting.items].flatMap(settingsIn),
];

/** A glyph has no fields, so such a setting would be off, and its lock or its condition lost. */
function checkFieldsOfGlyphs(map: Setting, report: Report): void {
  const sources = [map, ...map.at('areas').children].map((source) => source.at('rows'));
  const glyphs = new Set(sources.flatMap((rows) => [rows, ...rows.items].flatMap(({ text = '' }) => Array.from(text))));
  const drawn = map.at('legend').children.filter(({ name }) => glyphs.has(name));
  for (const { text, span } of drawn.flatMap(settingsIn).filter((setting) => fieldNamedBy(setting.text))) {
    const message = `${quoted(text!)} reads a field, and a map in rows has none. Write the value itself, without $.`;
    report.add(MAP_CODES['map-setting'], span, message);
  }
}

function checkMapBlock(map: Setting, report: Report): void {
  if (map.node?.kind !== 'map') return;
  checkMapSource(map, report);
  checkLegend(map.at('legend'), report);
  checkFieldsOfGlyphs(map, report);
  checkSwitches(map, report);
}

/** Where a row's text begins, if it is written letter for letter. `line` counts from 1. */
function startOfRow(rows: DocumentNode, line: number, text: string): number | undefined {
  const item = itemsOf(rows)[line - 1];
  if (item) return text.startsWith(stringOf(item)!, innerSpan(item).start) ? innerSpan(item).start : undefined;
  let start = rows.span.start;
  for (let k = 0; k < line; k++) start = nextLineStart(text, start);
  const [row, end] = [stringOf(rows)?.split('\n')[line - 1], lineEnd(text, start)];
  return row && text[rows.span.start] === '|' && text.endsWith(row, end) ? end - row.length : undefined;
}

function placeOf(
  map: Setting,
  problem: MapProblem,
  { path: template, text }: SourceFile,
): { span: Span; message: string } {
  const { setting, line, column = 1, message } = problem;
  if (setting) return { span: setting.reduce((outer, key) => outer.at(String(key)), map).span, message };
  const areas = map.at('areas');
  const isItsFile = (area: Setting) => pathFrom(template, area.at('file').text ?? '') === problem.file;
  const source = problem.area === undefined ? (areas.children.find(isItsFile) ?? map) : areas.at(problem.area);
  const rows = source.at('rows');
  if (source === map && areas.node) {
    return { span: areas.span, message: problem.file === template ? message : describeProblem(problem) };
  }
  if (!rows.node) return { span: source.at('file').span, message: describeProblem(problem) };
  if (line === undefined) return { span: rows.span, message };
  const start = startOfRow(rows.node, line, text);
  if (start !== undefined) return { span: { start: start + column - 1, end: start + column }, message };
  return {
    span: itemsOf(rows.node)[line - 1]?.span ?? rows.span,
    message: `Row ${line}, column ${column}: ${message}`,
  };
}

const CODE_OF = { error: MAP_CODES['bad-map'], warning: MAP_CODES['doubtful-map'], info: MAP_CODES['map-note'] };

function fixFor(map: Setting, { additions, rewritten, setting = [] }: MapProblem, file: SourceFile): Fix | undefined {
  if (additions) return map.node?.kind === 'map' ? legendFix(file, map.node, additions) : undefined;
  const tile = rewritten && map.at(String(setting[0])).node;
  if (!tile || tile.alias || file.text[tile.span.start] !== '[') return undefined;
  return { title: 'Name the level', edits: [{ ...tile.span, text: formatFlow(rewritten, 'yaml') }] };
}

/** A problem in another file is shown where that file is named. */
export function reportMapProblems(map: Setting, problems: MapProblem[], report: Report): void {
  for (const problem of problems) {
    const { span, message } = placeOf(map, problem, report.file);
    const { additions } = problem;
    const fix = fixFor(map, problem, report.file);
    const diagnostic = report.add(
      additions ? MAP_CODES['unnamed-on-map'] : CODE_OF[problem.severity],
      span,
      message,
      fix,
    );
    if (problem.tile) diagnostic.tile = problem.tile;
  }
}
