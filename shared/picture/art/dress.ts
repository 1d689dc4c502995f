// Which of a game's own pictures each tile of the ground shows.
import { remembered } from '../../documents/remembered';
import { createBitmap, drawBitmap } from '../raster/bitmap';
import { pick, rollsFor, variantsOf, type Art, type Picture, type Variant } from './art';
import { ALL_ROUND, joinsFor, NEIGHBOURS, type Surroundings } from './joins';

/** A tile is `y * width + x`. */
interface BareGround {
  width: number;
  height: number;
  seed?: string;
  isOpen: (tile: number) => boolean;
  terrainAt: (tile: number) => string | undefined;
}

export function groundVariants(art: Art, around: Surroundings): Variant[] {
  const joins = art.terrainSet ? joinsFor(art.terrainSet, around) : [];
  const isAtJoin = art.terrainSet?.kind === 'corner' && around.walls !== 0;
  if (!around.isWall) return isAtJoin ? joins : [...joins, ...variantsOf(art, 'floor')];
  const choices = [around.walls === ALL_ROUND ? variantsOf(art, 'rock') : [], joins, variantsOf(art, 'wall')];
  return choices.find(({ length }) => length > 0) ?? [];
}

/** Walls and terrain are often drawn to be laid over a floor. */
function laidOverFloor(art: Art, variants: Variant[]): Variant[] {
  const floor = groundVariants(art, { isWall: false, walls: 0 })[0]?.picture;
  return variants.map(({ picture, weight }) => {
    if (!floor || picture.bitmap.data.every((value, at) => at % 4 < 3 || value === 255)) return { picture, weight };
    const bitmap = createBitmap(art.tileSize, art.tileSize);
    for (const layer of [floor, picture]) drawBitmap(bitmap, layer.bitmap, 0, 0);
    return { picture: { id: `${picture.id} over ${floor.id}`, bitmap }, weight };
  });
}

/** By a terrain's name, or by a number for the surroundings. */
const choicesIn = remembered((_art: Art) => new Map<string | number, Variant[]>());

/** Undefined where the art has nothing for a tile. */
export function dress(art: Art, ground: BareGround): (Picture | undefined)[] {
  const { width, height, isOpen } = ground;
  const known = choicesIn(art);
  const rollAt = rollsFor(ground.seed);
  const isWallAt = (x: number, y: number) => x < 0 || y < 0 || x >= width || y >= height || !isOpen(y * width + x);

  return Array.from({ length: width * height }, (_, tile) => {
    const [x, y, isWall] = [tile % width, Math.floor(tile / width), !isOpen(tile)];
    const terrain = isWall ? undefined : ground.terrainAt(tile);
    const walls = NEIGHBOURS.reduce((bits, [dx, dy], place) => bits | (Number(isWallAt(x + dx, y + dy)) << place), 0);
    const key = terrain ?? 2 * walls + Number(isWall);
    if (!known.has(key)) {
      const variants = terrain === undefined ? groundVariants(art, { isWall, walls }) : variantsOf(art, terrain);
      known.set(key, laidOverFloor(art, variants));
    }
    return pick(known.get(key)!, rollAt({ x, y }));
  });
}
