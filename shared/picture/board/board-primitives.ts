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

export const disc = (centre: Point, radius: number, colour: string): Shape =>
  square(centre, radius * 2, radius, colour);

export const line = (points: Point[], width: number, colour: string, flatEnds = false): Shape => ({
  kind: 'line',
  points,
  width,
  colour,
  flatEnds,
});

/** The shapes, grown about a point. */
export function enlarged(shapes: readonly Shape[], [x0, y0]: Point, factor: number): Shape[] {
  const move = ([x, y]: Point): Point => [x0 + (x - x0) * factor, y0 + (y - y0) * factor];
  return shapes.map((shape) => {
    switch (shape.kind) {
      case 'polygon':
        return { ...shape, points: shape.points.map(move) };
      case 'line':
        return { ...shape, points: shape.points.map(move), width: shape.width * factor };
      case 'number':
        return { ...shape, centre: move(shape.centre), height: shape.height * factor };
      case 'box': {
        const [width, height, radius] = [shape.width * factor, shape.height * factor, shape.radius * factor];
        return {
          ...shape,
          centre: move(shape.centre),
          width,
          height,
          radius,
          outline: shape.outline && shape.outline * factor,
        };
      }
    }
  });
}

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
