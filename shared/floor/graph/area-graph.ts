import type { Condition } from '../condition';
import type { Area } from './area';
import { DominatorTree } from './dominator-tree';
import { dominatorsFrom } from './dominators';
import { freeAreas } from './free-areas';
import type { Obstacle, Obstacles } from './obstacles';
import { exitsOf, NO_PORT, regionBeyond, type Playfield } from './play-graph';

export type { Area, Way } from './area';

const NO_OBSTACLES: readonly Obstacle[] = [];

/** A floor with all that is freely connected merged, which is as small as it gets without losing an order of play. */
export class AreaGraph {
  readonly nodes: Area[] = [];
  readonly start: Area;
  /** Those with stairs. */
  readonly exits: Area[];
  /** By the door's index. */
  readonly doorNodes: (Area | undefined)[] = [];
  private readonly areaOf: number[];
  private dominators: (Area | undefined)[] | undefined;
  private tree: DominatorTree | undefined;

  constructor(
    readonly playfield: Playfield,
    readonly obstacles: Obstacles,
  ) {
    const { graph } = playfield;
    const { areaOf, areaCount } = freeAreas(obstacles);
    this.areaOf = areaOf;
    while (this.nodes.length < areaCount) this.addNode();
    for (const obstacle of obstacles.all) {
      const { region } = obstacle.door;
      const node = region === undefined ? this.addNode() : this.nodeOf(region);
      node.obstacle = obstacle;
      this.doorNodes[obstacle.index] = node;
    }
    for (let region = 0; region < graph.regionCount; region++) {
      for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) this.addWays(port);
    }
    this.start = this.nodeOf(playfield.start.region);
    this.exits = exitsOf(playfield).map(({ region }) => this.nodeOf(region));
    playfield.pickups.forEach(({ region }, index) => this.nodeOf(region).pickups.push(index));
  }

  /** For each area, the last that every walk to it from the start must pass. */
  get guards(): (Area | undefined)[] {
    return (this.dominators ??= dominatorsFrom(this, this.start, ({ opens }) => opens));
  }

  get dominatorTree(): DominatorTree {
    return (this.tree ??= new DominatorTree(this, this.guards));
  }

  nodeOf(region: number): Area {
    return this.nodes[this.areaOf[region]!]!;
  }

  private addNode(): Area {
    const node = { index: this.nodes.length, obstacle: undefined, pickups: [], waysOut: [], waysIn: [] };
    this.nodes.push(node);
    return node;
  }

  private addWays(port: number): void {
    const { graph } = this.playfield;
    const met = this.obstacles.metAt(port);
    const condition = graph.crossingAt?.(port)?.condition;
    let from = this.nodeOf(graph.regionAt(port));
    const end = this.nodeOf(regionBeyond(graph, port));
    if (met[0]?.door.region !== undefined) return this.addWay(from, end, port, met, condition);
    // A door along a connection is a place of its own, and so the player can stop between two.
    for (const obstacle of met)
      this.addWay(from, (from = this.doorNodes[obstacle.index]!), port, [obstacle], condition);
    this.addWay(from, end, port, NO_OBSTACLES, condition);
  }

  private addWay(from: Area, to: Area, port: number, enters: readonly Obstacle[], condition?: Condition): void {
    if (from === to && enters.length === 0) return;
    const opens = enters.every((obstacle) => this.obstacles.opensFrom(port, obstacle));
    for (const way of from.waysOut.length < to.waysIn.length ? from.waysOut : to.waysIn) {
      const isTwin = way.from === from && way.to === to && way.condition === condition && way.enters[0] === enters[0];
      if (!isTwin || way.enters.length > 1 || enters.length > 1) continue;
      if (opens && !way.opens) Object.assign(way, { opens, port });
      return;
    }
    const way = { from, to, port, enters, condition, opens };
    from.waysOut.push(way);
    to.waysIn.push(way);
  }
}
