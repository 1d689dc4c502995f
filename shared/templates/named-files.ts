// The files that a template names, for hosts that read ahead of the checks.
import { entriesOf, itemsOf, nodeAt, stringOf, type DocumentNode } from '../documents/nodes';
import { parseDocument } from '../documents/parse/parse-document';
import type { SourceFile } from '../documents/types';
import { pathFrom } from '../maps/readers/map-files';
import { GENERATOR_KEY } from './generator-block';
import { LEVELS_KEY } from './template-schema';
import { TILESET_KEY } from './tileset-setting';

const EACH = '*';

/** The text, or list of texts, under these keys of the whole template, of a level or of a special room. */
function textsUnder(template: SourceFile, ...keys: string[]): string[] {
  const isWritten = (key: string) => key === EACH || new RegExp(`\\b${key}["']?\\s*:`).test(template.text);
  if (![LEVELS_KEY, ...keys].every(isWritten)) return [];
  const { root } = parseDocument(template);
  const levels = entriesOf(nodeAt(root, LEVELS_KEY)).map(({ value }) => value);
  const rooms = levels.flatMap((level): DocumentNode[] => itemsOf(nodeAt(level, 'special_rooms')));
  const step = (nodes: (DocumentNode | undefined)[], key: string) =>
    nodes.flatMap((node) =>
      key === EACH ? entriesOf(node).flatMap(({ value }) => [value, ...itemsOf(value)]) : nodeAt(node, key),
    );
  const values = keys.reduce(step, [root, ...levels, ...rooms]);
  const names = values.flatMap((value) => [value, ...itemsOf(value)].flatMap((node) => stringOf(node) ?? []));
  return [...new Set(names)];
}

const pathsUnder = (template: SourceFile, ...keys: string[]): string[] =>
  textsUnder(template, ...keys).map((name) => pathFrom(template.path, name));

/** The areas that legends link to by name. Each may be a file beside a map. */
export const linkedAreasIn = (template: SourceFile): string[] =>
  textsUnder(template, 'map', 'legend', EACH, 'link', 'area');

export const mapFilesIn = (template: SourceFile): string[] => [
  ...pathsUnder(template, 'map', 'file'),
  ...pathsUnder(template, 'map', 'areas', EACH, 'file'),
];

export const tilesetsIn = (template: SourceFile): string[] => pathsUnder(template, TILESET_KEY);

/** Every word of a generator's command, since any may be a file. */
export const programFilesIn = (template: SourceFile): string[] => pathsUnder(template, GENERATOR_KEY, 'command');
