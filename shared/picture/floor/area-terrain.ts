// The ground of one area of a world, which costs as much as that area however large the world is.
import { inArea, isWithin } from '../../floor/areas';
import type { Rectangle } from '../raster/bitmap';
import type { Looks } from './looks';
import type { SceneryPlan } from './scenery';
import { dressed, terrainOf, type Terrain } from './terrain';

/** An area and one tile all round: the wall beyond its edge, or the first of an area that it touches. */
export const withRim = ({ x, y, width, height }: Rectangle): Rectangle => ({
  x: x - 1,
  y: y - 1,
  width: width + 2,
  height: height + 2,
});

function cutOut<Plan extends SceneryPlan>(floor: Plan, part: Rectangle): Plan {
  const { x, y, width, height } = part;
  const rowsOf = <Row>(rows: string[], cut: (row: string) => Row) => rows.slice(y, y + height).map(cut);
  const inside = <Thing extends { x: number; y: number }>(things: Thing[] = []) =>
    things.filter((thing) => isWithin(part, thing)).map((thing) => ({ ...thing, ...inArea(part, thing) }));
  return {
    ...floor,
    width,
    height,
    tiles: rowsOf(floor.tiles, (row) => row.slice(x, x + width)),
    terrain:
      floor.terrain &&
      rowsOf(floor.terrain, (row) =>
        Array.from(row)
          .slice(x, x + width)
          .join(''),
      ),
    rooms: inside(floor.rooms).map((room) => ({ ...room, width: Math.min(room.width, width - room.x) })),
    doors: inside(floor.doors),
    connections: [],
  };
}

/**
 * Of the whole floor, or of a part of it.
 *
 * @param isHidden Takes a tile of the floor, as in `terrainOf`.
 */
export function terrainWithin(
  floor: SceneryPlan & { seed?: string },
  looks: Looks,
  part?: Rectangle,
  isHidden?: (x: number, y: number) => boolean,
): Terrain {
  if (!part) return dressed(terrainOf(floor, isHidden), floor, looks);
  const origin = { x: Math.max(0, part.x), y: Math.max(0, part.y) };
  const plan = cutOut(floor, {
    ...origin,
    width: Math.min(floor.width, part.x + part.width) - origin.x,
    height: Math.min(floor.height, part.y + part.height) - origin.y,
  });
  const terrain = terrainOf(plan, isHidden && ((x, y) => isHidden(x + origin.x, y + origin.y)));
  return { ...dressed(terrain, plan, looks), origin };
}
