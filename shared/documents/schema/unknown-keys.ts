import { DOCUMENT_CODES } from '../codes';
import { essenceOf, nearest } from '../nearest';
import { entriesOf, entryOf, innerSpan, itemsOf, writtenSpan, type DocumentNode, type Entry } from '../nodes';
import { remembered } from '../remembered';
import { asGuess, replaceWith, type Report } from '../report';
import { allowsType, childSchema, resolveSchema, type Schema } from './schema';
import { nameAt, type Site } from './site';
import { isStrayRule, isStrictAt } from './strict-blocks';
import type { Fix, ValuePath } from '../types';
import { listed, quoted, shown } from '../wording';

/** For each key of a format, the blocks that take it. In a path, 0 stands for any index or level number. */
const homesOf = remembered((root: Schema) => {
  const homes = new Map<string, ValuePath[]>();
  const visit = (schema: Schema, path: ValuePath): void => {
    for (const [key, child] of Object.entries(schema.properties ?? {})) {
      homes.set(key, [...(homes.get(key) ?? []), path]);
      visit(resolveSchema(root, child), [...path, key]);
    }
    const each = childSchema(root, schema, 0);
    if (each) visit(each, [...path, 0]);
  };
  visit(root, []);
  return homes;
});

/** The steps from one block to another. */
function distanceBetween(here: ValuePath, home: ValuePath): number {
  let shared = 0;
  while (shared < Math.min(here.length, home.length) && (home[shared] === 0 || home[shared] === here[shared])) shared++;
  return here.length + home.length - 2 * shared;
}

function describeHome(here: ValuePath, home: ValuePath): string {
  if (home.length === 0) return 'at the top of the file';
  if (home.at(-2) === 'level_overrides')
    return here.length > 0 ? 'directly under the level' : 'under a level number in level_overrides';
  const parent = home.at(-2);
  const isNested = typeof home.at(-1) === 'string' && typeof parent === 'string' && !here.includes(parent);
  return `in ${isNested ? `${parent}.` : ''}${nameAt(home)}`;
}

/** Where a key that is unknown at `here` would be read, in words. */
export function whereKeyBelongs(root: Schema, here: ValuePath, key: string): string | undefined {
  const homes = homesOf(root).get(key) ?? [];
  const least = Math.min(...homes.map((home) => distanceBetween(here, home)));
  const places = homes.filter((home) => distanceBetween(here, home) === least).map((home) => describeHome(here, home));
  return places.length > 0 ? listed([...new Set(places)], 'or') : undefined;
}

/** Words that formats use for the same thing, which no spelling distance would link. */
const SYNONYMS = [
  ['type', 'id', 'name', 'kind'],
  ['chance', 'spawn_ratio', 'density', 'passive_chance', 'probability', 'rate', 'spawn_rate', 'spawn_chance'],
  ['count', 'target_per_floor', 'loop_count', 'amount', 'quantity', 'number', 'loops'],
  ['search_dc', 'dc', 'difficulty'],
  ['trap_table', 'traps'],
  ['trap_rules', 'traps'],
  ['door_rules', 'doors'],
  ['parameters', 'params'],
  ['prerequisiteId', 'prerequisitePuzzleId', 'PrerequisitePuzzleId', 'requires'],
];

const synonymOf = (key: string, candidates: string[]): string | undefined =>
  candidates.find((candidate) => SYNONYMS.some((words) => words.includes(key) && words.includes(candidate)));

export const holdsAnchor = (node: DocumentNode): boolean =>
  !node.alias &&
  (node.anchor !== undefined || [...itemsOf(node), ...entriesOf(node).map(({ value }) => value)].some(holdsAnchor));

/** The absent key that `entry` was probably meant to be. */
export function meantKey(root: Schema, { node, schema }: Site, entry: Entry): string | undefined {
  const key = String(entry.key);
  const absent = Object.keys(schema.properties ?? {}).filter((known) => !entryOf(node, known));
  const isBlock = (known: string) =>
    ['object', 'array'].some((type) => allowsType(childSchema(root, schema, known)!, type));
  const alike = absent.filter((known) => isBlock(known) === (entry.value.kind !== 'scalar'));
  return synonymOf(key, alike) ?? (homesOf(root).has(key) ? undefined : nearest(key, absent));
}

function renaming(entry: Entry, meant: string): Fix {
  const fix = replaceWith(innerSpan(entry.keyNode), meant);
  const isMixUp = [entry.key, meant].every((key) => key === 'id' || key === 'type');
  return isMixUp || essenceOf(String(entry.key)) === essenceOf(meant) ? fix : asGuess(fix);
}

/** Inside brackets a comma ends the value, so `{chance: 0,5}` is a chance of 0 and an empty key 5. */
function reportSplitNumber(report: Report, { keyNode, value }: Entry): boolean {
  const { start, end } = keyNode.span;
  if (!/^\d+$/.test(keyNode.source) || keyNode.quoted || value.span.end !== end) return false;
  const whole = /\d+(?=,$)/.exec(report.file.text.slice(Math.max(0, start - 20), start))?.[0];
  if (whole === undefined) return false;

  const span = { start: start - whole.length - 1, end };
  const isGrouped = keyNode.source.length === 3 && Number(whole) > 0;
  const meant = `${whole}${isGrouped ? '' : '.'}${keyNode.source}`;
  const message = `Inside brackets a comma ends the value, so ${whole},${shown(keyNode.source)} is read as ${whole}. Write ${shown(meant)}.`;
  const fix = replaceWith(span, meant);
  report.add(DOCUMENT_CODES['misread-number'], span, message, isGrouped ? asGuess(fix) : fix);
  return true;
}

/** `here` is the path of `site` under `root`. */
export function reportUnknownKey(report: Report, root: Schema, site: Site, entry: Entry, here: ValuePath): void {
  if (reportSplitNumber(report, entry)) return;
  const [key, span] = [String(entry.key), writtenSpan(entry.keyNode)];
  const known = Object.keys(site.schema.properties ?? {});
  const isStrict = isStrictAt(root, here);
  // A block at the top that is there to be aliased is the usual way to share settings.
  if (here.length === 0 && !isStrict && holdsAnchor(entry.value) && !nearest(key, known)) return;

  const unspaced = /^(\w+):(?=\S)/.exec(key)?.[1];
  if (unspaced && known.includes(unspaced) && !entry.keyNode.quoted) {
    const at = span.start + unspaced.length + 1;
    const message = `${unspaced} needs a space after its colon: ${quoted(key)} is read as one unknown key.`;
    const fix = replaceWith({ start: at, end: at }, ' ', 'Add the space');
    report.add(DOCUMENT_CODES[isStrict ? 'unknown-rule' : 'unknown-key'], span, message, fix);
    return;
  }

  const meant = meantKey(root, site, entry);
  const home = meant ? undefined : whereKeyBelongs(root, here, key);
  const places = meant ? [[...here, meant]] : (homesOf(root).get(key) ?? []).map((path) => [...path, key]);
  const isRule = isStrict || isStrayRule(root, places, entry.value);
  if (home) {
    const message = `${shown(key)} is ${isRule ? 'not read' : 'ignored'} here: it belongs ${home}. Check its indentation.`;
    report.add(DOCUMENT_CODES[isRule ? 'unknown-rule' : 'misplaced-key'], span, message);
    return;
  }
  const near = meant ?? nearest(key, known);
  const far = near ? undefined : nearest(key, homesOf(root).keys());
  const advice = near
    ? `Did you mean ${near}?`
    : far
      ? `Did you mean ${far}, which belongs ${whereKeyBelongs(root, here, far)}?`
      : `The keys here are ${listed(known, 'and')}.`;
  const message = `The key ${quoted(key)} is unknown${isRule ? '' : ', and is ignored'}. ${advice}`;
  const fix = meant ? renaming(entry, meant) : undefined;
  report.add(DOCUMENT_CODES[isRule ? 'unknown-rule' : 'unknown-key'], span, message, fix);
}
