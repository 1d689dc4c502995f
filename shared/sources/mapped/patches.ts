import type { Patch } from '../../dungeon/insight';
import type { ProvedPlan } from '../../floor/prove-floor';
import { AreaGraph } from '../../floor/graph/area-graph';

/** Patch n is the region that comes n after the doors. */
export function patchesOf({ plan, playfield }: ProvedPlan): Patch[] {
  const patches: Patch[] = [];
  const { grid } = playfield.graph;
  for (let y = 0; y < plan.height; y++) {
    for (let x = 0, end = 1; x < plan.width; x = end++) {
      const region = grid.regionAt(x, y);
      while (end < plan.width && grid.regionAt(end, y) === region) end++;
      if (region < plan.doors.length) continue;
      const patch = (patches[region - plan.doors.length] ??= {
        x,
        y,
        width: 0,
        height: 0,
        runs: [],
        isPassage: grid.passages.has(region),
      });
      const right = Math.max(patch.x + patch.width, end);
      patch.x = Math.min(patch.x, x);
      patch.width = right - patch.x;
      patch.height = y - patch.y + 1;
      patch.runs.push(x, y, end - x);
    }
  }
  return patches;
}

export const patchesAmong = ({ plan: { doors } }: ProvedPlan, regions: readonly number[]): number[] =>
  regions.filter((region) => region >= doors.length).map((region) => region - doors.length);

/** Gives, for a door, the regions that every walk from the start reaches only through it. */
export function regionsBehindDoors({ playfield, obstacles }: ProvedPlan): (door: number) => number[] {
  const areas = new AreaGraph(playfield, obstacles);
  const guarded = areas.nodes.map((): number[] => []);
  areas.guards.forEach((guard, node) => guard && guarded[guard.index]!.push(node));
  const regionsIn = areas.nodes.map((): number[] => []);
  for (let region = 0; region < playfield.graph.regionCount; region++)
    regionsIn[areas.nodeOf(region).index]!.push(region);
  return (door) => {
    const node = areas.doorNodes[door];
    const nodes = node ? [node.index] : [];
    for (const index of nodes) for (const next of guarded[index]!) nodes.push(next);
    return nodes.flatMap((index) => regionsIn[index]!);
  };
}
