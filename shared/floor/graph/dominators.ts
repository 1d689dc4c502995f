import { blanks, zeros } from '../lists';
import type { Area, Areas, Way } from './area';

/**
 * For each node, the last one that every walk to it from `root` must pass; undefined for the root and for what no walk
 * reaches. This is the iterative method of Cooper, Harvey and Kennedy.
 */
export function dominatorsFrom(areas: Areas, root: Area, passable: (way: Way) => boolean): (Area | undefined)[] {
  const finished: Area[] = [];
  const ranks = zeros(areas.nodes.length);
  /** For each node that has been met, one more than the number of its ways that have been tried. */
  const tried = zeros(areas.nodes.length);
  tried[root.index] = 1;
  for (const path = [root]; path.length > 0;) {
    const node = path[path.length - 1]!;
    const way = node.waysOut[tried[node.index]!++ - 1];
    if (!way) {
      ranks[node.index] = finished.push(path.pop()!);
    } else if (tried[way.to.index] === 0 && passable(way)) {
      tried[way.to.index] = 1;
      path.push(way.to);
    }
  }

  const dominators = blanks<Area>(areas.nodes.length);
  const lastInCommon = (a: Area, b: Area): Area => {
    while (a !== b) {
      if (ranks[a.index]! < ranks[b.index]!) a = dominators[a.index]!;
      else b = dominators[b.index]!;
    }
    return a;
  };
  for (let changed = true; changed;) {
    changed = false;
    for (let at = finished.length - 2; at >= 0; at--) {
      const node = finished[at]!;
      let common: Area | undefined;
      for (const way of node.waysIn) {
        if ((way.from !== root && !dominators[way.from.index]) || !passable(way)) continue;
        common = common ? lastInCommon(common, way.from) : way.from;
      }
      changed ||= dominators[node.index] !== common;
      dominators[node.index] = common;
    }
  }
  return dominators;
}
