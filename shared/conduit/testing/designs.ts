import { createSeededRandom } from '../../random/seeded-random';
import { blankDesign, type BoardDesign } from '../design';
import type { Spot } from '../designer/spots';
import { applyStroke } from '../designer/strokes';

/** One pipe to and fro through every row, in at the top left and out at the end of the last row. */
export function serpentine(width: number, height: number): Spot[] {
  const cells = Array.from({ length: width * height }, (_, step) => {
    const r = Math.floor(step / width);
    return { r, c: r % 2 === 0 ? step % width : width - 1 - (step % width) };
  });
  return [{ r: 0, c: -1 }, ...cells, { r: height - 1, c: height % 2 === 0 ? -1 : width }];
}

/** A valid design: a serpentine with that share of the other joins added. Near a half, most have several solutions. */
export function looseDesign(width: number, height: number, share: number, seed: number): BoardDesign {
  const random = createSeededRandom(seed);
  let design = applyStroke(blankDesign(width, height), 'pipe', serpentine(width, height));
  for (let r = 1; r < height; r++) {
    for (let c = 0; c < width; c++) {
      if (random() < share)
        design = applyStroke(design, 'pipe', [
          { r: r - 1, c },
          { r, c },
        ]);
    }
  }
  return design;
}
