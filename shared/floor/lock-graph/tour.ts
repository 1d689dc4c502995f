import { allOf, type Condition } from '../condition';
import type { FloorPlan, LinkData } from '../floor-data';
import { Hopes } from '../graph/hopes';
import type { Token } from '../graph/obstacles';
import { NO_PORT, regionBeyond } from '../graph/play-graph';
import { append } from '../lists';
import type { Area, AreaGraph, Way } from '../graph/area-graph';
import { conditionsOf, namesAskedBy } from '../conditions-of';
import { thingRuleOf } from '../mechanics/things';
import { Givers } from './givers';
import type { LockNode, Part, Thing } from './nodes';
import { passageOf } from './passages';

/** A visit to an area graph that notes each thing as it is met, under the way that first led to it. */
export class Tour {
  readonly nodes: LockNode[] = [];
  /** For each place that has been entered, the node that its contents hang from. */
  readonly heads = new Map<Area, LockNode | undefined>();
  /** By the pickup's index. */
  readonly taken = new Map<number, LockNode>();
  part: Part = 'main';
  /** Those that the walkthrough has used so far. A way that asks for the first state of one waits for it too. */
  readonly movedSwitches = new Set<string>();
  /** What all that has been met could give. */
  readonly hopes: Hopes;
  private readonly sources: Givers;
  private readonly doorsByPlace = new Map<Area, number>();
  private readonly followed = new Set<Way>();
  private readonly links = new Map<LinkData, LockNode>();
  private readonly needs = new Map<LockNode, readonly Token[]>();
  /** By the token's index: what gave it, once for each copy. */
  private readonly givers: (LockNode[] | undefined)[] = [];
  private readonly spent = new Map<Token, number>();

  constructor(
    private readonly areas: AreaGraph,
    private readonly floor: FloorPlan,
    private readonly entityOf: (pickup: number) => FloorPlan['entities'][number],
  ) {
    this.hopes = new Hopes(floor);
    this.sources = new Givers(floor);
    floor.doors.forEach(({ oneWay }, index) => {
      const place = areas.nodeOf(index);
      // A one-way door that the player can come round to again is part of an area, and decides nothing.
      const isDrop = oneWay !== undefined && !this.isMerged(index);
      if (place.obstacle || isDrop) this.doorsByPlace.set(place, index);
    });
    const start = this.add({ kind: 'start' }, [floor.start], undefined);
    this.heads.set(areas.start, start);
    const asked = namesAskedBy(conditionsOf(floor));
    for (const [token, count] of areas.obstacles.carried) {
      if (!asked.has(token.subject) && !floor.doors.some(({ keyTag }) => keyTag === token.subject)) continue;
      const node = Object.assign(this.add({ kind: 'carried', tag: token.subject }, [], start), { count });
      for (let copy = Math.min(count, floor.doors.length + 1); copy > 0; copy--) append(this.givers, token.index, node);
      this.sources.addName(token.subject, node);
    }
  }

  holds = (token: Token | undefined): boolean =>
    !token || token.kind === 'search' || this.givers[token.index] !== undefined;

  isDoor = (place: Area): boolean => this.doorsByPlace.has(place);

  /** Goes by a way whose near end has been entered. */
  follow(way: Way): void {
    const { from, to } = way;
    let head = this.heads.get(from);
    if (this.followed.has(way)) return;
    this.followed.add(way);
    // A door with a pit in it is passed on the way.
    for (const door of way.enters.map(({ index }) => this.areas.doorNodes[index]!)) {
      if (door === to) continue;
      if (!this.heads.has(door)) this.enter(door, head);
      head = this.heads.get(door);
    }
    head = this.passage(way, head) ?? head;
    if (!this.heads.has(to)) this.enter(to, head);
  }

  /** The node of the link, terrain or ledge that the way is. Each is drawn once. */
  private passage(way: Way, head: LockNode | undefined): LockNode | undefined {
    const { from, to } = way;
    const passage = passageOf(way, this.areas, this.floor);
    if (!passage) return undefined;
    const { thing, tiles } = passage;
    if (thing.kind === 'link' && this.links.has(thing.link)) return this.links.get(thing.link);
    if ((thing.kind === 'terrain' || thing.kind === 'cover') && this.heads.has(to)) return undefined;
    // A tile that is entered and left only one way is one ledge.
    const goesOn =
      thing.kind === 'ledge' && head?.kind === 'ledge' && from.waysOut.length === 1 && from.pickups.length === 0;
    const node = goesOn ? head : this.add(thing, tiles, head);
    node.joins = this.heads.get(to)?.id;
    this.ask(node, way.condition);
    if (thing.kind === 'link') this.links.set(thing.link, node);
    return node;
  }

  enter(place: Area, head: LockNode | undefined): void {
    const index = this.doorsByPlace.get(place);
    if (index === undefined) return void this.heads.set(place, head);
    const door = this.floor.doors[index]!;
    const node = this.add({ kind: 'door', door }, [door], head);
    this.wait(node, place.obstacle?.needs ?? [], place.obstacle?.spends);
    this.ask(node, allOf([place.obstacle?.once, place.obstacle?.always]));
    const beyond = place.waysOut.map(({ to }) => to);
    if (beyond.every((side) => this.heads.has(side))) {
      const sides = beyond.map((side) => this.heads.get(side));
      node.joins = (sides.find((side) => side !== head) ?? (beyond.length > 0 ? head : undefined))?.id;
    }
    this.heads.set(place, node);
  }

  take(index: number): void {
    if (this.taken.has(index)) return;
    const { playfield, obstacles } = this.areas;
    const pickup = playfield.pickups[index]!;
    const area = this.areas.nodeOf(pickup.region);
    const entity = this.entityOf(index);
    const likeness = (thing: typeof pickup): string => JSON.stringify([thing.kind, thing.type, thingRuleOf(thing)]);
    const isTwin = (other: number): boolean =>
      this.taken.get(other)?.part === this.part &&
      playfield.pickups[other]!.type === pickup.type &&
      likeness(playfield.pickups[other]!) === likeness(pickup);
    const twin = this.taken.get(area.pickups.find(isTwin) ?? -1);
    const node = twin ?? this.add({ kind: 'pickup', entity }, [], this.heads.get(area));
    node.count = node.tiles.push({ x: entity.x, y: entity.y });
    const first = obstacles.tokenOf(pickup)?.prerequisite;
    if (!twin && first) this.wait(node, [first]);
    if (!twin) this.ask(node, entity.needs);
    this.taken.set(index, node);
    this.hopes.use(entity);
    this.sources.addThing(entity, node);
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

  /** Has the node wait for what it takes to meet the condition. */
  ask(node: LockNode, condition: Condition | undefined): void {
    if (!condition) return;
    node.condition = condition;
    node.after = [
      ...new Set([...node.after, ...this.sources.awaited(condition, this.movedSwitches).map(({ id }) => id)]),
    ];
  }

  /** Call this last: a key that was met after a door may open it too. */
  nameOpeners(): void {
    for (const node of this.nodes) {
      const byToken = (this.needs.get(node) ?? []).flatMap(({ index }) => this.givers[index] ?? []);
      const byCondition = node.condition ? this.sources.all(node.condition).filter((one) => one !== node) : [];
      node.openers = [...new Set([...byToken, ...byCondition])].map(({ id }) => id);
    }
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
    const { graph } = this.areas.playfield;
    for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) {
      if (this.areas.nodeOf(regionBeyond(graph, port)) === this.areas.nodeOf(region)) return true;
    }
    return false;
  }
}
