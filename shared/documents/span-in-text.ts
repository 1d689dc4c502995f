import { nextLineStart } from './lines';
import { innerSpan, type DocumentNode } from './nodes';
import type { Span } from './types';

/** Where a part of a value is written. Folding and indentation change only its blanks, so the rest is counted. */
export function spanInText(part: Span, value: string, node: DocumentNode, text: string): Span {
  const inner = innerSpan(node);
  const from = /[|>]/.test(text[node.span.start]!) ? nextLineStart(text, inner.start) : inner.start;
  const places = Array.from(text.slice(from, inner.end).matchAll(/\S/g), ({ index }) => from + index);
  const marksBefore = (offset: number) => value.slice(0, offset).replaceAll(/\s/g, '').length;
  if (places.length === 0 || places.length !== marksBefore(value.length)) return node.span;
  // An error at the value's end is shown on its last character.
  const first = Math.min(marksBefore(part.start), places.length - 1);
  return { start: places[first]!, end: places[Math.max(first, marksBefore(part.end) - 1)]! + 1 };
}
