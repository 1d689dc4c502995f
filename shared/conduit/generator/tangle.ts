import { randomBelow, type SeededRandom } from '../../random/seeded-random';
import { isOneSystem, neighbourOf, toggleJoin, type Grid } from '../grid';
import { armCount, hasArm, type DirectionMask, type Side } from '../masks';
import type { ConduitDifficulty } from '../options';
import { openCells, weakerTier } from '../solver/solve';
import { barePuzzle, countJunctions, type Network } from './draft';

const CHANGES_PER_CELL = 200;
const SMALLEST_AREA = 5;
/** Junctions hold off easy reasoning only where they crowd together. */
const JUNCTIONS_PER_CELL = 0.45;
const OPEN_CELLS_PER_JUNCTION = 0.6;

/** How many cells the reasoning of the tier below must leave open on a finished board. */
export const leastOpenCells = (junctions: number): number => Math.max(4, Math.floor(junctions * 0.35));

interface Area {
  top: number;
  left: number;
  size: number;
}

interface Join {
  cell: number;
  side: Side;
}

/**
 * Rewires a network in place until the tier below leaves many cells open, and the tier's own reasoning needs a hint.
 * A change is kept when the board stays legal and no easier. False when the changes run out first.
 */
export function tangle(network: Network, tier: ConduitDifficulty, budget: number, random: SeededRandom): boolean {
  const { grid, masks } = network;
  const puzzle = barePuzzle(network);
  const weaker = weakerTier(tier)!;
  const area = pickArea(grid, budget, random);
  const target = Math.min(Math.ceil(budget * OPEN_CELLS_PER_JUNCTION), (grid.width - 2) ** 2 - 1);
  let best = 0;
  for (let changes = area.size * area.size * CHANGES_PER_CELL; changes > 0; changes--) {
    const joins = pickChange(grid, area, random);
    if (!applyIfLegal(network, joins, budget)) continue;
    const open = openCells(puzzle, weaker).length;
    if (Math.min(open, target) < best) {
      toggleAll(grid, masks, joins);
      continue;
    }
    best = Math.min(open, target);
    if (best === target && openCells(puzzle, tier).length > 0) return true;
  }
  return false;
}

/** A square just large enough for the budget, so that a small budget is not spread thin over a large board. */
function pickArea({ width }: Grid, budget: number, random: SeededRandom): Area {
  let size = SMALLEST_AREA;
  while (size < width && size * size * JUNCTIONS_PER_CELL < budget) size++;
  return { top: randomBelow(random, width - size + 1), left: randomBelow(random, width - size + 1), size };
}

/** One join of a 2×2 block, or all four. */
function pickChange(grid: Grid, { top, left, size }: Area, random: SeededRandom): Join[] {
  const cell = (top + randomBelow(random, size - 1)) * grid.width + left + randomBelow(random, size - 1);
  const across = cell + grid.width + 1;
  const block = [
    { cell, side: 1 },
    { cell, side: 2 },
    { cell: across, side: 0 },
    { cell: across, side: 3 },
  ];
  return random() < 0.5 ? block : [block[randomBelow(random, 4)]!];
}

function toggleAll(grid: Grid, masks: DirectionMask[], joins: Join[]): void {
  for (const { cell, side } of joins) toggleJoin(grid, masks, cell, side);
}

function applyIfLegal({ grid, masks }: Network, joins: Join[], budget: number): boolean {
  const cuts = joins.some(({ cell, side }) => hasArm(masks[cell]!, side));
  toggleAll(grid, masks, joins);
  const legal =
    joins.every(
      ({ cell, side }) => armCount(masks[cell]!) > 1 && armCount(masks[neighbourOf(grid, cell, side)]!) > 1,
    ) &&
    countJunctions(masks) <= budget &&
    (!cuts || isOneSystem(grid, masks));
  if (!legal) toggleAll(grid, masks, joins);
  return legal;
}
