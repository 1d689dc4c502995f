// A design as the text of a board file.
import * as v from 'valibot';
import { openForEditing, parseLatest } from '../../documents/edit/editable';
import { planRemoveValue } from '../../documents/edit/edits';
import { formatFlow } from '../../documents/edit/format-value';
import { nodeAt, plainValue } from '../../documents/nodes';
import { formValueOf } from '../../documents/schema/form-fields';
import type { SourceFile, TextEdit } from '../../documents/types';
import { isObject, isSameValue } from '../../documents/values';
import { BOARD_SCHEMA } from '../checks/check-board';
import { holdsCell, holdsLine, hintFault } from '../checks/shape-faults';
import type { DirectionalHint } from '../descriptor';
import { countJunctions, mostArms } from '../generator/draft';
import { boardSeed } from '../generator/phase-helper';
import { cellOf } from '../grid';
import { EDGES } from '../masks';
import { MAX_BOARD_SIZE, MIN_BOARD_SIZE } from '../settings';
import { MOST_ENTRIES, designOf, partsOfDesign, type BoardDesign } from '../design';

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const place = whole(0, MAX_BOARD_SIZE - 1);
const side = whole(MIN_BOARD_SIZE, MAX_BOARD_SIZE);
const cell = { r: place, c: place };
const line = { edge: v.picklist(EDGES), index: place };

/** Less than the board's schema asks, since a design may be unfinished. */
const drawable = v.object({
  width: side,
  height: side,
  entryPoints: v.pipe(v.array(v.object(line)), v.maxLength(MOST_ENTRIES)),
  solutionCells: v.array(v.object({ ...cell, connections: whole(0, 15) })),
  directionalHints: v.array(
    v.object({
      type: v.picklist(['edgeCount', 'forcedTurn', 'flowMatch']),
      target: v.partial(v.object({ ...line, ...cell })),
      value: v.union([whole(0, MAX_BOARD_SIZE), v.string()]),
      pair: v.optional(v.object({ ...cell, same: v.boolean() })),
      reason: v.optional(v.string()),
    }),
  ),
  prefilledCells: v.array(v.object(cell)),
});

/** Undefined if the text cannot be drawn as a board. The validator says why. */
export function readDesign(file: SourceFile): BoardDesign | undefined {
  const { root } = parseLatest(file);
  const parsed = v.safeParse(drawable, root && formValueOf(BOARD_SCHEMA, BOARD_SCHEMA, root));
  if (!parsed.success) return undefined;
  const board = parsed.output;
  const fits =
    board.solutionCells.length === board.width * board.height &&
    board.solutionCells.every((piece, index) => cellOf(board, piece) === index) &&
    board.entryPoints.every((entry) => holdsLine(board, entry)) &&
    board.prefilledCells.every((piece) => holdsCell(board, piece)) &&
    board.directionalHints.every((hint) => !hintFault(board, hint));
  return fits ? designOf({ ...board, directionalHints: board.directionalHints as DirectionalHint[] }) : undefined;
}

/** The tier is left out: it takes a search, and is worked out when the file is read. */
const fieldsOf = (design: BoardDesign) => ({
  ...partsOfDesign(design),
  phaseTrace: [],
  metadata: { junctions: countJunctions(design.masks), branchFactor: mostArms(design.masks) },
});

/** A list has a line for each item, so that a stroke shows as a few changed lines. */
function format(value: unknown): string {
  if (!Array.isArray(value) || !value.some(isObject)) return formatFlow(value, 'json');
  return `[\n${value.map((item) => `    ${formatFlow(item, 'json')}`).join(',\n')}\n  ]`;
}

export function newBoardText(puzzleId: string, design: BoardDesign): string {
  const fields = Object.entries({ puzzleId, seed: boardSeed(puzzleId), ...fieldsOf(design) });
  return `{\n${fields.map(([key, value]) => `  "${key}": ${format(value)}`).join(',\n')}\n}\n`;
}

/** Rewrites the values that differ. A generated board that is changed no longer claims to be generated. */
export function planDesign(file: SourceFile, design: BoardDesign): TextEdit[] {
  const { root } = openForEditing(file);
  const edits = Object.entries(fieldsOf(design)).flatMap(([key, value]) => {
    const node = nodeAt(root, key);
    return node && !isSameValue(plainValue(node), value) ? { ...node.span, text: format(value) } : [];
  });
  return [...edits, ...planRemoveValue(file, ['generatorVersion'])];
}
