// The ledges and pits that keep a player from the rest of a floor.
import type { BlockedStep, FloorPlan, Heading, Point } from '../floor-data';
import { beside, directionsOn, HEADINGS, opposite } from '../rules/directions';
import { lookupOf } from '../rules/lookup';

export type TileTest = (tile: Point) => boolean;

/** The heading in which a player comes onto the tile with no step back. A fence, which refuses both ways, is a wall. */
export function dropOnto(floor: FloorPlan, tile: Point): Heading | undefined {
  const lookup = lookupOf(floor);
  return HEADINGS.find((heading) => {
    const before = beside(tile, opposite(heading));
    return lookup.isFloor(before) && !lookup.isBlocked(before, heading) && lookup.isBlocked(tile, opposite(heading));
  });
}

/** The tile that names a ledge: its foot, unless it is a tile of its own, which refuses the step off it too. */
export function ledgeTile(floor: FloorPlan, { x, y, heading }: BlockedStep): Point {
  const lookup = lookupOf(floor);
  const top = beside({ x, y }, heading);
  return lookup.isBlocked(top, heading) ? top : { x, y };
}

/** Each with the tile that faces it from below, and the heading that it refuses. */
function ledgesOf(floor: FloorPlan): { below: Point; tile: Point; heading: Heading }[] {
  const lookup = lookupOf(floor);
  return (floor.blockedSteps ?? []).flatMap(({ heading, ...below }) => {
    const tile = beside(below, heading);
    const isLedge = lookup.isFloor(below) && lookup.isFloor(tile) && !lookup.isBlocked(tile, opposite(heading));
    return isLedge ? { below, tile, heading } : [];
  });
}

const pitsOf = ({ links = [] }: FloorPlan): Point[] => links.flatMap(({ from, forced }) => (forced ? from : []));

export const floorAround = (floor: FloorPlan, tile: Point): Point[] =>
  directionsOn(floor)
    .map((direction) => beside(tile, direction))
    .filter((next) => lookupOf(floor).isFloor(next));

/** The steps that a player would gain if every ledge and pit were plain floor. */
export const stepsOverDrops = (floor: FloorPlan): { from: Point; to: Point }[] => [
  ...ledgesOf(floor).map(({ below, tile }) => ({ from: below, to: tile })),
  ...pitsOf(floor).flatMap((to) => floorAround(floor, to).map((from) => ({ from, to }))),
];

/** The first tile of each run of ledges that is faced from below, and has floor that `matters` out of reach above it. */
export function ledgesInTheWay(
  floor: FloorPlan,
  reaches: TileTest,
  matters: TileTest,
): { tile: Point; heading: Heading }[] {
  const ledges = ledgesOf(floor).filter(({ below, tile }) => reaches(below) && !reaches(tile) && matters(tile));
  const keyOf = (tile: Point, heading: Heading) => `${tile.x},${tile.y},${heading}`;
  const all = new Set(ledges.map(({ tile, heading }) => keyOf(tile, heading)));
  return ledges
    .filter(({ tile, heading }) => !(['n', 'w'] as const).some((side) => all.has(keyOf(beside(tile, side), heading))))
    .map(({ below, heading }) => ({ tile: ledgeTile(floor, { ...below, heading }), heading }));
}

/** For each stretch of pits that has floor that `matters` out of reach beyond it, one pit that the player can step on. */
export function pitsInTheWay(floor: FloorPlan, reaches: TileTest, matters: TileTest): Point[] {
  const lookup = lookupOf(floor);
  const unvisited = new Map(pitsOf(floor).map((pit) => [lookup.indexOf(pit), pit]));
  const isPit = (tile: Point) => lookup.linksAt(tile).some(({ forced }) => forced);
  const around = (tile: Point) => floorAround(floor, tile);
  const shoreOf = (pit: Point) => around(pit).filter((next) => !isPit(next));

  const found: Point[] = [];
  for (const [index, first] of unvisited) {
    unvisited.delete(index);
    const stretch = [first];
    for (const pit of stretch) stretch.push(...around(pit).filter((next) => unvisited.delete(lookup.indexOf(next))));
    const uncrossed = stretch.filter((pit) => !reaches(pit));
    const nearest = uncrossed.find((pit) => shoreOf(pit).some(reaches));
    if (nearest && uncrossed.flatMap(shoreOf).some((tile) => !reaches(tile) && matters(tile))) found.push(nearest);
  }
  return found;
}
