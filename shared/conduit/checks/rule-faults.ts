import { counted } from '../../documents/wording';
import type { ConduitDescriptor } from '../descriptor';
import { countJunctions, type BoardParts } from '../generator/draft';
import { OUTSIDE, cellOf, neighbourOf, positionOf } from '../grid';
import { describeHint, nameCell } from '../hints';
import { SIDES, SIDE_NAMES, hasArm } from '../masks';
import { inspect } from '../play/inspect';
import { puzzleOf } from '../solver/puzzle';
import { MAX_SEARCH_GUESSES, findOtherSolution } from '../solver/search';
import { gradeOf } from '../solver/solve';
import { BOARD_CODES } from './codes';
import type { Fault, WrittenBoard } from './written-board';

type ReadableBoard = ConduitDescriptor & Pick<WrittenBoard, 'metadata'>;

/** Where the stated solution breaks the four rules. */
export function* solutionFaults(board: BoardParts): Generator<Fault> {
  const { grid, masks } = puzzleOf(board);
  const { brokenArms, entriesMet, flow, hintsMet } = inspect(board, masks);
  for (const [order, { edge, index }] of board.entryPoints.entries()) {
    const message = `No pipe of the solution meets the entry at ${edge} ${index}.`;
    if (!entriesMet[order]) yield { kind: BOARD_CODES['board-entry'], path: ['entryPoints', order], message };
  }
  for (const [cell, arms] of brokenArms.entries()) {
    for (const side of SIDES.filter((arm) => hasArm(arms, arm))) {
      const fate = neighbourOf(grid, cell, side) === OUTSIDE ? 'leaves the board at no entry' : 'meets no arm';
      const message = `The ${SIDE_NAMES[side]} arm of the piece at ${nameCell(positionOf(grid, cell))} ${fate}.`;
      yield { kind: BOARD_CODES['board-join'], path: ['solutionCells', cell, 'connections'], message };
    }
  }
  const dry = flow.indexOf(0);
  if (dry >= 0 && entriesMet[0] && brokenArms.every((arms) => arms === 0)) {
    const message = `The pipes form more than one system: nothing joins ${nameCell(positionOf(grid, dry))} to the source.`;
    yield { kind: BOARD_CODES['board-join'], path: ['solutionCells', dry], message };
  }
  for (const [index, hint] of board.directionalHints.entries()) {
    const fitsPiece =
      hint.type !== 'forcedTurn' || board.solutionCells[cellOf(grid, hint.target)]!.pipeType === 'elbow';
    if (hintsMet[index] && fitsPiece) continue;
    const message = fitsPiece
      ? `This ${hint.type} hint is false in the solution. It says: ${describeHint(hint)}`
      : 'A forcedTurn hint needs an elbow, and its target is another shape.';
    yield { kind: BOARD_CODES['board-hint'], path: ['directionalHints', index], message };
  }
}

/** For a board whose solution is sound: whether it is the only one, and whether the metadata is true. */
export function* proofFaults(board: ReadableBoard): Generator<Fault> {
  const puzzle = puzzleOf(board);
  const grade = gradeOf(puzzle);
  const doubt = grade ? undefined : uniquenessFault(board);
  if (doubt) yield doubt;

  const { difficulty, junctions, branchBudget } = board.metadata;
  const tees = board.solutionCells.filter(({ pipeType }) => pipeType === 'tee').length;
  if (tees > branchBudget) {
    const message = `branchBudget is ${branchBudget}, but the board has ${counted(tees, 'tee')}.`;
    yield { kind: BOARD_CODES['board-over-budget'], path: ['metadata', 'branchBudget'], message };
  }
  const kind = BOARD_CODES['board-metadata'];
  const correct = countJunctions(puzzle.masks);
  if (junctions !== undefined && junctions !== correct) {
    const message = `junctions is ${junctions}, but the board has ${correct}.`;
    yield { kind, path: ['metadata', 'junctions'], message, correct };
  }
  if (difficulty !== undefined && difficulty !== grade && !doubt) {
    const truth = grade
      ? `the weakest reasoning that finishes the board is "${grade}"`
      : 'not even hard reasoning finishes the board';
    const message = `difficulty is "${difficulty}", but ${truth}.`;
    yield { kind, path: ['metadata', 'difficulty'], message, correct: grade };
  }
}

function uniquenessFault(board: ReadableBoard): Fault | undefined {
  const puzzle = puzzleOf(board);
  const { other, gaveUp } = findOtherSolution(puzzle);
  if (other) {
    const cell = other.findIndex((mask, at) => mask !== puzzle.masks[at]);
    const message =
      `The board is not unique: it has more than one solution. In another, the piece at ${nameCell(positionOf(board, cell))} ` +
      `has connections ${other[cell]}. Prefill it, or add a hint.`;
    return { kind: BOARD_CODES['board-not-unique'], path: ['solutionCells', cell], message };
  }
  if (!gaveUp) return undefined;
  const limit = MAX_SEARCH_GUESSES.toLocaleString('en');
  const message = `The board could not be proved to have one solution within the limit of ${limit} guesses. Prefill more cells.`;
  return { kind: BOARD_CODES['board-unproved'], path: ['prefilledCells'], message };
}
