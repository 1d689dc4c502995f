import type {
  ConduitDescriptor,
  DirectionalHint,
  EdgePosition,
  EntryPoint,
  PipeCell,
  PrefilledCell,
} from '../descriptor';
import { cellAtEdge, flowFrom, lineThrough, positionOf, type Grid } from '../grid';
import { ruleOf } from '../hints';
import { DIRECTIONS, EDGES, isJunction, pipeTypeOf, type DirectionMask, type Side } from '../masks';
import { EASY_BRANCH_BUDGET } from '../settings';
import type { Puzzle } from '../solver/puzzle';

export interface Entry {
  cell: number;
  /** The side that leaves the board. */
  side: Side;
}

/** Pipes that fill the board as one system. The first entry is the source. */
export interface Network {
  grid: Grid;
  masks: DirectionMask[];
  entries: Entry[];
}

/** A board between phases. */
export interface Draft extends Network {
  pressures: number[];
  hints: DirectionalHint[];
  locked: number[];
}

/** The part of a descriptor that a phase builds on. */
export type BoardParts = Pick<
  ConduitDescriptor,
  'width' | 'height' | 'entryPoints' | 'solutionCells' | 'directionalHints' | 'prefilledCells'
>;

export function draftFrom({ grid, masks, entries }: Network): Draft {
  return { grid, masks, entries, pressures: flowFrom(grid, masks, entries[0]!.cell), hints: [], locked: [] };
}

export function withClues(
  { grid, masks, entries, pressures }: Draft,
  hints: DirectionalHint[],
  locked: number[],
): Draft {
  return { grid, masks, entries, pressures, hints, locked };
}

export const barePuzzle = ({ grid, masks }: Network): Puzzle => ({ grid, masks, locked: [], rules: [] });

export function draftPuzzle({ grid, masks, locked, hints: drafted }: Draft, hints = drafted): Puzzle {
  return { grid, masks, locked, rules: hints.map((hint) => ruleOf(grid, hint)) };
}

export function countJunctions(masks: readonly DirectionMask[]): number {
  let junctions = 0;
  for (let cell = 0; cell < masks.length; cell++) junctions += Number(isJunction(masks[cell]!));
  return junctions;
}

/** The most arms on any one piece. */
export const mostArms = (masks: readonly DirectionMask[]): number =>
  masks.includes(15) ? 4 : masks.some(isJunction) ? 3 : 2;

/**
 * False proves that easy reasoning finishes the board, and so that it has one solution. Of any cells left open, take
 * those at the ends of the top and bottom rows. Each has two settled sides that meet at a corner, which settles any
 * piece but a tee, and no tee can be two of them, as three sides settle it. So a stall takes four tees.
 */
export const canStall = ({ masks }: Network): boolean => countJunctions(masks) > EASY_BRANCH_BUDGET;

function entryPointOf(grid: Grid, { cell, side }: Entry, order: number): EntryPoint {
  const { edge, index } = lineThrough(grid, cell, side);
  const { r, c } = positionOf(grid, cell);
  return { edge, index, dir: DIRECTIONS[side]!, r, c, role: order === 0 ? 'source' : 'exit' };
}

export const entriesOf = (grid: Grid, points: readonly EdgePosition[]): Entry[] =>
  points.map((point) => ({ cell: cellAtEdge(grid, point), side: EDGES.indexOf(point.edge) }));

export function partsOf({ grid, masks, entries, pressures, hints, locked }: Draft): BoardParts {
  const { width, height } = grid;
  const solutionCells: PipeCell[] = [];
  let junctionId = 0;
  for (let r = 0, cell = 0; r < height; r++) {
    for (let c = 0; c < width; c++, cell++) {
      const connections = masks[cell]!;
      const pipeType = pipeTypeOf(connections);
      const piece: PipeCell = { r, c, connections, pipeType, isPrefill: false, flowPressure: pressures[cell]! };
      if (isJunction(connections)) piece.junctionId = ++junctionId;
      solutionCells.push(piece);
    }
  }
  for (const cell of locked) solutionCells[cell]!.isPrefill = true;
  const prefilledCells: PrefilledCell[] = [];
  for (const { r, c, connections, isPrefill } of solutionCells)
    if (isPrefill) prefilledCells.push({ r, c, connections });
  const entryPoints = entries.map((entry, order) => entryPointOf(grid, entry, order));
  return { width, height, entryPoints, solutionCells, directionalHints: hints, prefilledCells };
}
