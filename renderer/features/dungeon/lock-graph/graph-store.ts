import { useEffect } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import type { LockNode } from '../../../../shared/floor/lock-graph/nodes';
import { messageOf } from '../../../../shared/input-error';
import { WorkerClient } from '../../../base/workers/worker-client';
import { usePersonal } from '../../../workspace/state/personal-state';
import { latestWins } from '../../floor-view/preview/latest-wins';
import type { Preview } from '../../floor-view/preview/preview';
import type { GraphApi } from './graph-worker';
import GraphWorker from './graph-worker?worker';

/** A graph with the floor that it is of, which may be a moment behind the canvas's. */
export interface DrawnGraph {
  nodes: LockNode[];
  preview: Preview;
}

interface GraphState {
  /** Absent while the pane is closed. */
  graph?: DrawnGraph;
  failure?: string;
  /** The node under the pointer, in the graph or on the canvas, or else the one with the focus. */
  lit?: { node: LockNode; by: 'graph' | 'canvas' };
}

const PATIENCE_MS = 1500;
const IS_OPEN = v.boolean();

export const useGraph = create<GraphState>(() => ({}));
export const useGraphIsOpen = () => usePersonal('dungeon.graph', IS_OPEN, false);

export function light(by: 'graph' | 'canvas', node: LockNode | undefined): void {
  if (node) useGraph.setState({ lit: { node, by } });
  else if (useGraph.getState().lit?.by === by) useGraph.setState({ lit: undefined });
}

const worker = new WorkerClient<GraphApi>(() => new GraphWorker());
let isWanted = false;

const schedule = latestWins({
  async run({ floor, spec }: Preview) {
    if (!isWanted) return undefined;
    return worker.call('lockGraphOf', floor, spec.puzzles);
  },
  cancel: () => worker.stop(),
  patienceMs: PATIENCE_MS,
  onResult: (nodes, preview) => nodes && useGraph.setState({ graph: { nodes, preview } }, true),
  onFailure: (error) => isWanted && useGraph.setState({ failure: messageOf(error) }, true),
});

/** Keeps the graph in step with the preview for as long as the pane is there. */
export function useFollowingGraph(preview: Preview): void {
  useEffect(() => {
    isWanted = true;
    return () => {
      isWanted = false;
      worker.stop();
      useGraph.setState({}, true);
    };
  }, []);
  useEffect(() => schedule(preview), [preview]);
}
