import { openingMatters } from '../mechanics/doors';
import type { Obstacle, Obstacles, Token } from '../graph/obstacles';
import { fromPort, connectionOf, NO_PORT, regionBeyond, type Ground, type Pickup } from '../graph/play-graph';
import { freeAreas } from './free-areas';

/** A pickup, as the search knows it. */
export interface Find {
  readonly index: number;
  readonly pickup: Pickup;
  readonly token: Token;
  readonly node: MazeNode;
}

/** An area in which the player moves freely, or an obstacle. */
export interface MazeNode {
  readonly index: number;
  obstacle: Obstacle | undefined;
  /** An obstacle that stays shut, whatever the player holds, until it is opened. */
  mustBeOpened: boolean;
  readonly finds: Find[];
  readonly waysOut: Way[];
  readonly waysIn: Way[];
}

export interface Way {
  readonly from: MazeNode;
  readonly to: MazeNode;
  readonly port: number;
  /** False on the wrong side of a shortcut. */
  opens: boolean;
  /** Whether a player who has taken it can step back. */
  reversible: boolean;
}

/** A floor with all that is freely connected merged, which is as small as it gets without losing an order of play. */
export class Maze {
  readonly nodes: MazeNode[] = [];
  readonly finds: Find[];
  readonly start: MazeNode;
  readonly stairs: MazeNode;
  /** The ways that cannot be taken back. */
  readonly drops: Way[] = [];
  /** By the door's index. */
  readonly doorNodes: (MazeNode | undefined)[] = [];
  private readonly areaOf: number[];

  constructor(
    readonly ground: Ground,
    readonly obstacles: Obstacles,
  ) {
    const { graph } = ground;
    const { areaOf, areaCount } = freeAreas(obstacles);
    this.areaOf = areaOf;
    while (this.nodes.length < areaCount) this.addNode();
    for (const obstacle of obstacles.all) {
      const { region } = obstacle.door;
      const node = region === undefined ? this.addNode() : this.nodeOf(region);
      node.obstacle = obstacle;
      node.mustBeOpened = openingMatters(obstacle.door);
      this.doorNodes[obstacle.index] = node;
    }
    for (let region = 0; region < graph.regionCount; region++) {
      for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) this.addWays(port);
    }
    if (!graph.twoWay) this.findDrops();

    this.start = this.nodeOf(ground.start.region);
    this.stairs = this.nodeOf(ground.stairs.region);
    this.finds = ground.pickups.map((pickup, index) => {
      const find = { index, pickup, token: obstacles.tokenOf(pickup), node: this.nodeOf(pickup.region) };
      find.node.finds.push(find);
      return find;
    });
  }

  nodeOf(region: number): MazeNode {
    return this.nodes[this.areaOf[region]!]!;
  }

  private addNode(): MazeNode {
    const index = this.nodes.length;
    const node = { index, obstacle: undefined, mustBeOpened: false, finds: [], waysOut: [], waysIn: [] };
    this.nodes.push(node);
    return node;
  }

  private addWays(port: number): void {
    const { graph, beyond } = this.obstacles;
    const met = beyond[port];
    let from = this.nodeOf(graph.regionAt(port));
    if (met) {
      for (const { index } of met.length === 1 || port === fromPort(connectionOf(port)) ? met : met.toReversed()) {
        this.addWay(from, (from = this.doorNodes[index]!), port);
      }
    }
    this.addWay(from, this.nodeOf(regionBeyond(graph, port)), port);
  }

  private addWay(from: MazeNode, to: MazeNode, port: number): void {
    if (from === to) return;
    const opens = !to.obstacle || this.obstacles.opensFrom(port, to.obstacle);
    const twin = from.waysOut.length < to.waysIn.length ? from.waysOut : to.waysIn;
    for (const way of twin) if (way.from === from && way.to === to) return void (way.opens ||= opens);
    const way = { from, to, port, opens, reversible: true };
    from.waysOut.push(way);
    to.waysIn.push(way);
  }

  private findDrops(): void {
    for (const node of this.nodes) {
      const returning = new Set(node.waysIn.map(({ from }) => from));
      for (const way of node.waysOut) {
        way.reversible = returning.has(way.to);
        if (!way.reversible) this.drops.push(way);
      }
    }
  }
}

/** For each node, the fewest ways between it and `goal`, with every door open and no way through `avoided`. */
export function distancesTo(maze: Maze, goal: MazeNode, avoided?: (node: MazeNode) => boolean): number[] {
  const distances = maze.nodes.map(() => Infinity);
  distances[goal.index] = 0;
  const queue = [goal];
  for (const node of queue) {
    for (const { from } of node.waysIn) {
      if (distances[from.index] !== Infinity || avoided?.(from)) continue;
      distances[from.index] = distances[node.index]! + 1;
      queue.push(from);
    }
  }
  return distances;
}
