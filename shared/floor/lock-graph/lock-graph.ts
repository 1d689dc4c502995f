// What opens what on a floor, as a tree: each thing hangs from the door that first lets the player get to it.
import { groupBy } from '../../documents/group-by';
import type { PuzzleDefinition } from '../../puzzles/definition';
import type { FloorData, Point, ProofStep } from '../floor-data';
import type { Obstacle } from '../graph/obstacles';
import { regionBeyond, type Pickup } from '../graph/play-graph';
import { regionsOfRooms } from '../graph/survey';
import { provePlan, type ProvedPlan } from '../prove-floor';
import { samePoint } from '../rules/directions';
import { allStairs } from '../rules/lookup';
import { entitiesOfSteps } from '../rules/proof-steps';
import { AreaGraph, type Way } from '../graph/area-graph';
import { withoutIdleWays } from './fold';
import type { LockNode } from './nodes';
import { Tour } from './tour';

/** The start comes first, and the rest in an order in which they can be played. */
export function lockGraphOf(floor: FloorData, puzzles: readonly PuzzleDefinition[]): LockNode[] {
  const proved = provePlan(floor, puzzles);
  const { playfield, obstacles, proof } = proved;
  const areas = new AreaGraph(playfield, obstacles);
  const entities = new Map(floor.entities.map((entity) => [entity.id, entity]));
  const tour = new Tour(areas, floor, (index) => entities.get(playfield.pickups[index]!.id)!);
  const stairsLeft = new Set(allStairs(floor).keys());
  const addStairs = (exit: number): void => {
    const node = tour.add({ kind: 'stairs' }, [allStairs(floor)[exit]!], tour.heads.get(areas.exits[exit]!));
    tour.ask(node, floor.goal);
    // One flight ends the main part.
    if (node.part === 'main' && stairsLeft.size < areas.exits.length) node.part = 'optional';
    stairsLeft.delete(exit);
  };
  const stairsReached = (): number[] => [...stairsLeft].filter((exit) => tour.heads.has(areas.exits[exit]!));

  followWalkthrough(tour, areas, proved);
  const end = floor.proof.steps.at(-1);
  if (end && proof.legs().length > 0) {
    addStairs(allStairs(floor).findIndex((stairs) => samePoint(stairs, end)));
    tour.part = 'optional';
    tour.movedSwitches.clear();
  }
  const lost = new Set(proof.unreachableRegions.map((region) => areas.nodeOf(region)));
  const { hopes } = tour;
  const mayPass = ({ needs, once, always }: Obstacle): boolean =>
    needs.every(tour.holds) && hopes.mayHold(once) && hopes.mayHold(always);
  spread(
    tour,
    ({ to, opens, enters, condition }) => opens && !lost.has(to) && enters.every(mayPass) && hopes.mayHold(condition),
    (index) => {
      const pickup = playfield.pickups[index]!;
      return tour.holds(obstacles.tokenOf(pickup)?.prerequisite) && hopes.mayHold(pickup.needs);
    },
  );
  if (proof.verdict !== 'softlocked') stairsReached().forEach(addStairs);
  tour.part = 'unreachable';
  const takeAll = (): void =>
    spread(
      tour,
      () => true,
      () => true,
    );
  takeAll();
  // Ground that no way leads to is entered by its areas, so that its doors hang from nothing rather than from each other.
  for (const place of areas.nodes) if (!place.obstacle && !tour.heads.has(place)) tour.enter(place, undefined);
  takeAll();
  [...stairsLeft].forEach(addStairs);
  tour.nameOpeners();
  annotate(tour, areas, proved, floor);
  numberGateLocks(tour.nodes);
  return floor.areas ? withoutIdleWays(tour.nodes) : tour.nodes;
}

function numberGateLocks(nodes: readonly LockNode[]): void {
  for (const [gate, locks] of groupBy(nodes, (node) => (node.kind === 'door' ? node.door.gate : undefined))) {
    if (gate === undefined || locks.length === 1) continue;
    locks.forEach((lock, index) => (lock.inGate = { place: index + 1, of: locks.length }));
  }
}

function followWalkthrough(tour: Tour, areas: AreaGraph, { playfield: { graph, pickups }, proof }: ProvedPlan): void {
  const indexOf = new Map<unknown, number>(pickups.map((pickup, index) => [pickup, index]));
  for (const { ports, goal } of proof.legs()) {
    for (const port of ports) {
      const to = areas.nodeOf(regionBeyond(graph, port));
      const ways = areas.nodeOf(graph.regionAt(port)).waysOut.filter((one) => one.to === to);
      const { condition } = graph.crossingAt?.(port) ?? {};
      const way = ways.find((one) => one.port === port) ?? ways.find((one) => one.condition === condition) ?? ways[0];
      if (way) tour.follow(way);
    }
    // A step at a switch is a copy of it, with the state that it sets this time.
    const isMeant = ({ kind, type, tile, sets }: Pickup): boolean =>
      goal.kind === 'switch' &&
      kind === 'switch' &&
      type === goal.type &&
      tile === goal.tile &&
      (sets ?? goal.sets) === goal.sets;
    const pickup = indexOf.get(goal) ?? pickups.findIndex(isMeant);
    if (pickup >= 0) tour.take(pickup);
    if (goal.kind === 'switch') tour.movedSwitches.add(goal.type);
  }
}

/** Takes and opens all that it may, until nothing new comes of it. */
function spread(tour: Tour, mayFollow: (way: Way) => boolean, mayTake: (pickup: number) => boolean): void {
  const follow = (way: Way): void => {
    const isNew = !tour.heads.has(way.to);
    tour.follow(way);
    // Through the door at once, so that a second door to the same area is seen to close a loop.
    if (isNew && tour.isDoor(way.to)) for (const on of way.to.waysOut) if (mayFollow(on)) tour.follow(on);
  };
  const progress = (): number => tour.heads.size + tour.taken.size;
  for (let before = -1; before < progress();) {
    before = progress();
    for (const place of tour.heads.keys()) {
      for (const pickup of place.pickups) if (!tour.taken.has(pickup) && mayTake(pickup)) tour.take(pickup);
      for (const way of place.waysOut) if (mayFollow(way)) follow(way);
    }
  }
}

/** Adds the special rooms, the way to lose and the doors that block the way. */
function annotate(tour: Tour, areas: AreaGraph, { playfield }: ProvedPlan, floor: FloorData): void {
  const { verdict, stranding = [], blockedBy = [] } = floor.proof;
  const headOf = (region: number): LockNode | undefined => tour.heads.get(areas.nodeOf(region));
  const headAt = ({ x, y }: Point): LockNode | undefined => headOf(playfield.graph.grid.regionAt(x, y));

  const special = floor.rooms.filter((room) => room.special !== undefined);
  regionsOfRooms(playfield.graph, special).forEach((regions, index) => {
    const [first] = regions.flatMap((region) => headOf(region) ?? []).sort((a, b) => a.id - b.id);
    first?.rooms.push(special[index]!.special!);
  });

  const nodesByEntity = new Map(playfield.pickups.map(({ id }, index) => [id, tour.taken.get(index)]));
  const used = entitiesOfSteps(
    floor,
    stranding.map((step) => (step.action === 'fail' ? { ...step, action: 'solve' } : step)),
  );
  const linkOf = ({ to, ...from }: ProofStep): LockNode | undefined =>
    to &&
    tour.nodes.find((node) => node.kind === 'link' && samePoint(node.link.from, from) && samePoint(node.link.to, to));
  stranding.forEach((step, index) =>
    (nodesByEntity.get(used[index]?.id ?? -1) ?? linkOf(step) ?? headAt(step))?.losingSteps.push(index + 1),
  );
  for (const node of tour.nodes) {
    const isAtEdge = node.part === 'unreachable' && (tour.nodes[node.parent ?? -1]?.part ?? node.part) !== node.part;
    node.blocks =
      node.kind === 'door'
        ? blockedBy.includes(node.door.id)
        : verdict === 'softlocked' && isAtEdge && !!node.condition;
  }
}
