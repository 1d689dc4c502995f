// The ledges and pits that keep a player from the rest of a floor.
import type { FloorPlan, Heading, Point } from '../floor-data';
import { beside, directionsOn, HEADINGS, opposite } from '../rules/directions';
import { lookupOf } from '../rules/lookup';

type Reaches = (tile: Point) => boolean;

/** The heading in which a player comes onto the tile with no step back. A fence, which refuses both ways, is a wall. */
export function dropOnto(floor: FloorPlan, tile: Point): Heading | undefined {
  const lookup = lookupOf(floor);
  return HEADINGS.find((heading) => {
    const before = beside(tile, opposite(heading));
    return lookup.isFloor(before) && !lookup.isBlocked(before, heading) && lookup.isBlocked(tile, opposite(heading));
  });
}

/** The first tile of each run of ledges that is faced from below, with the heading that it refuses. */
export function ledgesInTheWay(floor: FloorPlan, reaches: Reaches): { tile: Point; heading: Heading }[] {
  const lookup = lookupOf(floor);
  const ledges = (floor.blockedSteps ?? []).flatMap(({ heading, ...below }) => {
    const tile = beside(below, heading);
    const isLedge = lookup.isFloor(below) && lookup.isFloor(tile) && !lookup.isBlocked(tile, opposite(heading));
    return isLedge && reaches(below) && !reaches(tile) ? { tile, heading } : [];
  });
  const keyOf = (tile: Point, heading: Heading) => `${tile.x},${tile.y},${heading}`;
  const all = new Set(ledges.map(({ tile, heading }) => keyOf(tile, heading)));
  return ledges.filter(
    ({ tile, heading }) => !(['n', 'w'] as const).some((side) => all.has(keyOf(beside(tile, side), heading))),
  );
}

/** For each stretch of pits that has floor out of reach beyond it, one pit that the player can step on. */
export function pitsInTheWay(floor: FloorPlan, reaches: Reaches): Point[] {
  const lookup = lookupOf(floor);
  const unvisited = new Map(
    (floor.links ?? []).flatMap(({ from, forced }) => (forced ? [[lookup.indexOf(from), from] as const] : [])),
  );
  const isPit = (tile: Point) => lookup.linksAt(tile).some(({ forced }) => forced);
  const around = (tile: Point) =>
    directionsOn(floor)
      .map((direction) => beside(tile, direction))
      .filter((next) => lookup.isFloor(next));
  const shoreOf = (pit: Point) => around(pit).filter((next) => !isPit(next));

  const found: Point[] = [];
  for (const [index, first] of unvisited) {
    unvisited.delete(index);
    const stretch = [first];
    for (const pit of stretch) stretch.push(...around(pit).filter((next) => unvisited.delete(lookup.indexOf(next))));
    const uncrossed = stretch.filter((pit) => !reaches(pit));
    const nearest = uncrossed.find((pit) => shoreOf(pit).some(reaches));
    if (nearest && uncrossed.some((pit) => !shoreOf(pit).every(reaches))) found.push(nearest);
  }
  return found;
}
