import type { GraphEdge } from '../../../../shared/puzzles/graph';
import { edgeKey, type GraphLayout, type Point } from './geometry';

/** Bends at each inner point of a route, passing through the middles of its legs. */
function curveThrough([first, ...rest]: Point[]): string {
  const bends = rest.slice(0, -1).map((point, index) => {
    const next = rest[index + 1]!;
    return `Q${point.x} ${point.y} ${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
  });
  return `M${first!.x} ${first!.y}${bends.join('')}L${rest.at(-1)!.x} ${rest.at(-1)!.y}`;
}

interface EdgesProps {
  edges: GraphEdge[];
  layout: GraphLayout;
  selectedKey: string | undefined;
  /** A link that is being drawn. */
  drawn?: Point[];
}

export function Edges({ edges, layout, selectedKey, drawn }: EdgesProps) {
  return (
    <svg className="graph-edges" width={layout.width} height={layout.height} aria-hidden>
      <marker
        id="graph-arrow"
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        markerWidth="8"
        markerHeight="8"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0.5L8 4L0 7.5z" fill="context-stroke" />
      </marker>
      {edges
        .filter((edge) => layout.routes.has(edgeKey(edge)))
        .map((edge) => (
          <path
            key={edgeKey(edge)}
            className={`graph-edge is-${edge.kind}`}
            data-at-risk={edge.atRisk}
            data-selected={edge.from === selectedKey || edge.to === selectedKey}
            d={curveThrough(layout.routes.get(edgeKey(edge))!)}
            markerEnd={edge.kind === 'prerequisite' ? 'url(#graph-arrow)' : undefined}
          />
        ))}
      {drawn && <path className="graph-edge is-drawn" d={curveThrough(drawn)} markerEnd="url(#graph-arrow)" />}
    </svg>
  );
}
