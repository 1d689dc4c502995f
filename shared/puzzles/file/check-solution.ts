import { refuseOptions } from '../../conduit/settings';
import { entryOf, itemsOf, nodeAt, stringOf, type DocumentNode, type Entry, type MapNode } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import type { Span } from '../../documents/types';
import { counted, listed, quoted, shown } from '../../documents/wording';
import type { CombinationData, PatternData, PuzzleDefinition, PuzzleType } from '../definition';
import { codeSymbols, dialSymbols, illegalSymbol } from '../mechanics/combination';
import { illegalCell, patternCells } from '../mechanics/pattern';
import { PUZZLE_CODES } from './codes';
import { removing } from './json-fixes';

export type BlockKey = Extract<keyof PuzzleDefinition, `${string}Data`>;

export const BLOCKS_OF_TYPE: Record<PuzzleType, BlockKey[]> = {
  Sequence: ['sequenceData'],
  Combination: ['combinationData'],
  Pattern: ['patternData', 'conduitData'],
  Riddle: ['riddleData'],
  Logic: ['logicData', 'conduitData'],
};
const TYPES = Object.keys(BLOCKS_OF_TYPE) as PuzzleType[];
export const BLOCK_KEYS = [...new Set(Object.values(BLOCKS_OF_TYPE).flat())];

/** The keys of `conduitData` that a board file takes the place of. */
export const GENERATOR_KEYS = ['puzzleId', 'size', 'difficulty', 'branchBudget', 'entries'];

const LINE_BREAK = /[\r\n]/;

/** `values` may be relied on only inside a span that `fitsSchema`. */
export function checkSolution(
  puzzle: MapNode,
  values: Partial<PuzzleDefinition>,
  fitsSchema: (span: Span) => boolean,
  report: Report,
): void {
  const blocks = BLOCK_KEYS.flatMap((key) => {
    const entry = entryOf(puzzle, key);
    return entry ? [{ key, entry }] : [];
  }).sort((a, b) => a.entry.keyNode.span.start - b.entry.keyNode.span.start);
  const type = TYPES.find((known) => known === values.type);
  if (type) checkChoiceOfBlock(puzzle, type, blocks, report);
  if (blocks.length > 0 && values.hasHints === true && itemsOf(nodeAt(puzzle, 'hints')).length === 0) {
    const message =
      itemsOf(nodeAt(puzzle, 'riddleData', 'hints')).length > 0
        ? 'A playtest does not show the hints inside riddleData. To try them, move them beside hasHints.'
        : 'hasHints is true, but no hints are written, so a playtest has none to show.';
    report.add(PUZZLE_CODES['no-hint-text'], nodeAt(puzzle, 'hasHints')!.span, message);
  }

  for (const { key, entry } of blocks) {
    const block = entry.value;
    if (!fitsSchema({ start: entry.keyNode.span.start, end: block.span.end })) continue;
    if (key === 'sequenceData') checkWords(block, 'requiredSequence', 'step', report);
    else if (key === 'combinationData') checkCombination(block, values[key]!, report);
    else if (key === 'patternData') checkPattern(block, values[key]!, report);
    else if (key === 'conduitData' && values[key]!.board !== undefined) reportIdleOptions(block, report);
    else if (key === 'conduitData') {
      const refusal = refuseOptions(values[key]!);
      const culprit = nodeAt(block, 'branchBudget') ?? nodeAt(block, 'size') ?? entry.keyNode;
      if (refusal) report.add(PUZZLE_CODES['impossible-board'], culprit.span, `conduitData cannot be met. ${refusal}`);
    } else checkWords(block, 'acceptedAnswers', 'answer', report);
  }
}

function reportIdleOptions(block: DocumentNode, report: Report): void {
  for (const key of GENERATOR_KEYS) {
    const entry = entryOf(block, key);
    if (!entry || block.kind !== 'map') continue;
    const message = `${key} has no effect, since the board is read from a file.`;
    report.add(
      PUZZLE_CODES['idle-puzzle-setting'],
      entry.keyNode.span,
      message,
      removing(report.file.text, block, entry),
    );
  }
}

function checkChoiceOfBlock(
  puzzle: MapNode,
  type: PuzzleType,
  blocks: { key: BlockKey; entry: Entry }[],
  report: Report,
): void {
  const suitable = listed(BLOCKS_OF_TYPE[type], 'or');
  if (blocks.length === 0) {
    const subject = shown(stringOf(nodeAt(puzzle, 'id')) ?? '') || 'This puzzle';
    const message = `${subject} has no ${suitable}, so a playtest decides it with pass and fail.`;
    report.add(PUZZLE_CODES['no-solution-data'], nodeAt(puzzle, 'type')!.span, message);
  }
  const kept = blocks.find(({ key }) => BLOCKS_OF_TYPE[type].includes(key));
  for (const { key, entry } of blocks) {
    if (key === kept?.key) continue;
    const owners = TYPES.filter((other) => BLOCKS_OF_TYPE[other].includes(key));
    const message = kept
      ? `A puzzle takes one data block, and this ${type} puzzle has ${kept.key}. Remove ${key}.`
      : `${key} does not suit a ${type} puzzle. Use ${suitable}, or make the type ${listed(owners, 'or')}.`;
    const retyping = asGuess(
      replaceWith(nodeAt(puzzle, 'type')!.span, `"${owners.at(-1)}"`, `Make the type ${owners.at(-1)}`),
    );
    report.add(PUZZLE_CODES['wrong-data-block'], entry.keyNode.span, message, kept ? undefined : retyping);
  }
}

/** Steps and answers, which a player types as one trimmed line. */
function checkWords(block: DocumentNode, key: string, noun: string, report: Report): void {
  const list = nodeAt(block, key)!;
  if (itemsOf(list).length === 0) {
    report.add(
      PUZZLE_CODES['empty-solution'],
      list.span,
      `${key} is empty, so nothing solves the puzzle. Add at least one ${noun}.`,
    );
  }
  for (const item of itemsOf(list)) {
    const word = stringOf(item) ?? '';
    const trimmed = word.trim();
    if (!trimmed) {
      report.add(
        PUZZLE_CODES['empty-solution'],
        item.span,
        `This ${noun} of ${key} is empty. Fill it in, or remove it.`,
      );
    } else if (!reportLineBreak(item, trimmed, key, report) && trimmed !== word) {
      const message = `No reply can match the ${noun} ${quoted(word)} of ${key}, since replies lose the spaces at their ends. Write ${quoted(trimmed)}.`;
      report.add(
        PUZZLE_CODES['untypeable-solution'],
        item.span,
        message,
        replaceWith(item.span, JSON.stringify(trimmed), 'Remove the spaces'),
      );
    }
  }
}

function reportLineBreak(node: DocumentNode, text: string, key: string, report: Report): boolean {
  if (!LINE_BREAK.test(text)) return false;
  report.add(
    PUZZLE_CODES['untypeable-solution'],
    node.span,
    `${key} holds a line break, which no reply can. Write it as one line.`,
  );
  return true;
}

function checkCombination(block: DocumentNode, data: CombinationData, report: Report): void {
  const alternates = itemsOf(nodeAt(block, 'alternateSolutions'));
  for (const node of [nodeAt(block, 'solution')!, ...alternates]) {
    const [key, code] = [
      node === nodeAt(block, 'solution') ? 'solution' : 'An entry of alternateSolutions',
      stringOf(node) ?? '',
    ];
    const illegal = illegalSymbol(data, code);
    if (codeSymbols(data, code).length === 0) {
      report.add(
        PUZZLE_CODES['empty-solution'],
        node.span,
        `${key} is empty${code && ' without its separators'}. Give it at least one character.`,
      );
    } else if (!reportLineBreak(node, code, key, report) && illegal !== undefined) {
      const dials = data.validCharacters === undefined ? 'only digits' : `only ${quoted(dialSymbols(data).join(''))}`;
      const asSeparator = /[\p{L}\p{N}]/u.test(illegal) || data.separator ? '' : ', or make it the separator';
      const message = `${key} ${quoted(code)} cannot be entered: it has ${quoted(illegal)}, and the dials show ${dials}. Add it to validCharacters${asSeparator}.`;
      report.add(PUZZLE_CODES['untypeable-solution'], node.span, message);
    }
  }
}

function checkPattern(block: DocumentNode, data: PatternData, report: Report): void {
  const { targetPattern, gridWidth, gridHeight } = data;
  const target = nodeAt(block, 'targetPattern')!;
  const misfits = itemsOf(nodeAt(block, 'elements')).filter((item) => patternCells(stringOf(item) ?? '').length !== 1);
  for (const item of misfits) {
    const message = `${quoted(stringOf(item) ?? '')} in elements must be one character, since each cell is one.`;
    report.add(PUZZLE_CODES['pattern-size'], item.span, message);
  }
  if (!targetPattern) {
    report.add(PUZZLE_CODES['empty-solution'], target.span, 'targetPattern is empty. Write every cell, row by row.');
    return;
  }
  if (reportLineBreak(target, targetPattern, 'targetPattern', report)) return;
  const cells = patternCells(targetPattern).length;
  if (cells !== gridWidth * gridHeight) {
    const message = `targetPattern has ${counted(cells, 'cell')}, but gridWidth × gridHeight is ${gridWidth} × ${gridHeight} = ${gridWidth * gridHeight}.`;
    report.add(PUZZLE_CODES['pattern-size'], target.span, message);
  }
  const illegal = misfits.length === 0 ? illegalCell(data, targetPattern) : undefined;
  if (illegal !== undefined) {
    const message = `targetPattern cannot be entered: it has "${shown(illegal)}", which elements lacks. Add it there.`;
    report.add(PUZZLE_CODES['untypeable-solution'], target.span, message);
  }
}
