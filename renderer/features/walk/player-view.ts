// The floor as the player knows it. Nothing that they have not seen or found may show, not even in the shape of a wall.
import { isWithin } from '../../../shared/floor/areas';
import type { AreaData, Point } from '../../../shared/floor/floor-data';
import { UNSEEN, VISIBLE } from '../../../shared/floor/walk/sight';
import type { Walk } from '../../../shared/floor/walk/walk';
import type { Looks } from '../../../shared/picture/floor/looks';
import { doorMarks, doorSprite, endMarks, entityMarks } from '../../../shared/picture/floor/marks';
import { inDrawingOrder, type Mark } from '../../../shared/picture/floor/place-marks';
import { edgeMarks, linkMarks, terrainMarks } from '../../../shared/picture/floor/way-marks';
import { terrainWithin, withRim } from '../../../shared/picture/floor/area-terrain';
import { ROCK, type Terrain } from '../../../shared/picture/floor/terrain';

interface PlayerView {
  terrain: Terrain;
  isFaded: (index: number) => boolean;
  marks: Mark[];
}

/** Of the whole floor, or of one area of a world. */
export function playerView({ floor, world }: Walk, looks: Looks, area?: AreaData): PlayerView {
  const isSeen = (tile: Point) => world.sight.isSeen(tile) && (!area || isWithin(area, tile));
  const isHiddenDoor = (tile: Point) => world.doorAt(tile) !== undefined && world.looksLikeWall(tile);
  const isUnknown = (x: number, y: number) =>
    world.sight.tiles[y * floor.width + x] === UNSEEN || isHiddenDoor({ x, y });
  const terrain = terrainWithin(floor, looks, area && withRim(area), isUnknown);
  const { width, height, origin = { x: 0, y: 0 } } = terrain;
  const sight = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (origin.y + y) * floor.width + origin.x;
    sight.set(world.sight.tiles.subarray(first, first + width), y * width);
  }
  for (let index = 0; index < sight.length; index++) {
    if (sight[index] !== UNSEEN) continue;
    terrain.tiles[index] = ROCK;
    if (terrain.pictures) terrain.pictures[index] = undefined;
  }

  const doors = world.knownDoors().flatMap((door) => {
    const sprite = { ...doorSprite(floor, world.remainderOf(door), looks, world), open: !world.isClosed(door) };
    // An opened shortcut has lost its arrow, but still lies as it did.
    return doorMarks(door, { ...sprite, vertical: doorSprite(floor, door, looks).vertical });
  });
  const entities = floor.entities.filter((entity) => isSeen(entity) && world.isPresent(entity));
  const standing = entityMarks(floor, looks, world, entities).map((mark, index): Mark => {
    const { sprite } = mark;
    if (!world.isUsed(entities[index]!)) return mark;
    const used = { ...sprite, asks: undefined, gives: undefined };
    if (used.kind === 'lever') return { ...mark, sprite: { ...used, pulled: true } };
    return used.kind === 'puzzle'
      ? { ...mark, sprite: { kind: 'puzzle', solved: true } }
      : { ...mark, sprite: used, faded: true };
  });
  const fixtures = [
    ...edgeMarks(floor),
    ...terrainMarks(floor, looks, world),
    ...linkMarks(floor, looks, world),
    ...endMarks(floor, looks, world),
  ];
  const marks = [...doors, ...standing, ...fixtures.filter((mark) => isSeen(mark) && !world.looksLikeWall(mark))].map(
    (mark) => ({
      ...mark,
      faded: mark.faded === true || !world.sight.isVisible(mark),
    }),
  );
  return { terrain, isFaded: (index) => sight[index] !== VISIBLE, marks: inDrawingOrder(marks) };
}
