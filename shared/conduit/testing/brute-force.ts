// The rules written out plainly, sharing no code with the solver that they check.
const BITS = { N: 1, E: 2, S: 4, W: 8, top: 1, right: 2, bottom: 4, left: 8 };
const STEPS = [
  { bit: 1, back: 4, dr: -1, dc: 0 },
  { bit: 2, back: 8, dr: 0, dc: 1 },
  { bit: 4, back: 1, dr: 1, dc: 0 },
  { bit: 8, back: 2, dr: 0, dc: -1 },
];

const quarterTurn = (mask) => ((mask * 2) % 16) + (mask >= 8 ? 1 : 0);

function hintIsTrue(board, masks, { type, target, value, pair }) {
  if (type === 'edgeCount') {
    const along = target.edge === 'top' || target.edge === 'bottom' ? 'c' : 'r';
    const arms = board.solutionCells.filter(
      (cell, at) => cell[along] === target.index && masks[at] & BITS[target.edge],
    );
    return arms.length === value;
  }
  const points = ({ r, c }) => (masks[r * board.width + c] & BITS[value]) !== 0;
  return pair ? (points(target) === points(pair)) === pair.same : points(target);
}

function isConnected({ width }, masks) {
  const reached = new Set([0]);
  for (const at of reached) {
    for (const { bit, back, dr, dc } of STEPS) {
      const [c, next] = [(at % width) + dc, at + dr * width + dc];
      if (c >= 0 && c < width && masks[at] & bit && masks[next] & back) reached.add(next);
    }
  }
  return reached.size === masks.length;
}

/** Every winning way to lay the pieces. */
export function bruteForceSolutions(board): number[][] {
  const { width, height, solutionCells, entryPoints, prefilledCells, directionalHints } = board;
  const solutions = [];
  const masks = [];
  const fits = (r, c, mask) =>
    STEPS.every(({ bit, back, dr, dc }) => {
      const arm = (mask & bit) !== 0;
      if (r + dr < 0 || r + dr >= height || c + dc < 0 || c + dc >= width) {
        return arm === entryPoints.some((entry) => entry.r === r && entry.c === c && BITS[entry.dir] === bit);
      }
      return dr + dc > 0 || arm === ((masks[(r + dr) * width + c + dc] & back) !== 0);
    });
  function lay(at) {
    if (at === solutionCells.length) {
      if (isConnected(board, masks) && directionalHints.every((hint) => hintIsTrue(board, masks, hint))) {
        solutions.push([...masks]);
      }
      return;
    }
    const { r, c, connections } = solutionCells[at];
    const ways = new Set([connections]);
    if (!prefilledCells.some((cell) => cell.r === r && cell.c === c))
      for (const way of ways) ways.add(quarterTurn(way));
    for (const mask of ways) {
      masks[at] = mask;
      if (fits(r, c, mask)) lay(at + 1);
    }
  }
  lay(0);
  return solutions;
}
