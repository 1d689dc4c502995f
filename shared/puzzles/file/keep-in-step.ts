// Some values of a puzzle depend on others. A form changes one, and this brings the rest along in the same edit.
import { isObject, isSameValue } from '../../documents/values';
import type { PatternData, PuzzleDefinition } from '../definition';
import { patternCells, patternRows, patternSymbols } from '../mechanics/pattern';
import { BLOCK_KEYS, BLOCKS_OF_TYPE, GENERATOR_KEYS, type BlockKey } from './check-solution';
import { STARTERS } from './puzzle-edits';

/** A puzzle as its text has it, so any value may be of any type. */
export type WrittenPuzzle = Record<string, unknown>;

/** A larger grid is not painted, and its pattern is not laid out again. */
const MOST_PAINTED_CELLS = 2500;

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

export function isPaintable(data: unknown): data is PatternData {
  if (!isObject(data) || typeof data.targetPattern !== 'string' || !isTextList(data.elements ?? [])) return false;
  const sides = [data.gridWidth, data.gridHeight].filter((side): side is number => Number.isInteger(side));
  return sides.length === 2 && Math.min(...sides) > 0 && sides[0]! * sides[1]! <= MOST_PAINTED_CELLS;
}

export const blocksFor = (type: unknown): BlockKey[] =>
  Object.entries(BLOCKS_OF_TYPE).find(([name]) => name.toLowerCase() === String(type).toLowerCase())?.[1] ?? [];

export const starterBlock = (key: BlockKey): unknown =>
  (Object.assign({ conduitData: { size: 5 } }, ...Object.values(STARTERS)) as PuzzleDefinition)[key];

/** Each cell keeps its place as the grid changes. A symbol that is renamed is renamed in the grid, and one that goes is wiped. */
function repainted(before: PatternData, after: PatternData): string {
  const [were, are] = [before.elements ?? [], after.elements ?? []];
  const [blank = '.'] = patternSymbols(after);
  const successorOf = (symbol: string): string => {
    if (are.length === 0 || are.includes(symbol) || !were.includes(symbol)) return symbol;
    const renamed = are.length === were.length ? are[were.indexOf(symbol)]! : blank;
    return patternCells(renamed).length === 1 ? renamed : symbol;
  };
  const rows = patternRows(before.targetPattern, before.gridWidth);
  return Array.from({ length: after.gridWidth * after.gridHeight }, (_, cell) =>
    successorOf(rows[Math.floor(cell / after.gridWidth)]?.[cell % after.gridWidth] ?? blank),
  ).join('');
}

function withOneBlock(before: WrittenPuzzle, after: WrittenPuzzle): WrittenPuzzle {
  const suitable = blocksFor(after.type);
  const written = BLOCK_KEYS.filter((key) => after[key] !== undefined);
  const added = written.find((key) => before[key] === undefined);
  const isRetyped = after.type !== before.type && written.length > 0 && suitable.length > 0;
  const kept = added ?? (isRetyped ? (written.find((key) => suitable.includes(key)) ?? suitable[0]) : undefined);
  if (!kept) return after;
  const others = Object.fromEntries(written.map((key) => [key, undefined]));
  return { ...after, ...others, [kept]: after[kept] ?? starterBlock(kept) };
}

const ordersOf = (hints: unknown): unknown[] =>
  Array.isArray(hints) ? hints.map((hint: unknown) => isObject(hint) && hint.order) : [];

const gridOf = ({ gridWidth, gridHeight, elements }: PatternData) => [gridWidth, gridHeight, elements];

function withPatternInStep(was: PatternData, is: PatternData): PatternData {
  if (is.elements && !was.elements) return { ...is, elements: [...new Set([...patternSymbols(was), ...is.elements])] };
  const fits = (data: PatternData) => patternCells(data.targetPattern).length === data.gridWidth * data.gridHeight;
  // A grid that did not fit its pattern is being given the size that does.
  return fits(is) && !fits(was) ? is : { ...is, targetPattern: repainted(was, is) };
}

export function keptInStep(before: WrittenPuzzle, changed: WrittenPuzzle): WrittenPuzzle {
  const after = { ...withOneBlock(before, changed) };
  const { hints, patternData, conduitData } = after;
  const list: unknown[] = Array.isArray(hints) ? hints : [];
  if (!isSameValue(ordersOf(hints), ordersOf(before.hints))) {
    after.hints = hints && list.map((hint, index) => (isObject(hint) ? { ...hint, order: index + 1 } : hint));
    after.hasHints = list.length > 0 || undefined;
  }
  const [was, is] = [before.patternData, patternData];
  if (
    isPaintable(was) &&
    isPaintable(is) &&
    was.targetPattern === is.targetPattern &&
    !isSameValue(gridOf(was), gridOf(is))
  ) {
    after.patternData = withPatternInStep(was, is);
  }
  if (isObject(conduitData) && conduitData.board !== undefined && !isSameValue(conduitData, before.conduitData)) {
    after.conduitData = { ...conduitData, ...Object.fromEntries(GENERATOR_KEYS.map((key) => [key, undefined])) };
  }
  return after;
}
