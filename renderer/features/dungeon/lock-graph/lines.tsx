import { memo } from 'react';
import { groupBy } from '../../../../shared/documents/group-by';
import type { Point } from '../../../../shared/floor/floor-data';
import type { Arrangement } from '../../../../shared/floor/lock-graph/arrange';
import { restingArrows } from '../../../../shared/floor/lock-graph/arrows';
import type { LockNode } from '../../../../shared/floor/lock-graph/nodes';
import { GUTTER, ICON, iconCentreOf } from './places';

const BEND = 5;

/** Down the parent's column, along the gutter, and into the child from above. */
function branch(from: Point, to: Point): string {
  const gutter = to.y - ICON / 2 - GUTTER + BEND + 1;
  const side = BEND * Math.sign(to.x - from.x);
  if (side === 0) return `M${from.x} ${from.y}V${to.y}`;
  return `M${from.x} ${from.y}V${gutter - BEND}q0 ${BEND} ${side} ${BEND}H${to.x - side}q${side} 0 ${side} ${BEND}V${to.y}`;
}

/** From the side of one icon to the side of another, clear of the words under them. */
function arc(from: Point, to: Point): string {
  const out = to.x < from.x ? -1 : 1;
  const into = to.x === from.x ? out : -out;
  const [startX, endX] = [from.x + out * (ICON / 2 + 2), to.x + into * (ICON / 2 + 3)];
  return `M${startX} ${from.y}C${startX + out * 26} ${from.y} ${endX + into * 26} ${to.y} ${endX} ${to.y}`;
}

interface LinesProps {
  nodes: LockNode[];
  arrangement: Arrangement;
}

const centreIn = (arrangement: Arrangement) => (id: number) => iconCentreOf(arrangement.cells[id]!, arrangement);

/** Each parent's lines lie on a margin of their own, so that a crossing does not look like a junction. */
export const Branches = memo(function Branches({ nodes, arrangement }: LinesProps) {
  const centre = centreIn(arrangement);
  return [...groupBy(nodes, ({ parent }) => parent)].map(([parent, children]) => {
    if (parent === undefined) return null;
    const pathTo = (some: LockNode[]) => some.map(({ id }) => branch(centre(parent), centre(id))).join('');
    return (
      <g key={parent}>
        <path className="lock-line-margin" d={pathTo(children)} />
        {(['unreachable', 'optional', 'main'] as const).map((part) => (
          <path
            key={part}
            className="lock-line"
            data-part={part}
            d={pathTo(children.filter((one) => one.part === part))}
          />
        ))}
      </g>
    );
  });
});

export function Arrows({ nodes, arrangement, lit }: LinesProps & { lit?: LockNode }) {
  const centre = centreIn(arrangement);
  const arrows = lit
    ? nodes.flatMap(({ id, openers }) =>
        openers.filter((from) => [from, id].includes(lit.id)).map((from) => ({ from, to: id, mayShut: false })),
      )
    : restingArrows(nodes);
  return (
    <g data-lit={lit !== undefined}>
      <marker
        id="lock-arrow"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="6"
        markerHeight="6"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0L6 3L0 6z" fill="context-stroke" />
      </marker>
      {arrows.map(({ from, to, mayShut }) => (
        <path
          key={`${from} ${to}`}
          className="lock-arrow"
          data-may-shut={mayShut}
          d={arc(centre(from), centre(to))}
          markerEnd="url(#lock-arrow)"
        />
      ))}
      {lit?.joins !== undefined && <path className="lock-loop" d={arc(centre(lit.id), centre(lit.joins))} />}
    </g>
  );
}
