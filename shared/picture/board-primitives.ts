/** In cells: the board's first cell runs from (0, 0) to (1, 1). */
export type Point = readonly [x: number, y: number];

/** Colours are `#rrggbb` or `#rrggbbaa`. */
export type Shape =
  | { kind: 'box'; centre: Point; width: number; height: number; radius: number; colour: string; outline?: number }
  | { kind: 'line'; points: Point[]; width: number; colour: string; flatEnds?: boolean }
  | { kind: 'polygon'; points: Point[]; colour: string }
  | { kind: 'number'; centre: Point; value: number; height: number; colour: string };

/** With an `outline`, only a band of that width is drawn, centred on the edge. */
export function square(centre: Point, size: number, radius: number, colour: string, outline?: number): Shape {
  return { kind: 'box', centre, width: size, height: size, radius, colour, outline };
}

export const disc = (centre: Point, radius: number, colour: string, outline?: number): Shape =>
  square(centre, radius * 2, radius, colour, outline);

export const line = (points: Point[], width: number, colour: string, flatEnds = false): Shape => ({
  kind: 'line',
  points,
  width,
  colour,
  flatEnds,
});

/** Places a point of a figure that was drawn around (0, 0) and facing north. */
export type Placement = (x: number, y: number) => Point;

export function placedAt([left, top]: Point, quarterTurns: number): Placement {
  const whole = Number.isInteger(quarterTurns);
  const angle = (quarterTurns * Math.PI) / 2;
  const cos = whole ? Math.round(Math.cos(angle)) : Math.cos(angle);
  const sin = whole ? Math.round(Math.sin(angle)) : Math.sin(angle);
  return (x, y) => [left + x * cos - y * sin, top + x * sin + y * cos];
}

/** Points along an ellipse; angles are in turns, clockwise from east. */
export function arc([x, y]: Point, radiusX: number, radiusY: number, from: number, to: number): Point[] {
  const pieces = Math.ceil(Math.abs(to - from) * 32);
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const angle = (from + ((to - from) * piece) / pieces) * 2 * Math.PI;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  });
}
