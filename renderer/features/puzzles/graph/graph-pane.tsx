import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type KeyboardEvent } from 'react';
import type { GraphNode, PuzzleGraph } from '../../../../shared/puzzles/graph';
import type { PuzzleState } from '../../../../shared/puzzles/puzzle';
import { useCommands } from '../../../base/commands/registry';
import { IconButton } from '../../../base/ui/controls';
import { Banner } from '../../../base/ui/surfaces';
import { useElementSize } from '../../../base/ui/use-element-size';
import { zoomByKey } from '../../../base/ui/use-pan-zoom';
import { Edges } from './edges';
import { ARROWS, nearestTowards } from './geometry';
import { Legend } from './legend';
import { NodeCard, tooltipOf } from './node-card';
import { useLayout } from './use-layout';
import { useLinking, type Links } from './use-linking';
import { useViewport, ZOOM_STEP } from './use-viewport';
import './graph.css';

interface GraphPaneProps {
  graph: PuzzleGraph;
  selectedKey: string | undefined;
  stateOf: (node: GraphNode) => PuzzleState | undefined;
  onPick: (node: GraphNode) => void;
  links: Links;
}

export function GraphPane({ graph, selectedKey, stateOf, onPick, links }: GraphPaneProps) {
  const surface = useRef<HTMLDivElement>(null);
  const [measure, pane] = useElementSize();
  useEffect(() => measure(surface.current), [measure]);
  const { layout, error } = useLayout(graph, pane);
  const nodes = graph.nodes.filter(({ key }) => layout.boxes.has(key));
  const { viewport, handlers, zoom, fit, bringIntoView } = useViewport(surface, layout, pane);
  const linking = useLinking(graph, layout, links);

  const show = (key: string | undefined) => {
    const box = layout.boxes.get(key ?? '');
    if (box) bringIntoView(box);
  };
  // Also when a new layout has moved the node.
  const selectedPlace = JSON.stringify([selectedKey, layout.boxes.get(selectedKey ?? '')]);
  const showSelected = useEffectEvent(() => show(selectedKey));
  useEffect(() => showSelected(), [selectedPlace]);

  useCommands([
    { id: 'puzzles.zoom-in', title: 'Puzzles: Zoom in', keyHint: '+', run: () => zoom(ZOOM_STEP) },
    { id: 'puzzles.zoom-out', title: 'Puzzles: Zoom out', keyHint: '-', run: () => zoom(1 / ZOOM_STEP) },
    { id: 'puzzles.fit', title: 'Puzzles: Fit the graph', keyHint: '0', run: fit },
  ]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>, origin: GraphNode) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const changeZoom = zoomByKey(event, ZOOM_STEP, zoom, fit);
    if (arrow) {
      const key = nearestTowards(layout, origin.key, arrow);
      const place = nodes.findIndex((node) => node.key === key);
      event.currentTarget.parentElement?.querySelectorAll('button')[place]?.focus({ preventScroll: true });
      show(key);
    } else if (changeZoom) changeZoom();
    else if (!linking.takesKey(event, origin)) return;
    event.preventDefault();
  }

  const tabStop = selectedKey ?? nodes[0]?.key;
  return (
    <div className="graph-pane">
      {error && <Banner tone="error">The graph could not be laid out: {error}</Banner>}
      <div ref={surface} className="graph-surface" {...handlers}>
        <div
          className="graph-content"
          role="group"
          aria-label="Puzzle graph"
          style={{ transform: `translate(${viewport.x}px, ${viewport.y}px) scale(${viewport.scale})` }}
        >
          <Edges edges={graph.edges} layout={layout} selectedKey={selectedKey} drawn={linking.line} />
          {nodes.map((node) => {
            const { x: left, y: top, width, height } = layout.boxes.get(node.key)!;
            return (
              <button
                key={node.key}
                type="button"
                className={`graph-node is-${node.kind}`}
                style={{ left, top, width, height }}
                title={tooltipOf(node)}
                tabIndex={node.key === tabStop ? 0 : -1}
                aria-current={node.key === selectedKey}
                onClick={() => linking.takesClick() || onPick(node)}
                onKeyDown={(event) => onKeyDown(event, node)}
                {...linking.propsFor(node, viewport.scale)}
              >
                <NodeCard node={node} state={stateOf(node)} />
              </button>
            );
          })}
        </div>
        <p className="graph-link-help" role="status">
          {linking.help}
        </p>
      </div>
      <div className="graph-tools">
        <Legend />
        <span className="spacer" />
        <IconButton icon={ZoomOut} label="Zoom out" data-repeats onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" data-repeats onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit the graph" onClick={fit} />
      </div>
    </div>
  );
}
