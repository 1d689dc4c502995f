import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { DOCUMENT_CODES } from '../codes';
import { MAX_NESTING, MAX_VALUES } from '../limits';
import { lineStart, nextLineStart } from '../lines';
import type { DocumentNode, ListNode, MapNode, ScalarNode } from '../nodes';
import { asGuess, Refusal, replaceWith, type Report } from '../report';
import { likelySlip } from './json-repairs';
import { neverClosed, tooDeep, tooManyValues, withoutRepeats } from './tree-rules';
import type { Span } from '../types';
import { shown } from '../wording';

const SECOND_BLOCK = 'A second block starts here, but a JSON file holds only one. Give each a file of its own.';

const MESSAGES: Record<string, string> = {
  InvalidNumberFormat: 'This is not a number as JSON writes them.',
  UnexpectedEndOfNumber: 'This number needs a digit after its point or exponent.',
  PropertyNameExpected: 'A key in double quotes is expected here.',
  ValueExpected: 'A value is missing here.',
  CommaExpected: 'This colon has no key before it.',
  ColonExpected: 'A colon is missing after the key.',
  EndOfFileExpected: 'The file goes on after its last closing bracket. Check for a bracket too many.',
  UnexpectedEndOfComment: 'This comment is never closed with */.',
  UnexpectedEndOfString: 'This quote is not closed on its line. Write \\n for a line break inside text.',
  InvalidUnicode: 'In this text, \\u must be followed by four hexadecimal digits.',
  InvalidEscapeCharacter: 'In JSON text a backslash starts an escape. Write \\\\ for a backslash.',
  InvalidCharacter: 'This text holds a tab or another control character. Write \\t for a tab.',
};

/** The faults that a lost comma, bracket or backslash leads to. */
const MAY_FOLLOW_A_SLIP = /Expected$|^InvalidSymbol|^UnexpectedEndOfString/;

const spanAt = (start: number, length: number): Span => ({ start, end: start + length });

function explainSymbol(symbol: string): string {
  if (/^['‘’“”]/.test(symbol)) return `JSON takes only straight double quotes ("), not ${symbol[0]}.`;
  if (/^(?:true|false|null)$/i.test(symbol)) return `JSON writes ${symbol} in lower case: ${symbol.toLowerCase()}.`;
  if (/^-?(?:NaN|Infinity|None|undefined)$/.test(symbol))
    return `JSON has no ${symbol}. Write a value, or remove the key.`;
  if (/^[+.]\d/.test(symbol)) return `A JSON number starts with a digit or a minus, which ${shown(symbol)} does not.`;
  if (/^\s/.test(symbol)) return `JSON cannot read the special space ${shown(symbol[0]!)}. Use a plain one.`;
  return `JSON cannot read ${shown(symbol)}. Keys and text need double quotes.`;
}

/** A comment goes with the space before it, and with its line if it has one to itself. */
function commentRemoval(text: string, { start, end }: Span): Span {
  let from = start;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  const endsLine = end === text.length || /[\r\n]/.test(text[end]!);
  if (from > 0 && !/[\r\n]/.test(text[from - 1]!)) return { start: from, end };
  return endsLine ? { start: lineStart(text, start), end: nextLineStart(text, end) } : { start, end };
}

class TreeBuilder {
  root: DocumentNode | undefined;
  private readonly open: (MapNode | ListNode)[] = [];
  private key: ScalarNode | undefined;
  private lastComma: Span | undefined;
  private lastValueEnd = 0;
  private values = 0;

  constructor(private readonly report: Report) {}

  scalar(value: ScalarNode['value'], span: Span): ScalarNode {
    const written = this.report.file.text.slice(span.start, span.end);
    if (typeof value === 'string') return { kind: 'scalar', type: 'string', value, source: value, quoted: true, span };
    const numberType = /[.eE]/.test(written) ? 'float' : 'int';
    const type = value === null ? 'null' : typeof value === 'boolean' ? 'bool' : numberType;
    return { kind: 'scalar', type, value, source: written, quoted: false, span };
  }

  setKey(name: string, span: Span): void {
    this.key = this.scalar(name, span);
    this.values++;
  }

  noteComma(span: Span): void {
    this.lastComma = span;
  }

  add(node: DocumentNode): void {
    if (++this.values > MAX_VALUES) throw tooManyValues(node.span);
    const parent = this.open.at(-1);
    if (!parent) this.root = node;
    else if (parent.kind === 'list') parent.items.push(node);
    else parent.written.push({ key: this.key!.source, keyNode: this.key!, value: node });
    [this.lastComma, this.lastValueEnd] = [undefined, node.span.end];
    if (node.kind !== 'scalar' && this.open.push(node) > MAX_NESTING) throw tooDeep(node.span);
  }

  close(offset: number): void {
    const node = this.open.at(-1)!;
    if (this.report.file.text[offset] !== (node.kind === 'map' ? '}' : ']'))
      throw likelySlip(this.report.file.text, offset) ?? this.unclosed();
    this.open.pop();
    node.span.end = this.lastValueEnd = offset + 1;
    if (node.kind === 'list') node.flawed = node.items.some((item) => item.flawed);
    else {
      node.entries = withoutRepeats(node.written, this.report);
      node.flawed = node.entries !== node.written || node.written.some(({ value }) => value.flawed);
    }
    if (!this.lastComma) return;
    const message = 'This trailing comma is not strict JSON. The game takes it, but many tools do not.';
    const fix = replaceWith(this.lastComma, '', 'Remove the comma');
    this.report.add(DOCUMENT_CODES['json-trailing-comma'], this.lastComma, message, fix);
    this.lastComma = undefined;
  }

  private unclosed(): Refusal {
    const { kind, span } = this.open.at(-1)!;
    return new Refusal(DOCUMENT_CODES.syntax, spanAt(span.start, 1), neverClosed(kind === 'map' ? '{' : '['));
  }

  explain(code: ParseErrorCode, span: Span): Refusal {
    const { text } = this.report.file;
    const [name, symbol] = [printParseErrorCode(code), text.slice(span.start, span.end)];
    if (
      name === 'CommaExpected' &&
      span.start === this.lastValueEnd &&
      /^0\d/.test(text.slice(span.start - 1, span.end))
    ) {
      return new Refusal(DOCUMENT_CODES.syntax, spanAt(span.start - 1, 1), 'A JSON number cannot have a leading zero.');
    }
    const slip = MAY_FOLLOW_A_SLIP.test(name) && likelySlip(text, span.start);
    if (slip) return slip;
    if (name === 'CommaExpected' && !/[\]}:]/.test(symbol[0] ?? '}')) {
      const message = 'A comma or a bracket is missing here, or a quote inside text lacks its backslash.';
      return new Refusal(DOCUMENT_CODES.syntax, spanAt(this.lastValueEnd - 1, 1), message);
    }
    if (name === 'CommaExpected' && (symbol !== ':' || this.open.at(-1)!.kind === 'list')) return this.unclosed();
    if (name === 'EndOfFileExpected' && symbol === '{') return new Refusal(DOCUMENT_CODES.syntax, span, SECOND_BLOCK);
    return new Refusal(DOCUMENT_CODES.syntax, span, MESSAGES[name] ?? explainSymbol(symbol));
  }
}

/** Reads JSON as the game does, with a warning for each liberty. Throws a `Refusal` at the first fault. */
export function readJson(report: Report): DocumentNode {
  const { text } = report.file;
  const tree = new TreeBuilder(report);
  visit(
    text,
    {
      onObjectBegin: (at) =>
        tree.add({ kind: 'map', span: spanAt(at, 1), flow: true, anyCase: true, entries: [], written: [] }),
      onArrayBegin: (at) => tree.add({ kind: 'list', span: spanAt(at, 1), flow: true, items: [] }),
      onObjectEnd: (at) => tree.close(at),
      onArrayEnd: (at) => tree.close(at),
      onObjectProperty: (name, at, length) => tree.setKey(name, spanAt(at, length)),
      onLiteralValue: (value: ScalarNode['value'], at, length) => tree.add(tree.scalar(value, spanAt(at, length))),
      onSeparator: (character, at) => character === ',' && tree.noteComma(spanAt(at, 1)),
      onComment(at, length) {
        const message = 'A comment is not strict JSON. The game takes it, but many tools do not.';
        // A comment is somebody's work, so only they may choose to lose it.
        const fix = asGuess(replaceWith(commentRemoval(text, spanAt(at, length)), '', 'Remove the comment'));
        report.add(DOCUMENT_CODES['json-comment'], spanAt(at, length), message, fix);
      },
      onError(code, at, length) {
        throw tree.explain(code, spanAt(at, length));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  if (!tree.root) throw new Refusal(DOCUMENT_CODES.syntax, spanAt(0, 0), 'This file is empty, and JSON needs a value.');
  return tree.root;
}
