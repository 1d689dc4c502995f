export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export type Box = Point & Size;

/** All that the layout depends on, so that an edit which leaves it alone moves nothing. */
export interface GraphShape {
  nodes: (Size & { key: string })[];
  edges: { from: string; to: string }[];
}

export interface GraphLayout extends Size {
  boxes: Map<string, Box>;
  /** By `edgeKey`. */
  routes: Map<string, Point[]>;
}

export const edgeKey = ({ from, to }: GraphShape['edges'][number]): string => `${from}\n${to}`;

export const centre = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The node that an arrow key leads to: the nearest in that direction, where straying sideways counts double. */
export function nearestTowards(
  { boxes }: Pick<GraphLayout, 'boxes'>,
  from: string,
  direction: Point,
): string | undefined {
  const origin = centre(boxes.get(from)!);
  let best: { key: string; cost: number } | undefined;
  for (const [key, box] of boxes) {
    const [dx, dy] = [centre(box).x - origin.x, centre(box).y - origin.y];
    const ahead = dx * direction.x + dy * direction.y;
    const cost = ahead + 2 * Math.abs(dx * direction.y + dy * direction.x);
    if (ahead >= 1 && cost < (best?.cost ?? Infinity)) best = { key, cost };
  }
  return best?.key;
}
