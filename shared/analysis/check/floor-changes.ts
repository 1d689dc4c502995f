// What differs between two floors of one seed.
import { isSameValue } from '../../documents/values';
import type { FloorData, Point } from '../../floor/floor-data';

/** Ids are places in a list, and move when a neighbour comes or goes. */
const withoutIds = (things: readonly { id: number }[]) => things.map(({ id: _id, ...thing }) => thing);

const PARTS: Record<string, (floor: FloorData) => unknown> = {
  layout: ({ tiles, start, stairsDown, links }) => [tiles, start, stairsDown, links],
  doors: ({ doors }) => withoutIds(doors),
  contents: ({ entities }) => withoutIds(entities),
  terrain: ({ terrain, terrainTypes }) => [terrain, terrainTypes],
  route: ({ proof }) => proof,
};

/** How a floor was made is no part of it. */
const essenceOf = ({ phaseTrace: _trace, attempt: _attempt, generatorVersion: _version, ...floor }: FloorData) => floor;

/** The names of the parts that differ. Empty for the same floor. */
export function partsChanged(before: FloorData, after: FloorData): string[] {
  if (isSameValue(essenceOf(before), essenceOf(after))) return [];
  const parts = Object.entries(PARTS).flatMap(([name, of]) => (isSameValue(of(before), of(after)) ? [] : name));
  return parts.length > 0 ? parts : ['rooms or rules'];
}

/** The tiles on which the floors differ in what can be walked on, or in what stands there. */
export function tilesChanged(before: FloorData, after: FloorData): Point[] {
  const contentsOf = ({ doors, entities, start, stairsDown }: FloorData) => {
    const ends = [
      { ...start, is: 'start' },
      { ...stairsDown, is: 'stairs' },
    ];
    const things = [...withoutIds(doors), ...withoutIds(entities), ...ends] as Point[];
    return new Map(things.map((thing) => [`${thing.x},${thing.y}`, JSON.stringify(thing)]));
  };
  const [was, is] = [contentsOf(before), contentsOf(after)];
  const changed: Point[] = [];
  for (let y = 0; y < Math.max(before.height, after.height); y++) {
    for (let x = 0; x < Math.max(before.width, after.width); x++) {
      const isSameTile = (before.tiles[y]?.[x] ?? '#') === (after.tiles[y]?.[x] ?? '#');
      if (!isSameTile || was.get(`${x},${y}`) !== is.get(`${x},${y}`)) changed.push({ x, y });
    }
  }
  return changed;
}
