// The geometry that sprites are drawn with. Curves use no trigonometry, so every machine gets the same pixels.

/** A closed polygon, clockwise on screen, as x, y, x, y… Overlapping outlines of one shape merge. */
export type Outline = readonly number[];

const QUARTER_STEPS = 8;

/** For each quadrant, points on that quarter of the unit circle. The first runs from (1, 0) to (0, 1). */
const QUARTERS = [0, 1, 2, 3].map((quadrant) =>
  Array.from({ length: QUARTER_STEPS + 1 }, (_, step) => {
    const t = step / QUARTER_STEPS;
    let [along, across] = [(1 - t * t) / (1 + t * t), (2 * t) / (1 + t * t)];
    for (let turn = 0; turn < quadrant; turn++) [along, across] = [-across, along];
    return [along, across];
  }).flat(),
);

/** Points on a quarter circle. Quadrant 0 is the bottom right one, and the others follow clockwise. */
export function arc(x: number, y: number, radius: number, quadrant: number): number[] {
  return QUARTERS[quadrant]!.map((value, at) => (at % 2 === 0 ? x : y) + value * radius);
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Outline {
  if (radius === 0) return [x, y, x + width, y, x + width, y + height, x, y + height];
  const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
  return [
    ...arc(right, bottom, radius, 0),
    ...arc(left, bottom, radius, 1),
    ...arc(left, top, radius, 2),
    ...arc(right, top, radius, 3),
  ];
}

export function disc(x: number, y: number, radius: number): Outline {
  return box(x - radius, y - radius, radius * 2, radius * 2, radius);
}

export function diamond(x: number, y: number, radius: number): Outline {
  return [x, y - radius, x + radius, y, x, y + radius, x - radius, y];
}

/** A line through the points, with round ends and corners. */
export function line(points: readonly number[], width: number): Outline[] {
  const radius = width / 2;
  const outlines: Outline[] = [];
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = [points[at]!, points[at + 1]!];
    outlines.push(disc(x, y, radius));
    const [toX, toY] = [points[at + 2] ?? x, points[at + 3] ?? y];
    const length = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
    if (length === 0) continue;
    const [sideX, sideY] = [((toY - y) * radius) / length, ((x - toX) * radius) / length];
    outlines.push([x + sideX, y + sideY, toX + sideX, toY + sideY, toX - sideX, toY - sideY, x - sideX, y - sideY]);
  }
  return outlines;
}

/** The outline, swollen by `margin` on every side. */
export function grown(outline: Outline, margin: number): Outline[] {
  return [outline, ...line([...outline, outline[0]!, outline[1]!], margin * 2)];
}

/** Scaled about the origin, then moved. */
export function placed(outline: Outline, scale: number, x: number, y: number): Outline {
  return outline.map((value, at) => value * scale + (at % 2 === 0 ? x : y));
}

/** Mirrored in the diagonal, which stands a lying shape upright. */
export function upright(outline: Outline): Outline {
  // Reversing the numbers swaps x with y and also reverses the points, so the outline stays clockwise.
  return outline.toReversed();
}
