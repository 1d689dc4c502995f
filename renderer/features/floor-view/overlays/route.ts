import type { Point, ProofStep } from '../../../../shared/floor/floor-data';
import { samePoint } from '../../../../shared/floor/rules/directions';
import { markSize } from '../../../../shared/picture/floor/place-marks';
import { isInSight, type Lens } from '../canvas/lens';
import { drawLinks } from './annotations';
import type { Inks } from './inks';
import { centreOf, drawBadge, drawInArea, type Pen, strokeWithHalo } from './overlay';

/** A corner of a route. `jumps` is set where it was reached by a link. */
type Bend = Point & { jumps?: boolean };

/** The route's ends and bends: all that a line needs. */
export function bendsOf(route: readonly [number, number][]): Bend[] {
  return route.flatMap(([x, y], index) => {
    const [before, after] = [route[index - 1], route[index + 1]];
    if (before && Math.max(Math.abs(x - before[0]), Math.abs(y - before[1])) > 1) return { x, y, jumps: true };
    const straightOn = before && after && x - before[0] === after[0] - x && y - before[1] === after[1] - y;
    return straightOn ? [] : { x, y };
  });
}

export function drawRoute(pen: Pen, bends: readonly Bend[], colour: string, lens: Lens, inks: Inks): void {
  drawInArea(pen, lens, () => {
    pen.beginPath();
    for (const bend of bends) pen[bend.jumps ? 'moveTo' : 'lineTo'](...centreOf(bend, lens));
    strokeWithHalo(pen, colour, inks.halo, Math.max(2.5 * lens.density, lens.scale * 0.16), lens);
  });
  bends.forEach(
    (bend, index) => bend.jumps && drawLinks(pen, bends[index - 1]!, [bend], lens, { ...inks, text: colour }),
  );
}

const BADGE_PITCH = 13;

/** The numbers of a proof's steps. Those on one tile stand side by side, above it (-1) or below it (1). */
export function drawStepNumbers(
  pen: Pen,
  steps: readonly ProofStep[],
  colour: string,
  side: -1 | 1,
  lens: Lens,
  inks: Inks,
): void {
  if (lens.scale < 2 * lens.density) return;
  const offset = markSize('door', lens.scale, lens.density) * 0.45;
  steps.forEach((step, index) => {
    if (!isInSight(step, lens)) return;
    let later = 0;
    while (steps[index + later + 1] && samePoint(steps[index + later + 1]!, step)) later++;
    const [x, y] = centreOf(step, lens);
    drawBadge(
      pen,
      [x - offset - later * BADGE_PITCH * lens.density, y + side * offset],
      String(index + 1),
      colour,
      inks.halo,
      lens,
    );
  });
}
