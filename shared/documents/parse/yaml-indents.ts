// A parser takes a block's first line on trust, and stumbles on the next that disagrees with it. So each suspect line
// is moved on trial, in a light model of the layout, and the one whose move leaves the tidiest text is blamed.
import { groupBy } from '../group-by';
import { lineStart } from '../lines';
import type { Span } from '../types';

interface Line extends Span {
  indent: number;
  /** How far its list dashes set its key in. */
  dashes: number;
  key: string;
  /** Its value is the block below it. */
  opens: boolean;
}

/** Characters on each side of the fault, so that a long file costs no more. */
const WINDOW = 6000;
const COSTS = { fault: 20, emptyBlock: 4, oddStep: 2, oddPlace: 1 };
const SHIFTS = [2, -2, 1, -1, 4, -4, 3, -3];

/** Without comments, blocks of text, and the later lines of brackets. */
function linesOf(text: string, from: number, to: number): Line[] {
  const lines: Line[] = [];
  let [brackets, isTextNext, textIndent] = [0, false, Infinity];
  for (const { 0: whole, 1: margin, 2: dashes, 3: rest, index } of text
    .slice(from, to)
    .matchAll(/^( *)((?:- +|-$)*)(.*)/gm)) {
    if (whole.trim() === '') continue;
    const indent = margin!.length;
    if (isTextNext) [isTextNext, textIndent] = [false, indent];
    if (indent >= textIndent) continue;
    textIndent = Infinity;
    const words = rest!
      .replaceAll(/"[^"]*"|'[^']*'/g, '""')
      .replace(/(?:^| )#.*/, '')
      .trim();
    if (words === '' && dashes === '') continue;
    const opens = /(?:^|:)(?: *&\S+)?$/.test(words);
    const span = { start: from + index + indent, end: from + index + whole.trimEnd().length };
    if (brackets === 0) lines.push({ ...span, indent, dashes: dashes!.length, key: words.split(':')[0]!, opens });
    brackets = Math.max(0, brackets + words.split(/[[{]/).length - words.split(/[\]}]/).length);
    isTextNext = /(?:^| )[|>][-+\d]*$/.test(words);
  }
  return lines;
}

/** How this text usually sets in a block and a list, and where it usually has each key. */
function habitsOf(lines: Line[]) {
  const stepOf = (isList: boolean) => {
    const steps = lines.flatMap((line, k) => {
      const above = lines[k - 1];
      return above?.opens && line.dashes > 0 === isList ? line.indent - above.indent - above.dashes : [];
    });
    const counted = [...groupBy(steps, (step) => step)].filter(([step]) => step >= (isList ? 0 : 1));
    return counted.sort((a, b) => b[1].length - a[1].length || Math.abs(a[0] - 2) - Math.abs(b[0] - 2))[0]?.[0] ?? 2;
  };
  return { blockStep: stepOf(false), listStep: stepOf(true), byKey: groupBy(lines, ({ key }) => key) };
}

function untidiness(lines: Line[], { blockStep, listStep }: ReturnType<typeof habitsOf>): number {
  const open: { column: number; isList: boolean }[] = [];
  let [cost, awaitsBlock] = [0, false];
  for (const { indent, dashes, opens } of lines) {
    const isList = dashes > 0;
    const step = indent - (open.at(-1)?.column ?? 0);
    if (awaitsBlock && (step > 0 || (step === 0 && isList))) {
      if (step !== (isList ? listStep : blockStep)) cost += COSTS.oddStep;
      open.push({ column: indent, isList });
    } else {
      if (awaitsBlock) cost += COSTS.emptyBlock;
      const isOver = ({ column, isList: wasList }: (typeof open)[number]) =>
        column > indent || (column === indent && wasList && !isList && open.at(-2)?.column === indent);
      while (open.length > 0 && isOver(open.at(-1)!)) open.pop();
      const top = open.at(-1);
      if (top?.column !== indent || top.isList !== isList) {
        // Blocks that began before the window are not known.
        if (top) cost += COSTS.fault;
        open.push({ column: indent, isList });
      }
    }
    if (isList) open.push({ column: indent + dashes, isList: false });
    awaitsBlock = opens;
  }
  return cost;
}

/** The line at fault, and the first and last lines of each block that is still open there. */
function suspectsAt(lines: Line[], fault: number): number[] {
  const leading: number[] = [];
  for (let k = fault - 1; k >= 0; k--) if (lines[k]!.indent <= lines[leading.at(-1) ?? k]!.indent) leading.push(k);
  const blocks = [...groupBy(leading, (k) => lines[k]!.indent).values()];
  return [...new Set([fault, ...blocks.flatMap((block) => [block[0]!, block.at(-1)!])])];
}

/** The line whose indentation most likely caused the fault at `offset`, and what it should be. */
export function misindentedLine(text: string, offset: number): (Span & { indent: number; meant: number }) | undefined {
  const lines = linesOf(text, lineStart(text, Math.max(0, offset - WINDOW)), offset + WINDOW / 2);
  const fault = lines.findIndex(({ end }) => end >= offset);
  if (fault < 0) return undefined;
  const habits = habitsOf(lines);
  const costOfPlace = (line: Line, indent: number) =>
    habits.byKey.get(line.key)!.some((other) => other !== line && other.indent === indent) ? 0 : COSTS.oddPlace;
  // A move must mend a fault, whatever else it makes untidy.
  let least = untidiness(lines, habits) - COSTS.fault / 2;
  let found: (Line & { meant: number }) | undefined;
  for (const k of suspectsAt(lines, fault)) {
    const line = lines[k]!;
    for (const meant of SHIFTS.map((shift) => line.indent + shift).filter((indent) => indent >= 0)) {
      const moved = lines.with(k, { ...line, indent: meant });
      const cost = untidiness(moved, habits) + costOfPlace(line, meant) - costOfPlace(line, line.indent);
      if (cost < least) [least, found] = [cost, { ...line, meant }];
    }
  }
  return found;
}
