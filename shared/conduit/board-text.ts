import type { ConduitDescriptor } from './descriptor';
import { describeHint, nameCell } from './hints';
import { hasArm, type DirectionMask, type Edge } from './masks';

const CELL_WIDTH = 4;
const RULER_WIDTH = 3;
/** By mask; the game has no empty cells or dead ends. */
const PIECES = '   └ │┌├ ┘─┴┐┤┬┼';
const FIXED_PIECES = '   ╚ ║╔╠ ╝═╩╗╣╦╬';
const ARROWS: Record<Edge, { source: string; exit: string }> = {
  top: { source: 'v', exit: '^' },
  right: { source: '<', exit: '>' },
  bottom: { source: '^', exit: 'v' },
  left: { source: '>', exit: '<' },
};

/** A board for a terminal, with its entries and hints in words. Without `masks`, it shows the solution. */
export function boardText(board: ConduitDescriptor, masks?: readonly DirectionMask[]): string {
  const { width, height, solutionCells, entryPoints, directionalHints } = board;
  const arrow = (edge: Edge, index: number): string => {
    const entry = entryPoints.find((other) => other.edge === edge && other.index === index);
    return entry ? ARROWS[edge][entry.role] : ' ';
  };
  const acrossColumns = (textAt: (c: number) => string): string =>
    ' '.repeat(RULER_WIDTH + 1) + Array.from({ length: width }, (_, c) => ` ${textAt(c)}`.padEnd(CELL_WIDTH)).join('');
  const row = (r: number): string => {
    const pieces = solutionCells.slice(r * width, (r + 1) * width).map(({ c, connections, isPrefill }) => {
      const mask = masks?.[r * width + c] ?? connections;
      const set = isPrefill ? FIXED_PIECES : PIECES;
      const arm = (side: number): string => (hasArm(mask, side) ? set[10]! : ' ');
      return arm(3) + set[mask] + arm(1).repeat(CELL_WIDTH - 2);
    });
    return `${String(r).padStart(RULER_WIDTH - 1)} ${arrow('left', r)}${pieces.join('')}${arrow('right', r)}`;
  };
  const places = entryPoints.map((entry) => `${entry.role} at ${nameCell(entry)} (${entry.edge})`);
  const lines = [
    acrossColumns(String),
    acrossColumns((c) => arrow('top', c)),
    ...Array.from({ length: height }, (_, r) => row(r)),
    acrossColumns((c) => arrow('bottom', c)),
    `Entries: ${places.join('; ')}.`,
    'Double lines are prefilled.',
    ...directionalHints.map((hint) => `Hint: ${describeHint(hint)}`),
  ];
  return lines
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n');
}
