import { defineCodes } from '../../documents/report';

/** What can be wrong with a Conduit descriptor, beyond its schema. */
export const BOARD_CODES = defineCodes({
  'board-unfinished': {
    severity: 'error',
    summary: 'Some cells of a Conduit board have no pipe, as while it is being designed.',
    example: 'A cell with "connections": 0.',
  },
  'board-cell': {
    severity: 'error',
    summary: 'A cell of a Conduit board is missing, out of order, a dead end, or labelled as another shape.',
    example: 'A cell with "connections": 5 and "pipeType": "elbow".',
  },
  'board-entry': {
    severity: 'error',
    summary: 'An entry lies off the board, repeats another, contradicts itself, or is met by no pipe.',
    example: 'An entry with "edge": "top" and "dir": "S".',
  },
  'board-join': {
    severity: 'error',
    summary: 'In the solution, an arm meets nothing, or the pipes form more than one system.',
    example: 'A cell with an arm to the east, beside one with no arm to the west.',
  },
  'board-prefill': {
    severity: 'error',
    summary: '`prefilledCells` disagrees with `solutionCells`.',
    example: 'A cell with "isPrefill": true that prefilledCells does not list.',
  },
  'board-hint': {
    severity: 'error',
    summary: 'A hint does not fit its type, lies off the board, or is false in the solution.',
    example: 'A forcedTurn hint on a straight.',
  },
  'board-not-unique': {
    severity: 'error',
    summary: 'The board has more than one solution.',
    example: 'A medium board with its hints taken out.',
  },
  'board-unproved': {
    severity: 'error',
    summary: 'The search for a second solution reached its limit of 50,000 guesses.',
    example: 'A large board with few clues, on which wrong guesses fail only late.',
  },
  'board-over-budget': {
    severity: 'error',
    summary: 'The board has more tees than its `branchBudget`.',
    example: 'A board of four tees with "branchBudget": 3.',
  },
  'board-metadata': {
    severity: 'warning',
    summary: 'The stated difficulty or number of junctions is not that of the board.',
    example: 'A board of three tees with "difficulty": "hard".',
  },
});
