// Completion and hover for what a level template names: entities, puzzles and files.
import { doubleQuoted, formatScalar } from '../documents/edit/format-value';
import { entriesOf, itemsOf, nodeAt, stringOf } from '../documents/nodes';
import { parseDocument } from '../documents/parse/parse-document';
import type { SourceFile, Span } from '../documents/types';
import { contextAt, type CursorContext } from '../documents/typing/cursor-context';
import { shapesAt, shapesBelow } from '../documents/typing/schema-shapes';
import { folderOf, pathTo } from '../maps/readers/map-files';
import type { CatalogueEntry } from '../picture/floor/catalogue-entry';
import type { Rgb } from '../picture/raster/colour';
import { foldCase } from '../puzzles/definition';
import type { PuzzleEntry } from '../puzzles/file/entries';
import { switchDetail } from '../query/complete-condition';
import type { IdRole } from '../templates/id-uses';
import { KEYS_KEY } from '../templates/key-rules';
import { DEFAULT_SETTINGS } from '../templates/resolve-level';
import { readSwitches } from '../templates/switches';
import { LEVELS_KEY, settingSchema, TEMPLATE_SCHEMA } from '../templates/template-schema';
import { TILESET_KEY } from '../templates/tileset-setting';
import { suitsRole } from './catalogue';
import { conditionCompletionsAt, conditionHoverAt } from './condition-completion';
import { CATALOGUE_FILES, isNamed, PUZZLES_FILE } from './paths';
import { requireCompletionsAt } from './query-completion';
import type { Project } from './types';

/** The texts are the user's: show them as text, not as Markdown. */
export interface IdInfo {
  id: string;
  role: IdRole | 'query' | 'room' | 'switch';
  /** A few words: the catalogue's section, or the puzzle's name and type. */
  detail: string;
  description?: string;
  glyph?: string;
  colour?: Rgb;
}

interface IdCompletions {
  /** What a choice replaces. */
  span: Span;
  /** The likeliest first. */
  items: (IdInfo & { insertText: string })[];
}

const BUILT_IN_DOORS = [DEFAULT_SETTINGS.door_rules.styles[0]!.type, 'iron_door', 'stone_door'];

/** The blocks that a shared one may be, while no alias says what it is. Only the last steps of its path count. */
const STARTS = [[], ['door_rules'], ['guaranteed_spawns'], ['trap_rules']].map((path) => settingSchema(path)!);

function roleOf(context: CursorContext): IdRole | undefined {
  const { value } = context;
  if (!value || context.isAlias) return undefined;
  const known = shapesAt(TEMPLATE_SCHEMA, value, context);
  const guessed = () => [-3, -2].flatMap((from) => shapesBelow(TEMPLATE_SCHEMA, STARTS, value.slice(from)));
  return (known.length > 0 ? known : guessed()).find((shape) => shape['x-id'])?.['x-id'] as IdRole | undefined;
}

const entityInfo = (role: IdRole, { id, section, use, description, glyph, colour }: CatalogueEntry): IdInfo => ({
  id,
  role,
  detail: use ? `${use}, in ${section}` : section,
  description,
  glyph,
  colour,
});

const puzzleInfo = ({ id, name, definition }: PuzzleEntry): IdInfo => ({
  id,
  role: 'puzzle',
  detail: definition ? `${name} (${definition.type})` : `${name} (has errors)`,
  description: definition?.description,
});

/** Goes by the folder, since a template that does not parse is not among the project's templates. */
function idsFor(project: Project, path: string, role: IdRole): IdInfo[] {
  const beside = <File extends { path: string }>(files: File[], ...names: string[]) =>
    files.find((file) => folderOf(file.path) === folderOf(path) && isNamed(file.path, ...names));
  if (role === 'puzzle')
    return (
      beside(project.puzzleFiles, PUZZLES_FILE)
        ?.puzzles.filter(({ id }) => id !== '')
        .map(puzzleInfo) ?? []
    );

  const entries = beside(project.catalogues, ...CATALOGUE_FILES)?.entries;
  if (!entries) return role === 'door' ? BUILT_IN_DOORS.map((id) => ({ id, role, detail: 'built-in door' })) : [];
  const rank = ({ use }: CatalogueEntry) => (use === role ? 0 : 1);
  const suitable = entries.filter((entry) => suitsRole(entry, role)).sort((a, b) => rank(a) - rank(b));
  return suitable.map((entry) => entityInfo(role, entry));
}

/** For a gate's `room`, the types of its level's special rooms. */
function roomsFor(file: SourceFile, { value = [], isAlias }: CursorContext): IdInfo[] | undefined {
  if (isAlias || value.at(-1) !== 'room' || value.at(-3) !== 'gates') return undefined;
  const level = entriesOf(nodeAt(parseDocument(file).root, LEVELS_KEY)).find(
    ({ key }) => String(key) === String(value[1]),
  );
  const types = itemsOf(nodeAt(level?.value, 'special_rooms')).flatMap((room) => stringOf(nodeAt(room, 'type')) ?? []);
  return [...new Set(types)].map((id) => ({ id, role: 'room', detail: 'special room' }));
}

/** For a gate's `switch`, those that the template declares. */
function switchesFor(file: SourceFile, { value = [], isAlias }: CursorContext): IdInfo[] | undefined {
  if (isAlias || value.at(-1) !== 'switch' || value.at(-3) !== 'gates') return undefined;
  const switches = Object.entries(readSwitches(parseDocument(file).root) ?? {});
  return switches.map(([id, states]) => ({ id, role: 'switch', detail: switchDetail(states) }));
}

function idPlaceAt(
  project: Project,
  path: string,
  offset: number,
): (CursorContext & { written: string; ids: IdInfo[] }) | undefined {
  const file = project.files.find((candidate) => candidate.path === path);
  if (!file || !['template', 'broken', 'other'].includes(file.kind)) return undefined;
  const context = contextAt(file.text, offset);
  if (!context) return undefined;
  const role = roleOf(context);
  const ids = role ? idsFor(project, path, role) : (roomsFor(file, context) ?? switchesFor(file, context));
  return ids && { ...context, written: file.text.slice(context.span.start, context.span.end), ids };
}

/** Goes by the text, which seldom parses while a key is half typed. */
const LOCK_TAGS = /\bkey(?:_tag)?: +["']?([\p{L}\d_-]+)/gu;

/** Under `keys`, the tags of the template's own locks. */
function tagCompletionsAt(project: Project, path: string, offset: number): IdCompletions | undefined {
  const text = project.files.find((file) => file.path === path)?.text ?? '';
  const context = contextAt(text, offset);
  if (context?.key?.map.length !== 1 || context.key.map[0] !== KEYS_KEY || context.isQuoted) return undefined;
  const { taken } = context.key;
  const tags = [...new Set(Array.from(text.matchAll(LOCK_TAGS), ([, tag]) => tag!))].filter(
    (tag) => !taken.includes(tag),
  );
  const textOf = (id: string) => formatScalar(id, 'yaml') + (context.hasColon ? '' : ':');
  return {
    span: context.span,
    items: tags.map((id) => ({ id, role: 'key', detail: 'key of a lock', insertText: textOf(id) })),
  };
}

function queryCompletionsAt(project: Project, path: string, offset: number): IdCompletions | undefined {
  const found =
    requireCompletionsAt(project.files.find((file) => file.path === path)?.text ?? '', offset) ??
    conditionCompletionsAt(project, path, offset);
  // Where the text could end, Enter must go to the next line, and take no "and".
  if (found && found.span.start === found.span.end && found.options.some(({ text }) => text === 'and'))
    return undefined;
  const items = found?.options.map(({ text, detail }) => ({
    id: text,
    role: 'query' as const,
    detail,
    insertText: text,
  }));
  return found && { span: found.span, items: items! };
}

const writtenAt = ({ isQuoted }: CursorContext, name: string): string =>
  isQuoted ? doubleQuoted(name).slice(1, -1) : formatScalar(name, 'yaml');

/** The ids that may be written at `offset` of a template's text, even while that text does not parse. */
export function idCompletionsAt(project: Project, path: string, offset: number): IdCompletions | undefined {
  const place = idPlaceAt(project, path, offset);
  if (!place) return tagCompletionsAt(project, path, offset) ?? queryCompletionsAt(project, path, offset);
  if (place.ids.length === 0) return undefined;
  return { span: place.span, items: place.ids.map((info) => ({ ...info, insertText: writtenAt(place, info.id) })) };
}

interface PathPlace {
  kind: 'map' | 'tileset';
  /** What a choice replaces. */
  span: Span;
  /** How the template names a file of the project. */
  textOf: (path: string) => string;
}

/** The kind of file whose path may be written at `offset`. Only the host knows which there are. */
export function pathPlaceAt({ path, text }: SourceFile, offset: number): PathPlace | undefined {
  const context = contextAt(text, offset);
  const value = context?.value;
  if (!value || context.isAlias || shapesAt(TEMPLATE_SCHEMA, value, context).length === 0) return undefined;
  const kind = value.at(-1) === TILESET_KEY ? 'tileset' : value.at(-2) === 'map' && value.at(-1) === 'file' && 'map';
  return kind ? { kind, span: context.span, textOf: (named) => writtenAt(context, pathTo(path, named)) } : undefined;
}

/** What the id at `offset` stands for, if it is a known one. */
export function idHoverAt(project: Project, path: string, offset: number): (IdInfo & { span: Span }) | undefined {
  const place = idPlaceAt(project, path, offset);
  if (!place) {
    const found = conditionHoverAt(project, path, offset);
    return found && { ...found, role: 'query' };
  }
  const info = place.ids.find(({ id, role }) =>
    role === 'puzzle' ? foldCase(id) === foldCase(place.written) : id === place.written,
  );
  return info && { ...info, span: place.span };
}
