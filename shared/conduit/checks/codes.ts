import { defineCodes } from '../../documents/report';

/** What can be wrong with a Conduit descriptor, beyond its schema. */
export const BOARD_CODES = defineCodes({
  'board-unfinished': {
    severity: 'error',
    summary: 'Some cells of a Conduit board have no pipe, as while it is being designed.',
  },
  'board-cell': {
    severity: 'error',
    summary: 'A cell of a Conduit board is missing, out of order, a dead end, or labelled as another shape.',
  },
  'board-entry': {
    severity: 'error',
    summary: 'An entry lies off the board, repeats another, contradicts itself, or is met by no pipe.',
  },
  'board-join': {
    severity: 'error',
    summary: 'In the solution, an arm meets nothing, or the pipes form more than one system.',
  },
  'board-prefill': {
    severity: 'error',
    summary: '`prefilledCells` disagrees with `solutionCells`.',
  },
  'board-hint': {
    severity: 'error',
    summary: 'A hint does not fit its type, lies off the board, or is false in the solution.',
  },
  'board-not-unique': {
    severity: 'error',
    summary: 'The board has more than one solution.',
  },
  'board-unproved': {
    severity: 'error',
    summary: 'The search for a second solution reached its limit of 50,000 guesses.',
  },
  'board-over-budget': {
    severity: 'error',
    summary: 'The board has more tees than its `branchBudget`.',
  },
  'board-metadata': {
    severity: 'warning',
    summary: 'The stated difficulty or number of junctions is not that of the board.',
  },
});
