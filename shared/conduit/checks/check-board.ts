import schema from '../../../config/schemas/conduit-board.schema.json';
import validate from '../../../config/schemas/conduit-board.schema.json?validator';
import { checkSchema } from '../../documents/schema/check-schema';
import { entryOf, itemsOf, nodeAt, numberOf, writtenSpan, type DocumentNode } from '../../documents/nodes';
import { replaceWith, type Report } from '../../documents/report';
import type { Schema } from '../../documents/schema/schema';
import type { Span, ValuePath } from '../../documents/types';
import type { ConduitDescriptor } from '../descriptor';
import { designOf, partsOfDesign } from '../design';
import { countJunctions, mostArms } from '../generator/draft';
import { puzzleOf } from '../solver/puzzle';
import { gradeOf } from '../solver/solve';
import { describeEmptyCells } from '../words';
import { BOARD_CODES } from './codes';
import { proofFaults, solutionFaults } from './rule-faults';
import { shapeFaults } from './shape-faults';
import type { Fault, WrittenBoard } from './written-board';

export const BOARD_SCHEMA: Schema = schema;

export const BOARD_KEYS = ['solutionCells', 'directionalHints', 'prefilledCells'];

/** Any one key will do, so that a descriptor that has lost another is still reported. */
export const isBoard = (root: DocumentNode): boolean => BOARD_KEYS.some((key) => entryOf(root, key));

/** Each stage relies on those before it, so the first that finds anything is the last to run. */
function boardFaults(written: WrittenBoard): Fault[] {
  const misshapen = [...shapeFaults(written)];
  if (misshapen.length > 0) return misshapen;
  const board = written as ConduitDescriptor;
  const unsound = [...solutionFaults(board)];
  return unsound.length > 0 ? unsound : [...proofFaults(board)];
}

/** Fills in what a file may leave out. A board that only a search can finish counts as hard. */
function completed(written: ConduitDescriptor): ConduitDescriptor {
  const { generatorVersion, puzzleId, seed, phaseTrace } = written;
  const design = designOf(written);
  const parts = partsOfDesign(design);
  const junctions = countJunctions(design.masks);
  const metadata = {
    difficulty: gradeOf(puzzleOf(parts)) ?? 'hard',
    junctions,
    branchFactor: mostArms(design.masks),
    branchBudget: written.metadata.branchBudget ?? junctions,
  };
  return { generatorVersion: generatorVersion ?? 0, puzzleId, seed, ...parts, phaseTrace, metadata };
}

/** Checks a board file against its schema and the rules, and proves that it has one solution. Gives a sound board. */
export function checkBoard(root: DocumentNode, report: Report): ConduitDescriptor | undefined {
  // One error, where the schema would give one for each cell.
  const empty = itemsOf(nodeAt(root, 'solutionCells')).filter((cell) => numberOf(nodeAt(cell, 'connections')) === 0);
  if (empty.length > 0) {
    report.add(BOARD_CODES['board-unfinished'], spanAt(root, ['solutionCells']), describeEmptyCells(empty.length));
    return undefined;
  }
  const errorsBefore = report.errors.length;
  const written = checkSchema(root, { schema, validate }, report) as WrittenBoard;
  if (report.errors.length > errorsBefore) return undefined;
  for (const { kind, path, message, correct } of boardFaults(written)) {
    const span = spanAt(root, path);
    report.add(kind, span, message, correct === undefined ? undefined : replaceWith(span, JSON.stringify(correct)));
  }
  return root.flawed || report.errors.length > errorsBefore ? undefined : completed(written as ConduitDescriptor);
}

/** A whole list is marked by its key, or it would underline most of the file. */
function spanAt(root: DocumentNode, path: ValuePath): Span {
  const key = path.length === 1 ? entryOf(root, path[0]!)?.keyNode : undefined;
  return writtenSpan(key ?? nodeAt(root, ...path) ?? root);
}
