import { applyEdits } from '../../shared/documents/edit/edits';
import { designOf, type BoardDesign } from '../../shared/conduit/design';
import { newBoardText, planDesign, readDesign } from '../../shared/conduit/designer/design-file';
import { judgeDesign } from '../../shared/conduit/designer/judge';
import { applyStroke } from '../../shared/conduit/designer/strokes';
import { generateBoard } from '../../shared/conduit/generate';
import { looseDesign } from '../../shared/conduit/testing/designs';
import { createSeededRandom, randomBelow } from '../../shared/random/seeded-random';
import { median, type Measurement } from '../measurement';

const SIZE = 15;
const STROKES_EACH = 25;
const MOST_MS = 100;

/** Milliseconds from each stroke, by way of the text, to its verdict. Each adds a join, so the board stays valid. */
function timeStrokes(start: BoardDesign, seed: number): number[] {
  const random = createSeededRandom(seed);
  let file = { path: 'bench.json', text: newBoardText('bench', start), encoding: 'utf-8' as const };
  let design = start;
  return Array.from({ length: STROKES_EACH }, () => {
    const [r, c] = [randomBelow(random, SIZE - 1), randomBelow(random, SIZE)];
    const began = performance.now();
    const edits = planDesign(
      file,
      applyStroke(design, 'pipe', [
        { r, c },
        { r: r + 1, c },
      ]),
    );
    file = { ...file, text: applyEdits(file.text, edits) };
    design = readDesign(file)!;
    judgeDesign(design);
    return performance.now() - began;
  });
}

export function run(): Measurement[] {
  const starts = [1, 2, 3, 4].flatMap((seed) => [
    { ...designOf(generateBoard(`bench-${seed}`, { size: SIZE, difficulty: 'hard' })), hints: [], locked: [] },
    looseDesign(SIZE, SIZE, 0.4, seed),
  ]);
  timeStrokes(starts[0]!, 0);
  const times = starts.flatMap(timeStrokes);
  const slowest = Math.max(...times);
  return [
    {
      work: `A stroke on a dense ${SIZE}×${SIZE} Conduit board, written and judged`,
      against: `${times.length} strokes`,
      result: `${median(times).toFixed(1)} ms, and ${slowest.toFixed(0)} ms at most`,
      target: `within ${MOST_MS} ms`,
      met: slowest <= MOST_MS,
    },
  ];
}
