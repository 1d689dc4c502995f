// Which keys a cursor is under, told from the text alone: while someone is typing, a file seldom parses.
import { lineEnd } from '../documents/lines';
import type { Span } from '../documents/types';

export interface CursorContext {
  /** From the outermost in. */
  keys: string[];
  /** The value at the cursor, without its quotes. Empty where one is yet to be typed. */
  span: Span;
  isQuoted: boolean;
}

/** In a block a key is closed by indentation, and inside brackets by a comma or the closing bracket. */
type Frame = { kind: 'key'; key: string; column: number } | { kind: 'bracket'; isMap: boolean };

const TOKEN =
  /[\r\n]+ *|#.*|[[\]{},]|-(?=\s|$)|[&*!][^\s[\]{},]*|("(?:[^"\\\r\n]|\\.)*"?|'[^'\r\n]*'?|[^\s[\]{},:](?:[^\s[\]{},:]|:(?![\s[\]{},]|$))*)( *:(?=[\s[\]{},]|$))?/g;

function withoutQuotes(text: string, start: number, word: string): Omit<CursorContext, 'keys'> {
  const quote = /^["']/.exec(word)?.[0];
  if (!quote) return { span: { start, end: start + word.length }, isQuoted: false };
  const isClosed = word.length > 1 && word.endsWith(quote);
  const length = isClosed ? word.length - 2 : /^[^\s,\]}]*/.exec(text.slice(start + 1, start + word.length))![0].length;
  return { span: { start: start + 1, end: start + 1 + length }, isQuoted: true };
}

/** Undefined where no value can stand: in a comment, on a key, or after another value. */
export function contextAt(text: string, offset: number): CursorContext | undefined {
  const frames: Frame[] = [];
  const keys = () => frames.flatMap((frame) => (frame.kind === 'key' ? frame.key : []));
  const closeKeys = (isClosed: (column: number) => boolean) => {
    for (let top = frames.at(-1); top?.kind === 'key' && isClosed(top.column); top = frames.at(-1)) frames.pop();
  };
  let [brackets, lineStart, expectsValue] = [0, 0, false];

  for (const match of text.slice(0, lineEnd(text, offset)).matchAll(TOKEN)) {
    const [token, word, colon] = match;
    const [start, end] = [match.index, match.index + token.length];
    if (start > offset || (start === offset && word === undefined)) break;
    if (/^[\r\n]/.test(token)) {
      lineStart = start + token.replace(/ +$/, '').length;
      expectsValue &&= brackets > 0;
    } else if (end >= offset && !'[{,'.includes(token)) {
      return word !== undefined && !colon && expectsValue
        ? { keys: keys(), ...withoutQuotes(text, start, word) }
        : undefined;
    } else if (colon) {
      closeKeys((column) => brackets > 0 || column >= start - lineStart);
      frames.push({ kind: 'key', key: word!.replace(/^["']|["']$/g, ''), column: start - lineStart });
      expectsValue = true;
    } else if (token === '-') {
      closeKeys((column) => column > start - lineStart);
      expectsValue = true;
    } else if (token === '[' || token === '{') {
      frames.push({ kind: 'bracket', isMap: token === '{' });
      brackets++;
      expectsValue = token === '[';
    } else if (brackets > 0 && ',]}'.includes(token)) {
      closeKeys(() => true);
      const bracket = frames.at(-1);
      expectsValue = token === ',' && bracket?.kind === 'bracket' && !bracket.isMap;
      if (token !== ',') [frames.length, brackets] = [frames.length - 1, brackets - 1];
    } else if (!/^[#&!]/.test(token)) {
      expectsValue = false;
    }
  }
  return expectsValue ? { keys: keys(), span: { start: offset, end: offset }, isQuoted: false } : undefined;
}
