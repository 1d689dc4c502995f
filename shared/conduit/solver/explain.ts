import { capitalised, listed } from '../../documents/wording';
import { positionOf } from '../grid';
import { nameCell } from '../hints';
import { armCount, pipeTypeOf, type DirectionMask } from '../masks';
import type { ConduitDifficulty } from '../options';
import { nameArms } from '../words';
import { essentialFacts, factsAbout, type Fact } from './facts';
import { assume, type Contradiction, type Reach } from './propagate';
import { puzzleOf, type BoardFacts, type Puzzle } from './puzzle';
import { isSettled, masksIn, possibleArms, rotationsOf, type Rotations } from './rotations';

/** One step of a solution that a person can follow. */
export interface Deduction {
  cell: number;
  /** The ways that the piece may lie after this step; one when it is settled. */
  remaining: DirectionMask[];
  /** The weakest reasoning that makes the step. */
  tier: ConduitDifficulty;
  reason: string;
  /** The other cells that the step reads. */
  evidence: number[];
  /** The board's hints that it uses, by index. */
  hints: number[];
}

/** Solves a board step by step, always by the weakest reasoning that gets further. Prefilled cells take no step. */
export function explainBoard(board: BoardFacts): Deduction[] {
  const explainer = new Explainer(board);
  const steps: Deduction[] = [];
  for (let step; (step = explainer.takeStep());) steps.push(step);
  return withoutDeadEnds(steps);
}

/** A step that only narrows a piece stays if a later step builds on it. */
function withoutDeadEnds(steps: Deduction[]): Deduction[] {
  const needed = new Set<number>();
  const kept = [];
  for (const step of steps.toReversed()) {
    if (step.remaining.length > 1 && step.tier !== 'hard' && !needed.has(step.cell)) continue;
    kept.push(step);
    // A step states all of its facts again, so it needs no earlier step on its own cell.
    needed.delete(step.cell);
    for (const cell of step.evidence) needed.add(cell);
  }
  return kept.reverse();
}

const VERBS = { straight: 'runs', elbow: 'joins', tee: 'points', cross: 'points' };

const pose = (mask: DirectionMask): string => `${VERBS[pipeTypeOf(mask)]} ${nameArms(mask)}`;

/** What is true of every rotation left, as the end of a sentence. */
function conclusion(left: Rotations): string {
  const masks = masksIn(left);
  if (masks.length === 1) return pose(masks[0]!);
  const had = masks.reduce((shared, mask) => shared & mask);
  const lacked = 15 ^ possibleArms(left);
  const claims = [
    ...(had ? [`${armCount(had) > 1 ? 'arms' : 'an arm'} to the ${nameArms(had)}`] : []),
    ...(lacked ? [`${had ? 'none' : 'no arm'} to the ${nameArms(lacked)}`] : []),
  ];
  return claims.length > 0 ? `has ${listed(claims)}` : 'lies some other way';
}

class Explainer {
  private readonly puzzle: Puzzle;
  private readonly rotations: Rotations[];
  /** What trials have left of each piece. Everything else known of it can be read off the board again. */
  private readonly survivors: Rotations[];
  private last = 0;

  constructor(private readonly board: BoardFacts) {
    this.puzzle = puzzleOf(board);
    this.survivors = this.puzzle.masks.map(rotationsOf);
    for (const cell of this.puzzle.locked) this.survivors[cell] = 1 << this.puzzle.masks[cell]!;
    this.rotations = [...this.survivors];
  }

  takeStep(): Deduction | undefined {
    const cells = this.openCellsByNearness();
    const step =
      this.deduce(cells, 'settled', true) ??
      this.deduce(cells, 'shared', true) ??
      this.deduce(cells, 'shared', false) ??
      this.tryRotations(cells);
    if (step) this.last = step.cell;
    return step;
  }

  /** Staying near the last step makes the solution easy to follow. */
  private openCellsByNearness(): number[] {
    const from = positionOf(this.board, this.last);
    const distances = this.board.solutionCells.map(({ r, c }) => Math.abs(r - from.r) + Math.abs(c - from.c));
    return [...this.rotations.keys()]
      .filter((cell) => !isSettled(this.rotations[cell]!))
      .sort((a, b) => distances[a]! - distances[b]!);
  }

  private deduce(cells: number[], reach: Reach, mustSettle: boolean): Deduction | undefined {
    for (const cell of cells) {
      const facts = factsAbout(this.puzzle, this.board.directionalHints, this.rotations, cell, reach);
      const left = facts.reduce((rotations, { allows }) => rotations & allows, this.survivors[cell]!);
      if (mustSettle ? !isSettled(left) : left === this.rotations[cell]) continue;
      this.rotations[cell] = left;
      return this.describe(cell, essentialFacts(facts, this.survivors[cell]!), reach);
    }
    return undefined;
  }

  private describe(cell: number, facts: Fact[], reach: Reach): Deduction {
    const mask = this.puzzle.masks[cell]!;
    const clauses = facts.map(({ words }) => words);
    if (this.survivors[cell] !== rotationsOf(mask)) clauses.push('a trial has ruled out another way');
    return {
      cell,
      remaining: masksIn(this.rotations[cell]!),
      tier: reach === 'settled' ? 'easy' : 'medium',
      reason: `${capitalised(listed(clauses))}, so ${this.name(cell)} ${conclusion(this.rotations[cell]!)}.`,
      evidence: facts.flatMap(({ cells }) => cells),
      hints: facts.flatMap(({ hint }) => hint ?? []),
    };
  }

  /** Of the trials that fail, the one with the shortest chain to follow. */
  private tryRotations(cells: number[]): Deduction | undefined {
    let best: { cell: number; mask: number; forced: number[]; contradiction: Contradiction } | undefined;
    for (const cell of cells) {
      for (const mask of masksIn(this.rotations[cell]!)) {
        const { rotations, contradiction } = assume(this.puzzle, this.rotations, cell, mask);
        if (!contradiction) continue;
        const forced = cells.filter((other) => other !== cell && rotations[other] !== this.rotations[other]);
        if (!best || forced.length < best.forced.length) best = { cell, mask, forced, contradiction };
      }
    }
    if (!best) return undefined;
    const { cell, mask, forced, contradiction } = best;
    this.survivors[cell]! &= ~(1 << mask);
    const left = (this.rotations[cell]! &= ~(1 << mask));
    const outcome = isSettled(left) ? `So it ${conclusion(left)}.` : 'So it lies some other way.';
    return {
      cell,
      remaining: masksIn(left),
      tier: 'hard',
      reason: `Suppose that ${this.name(cell)} ${pose(mask)}. Following that through ${this.failure(contradiction)}. ${outcome}`,
      evidence: forced,
      hints: contradiction.kind === 'hint' ? [contradiction.rule] : [],
    };
  }

  private failure(contradiction: Contradiction): string {
    if (contradiction.kind === 'split') return 'cuts the pipes into separate systems';
    if (contradiction.kind === 'mismatch') {
      return `leaves no way for the piece at ${nameCell(positionOf(this.board, contradiction.cell))} to fit`;
    }
    const hint = this.board.directionalHints[contradiction.rule]!;
    if (hint.type !== 'edgeCount') return `breaks the hint at ${nameCell(hint.target)}`;
    const line = hint.target.edge === 'top' || hint.target.edge === 'bottom' ? 'column' : 'row';
    return `breaks the count of ${hint.value} in ${line} ${hint.target.index}`;
  }

  private name(cell: number): string {
    return `the ${pipeTypeOf(this.puzzle.masks[cell]!)} at ${nameCell(positionOf(this.board, cell))}`;
  }
}
