// The smallest text edits that add or remove one member of a block or a list, in the style of the text around it.
import { formatFlow, formatKey, hasChildren, jsonLines, yamlLines } from './format-value';
import { lineBreakAt, lineEnd, lineStart, nextLineStart } from '../lines';
import { entrySpan, writtenSpan, type ListNode, type MapNode } from '../nodes';
import type { DocumentFormat } from '../parse/parse-document';
import type { Span, TextEdit } from '../types';

export type Container = MapNode | ListNode;

export const insertion = (offset: number, text: string): TextEdit => ({ start: offset, end: offset, text });
export const deletion = (start: number, end: number): TextEdit => ({ start, end, text: '' });

const membersOf = (container: Container): Span[] =>
  container.kind === 'map' ? container.written.map(entrySpan) : container.items.map(writtenSpan);

export class Splicer {
  /** One step of indentation, as this file has it. */
  readonly unit: string;
  private readonly trivia: RegExp;

  constructor(
    readonly text: string,
    readonly format: DocumentFormat,
  ) {
    this.unit = (format === 'json' ? /^[ \t]+(?=")/m : /^ +(?=[^\s#-])/m).exec(text)?.[0] ?? '  ';
    this.trivia = format === 'json' ? /\s+|\/\/.*|\/\*[^]*?\*\//y : /\s+|#.*/y;
  }

  /** The white space that the line at `offset` starts with. */
  marginAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(lineStart(this.text, offset), offset))![0];
  }

  /** The indentation of the members of a YAML block, whose first may follow a dash. */
  indentOf(container: Container): string {
    const start = container.kind === 'map' ? membersOf(container)[0]!.start : container.span.start;
    const before = this.text.slice(lineStart(this.text, start), start);
    return ' '.repeat(/^ *(?:- +)*/.exec(before)![0].length);
  }

  /** Each line after a break and `indent`, in the line ends of the text at `offset`. */
  onNewLines(lines: string[], indent: string, offset: number): string {
    const lineBreak = lineBreakAt(this.text, offset);
    return lines.map((line) => lineBreak + (line === '' ? '' : indent + line)).join('');
  }

  /** The first line stays where it is put. */
  continued([first = '', ...rest]: string[], indent: string, offset: number): string {
    return first + this.onNewLines(rest, indent, offset);
  }

  /** JSON is spread over lines where its neighbours are. */
  flowLines(value: unknown, spread: boolean): string[] {
    return this.format === 'json' && spread ? jsonLines(value, this.unit) : [formatFlow(value, this.format)];
  }

  spansLines({ start, end }: Span): boolean {
    return lineEnd(this.text, start) < end;
  }

  /** Adds a key to a block, or without one an item to a list, after the member at `index`: by default the last. */
  add(container: Container, key: string | number | undefined, value: unknown, index?: number): TextEdit[] {
    if (!container.flow) {
      return this.addLines(
        container,
        yamlLines(key === undefined ? [value] : new Map([[key, value]]), this.unit),
        index,
      );
    }
    const last = membersOf(container).at(-1);
    const spread = last
      ? this.startsLine(last.start) && (container.kind === 'map' || this.spansLines(last))
      : hasChildren(value);
    const lines = this.flowLines(value, spread);
    if (key !== undefined) lines[0] = `${formatKey(key, this.format)}: ${lines[0]}`;
    return this.addLines(container, lines, index);
  }

  /** Adds several items to a list in brackets that has some already. */
  addAllInBrackets(list: ListNode, values: readonly unknown[]): TextEdit[] {
    const last = membersOf(list).at(-1)!;
    const isSpread = this.startsLine(last.start);
    const items = values.map((value) => this.flowLines(value, isSpread && this.spansLines(last)).join('\n'));
    return this.addLines(list, items.join(isSpread ? ',\n' : ', ').split('\n'));
  }

  /** Adds a member that is already text. */
  addLines(container: Container, lines: string[], index?: number): TextEdit[] {
    const after = membersOf(container).at(index ?? -1);
    if (!after) return this.fillBrackets(container, lines);
    if (container.flow) return this.addInBrackets(after, lines);
    const indent = this.indentOf(container);
    return [insertion(this.endOfMember(after, indent), this.onNewLines(lines, indent, after.start))];
  }

  remove(container: Container, index: number): TextEdit[] {
    const members = membersOf(container);
    if (container.flow) return this.removeInBrackets(container, members, index);
    const startOf = (k: number) => (container.kind === 'map' ? members[k]!.start : this.dashOf(container, members, k));
    const [start, { end }] = [startOf(index), members[index]!];
    // With no member left, a block would read as null.
    if (members.length === 1) return [this.inPlaceOfBlock({ start, end }, container.kind === 'map' ? '{}' : '[]')];
    // The first key of a list item shares its line with the dash, which must stay.
    if (index === 0 && !this.startsLine(start)) return [deletion(start, startOf(1))];
    return [this.wholeLines(start, end)];
  }

  /** Exchanges a member and the next. In a block, each takes along the comments above it, beside it and under it. */
  swap(list: Container, index: number): TextEdit[] {
    const members = membersOf(list);
    const spanOf = (k: number, earliest: number): Span => {
      if (list.flow) return members[k]!;
      let start = lineStart(this.text, list.kind === 'map' ? members[k]!.start : this.dashOf(list, members, k));
      while (start > 0) {
        const above = lineStart(this.text, start - (this.text.startsWith('\r\n', start - 2) ? 2 : 1));
        if (above < earliest || !this.text.slice(above, start).trimStart().startsWith('#')) break;
        start = above;
      }
      return { start, end: this.endOfMember(members[k]!, this.indentOf(list)) };
    };
    const first = spanOf(
      index,
      index === 0 || list.flow ? 0 : this.endOfMember(members[index - 1]!, this.indentOf(list)),
    );
    const second = spanOf(index + 1, first.end);
    const textOf = ({ start, end }: Span): string => this.text.slice(start, end);
    return [
      { ...first, text: textOf(second) },
      { ...second, text: textOf(first) },
    ];
  }

  /** Puts one line where an indented block was: beside its key, unless a comment is in the way. */
  inPlaceOfBlock({ start, end }: Span, line: string): TextEdit {
    const before = this.text.slice(0, start).trimEnd();
    if (before === '') return { start, end, text: line };
    const followsComment = before.includes('#', lineStart(this.text, before.length));
    return followsComment ? { start, end, text: this.unit + line } : { start: before.length, end, text: ` ${line}` };
  }

  private startsLine(offset: number): boolean {
    return lineStart(this.text, offset) + this.marginAt(offset).length === offset;
  }

  private skipTrivia(offset: number): number {
    let position = (this.trivia.lastIndex = offset);
    while (this.trivia.test(this.text)) position = this.trivia.lastIndex;
    return position;
  }

  private commaAfter(offset: number): number | undefined {
    const next = this.skipTrivia(offset);
    return this.text[next] === ',' ? next : undefined;
  }

  /** Comments that are indented under a member are part of it. */
  private endOfMember({ end }: Span, indent: string): number {
    let last = lineEnd(this.text, end);
    for (;;) {
      const next = nextLineStart(this.text, last);
      const line = this.text.slice(next, lineEnd(this.text, next));
      if (!line.startsWith(`${indent} `) || !line.trimStart().startsWith('#')) return last;
      last = next + line.length;
    }
  }

  private dashOf(list: Container, members: Span[], index: number): number {
    return index === 0 ? list.span.start : this.skipTrivia(members[index - 1]!.end);
  }

  private wholeLines(start: number, end: number): TextEdit {
    const from = lineStart(this.text, start);
    if (lineEnd(this.text, end) < this.text.length || from === 0) return deletion(from, nextLineStart(this.text, end));
    return deletion(from - (this.text.startsWith('\r\n', from - 2) ? 2 : 1), this.text.length);
  }

  private fillBrackets({ kind, span }: Container, lines: string[]): TextEdit[] {
    const margin = this.marginAt(span.start);
    if (lines.length === 1) return [insertion(span.start + 1, kind === 'map' ? ` ${lines[0]} ` : lines[0]!)];
    const closing = this.spansLines(span) ? '' : lineBreakAt(this.text, span.start) + margin;
    return [insertion(span.start + 1, this.onNewLines(lines, margin + this.unit, span.start) + closing)];
  }

  private addInBrackets(after: Span, lines: string[]): TextEdit[] {
    const margin = this.marginAt(after.start);
    // In YAML a comma straight after an empty value's colon would be read as part of the key.
    const comma = this.text[after.end - 1] === ':' ? ' ,' : ',';
    if (!this.startsLine(after.start))
      return [insertion(after.end, `${comma} ${this.continued(lines, margin, after.start)}`)];

    const added = this.onNewLines(lines, margin, after.start);
    const end = lineEnd(this.text, after.end);
    const rest = /^\s*(,)?\s*(?:(?:#|\/\/).*)?$/.exec(this.text.slice(after.end, end));
    if (rest?.[1]) return [insertion(end, `${added},`)];
    const keepsComment = rest && end > after.end && this.commaAfter(after.end) === undefined;
    return keepsComment ? [insertion(after.end, comma), insertion(end, added)] : [insertion(after.end, comma + added)];
  }

  private removeInBrackets(container: Container, members: Span[], index: number): TextEdit[] {
    const opener = index === 0 ? container.span.start : this.commaAfter(members[index - 1]!.end)!;
    const [start, { end }] = [this.skipTrivia(opener + 1), members[index]!];
    const comma = this.commaAfter(end);
    const stop = comma === undefined ? end : comma + 1;
    const { start: open, end: close } = container.span;
    if (members.length === 1 && (this.text.slice(open + 1, start) + this.text.slice(stop, close - 1)).trim() === '') {
      return [deletion(open + 1, close - 1)];
    }

    const rest = this.text.slice(stop, lineEnd(this.text, stop));
    const lastComma = comma === undefined && index > 0 ? [deletion(opener, opener + 1)] : [];
    if (this.startsLine(start) && rest.trim() === '') return [...lastComma, this.wholeLines(start, stop)];
    if (comma !== undefined) return [deletion(start, stop + rest.length - rest.trimStart().length)];
    return lastComma.length > 0 && this.text.slice(opener + 1, start).trim() === ''
      ? [deletion(opener, end)]
      : [...lastComma, deletion(start, end)];
  }
}
