// A tile as a command names it: `3 4`, or in a world `3 4 cellar`.
import { onPlane, placeAt, type World } from '../areas';
import type { Point } from '../floor-data';

export function typedTile(world: World, tile: Point): string {
  const { area, x, y } = placeAt(world, tile);
  return `${x} ${y}${area === undefined ? '' : ` ${area}`}`;
}

const wordsOf = (name: string): string => name.trim().split(/\s+/).join(' ');

/** Without an area, the figures are those of the floor's JSON. */
export function readTypedTile({ areas = [] }: World, words: string[]): Point | undefined {
  const [x = '', y = '', ...rest] = words;
  if (![x, y].every((word) => /^\d{1,9}$/.test(word))) return undefined;
  const point = { x: Number(x), y: Number(y) };
  if (rest.length === 0) return point;
  const typed = rest.join(' ');
  const area =
    areas.find(({ name }) => wordsOf(name) === typed) ??
    areas.find(({ name }) => wordsOf(name).toLowerCase() === typed.toLowerCase());
  return area && onPlane(area, point);
}
