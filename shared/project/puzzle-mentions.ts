// Finding and renaming the places where a puzzle's id is written.
import { doubleQuoted, formatScalar } from '../documents/edit/format-value';
import type { TextEdit } from '../documents/types';
import { InputError } from '../input-error';
import type { PuzzleMention } from '../puzzles/file/entries';

const names = (mention: PuzzleMention, puzzlesPath: string, id: string) =>
  mention.puzzlesPath === puzzlesPath && mention.id.toLowerCase() === id.toLowerCase();

export function mentionAt(mentions: PuzzleMention[], file: string, offset: number): PuzzleMention | undefined {
  return mentions.find(
    (mention) =>
      mention.file === file && !mention.mapFile && mention.span.start <= offset && offset <= mention.span.end,
  );
}

/** Each place once, although levels may share it through an alias. */
export function mentionsOf(mentions: PuzzleMention[], { puzzlesPath, id }: PuzzleMention): PuzzleMention[] {
  const same = mentions.filter((mention) => names(mention, puzzlesPath, id));
  return [...new Map(same.map((mention) => [`${mention.span.start}:${mention.file}`, mention])).values()];
}

/** Keeps the quotes that are there, and adds them where the new id needs some. */
function spell(id: string, openingQuote: string | undefined): string {
  if (openingQuote === '"') return doubleQuoted(id).slice(1, -1);
  if (openingQuote === "'") return id.replaceAll("'", "''");
  return formatScalar(id, 'yaml');
}

export function planRenamePuzzle(
  mentions: PuzzleMention[],
  subject: PuzzleMention,
  newId: string,
  textOf: (file: string) => string,
): (TextEdit & { file: string })[] {
  if (newId.trim() === '') throw new InputError('A puzzle id cannot be blank.');
  const taken = mentions.find((other) => other.role === 'definition' && names(other, subject.puzzlesPath, newId));
  if (taken && !names(taken, subject.puzzlesPath, subject.id)) {
    throw new InputError(`Another puzzle already has the id "${taken.id}".`);
  }
  return mentionsOf(mentions, subject)
    .filter(({ mapFile }) => !mapFile)
    .map(({ file, span }) => ({
      file,
      ...span,
      text: spell(newId, textOf(file)[span.start - 1]),
    }));
}
