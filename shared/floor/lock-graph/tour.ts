import type { FloorPlan } from '../floor-data';
import type { Token } from '../graph/obstacles';
import { NO_PORT, oppositePort, regionBeyond } from '../graph/play-graph';
import { append } from '../lists';
import type { Area, AreaGraph, Way } from '../graph/area-graph';
import { pointOf } from '../tile';
import type { LockNode, Part, Thing } from './nodes';

/** A visit to an area graph that notes each thing as it is met, under the way that first led to it. */
export class Tour {
  readonly nodes: LockNode[] = [];
  /** For each place that has been entered, the node that its contents hang from. */
  readonly heads = new Map<Area, LockNode | undefined>();
  /** By the pickup's index. */
  readonly taken = new Map<number, LockNode>();
  part: Part = 'main';
  private readonly doorsByPlace = new Map<Area, number>();
  private readonly linksUsed = new Set<Way>();
  private readonly needs = new Map<LockNode, readonly Token[]>();
  /** By the token's index: what gave it, once for each copy. */
  private readonly givers: (LockNode[] | undefined)[] = [];
  private readonly spent = new Map<Token, number>();

  constructor(
    private readonly areas: AreaGraph,
    private readonly floor: FloorPlan,
    private readonly entityOf: (pickup: number) => FloorPlan['entities'][number],
  ) {
    floor.doors.forEach(({ oneWay }, index) => {
      const place = areas.nodeOf(index);
      // A one-way door that the player can come round to again is part of an area, and decides nothing.
      const isDrop = oneWay !== undefined && !this.isMerged(index);
      if (place.obstacle || isDrop) this.doorsByPlace.set(place, index);
    });
    const start = this.add({ kind: 'start' }, [floor.start], undefined);
    this.heads.set(areas.start, start);
    for (const [token, count] of areas.obstacles.carried) {
      if (!floor.doors.some(({ keyTag }) => keyTag === token.subject)) continue;
      const node = Object.assign(this.add({ kind: 'carried', tag: token.subject }, [], start), { count });
      for (let copy = Math.min(count, floor.doors.length + 1); copy > 0; copy--) append(this.givers, token.index, node);
    }
  }

  holds = (token: Token | undefined): boolean =>
    !token || token.kind === 'search' || this.givers[token.index] !== undefined;

  isDoor = (place: Area): boolean => this.doorsByPlace.has(place);

  /** Goes by a way whose near end has been entered. */
  follow(way: Way): void {
    const { from, to } = way;
    let head = this.heads.get(from);
    const isLink = !this.isDoor(from) && !this.isDoor(to);
    if (isLink && !this.linksUsed.has(way)) {
      this.linksUsed.add(way);
      const ends = [oppositePort(way.port), way.port].map((port) => pointOf(this.areas.ground.graph.arrivalBy(port)));
      head = this.add({ kind: 'link' }, ends, head);
      head.joins = this.heads.get(to)?.id;
    }
    if (!this.heads.has(to)) this.enter(to, head);
  }

  enter(place: Area, head: LockNode | undefined): void {
    const index = this.doorsByPlace.get(place);
    if (index === undefined) return void this.heads.set(place, head);
    const door = this.floor.doors[index]!;
    const node = this.add({ kind: 'door', door }, [door], head);
    this.wait(node, place.obstacle?.needs ?? [], place.obstacle?.spends);
    const beyond = place.waysOut.map(({ to }) => to);
    if (beyond.every((side) => this.heads.has(side))) {
      const sides = beyond.map((side) => this.heads.get(side));
      node.joins = (sides.find((side) => side !== head) ?? (beyond.length > 0 ? head : undefined))?.id;
    }
    this.heads.set(place, node);
  }

  take(index: number): void {
    const { ground, obstacles } = this.areas;
    const pickup = ground.pickups[index]!;
    const area = this.areas.nodeOf(pickup.region);
    const entity = this.entityOf(index);
    const isTwin = (other: number): boolean => {
      const { kind, type } = ground.pickups[other]!;
      return kind === pickup.kind && type === pickup.type && this.taken.get(other)?.part === this.part;
    };
    const twin = this.taken.get(area.pickups.find(isTwin) ?? -1);
    const node = twin ?? this.add({ kind: 'pickup', entity }, [], this.heads.get(area));
    node.count = node.tiles.push({ x: entity.x, y: entity.y });
    const first = obstacles.tokenOf(pickup)?.prerequisite;
    if (!twin && first) this.wait(node, [first]);
    this.taken.set(index, node);
    for (const token of obstacles.tokensOf(pickup)) append(this.givers, token.index, node);
  }

  add(thing: Thing, tiles: LockNode['tiles'], parent: LockNode | undefined): LockNode {
    const node: LockNode = {
      ...thing,
      id: this.nodes.length,
      part: this.part,
      tiles: tiles.map(({ x, y }) => ({ x, y })),
      count: 1,
      parent: parent?.id,
      openers: [],
      after: [],
      rooms: [],
      losingSteps: [],
      blocks: false,
    };
    this.nodes.push(node);
    return node;
  }

  /** Call this last: a key that was met after a door may open it too. */
  nameOpeners(): void {
    for (const [node, tokens] of this.needs)
      node.openers = [...new Set(tokens.flatMap(({ index }) => this.givers[index] ?? []))].map(({ id }) => id);
  }

  /** The walkthrough's third lock to use up a key waits for the third such key. Any key tempts a player at the others. */
  private wait(node: LockNode, tokens: readonly Token[], spends?: Token): void {
    this.needs.set(node, tokens);
    const earlier = spends && this.part === 'main' ? (this.spent.get(spends) ?? 0) : 0;
    if (spends) this.spent.set(spends, earlier + 1);
    node.after = tokens.flatMap((token) => {
      const givers = this.givers[token.index] ?? [];
      return (givers[token === spends ? earlier : 0] ?? givers.at(-1))?.id ?? [];
    });
  }

  private isMerged(region: number): boolean {
    const { graph } = this.areas.ground;
    for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) {
      if (this.areas.nodeOf(regionBeyond(graph, port)) === this.areas.nodeOf(region)) return true;
    }
    return false;
  }
}
