import type { PhaseRecord } from '../random/phase-record';
import type { Direction, DirectionMask, Edge, PipeType } from './masks';
import type { ConduitDifficulty } from './options';

/** Raise it whenever any id and options give a different descriptor. */
export const CONDUIT_GENERATOR_VERSION = 1;

/** Row and column, from 0 at the top left. */
export interface CellPosition {
  r: number;
  c: number;
}

/** A column for `top` and `bottom`, a row for `left` and `right`. */
export interface EdgePosition {
  edge: Edge;
  index: number;
}

export interface EntryPoint extends EdgePosition, CellPosition {
  /** Points out of the board. */
  dir: Direction;
  role: 'source' | 'exit';
}

export interface PrefilledCell extends CellPosition {
  connections: DirectionMask;
}

export interface PipeCell extends PrefilledCell {
  pipeType: PipeType;
  isPrefill: boolean;
  /** 1 plus the pipe distance from the source. */
  flowPressure: number;
  /** Tees and crosses only, counted from 1 in reading order. */
  junctionId?: number;
}

/** Exactly `value` cells of the line have an arm towards its edge. */
export interface EdgeCountHint {
  type: 'edgeCount';
  target: EdgePosition;
  value: number;
  reason?: string;
}

/** The cell is an elbow with an arm towards `value`. */
export interface ForcedTurnHint {
  type: 'forcedTurn';
  target: CellPosition;
  value: Direction;
  reason?: string;
}

/** The cell has an arm towards `value`; or, with a pair, the two cells agree or differ on that arm. */
export interface FlowMatchHint {
  type: 'flowMatch';
  target: CellPosition;
  value: Direction;
  pair?: CellPosition & { same: boolean };
  reason?: string;
}

export type DirectionalHint = EdgeCountHint | ForcedTurnHint | FlowMatchHint;

export type ConduitPhase = 'skeleton' | 'constraints' | 'clues';

export interface ConduitPhaseRecord extends PhaseRecord {
  phase: ConduitPhase;
  /** The skeleton's retry counter, from 0. */
  attempt?: number;
}

export interface ConduitMetadata {
  difficulty: ConduitDifficulty;
  /** Tees and crosses. */
  junctions: number;
  /** The most arms on any one piece. */
  branchFactor: number;
  /** The most junctions that the board was allowed. */
  branchBudget: number;
}

/** A finished board. It has exactly one solution. */
export interface ConduitDescriptor {
  /** 0 on a board that was made by hand. */
  generatorVersion: number;
  puzzleId: string;
  seed: number;
  width: number;
  height: number;
  /** The first is the source. */
  entryPoints: EntryPoint[];
  /** Row by row. */
  solutionCells: PipeCell[];
  directionalHints: DirectionalHint[];
  prefilledCells: PrefilledCell[];
  phaseTrace: ConduitPhaseRecord[];
  metadata: ConduitMetadata;
}
