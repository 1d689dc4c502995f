// Ideas that open a way: back from where the player is stuck, or on through a door.
import type { BlockedStep, Point } from '../floor-data';
import type { Area } from '../graph/area-graph';
import { regionBeyond } from '../graph/play-graph';
import { beside, HEADINGS, opposite, samePoint } from '../rules/directions';
import { lookupOf } from '../rules/lookup';
import { ledgeTile } from '../text/drops';
import { pointOf } from '../tile';
import { droppedBy, type FloorEdit } from './edits';
import { tileOf, type Idea, type Scene } from './idea';
import { areaHolding } from './thing-ideas';

const MOST_LANDINGS = 6;

const only = (edit: FloorEdit): Idea => ({ kind: edit.kind, subject: JSON.stringify(edit), probes: [edit] });

/** Whether the player is stuck on this side of a way that leads only here. */
const strands = (scene: Scene, from: Area, to: Area): boolean =>
  from !== to && scene.stuckIn.includes(to) && !scene.stuckIn.includes(from);

function oneWayDoors(scene: Scene): FloorEdit[] {
  const { plan, playfield, areas, stuckIn } = scene;
  const { graph } = playfield;
  const isStuck = new Set(stuckIn);
  const doors = new Set<number>();
  // The ports that no player can take count too, since those are the ones to open.
  for (let port = 0; port < 2 * graph.connectionCount; port++) {
    if (isStuck.has(areas.nodeOf(graph.regionAt(port)))) doors.add(regionBeyond(graph, port));
  }
  const isPassed = (region: number): boolean => {
    const node = areas.nodeOf(region);
    return isStuck.has(node) && node.waysOut.every(({ to }) => isStuck.has(to));
  };
  return [...doors].flatMap((region) => {
    const door = plan.doors[region];
    if (!door || droppedBy('make-two-way', door).length === 0) return [];
    if (isPassed(region)) return [];
    return { kind: 'make-two-way', at: tileOf(door), door: door.id };
  });
}

/** Refused steps of one heading that touch are one ledge. A fence is a wall, and stays. */
function ledges(scene: Scene): FloorEdit[] {
  const lookup = lookupOf(scene.plan);
  const topOf = (step: BlockedStep): Point => beside(step, step.heading);
  const isLedge = (step: BlockedStep): boolean =>
    lookup.isFloor(step) &&
    lookup.isFloor(topOf(step)) &&
    lookup.isBlocked(step, step.heading) &&
    !lookup.isBlocked(topOf(step), opposite(step.heading));
  const seen = new Set<string>();
  const isNew = (step: BlockedStep): boolean => isLedge(step) && !seen.has(`${step.x},${step.y}${step.heading}`);
  return (scene.plan.blockedSteps ?? []).flatMap((first) => {
    if (!isNew(first) || !strands(scene, areaHolding(scene, topOf(first)), areaHolding(scene, first))) return [];
    const steps: BlockedStep[] = [];
    for (let waiting = [first], step; (step = waiting.pop());) {
      if (!isNew(step)) continue;
      seen.add(`${step.x},${step.y}${step.heading}`);
      steps.push(step);
      for (const side of HEADINGS) waiting.push({ ...beside(step, side), heading: first.heading });
    }
    return { kind: 'make-two-way', at: ledgeTile(scene.plan, first), steps };
  });
}

function oneWayLinks(scene: Scene): FloorEdit[] {
  const lookup = lookupOf(scene.plan);
  return (scene.plan.links ?? []).flatMap(({ from, to, forced, while: condition }) => {
    if (forced || condition || lookup.linksFrom(to).some((end) => samePoint(end, from))) return [];
    if (!strands(scene, areaHolding(scene, from), areaHolding(scene, to))) return [];
    return { kind: 'make-two-way', at: tileOf(from), to: tileOf(to) };
  });
}

/** A link leads only to an area that every walk to its beginning has passed, so it skips nothing. */
function linksBack(scene: Scene): Idea[] {
  const { spots, stuckIn, areas, playfield, plan } = scene;
  const from = stuckIn.find((area) => spots.hasRoom(area));
  if (!from || from === areas.start) return [];
  const entry = from.waysIn.find((way) => !stuckIn.includes(way.from)) ?? from.waysIn[0];
  const at = spots.near(from, entry ? pointOf(playfield.graph.arrivalBy(entry.port)) : plan.start);
  const links = scene
    .areasBefore(from)
    .filter((area) => spots.hasRoom(area))
    .map((area): FloorEdit => ({ kind: 'add-link', at, to: spots.near(area, at) }));
  const gentler = () => links.slice(0, MOST_LANDINGS);
  return [{ kind: 'add-link', subject: 'a way back', probes: links.slice(-1), gentler }];
}

function locks({ shut, plan }: Scene): FloorEdit[] {
  const doors = new Set(shut.flatMap(({ enters }) => enters.map(({ index }) => plan.doors[index]!)));
  return [...doors]
    .filter((door) => droppedBy('remove-lock', door).length > 0)
    .map((door) => ({ kind: 'remove-lock', at: tileOf(door), door: door.id }));
}

export const wayIdeas = (scene: Scene): Idea[] => [
  ...[oneWayDoors, ledges, oneWayLinks, locks].flatMap((find) => find(scene)).map(only),
  ...linksBack(scene),
];
