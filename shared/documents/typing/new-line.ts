// Where YAML goes on after Enter.
import { lineEnd, lineStart } from '../lines';
import type { Span } from '../types';
import { Nesting } from './nesting';
import { tokensOf, type Token } from './tokens';

interface NewLine {
  /** What the line break replaces. */
  span: Span;
  /** Where the cursor lands, from 0. */
  column: number;
  /** Between empty brackets, the closing one goes to a further line, at this column. */
  closerColumn?: number;
}

/** The column of what is already written under the last key, if anything is. */
function columnOfValueBelow(below: string, keyColumn: number): number | undefined {
  const [, indentation, dash] = /^( *)(?:(-\s)|[^\s#])/m.exec(below) ?? [];
  const column = indentation?.length ?? -1;
  return column > keyColumn || (column === keyColumn && dash) ? column : undefined;
}

/** What Enter does in place of `selection`. */
export function newLineAt(text: string, selection: Span): NewLine {
  const { start, end } = selection;
  const head = text.slice(lineStart(text, start), start);
  const indentation = /^ */.exec(head)![0].length;
  const nesting = new Nesting();
  let last: Token | undefined;
  for (const token of tokensOf(text.slice(0, start), nesting)) {
    nesting.take(token);
    if (token.kind !== 'comment' && token.start >= start - head.length) last = token;
  }
  if (!last || last.kind === 'row') return { span: selection, column: indentation };

  const tail = text.slice(end, lineEnd(text, end));
  const rest = tail.trimStart();
  const span = { start, end: end + tail.length - rest.length };
  const { column, indent, innermost, awaitsValue } = nesting;
  if (!innermost) return { span, column: indentation };
  if (innermost.isFlow) {
    if (innermost.column !== undefined) return { span, column: innermost.column + (last.kind === 'key' ? indent : 0) };
    const base = Math.max(column, indentation);
    return { span, column: base + indent, ...(/^[\]}]/.test(rest) && { closerColumn: base }) };
  }

  const deeper = column + (innermost.isMap ? indent : '- '.length);
  const carriesText = rest !== '' && !rest.startsWith('#');
  if (carriesText) return { span, column: deeper };
  if (!awaitsValue) return { span, column };
  const below = innermost.isMap ? columnOfValueBelow(text.slice(end + tail.length), column) : undefined;
  return { span, column: below ?? deeper };
}
