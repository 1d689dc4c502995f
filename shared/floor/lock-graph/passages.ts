// What a way between two areas is, apart from a door.
import type { FloorPlan, Point } from '../floor-data';
import type { AreaGraph, Way } from '../graph/area-graph';
import { oppositePort } from '../graph/play-graph';
import { beside, directionsOn, samePoint } from '../rules/directions';
import { lookupOf } from '../rules/lookup';
import { isStepBlocked } from '../rules/transitions';
import { guardedTerrainAt } from '../terrain';
import { pointOf } from '../tile';
import type { Thing } from './nodes';

/** Nothing lies in it, and it leads only back. */
const isPond = ({ from, to }: Way, { exits }: AreaGraph): boolean =>
  to.pickups.length === 0 && !exits.includes(to) && to.waysOut.length > 0 && to.waysOut.every((on) => on.to === from);

/** It asks nothing, and a way that asks nothing leads straight back: to where it began, or to before a door there. */
function isTwoWay({ from, to, condition }: Way): boolean {
  const before = [from, ...(from.obstacle ? from.waysIn.map((way) => way.from) : [])];
  return !condition && to.waysOut.some((back) => back.opens && !back.condition && before.includes(back.to));
}

/** Undefined for a plain step, and for one that decides nothing. */
export function passageOf(way: Way, areas: AreaGraph, floor: FloorPlan): { thing: Thing; tiles: Point[] } | undefined {
  const { graph } = areas.playfield;
  const link = graph.crossingAt?.(way.port)?.link;
  if (link && floor.areas && isTwoWay(way)) return undefined;
  if (link) return { thing: { kind: 'link', link }, tiles: [link.from, link.to] };
  const [from, to] = [oppositePort(way.port), way.port].map((port) => pointOf(graph.arrivalBy(port))) as [Point, Point];
  if (way.condition) {
    if (isPond(way, areas)) return undefined;
    const name = guardedTerrainAt(floor, to);
    if (name !== undefined) return { thing: { kind: 'terrain', name }, tiles: [to] };
    const pit = lookupOf(floor)
      .linksAt(to)
      .find(({ forced }) => forced);
    return pit && { thing: { kind: 'cover', link: pit }, tiles: [to] };
  }
  const back = floor.blockedSteps && directionsOn(floor).find((one) => samePoint(beside(to, one), from));
  return back && isStepBlocked(floor, to, back) ? { thing: { kind: 'ledge' }, tiles: [from] } : undefined;
}
