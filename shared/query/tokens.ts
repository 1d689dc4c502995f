import type { Span } from '../documents/types';

export const COMPARATORS = ['<', '<=', '==', '!=', '>=', '>'] as const;
export type Comparator = (typeof COMPARATORS)[number];

export interface Token extends Span {
  kind: 'name' | 'quoted' | 'number' | 'comparator' | 'and' | 'or' | 'not' | '(' | ')' | 'unknown' | 'end';
  text: string;
}

// A number takes the letters stuck to it, so that `2x` is refused whole.
const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\p{L}_](?:-?[\p{L}\d_])*|-?\.?\d[\w.]*|[<>=!]+|&&|\|\||\S/gsu;

function kindOf(text: string): Token['kind'] {
  const word = text.toLowerCase();
  if (word === 'and' || word === 'or' || word === 'not' || word === '(' || word === ')') return word;
  if (COMPARATORS.some((comparator) => comparator === text)) return 'comparator';
  if (text.length > 1 && /^["']/.test(text)) return 'quoted';
  if (/^-?(\d+\.?\d*|\.\d+)$/.test(text)) return 'number';
  return /^[\p{L}_]/u.test(text) ? 'name' : 'unknown';
}

/** Never fails: what is not part of the language becomes an `unknown` token. */
export function tokenise(query: string): Token[] {
  return Array.from(query.matchAll(TOKEN), ({ 0: text, index: start }) => ({
    kind: kindOf(text),
    text,
    start,
    end: start + text.length,
  }));
}

/** What a token stands for. Within quotes, a backslash keeps the next character as it is. */
export const unquoted = ({ kind, text }: Token): string =>
  kind === 'quoted' ? text.slice(1, -1).replaceAll(/\\(.)/gsu, '$1') : text;
