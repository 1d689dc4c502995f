import type { AreaWay } from '../../../../shared/floor/area-ways';
import type { AreaData, Point } from '../../../../shared/floor/floor-data';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';

/** One line of the overview, which stands for the way back too if there is one. */
interface WayLine extends AreaWay {
  isTwoWay: boolean;
}

export function linesOf(ways: readonly AreaWay[]): WayLine[] {
  const lines = new Map<string, WayLine>();
  for (const way of ways) {
    const key = JSON.stringify([way.from.name, way.to.name].sort());
    const back = lines.get(key);
    const isConditional = way.isConditional || back?.isConditional === true;
    lines.set(key, { ...(back ?? way), isConditional, isTwoWay: back !== undefined });
  }
  return [...lines.values()];
}

const ARROW = { length: 8, halfWidth: 4 };
/** A line between areas that touch reaches this many pixels into each. */
const STITCH = 7;
const BOW = 0.2;

const middleOf = ({ x, y, width, height }: Rectangle): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Where a line from the middle of a box towards a point leaves the box. */
function rimOf(box: Rectangle, towards: Point): Point {
  const middle = middleOf(box);
  const [dx, dy] = [towards.x - middle.x, towards.y - middle.y];
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}

function endsOf({ from, to, exit, isOnFoot }: WayLine, near: Rectangle, far: Rectangle): [Point, Point] {
  const touch = (['x', 'y'] as const).every((axis) => {
    const length = axis === 'x' ? 'width' : 'height';
    return near[axis] <= far[axis] + far[length] + 1 && far[axis] <= near[axis] + near[length] + 1;
  });
  if (!touch) return [rimOf(near, middleOf(far)), rimOf(far, middleOf(near))];
  if (!isOnFoot) return [middleOf(near), middleOf(far)];
  const x = Number(to.x >= from.x + from.width) - Number(to.x + to.width <= from.x);
  const y = x === 0 ? Math.sign(to.y - from.y) : 0;
  const scale = near.width / from.width;
  const at = {
    x: near.x + (exit.x - from.x + (1 + x) / 2) * scale,
    y: near.y + (exit.y - from.y + (1 + y) / 2) * scale,
  };
  return [-STITCH, STITCH].map((along) => ({ x: at.x + x * along, y: at.y + y * along })) as [Point, Point];
}

/** A line that is long enough to pass behind cards is bowed, or it would seem to join each to the next. */
function bendOf(from: Point, to: Point, { height }: Rectangle): Point | undefined {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(dx, dy) < 1.2 * height) return undefined;
  return { x: from.x + dx / 2 - dy * BOW, y: from.y + dy / 2 + dx * BOW };
}

function arrowAt(tip: Point, tail: Point): string {
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const [dx, dy] = [(tip.x - tail.x) / length, (tip.y - tail.y) / length];
  const barb = (side: number) => [tip.x - dx * ARROW.length + dy * side, tip.y - dy * ARROW.length - dx * side];
  return [[tip.x, tip.y], barb(ARROW.halfWidth), barb(-ARROW.halfWidth)].join(' ');
}

interface WayLinesProps {
  lines: readonly WayLine[];
  /** In pixels. */
  boxOf: (area: AreaData) => Rectangle;
  isLit?: boolean;
}

export function WayLines({ lines, boxOf, isLit }: WayLinesProps) {
  return (
    <svg className="area-ways" data-lit={isLit} aria-hidden>
      {lines.map((line, index) => {
        const [from, to] = endsOf(line, boxOf(line.from), boxOf(line.to));
        const bend = bendOf(from, to, boxOf(line.from));
        return (
          <g key={index} data-far={bend !== undefined}>
            <path
              d={`M${from.x} ${from.y} ${bend ? `Q${bend.x} ${bend.y}` : 'L'} ${to.x} ${to.y}`}
              strokeDasharray={line.isConditional ? '4 3' : undefined}
            />
            {!line.isTwoWay && <polygon points={arrowAt(to, bend ?? from)} />}
          </g>
        );
      })}
    </svg>
  );
}
