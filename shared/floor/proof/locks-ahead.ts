import type { Area, AreaGraph } from '../graph/area-graph';
import type { Obstacle } from '../graph/obstacles';
import type { Place } from '../graph/play-graph';

/** The locks that spend a key on the way to a place, in order, if they are the same whichever way is taken. */
export type LocksAhead = (goal: Place) => Obstacle[] | undefined;

/** That spares a walk one search for each key. It is so on a tree, and where every way passes all such locks. */
export function locksAheadOn(areas: AreaGraph, isTree: boolean): LocksAhead {
  const { guards, obstacles } = areas;
  const lockCount = obstacles.all.filter(({ spends }) => spends).length;
  return ({ region }) => {
    const locks: Obstacle[] = [];
    for (let area: Area | undefined = areas.nodeOf(region); area; area = guards[area.index])
      if (area.obstacle?.spends) locks.push(area.obstacle);
    return isTree || locks.length === lockCount ? locks.reverse() : undefined;
  };
}
