// The canvas's half of the graph: it tells what the pointer is on, and shows the node that is lit.
import { useEffect, useMemo } from 'react';
import type { Point } from '../../../../shared/floor/floor-data';
import type { LockNode } from '../../../../shared/floor/lock-graph/nodes';
import { samePoint } from '../../../../shared/floor/rules/directions';
import { lookupOf } from '../../../../shared/floor/rules/lookup';
import type { Mark } from '../../../../shared/picture/floor/place-marks';
import type { Lens } from '../../floor-view/canvas/lens';
import { drawLinks, drawOutline } from '../../floor-view/overlays/annotations';
import type { Inks } from '../../floor-view/overlays/inks';
import { Overlay, type Pen } from '../../floor-view/overlays/overlay';
import { drawWashes } from '../../floor-view/overlays/regions';
import { subjectAt, tileOf } from '../../floor-view/subjects';
import { zonesOf } from '../../floor-view/zones';
import { explain } from '../explain';
import { type DrawnGraph, light, useGraph } from './graph-store';

export function nodeAt({ nodes, preview }: DrawnGraph, place: Point): LockNode | undefined {
  const tile = lookupOf(preview.floor).doorAt(tileOf(place)) ?? tileOf(place);
  return nodes.find(({ tiles }) => tiles.some((one) => samePoint(one, tile)));
}

interface GraphLightsProps {
  hovered?: Point;
  marks: readonly Mark[];
  lens: Lens;
  inks: Inks;
}

export function GraphLights({ hovered, marks, lens, inks }: GraphLightsProps) {
  const { graph, lit } = useGraph();
  const underPointer = graph && hovered && nodeAt(graph, hovered);
  useEffect(() => light('canvas', underPointer), [underPointer]);
  const node = lit?.by === 'graph' ? lit.node : undefined;
  const shown = useMemo(() => graph && node && partsOf(node, graph), [graph, node]);
  if (!graph || !shown) return null;

  function draw(pen: Pen) {
    const { subjects, zones, linked } = shown!;
    const washes = zones.map((zone) => ({ zone, colour: inks.accent, depth: 1 }));
    drawWashes(pen, graph!.preview.floor.tiles, washes, lens);
    for (const subject of subjects) {
      drawLinks(pen, subject.at, linked, lens, inks);
      drawOutline(pen, subject, marks, true, lens, { ...inks, text: inks.accent });
    }
  }
  return <Overlay draw={draw} />;
}

function partsOf(node: LockNode, { nodes, preview }: DrawnGraph) {
  const subjects = node.tiles.flatMap((tile) => subjectAt(preview, tile, () => true) ?? []);
  const behind = node.kind === 'door' && subjects[0] ? explain(preview, subjects[0]).roomsBehind : undefined;
  const partners = nodes.filter(({ id, openers }) => node.openers.includes(id) || openers.includes(node.id));
  return {
    subjects,
    zones: (behind ?? []).map((id) => zonesOf(preview)[id]!),
    linked: partners.flatMap(({ tiles }) => tiles),
  };
}
