import { type KeyboardEvent, memo, useEffect, useMemo, useRef, useState } from 'react';
import type { Point } from '../../../../shared/floor/floor-data';
import { arrange } from '../../../../shared/floor/lock-graph/arrange';
import type { LockNode } from '../../../../shared/floor/lock-graph/nodes';
import { SpriteIcon } from '../../floor-view/canvas/sprite-icon';
import { ARROWS, nearestTowards } from '../../puzzles/graph/geometry';
import { type DrawnGraph, light, useGraph } from './graph-store';
import { Arrows, Branches } from './lines';
import { describeNode, labelOf, noteOf, spriteOf } from './node-looks';
import { CELL, cornerOf, GUTTER, HEADING, ICON } from './places';

/** A wide graph shrinks to fit its pane while its words can still be read, and then scrolls. */
const LEAST_ZOOM = 0.75;

interface DiagramProps {
  graph: DrawnGraph;
  /** Of the pane, in pixels. */
  width: number;
  selected?: LockNode;
  onPick: (tile: Point) => void;
}

const NodeFace = memo(function NodeFace({ node, graph: { preview } }: { node: LockNode; graph: DrawnGraph }) {
  return (
    <>
      <span className="lock-node-icon">
        <SpriteIcon sprite={spriteOf(node, preview)} size={ICON} />
        {node.count > 1 && <b className="lock-node-count">×{node.count}</b>}
        {node.losingSteps.length > 0 && <b className="lock-node-step">{node.losingSteps.at(-1)}</b>}
      </span>
      <span className="lock-node-words">
        {labelOf(node, preview)}
        {noteOf(node, preview) && <small className="truncate">{noteOf(node, preview)}</small>}
      </span>
    </>
  );
});

export function Diagram({ graph, width, selected, onPick }: DiagramProps) {
  const { nodes } = graph;
  const wanted = Math.floor(width / CELL.width);
  const arrangement = useMemo(() => arrange(nodes, wanted), [nodes, wanted]);
  const descriptions = useMemo(() => nodes.map((node) => describeNode(node, graph)), [nodes, graph]);
  const { cells, columns, rows, optionalFrom, unreachableFrom } = arrangement;
  const corners = cells.map((cell) => cornerOf(cell, arrangement));
  const size = { width: columns * CELL.width, height: cornerOf({ column: 0, row: rows }, arrangement).y + GUTTER };
  const reachedHeight = unreachableFrom === undefined ? size.height : unreachableFrom * CELL.height + 4;

  const buttons = useRef<(HTMLButtonElement | null)[]>([]);
  const [lastFocused, setLastFocused] = useState(0);
  const { node: lit, by } = useGraph((state) => state.lit) ?? {};
  const shownId = (by === 'canvas' ? lit : selected)?.id;
  useEffect(() => {
    buttons.current[shownId ?? -1]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [shownId]);

  function onKeyDown(event: KeyboardEvent, { id }: LockNode) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const boxes = new Map(corners.map((corner, index) => [String(index), { ...corner, ...CELL }]));
    const arrow = ARROWS[event.key];
    const ends: Record<string, number> = { Home: 0, End: nodes.findIndex(({ kind }) => kind === 'stairs') };
    const next = arrow ? (nearestTowards({ boxes }, String(id), arrow) ?? id) : ends[event.key];
    if (next === undefined) return;
    event.preventDefault();
    buttons.current[Number(next)]?.focus();
  }

  const isRelated = ({ id, openers }: LockNode) =>
    lit !== undefined && (lit.joins === id || lit.openers.includes(id) || openers.includes(lit.id));
  return (
    <div
      className="lock-diagram"
      style={{ ...size, zoom: Math.max(LEAST_ZOOM, Math.min(1, (width - 4) / size.width)) }}
    >
      {optionalFrom !== undefined && (
        <div
          className="lock-part"
          data-part="optional"
          style={{ left: optionalFrom * CELL.width, height: reachedHeight }}
        >
          Optional
        </div>
      )}
      {unreachableFrom !== undefined && (
        <div
          className="lock-part"
          data-part="unreachable"
          style={{ top: reachedHeight + 2, lineHeight: `${HEADING}px` }}
        >
          Out of reach
        </div>
      )}
      <svg {...size} aria-hidden>
        <Branches {...{ nodes, arrangement }} />
        <Arrows {...{ nodes, arrangement, lit }} />
      </svg>
      {nodes.map((node) => (
        <button
          key={node.id}
          ref={(button) => void (buttons.current[node.id] = button)}
          type="button"
          className="lock-node"
          style={{ left: corners[node.id]!.x, top: corners[node.id]!.y + GUTTER, width: CELL.width }}
          aria-label={descriptions[node.id]}
          aria-current={node === selected}
          data-part={node.part}
          data-lit={node === lit ? 'self' : isRelated(node) ? 'related' : undefined}
          data-fault={node.blocks || node.losingSteps.length > 0}
          tabIndex={node.id === Math.min(lastFocused, nodes.length - 1) ? 0 : -1}
          onPointerEnter={() => light('graph', node)}
          onPointerLeave={() => light('graph', undefined)}
          onFocus={() => {
            setLastFocused(node.id);
            light('graph', node);
          }}
          onBlur={() => light('graph', undefined)}
          onKeyDown={(event) => onKeyDown(event, node)}
          onClick={() => node.tiles[0] && onPick(node.tiles[0])}
        >
          <NodeFace {...{ node, graph }} />
        </button>
      ))}
    </div>
  );
}
