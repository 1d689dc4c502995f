import { wholes, zeros } from '../lists';
import { NO_PORT, regionBeyond, type Place, type PlayGraph } from './play-graph';

const NO_REGION = -1;

/**
 * The parts of a floor that hang on one tile. A walk that enters one must come back by the same tile, so a search can
 * leave out each that holds neither of its ends. Every way must lead back.
 */
export class SideBranches {
  /** For each region, the one from which a depth-first search came to it. */
  private readonly parents: number[];
  /** For each region, 1 if it and all below it hang on its parent, which is one tile. */
  private readonly hangs: number[];
  /** For each region, the last walk that had an end in it or below it. */
  private readonly usedBy: number[];
  private walk = 0;

  constructor(graph: PlayGraph, root: number, isOneTile: (region: number) => boolean) {
    const table = () => zeros(graph.regionCount);
    const parents = (this.parents = wholes(graph.regionCount, NO_REGION));
    this.hangs = table();
    this.usedBy = table();
    const [seenAt, lowest, nextPorts] = [table(), table(), table()];
    let seenCount = 0;
    for (let region = root; region !== NO_REGION;) {
      if (seenAt[region] === 0) {
        seenAt[region] = lowest[region] = ++seenCount;
        nextPorts[region] = graph.firstPort(region);
      }
      const port = nextPorts[region]!;
      if (port === NO_PORT) {
        const parent = parents[region]!;
        if (parent !== NO_REGION) {
          this.hangs[region] = Number(lowest[region]! >= seenAt[parent]! && isOneTile(parent));
          lowest[parent] = Math.min(lowest[parent]!, lowest[region]!);
        }
        region = parent;
        continue;
      }
      nextPorts[region] = graph.nextPort(port);
      const other = regionBeyond(graph, port);
      if (seenAt[other] === 0) {
        parents[other] = region;
        region = other;
      } else {
        lowest[region] = Math.min(lowest[region]!, seenAt[other]!);
      }
    }
  }

  startWalk(from: Place, goals: readonly Place[]): void {
    this.walk++;
    this.use(from.region);
    for (let at = 0; at < goals.length; at++) this.use(goals[at]!.region);
  }

  isOffTheWay(region: number): boolean {
    return this.hangs[region] === 1 && this.usedBy[region] !== this.walk;
  }

  private use(region: number): void {
    const { parents, usedBy, walk } = this;
    for (; region !== NO_REGION && usedBy[region] !== walk; region = parents[region]!) usedBy[region] = walk;
  }
}
