// How the areas of a world are joined.
import { areaAt } from './areas';
import type { AreaData, FloorPlan, Point } from './floor-data';
import { beside, HEADINGS } from './rules/directions';

/** All that leads straight from one area to another. */
export interface AreaWay {
  from: AreaData;
  to: AreaData;
  /** The first tile by which `from` is left. */
  exit: Point;
  /** The player walks over the edge where the two touch. */
  isOnFoot: boolean;
  /** Each of its links has a condition. */
  isConditional: boolean;
}

type Joined = Pick<FloorPlan, 'areas' | 'links' | 'tiles' | 'blockedSteps'>;

function edgeOf({ x, y, width, height }: AreaData, heading: (typeof HEADINGS)[number]): Point[] {
  return heading === 'n' || heading === 's'
    ? Array.from({ length: width }, (_, k) => ({ x: x + k, y: heading === 'n' ? y : y + height - 1 }))
    : Array.from({ length: height }, (_, k) => ({ x: heading === 'w' ? x : x + width - 1, y: y + k }));
}

export function waysBetweenAreas(world: Joined): AreaWay[] {
  const { areas = [], links = [], tiles, blockedSteps = [] } = world;
  const ways = new Map<string, AreaWay>();
  function add(exit: Point, entry: Point, isOnFoot: boolean, isConditional: boolean): void {
    const [from, to] = [areaAt(world, exit), areaAt(world, entry)];
    if (!from || !to || from === to) return;
    const key = JSON.stringify([from.name, to.name]);
    const known = ways.get(key);
    if (known) known.isConditional &&= isConditional;
    else ways.set(key, { from, to, exit, isOnFoot, isConditional });
  }

  const isFloor = ({ x, y }: Point): boolean => tiles[y]?.[x] === '.';
  const blocked = new Set(blockedSteps.map(({ x, y, heading }) => `${x} ${y} ${heading}`));
  for (const area of areas) {
    for (const heading of HEADINGS) {
      for (const tile of edgeOf(area, heading)) {
        const next = beside(tile, heading);
        if (isFloor(tile) && isFloor(next) && !blocked.has(`${tile.x} ${tile.y} ${heading}`))
          add(tile, next, true, false);
      }
    }
  }
  for (const link of links) add(link.from, link.to, false, link.while !== undefined);
  return [...ways.values()];
}
