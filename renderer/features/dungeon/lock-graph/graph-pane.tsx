import { useMemo } from 'react';
import { formatCount } from '../../../../shared/analysis/format';
import { describeStranding } from '../../../../shared/floor/text/stranding';
import { Banner } from '../../../base/ui/surfaces';
import { useElementSize } from '../../../base/ui/use-element-size';
import type { Preview } from '../../floor-view/preview/preview';
import { puzzleName } from '../../floor-view/wording';
import type { IsShown } from '../layers';
import { pick, type Picked } from '../picking';
import { Diagram } from './diagram';
import { type DrawnGraph, useFollowingGraph, useGraph } from './graph-store';
import { nodeAt } from './lights';
import { describeNode } from './node-looks';
import './lock-graph.css';

const MOST_NODES = 500;

interface GraphPaneProps {
  preview: Preview;
  picked?: Picked;
  isShown: IsShown;
}

/** What opens what on the floor, from the start down to the stairs. */
export function GraphPane({ preview, picked, isShown }: GraphPaneProps) {
  useFollowingGraph(preview);
  const graph = useGraph((state) => state.graph);
  const failure = useGraph((state) => state.failure);
  const [measure, { width }] = useElementSize();
  const isTooLarge = graph && graph.nodes.length > MOST_NODES;
  return (
    <section className="lock-graph" aria-label="Lock-and-key graph" aria-busy={!failure && graph?.preview !== preview}>
      {failure && <Banner tone="error">The graph could not be made: {failure}</Banner>}
      {isTooLarge && (
        <Banner tone="info">
          This floor has {formatCount(graph.nodes.length)} locks, keys and ways. The graph shows up to {MOST_NODES}.
        </Banner>
      )}
      <div className="lock-graph-scroll" ref={measure}>
        {graph && !isTooLarge && width > 0 && (
          <Diagram
            {...{ graph, width }}
            selected={picked && nodeAt(graph, picked.subject.at)}
            onPick={(tile) => pick(preview, tile, isShown)}
          />
        )}
      </div>
      {graph && !isTooLarge && <Caption graph={graph} />}
    </section>
  );
}

function Caption({ graph }: { graph: DrawnGraph }) {
  const lit = useGraph((state) => state.lit?.node);
  const { floor, insight, spec } = graph.preview;
  const wayToLose = useMemo(
    () => insight.stranding && describeStranding(floor, insight.stranding.steps, (id) => puzzleName(spec, id)),
    [floor, insight, spec],
  );
  return (
    <p className="lock-graph-caption">
      {lit ? (
        describeNode(lit, graph)
      ) : wayToLose ? (
        <>
          <b className="tone-error">A way to lose.</b> {wayToLose}
        </>
      ) : graph.nodes.length === 2 && !floor.goal && floor.proof.verdict === 'completable' ? (
        'Nothing is locked on this floor. Add a gate in the inspector.'
      ) : (
        'Each thing hangs from the door that leads to it, and each door lies below what opens it.'
      )}
    </p>
  );
}
