// Tells our files from the many others in a game's folder.
import { BOARD_KEYS } from '../conduit/checks/check-board';
import { nearest } from '../documents/nearest';
import { entriesOf, entryOf, itemsOf, nodeAt, stringOf, type DocumentNode } from '../documents/nodes';
import { formatOf } from '../documents/parse/parse-document';
import type { SourceFile } from '../documents/types';
import { CATALOGUE_FILES, fileNameOf, isNamed, PINS_FILE, PUZZLES_FILE } from './paths';
import type { FileKind } from './types';

/** A quote or the colon may be the very thing that is missing. */
const asKey = (words: string): RegExp => new RegExp(`(?:^|[{,])[ \\t#-]*["']?(?:${words})["']?(?![\\w.])`, 'm');

const TEMPLATE_NAME = /^(?:levels|level_templates.*)\.ya?ml$/i;
const TEMPLATE_KEY = asKey('level_overrides|door_rules|special_rooms|guaranteed_spawns');
const PUZZLE_KEYS = ['puzzles', 'id', 'type'].map(asKey);
const BOARD_KEY = asKey(BOARD_KEYS.join('|'));
/** A result a line, as the commands write for a range of seeds or days. */
const JSON_LINES = /^\{.*\}\r?\n\{/;

export const hasTemplateName = (path: string): boolean => TEMPLATE_NAME.test(fileNameOf(path));

export const hasOurName = (path: string): boolean =>
  isNamed(path, PINS_FILE, PUZZLES_FILE, ...CATALOGUE_FILES) || hasTemplateName(path);

/** A template that does not parse is still one to choose from, or another would be taken in its place. */
export const mayBeTemplate = (path: string, kind: FileKind | undefined): boolean =>
  kind === 'template' || (kind === 'broken' && formatOf(path) === 'yaml' && !isNamed(path, ...CATALOGUE_FILES));

/** For a file that cannot be parsed, or is not worth it yet: whether its name or its words suggest that it is ours. */
export function looksLikeOurs({ path, text, unreadable }: Omit<SourceFile, 'encoding'>): boolean {
  if (hasOurName(path)) return true;
  const words = unreadable?.excerpt ?? text;
  if (JSON_LINES.test(words)) return false;
  if (TEMPLATE_KEY.test(words)) return true;
  return formatOf(path) === 'json' && (BOARD_KEY.test(words) || PUZZLE_KEYS.every((key) => key.test(words)));
}

/** A translation has ids and names too, but no use for a type. */
const isPuzzle = (node: DocumentNode): boolean =>
  ['id', 'name', 'description'].filter((key) => entryOf(node, key)).length >= 2 && entryOf(node, 'type') !== undefined;

const childrenOf = (node: DocumentNode): DocumentNode[] => [
  ...itemsOf(node),
  ...entriesOf(node).map(({ value }) => value),
];

const holdsPuzzles = (node: DocumentNode): boolean => isPuzzle(node) || childrenOf(node).some(isPuzzle);

const isBlank = (node: DocumentNode): boolean =>
  node.kind === 'scalar' ? node.type === 'null' : itemsOf(node).every(isBlank) && entriesOf(node).length === 0;

/** Language files and saved games have a `puzzles` key too, so it takes a second sign. A slip in the key is forgiven. */
export function isPuzzleFile(root: DocumentNode, path: string): boolean {
  const entries = entriesOf(root).filter(({ key }) => key !== '$schema');
  const exact = nodeAt(root, 'puzzles');
  const puzzles =
    exact ?? entries.find(({ key, value }) => value.kind === 'list' && nearest(String(key), ['puzzles']))?.value;
  if (isNamed(path, PUZZLES_FILE)) {
    return puzzles !== undefined || isBlank(root) || isPuzzle(root) || childrenOf(root).some(holdsPuzzles);
  }
  if (!puzzles) return false;
  const namesOurSchema = stringOf(nodeAt(root, '$schema'))?.endsWith('puzzles.schema.json') === true;
  return namesOurSchema || holdsPuzzles(puzzles) || (puzzles === exact && entries.length === 1 && isBlank(puzzles));
}
