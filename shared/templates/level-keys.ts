// Where a template keeps its levels, and the numbers that they are under.
import { reportMisreadNumber } from '../documents/check-schema';
import { essenceOf, nearest } from '../documents/nearest';
import { entriesOf, entryOf, innerSpan, writtenSpan, type DocumentNode, type Entry } from '../documents/nodes';
import { formatOf } from '../documents/parse-document';
import { asGuess, replaceWith, type Report } from '../documents/report';
import { whereKeyBelongs } from '../documents/unknown-keys';
import { quoted, shown } from '../documents/wording';
import { isMisreadNumber } from '../documents/yaml-scalars';
import { TEMPLATE_CODES } from './codes';
import { LEVELS_KEY, settingSchema, TEMPLATE_SCHEMA } from './template-schema';

const looksLikeLevel = ({ key, value }: Entry): boolean =>
  typeof key === 'number' && entriesOf(value).some((entry) => settingSchema([entry.key]));

/** Where a file without `level_overrides` has its levels: under a slip for that key, or at its top. */
export function strayLevels(root: DocumentNode): Entry | undefined {
  if (entryOf(root, LEVELS_KEY)) return undefined;
  return entriesOf(root).find((entry) => {
    const isSlip = nearest(String(entry.key), [LEVELS_KEY]) && essenceOf(String(entry.key)).length > 'overrides'.length;
    return isSlip || looksLikeLevel(entry) || entriesOf(entry.value).some(looksLikeLevel);
  });
}

export function reportStrayLevels(entry: Entry, report: Report): void {
  const kind = TEMPLATE_CODES['levels-not-found'];
  const span = writtenSpan(entry.keyNode);
  if (typeof entry.key === 'number') {
    report.add(
      kind,
      span,
      `Level ${entry.key} is at the top of the file, where the game ignores it. Indent it under level_overrides.`,
    );
    return;
  }
  const fix = replaceWith(innerSpan(entry.keyNode), LEVELS_KEY);
  const message = `The game looks for levels under level_overrides, not ${quoted(entry.key)}, so it loads none from this file.`;
  report.add(kind, span, message, nearest(entry.key, [LEVELS_KEY]) ? fix : asGuess(fix));
}

/** The level that the key means, if that can be told. Reports a key that the game would never match. */
export function readLevelNumber({ key, keyNode }: Entry, levels: DocumentNode, report: Report): number | undefined {
  const digits = /^(?:level|floor|depth)?[ _-]?(\d{1,15})(?:\.0*)?$/i.exec(keyNode.source.trim())?.[1];
  const meant = digits === undefined ? undefined : Number(digits);
  if (isMisreadNumber(keyNode)) {
    reportMisreadNumber(report, keyNode);
    return meant;
  }
  if (keyNode.type === 'int' && Number.isSafeInteger(key) && Number(key) >= 0) return Number(key);
  const isOnlyQuoted = keyNode.quoted && String(meant) === keyNode.source;
  if (isOnlyQuoted && formatOf(report.file.path) === 'json') return meant;

  const home = whereKeyBelongs(TEMPLATE_SCHEMA, [LEVELS_KEY], String(key));
  const advice =
    meant !== undefined
      ? `Write ${meant}.`
      : home
        ? `${shown(key)} belongs ${home}: check its indentation.`
        : 'Use a whole number of 0 or more.';
  const message = isOnlyQuoted
    ? `The level number "${meant}" is in quotes, so the game never matches it with level ${meant}. Remove the quotes.`
    : `${quoted(keyNode.source)} is not a level number, so the game never uses what is under it. ${advice}`;
  const isFree = meant !== undefined && !entryOf(levels, meant) && formatOf(report.file.path) === 'yaml';
  report.add(
    TEMPLATE_CODES['level-number'],
    writtenSpan(keyNode),
    message,
    isFree ? replaceWith(keyNode.span, String(meant)) : undefined,
  );
  return meant;
}
