import { OUTSIDE, filled, isOneSystem, neighbourOf } from '../grid';
import type { ArmRule } from '../hints';
import { opposite } from '../masks';
import type { Puzzle } from './puzzle';
import {
  agreeingOn,
  isSettled,
  mayHaveArm,
  mayLackArm,
  possibleArms,
  rotationsOf,
  withArm,
  type Rotations,
} from './rotations';

/** Which pieces a deduction may read: only settled ones, or also what an unsettled one's rotations share. */
export type Reach = 'settled' | 'shared';

export type Contradiction = { kind: 'mismatch'; cell: number } | { kind: 'hint'; rule: number } | { kind: 'split' };

/** What the border and the locks leave of each piece. */
export function startingRotations({ grid, masks, locked }: Puzzle): Rotations[] {
  const rotations = filled(grid.cellCount, 0);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    rotations[cell] = rotationsOf(masks[cell]!) & agreeingOn(grid.borders[cell]!, masks[cell]!);
  }
  for (const cell of locked) rotations[cell] = 1 << masks[cell]!;
  return rotations;
}

/** The rotations that a hint allows one of its cells, given what is known of the others. */
export function allowedByRule(rule: ArmRule, rotations: readonly Rotations[], cell: number, reach: Reach): Rotations {
  let fewest = 0;
  let most = 0;
  for (const other of rule.cells) {
    if (other === cell) continue;
    const unread = reach === 'settled' && !isSettled(rotations[other]!);
    if (!unread && !mayLackArm(rotations[other]!, rule.side)) fewest++;
    if (unread || mayHaveArm(rotations[other]!, rule.side)) most++;
  }
  const othersCounts = (2 << most) - (1 << fewest);
  return (
    (rule.counts & othersCounts ? withArm(rule.side, false) : 0) |
    (rule.counts & (othersCounts << 1) ? withArm(rule.side, true) : 0)
  );
}

/**
 * Narrows `rotations` in place until neighbours and hints say no more.
 * `changed` names the one cell that differs from an earlier result; without it, every cell is read.
 */
export function propagate(
  { grid, rules }: Puzzle,
  rotations: Rotations[],
  reach: Reach,
  changed?: number,
): Contradiction | undefined {
  const readsAll = reach === 'shared';
  const pending = changed === undefined ? [] : [changed];
  if (changed === undefined) {
    for (let cell = 0; cell < grid.cellCount; cell++) if (readsAll || isSettled(rotations[cell]!)) pending.push(cell);
  }
  const narrow = (cell: number, allowed: Rotations): boolean => {
    const left = rotations[cell]! & allowed;
    if (left === rotations[cell]) return true;
    rotations[cell] = left;
    if (readsAll || isSettled(left)) pending.push(cell);
    return left !== 0;
  };

  do {
    while (pending.length > 0) {
      const cell = pending.pop()!;
      for (let side = 0; side < 4; side++) {
        const next = neighbourOf(grid, cell, side);
        const arm = mayHaveArm(rotations[cell]!, side);
        if (next === OUTSIDE || arm === mayLackArm(rotations[cell]!, side)) continue;
        if (!narrow(next, withArm(opposite(side), arm))) return { kind: 'mismatch', cell: next };
      }
    }
    for (let index = 0; index < rules.length; index++) {
      const rule = rules[index]!;
      for (const cell of rule.cells) {
        if (!narrow(cell, allowedByRule(rule, rotations, cell, reach))) return { kind: 'hint', rule: index };
      }
    }
  } while (pending.length > 0);
  return undefined;
}

/** Lays one piece one way, in a copy, and follows what that forces. */
export function assume(
  puzzle: Puzzle,
  rotations: readonly Rotations[],
  cell: number,
  mask: number,
): { rotations: Rotations[]; contradiction?: Contradiction } {
  const assumed = rotations.slice();
  assumed[cell] = 1 << mask;
  const contradiction = propagate(puzzle, assumed, 'shared', cell);
  if (contradiction) return { rotations: assumed, contradiction };
  const canJoinUp = isOneSystem(puzzle.grid, assumed.map(possibleArms));
  return { rotations: assumed, contradiction: canJoinUp ? undefined : { kind: 'split' } };
}
