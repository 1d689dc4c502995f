// The marks of a floor's doors and things.
import { isWithin } from '../../floor/areas';
import type { DoorData, EntityData, FloorData, Point } from '../../floor/floor-data';
import { clausesOf, spentTags } from '../../floor/mechanics/doors';
import { statesOf, thingRuleOf } from '../../floor/mechanics/things';
import { tilesOfDoor } from '../../floor/rules/lookup';
import type { Sketch } from '../../maps/legend/apply-legend';
import { pick, rollsFor, variantsOf } from '../art/art';
import type { Rectangle } from '../raster/bitmap';
import { hasOwnLeaf, type DoorSprite } from './door-art';
import { emblemsOf, isBadge } from './door-emblems';
import { doorLook, keyColour, leverColour, type Looks, tokenLook } from './looks';
import { findNeighbours, inDrawingOrder, type Mark } from './place-marks';
import { askingOf, momentOf, nameSign, stateSign, type Moment, type SignedFloor } from './signs';
import type { Sprite } from './sprites';
import { edgeMarks, linkMarks, terrainMarks } from './way-marks';

type PlacedDoor = Omit<DoorData, 'id' | 'connection' | 'origin'>;

/** A door lies along its longer side, or across its heading, or else across the way that the floor runs. */
function isVertical({ tiles }: Pick<FloorData, 'tiles'>, door: PlacedDoor): boolean {
  const { x, y, width = 1, height = 1 } = door;
  const heading = clausesOf(door).find((clause) => clause.heading)?.heading;
  if (heading) return heading === 'e' || heading === 'w';
  return width === height ? tiles[y]?.[x - 1] === '.' && tiles[y][x + width] === '.' : height > width;
}

type Seeded = Partial<Pick<FloorData, 'seed'>>;

/** With the game's own picture for the first of the classes that it has. The seed and the tile pick the variant. */
function withArt<Own extends Sprite>(sprite: Own, { art }: Looks, classes: string[], at: Seeded & Partial<Point>): Own {
  const picture = art && pick(variantsOf(art, ...classes), rollsFor(at.seed)(at));
  return picture ? { ...sprite, art: picture } : sprite;
}

export function doorSprite(
  floor: Pick<FloorData, 'tiles'> & Seeded & SignedFloor,
  door: PlacedDoor,
  looks: Looks,
  moment?: Moment,
): DoorSprite {
  const sprite: DoorSprite = {
    kind: 'door',
    ...doorLook(looks, door.style),
    vertical: isVertical(floor, door),
    emblems: emblemsOf(door, { floor, looks, moment }),
  };
  if (!looks.art || hasOwnLeaf(sprite)) return sprite;
  const classes = [door.style, 'door'].flatMap((name) => (sprite.vertical ? [`${name}_vertical`, name] : name));
  return withArt(sprite, looks, classes, { ...door, seed: floor.seed });
}

/** A leaf on each tile of a wide door. The middle one comes last, and alone bears the badges. */
export function doorMarks(door: PlacedDoor, sprite: DoorSprite): Mark[] {
  const tiles = tilesOfDoor(door);
  const [middle] = tiles.splice(Math.floor(tiles.length / 2), 1);
  const leaf = { ...sprite, emblems: sprite.emblems?.filter((emblem) => !isBadge(emblem)) };
  return [...tiles.map((tile) => ({ sprite: leaf, ...tile })), { sprite, ...middle! }];
}

const NO_TAGS: ReadonlySet<string> = new Set();
const MOST_STATES_SHOWN = 6;

type DrawnEntity = Omit<EntityData, 'id' | 'x' | 'y'> & Partial<Point> & Seeded;

function switchSprite(floor: SignedFloor, { type, sets }: DrawnEntity, moment?: Moment): Sprite {
  const states = statesOf(floor, type);
  const cycle = sets === undefined ? states.slice(0, MOST_STATES_SHOWN) : [];
  return {
    kind: 'switch',
    sign: stateSign(floor, type, sets ?? moment?.stateOf(type) ?? states[0]!),
    cycle: cycle.map((state) => stateSign(floor, type, state).colour),
  };
}

function builtInSprite(entity: DrawnEntity, looks: Looks, spent: ReadonlySet<string>): Sprite {
  const { kind, type, grants } = entity;
  if (kind === 'puzzle') return grants === undefined ? { kind } : { kind, grants: keyColour(looks, grants) };
  if (kind === 'key') return { kind, colour: keyColour(looks, type), ...(spent.has(type) && { spent: true }) };
  if (kind === 'lever') return { kind, colour: leverColour(looks, type) };
  return kind === 'switch' ? switchSprite({}, entity) : { kind, ...tokenLook(looks, kind, type) };
}

/**
 * A kind of thing, apart from any floor.
 *
 * @param spent The tags of the keys that their locks use up.
 */
export const entitySprite = (entity: DrawnEntity, looks: Looks, spent = NO_TAGS): Sprite =>
  withArt(builtInSprite(entity, looks, spent), looks, [entity.type, entity.kind], entity);

type Furnished = Pick<FloorData, 'entities' | 'doors'> & Seeded & SignedFloor;

/** A thing on its floor, with what it asks and gives. */
export function thingSprite(
  floor: Furnished,
  entity: DrawnEntity,
  looks: Looks,
  moment?: Moment,
  spent: ReadonlySet<string> = spentTags(floor),
): Sprite {
  const { kind, type, needs, grants } = entity;
  const plain = kind === 'switch' ? switchSprite(floor, entity, moment) : builtInSprite(entity, looks, spent);
  const sprite = {
    ...plain,
    ...(needs && { asks: askingOf(floor, needs, looks, moment) }),
    ...(grants !== undefined && kind !== 'puzzle' && { gives: nameSign(floor, grants, looks) }),
    // One picture of a game's own cannot show how a switch stands.
    ...(plain.kind === 'switch' && looks.art && variantsOf(looks.art, type, kind).length > 0 && { gives: plain.sign }),
  };
  return withArt(sprite, looks, [type, kind], { ...entity, seed: floor.seed });
}

/** A mark for each entity, of which a floor may have many thousands in a few kinds. Those alike share a sprite. */
export function entityMarks(floor: Furnished, looks: Looks, moment?: Moment, entities = floor.entities): Mark[] {
  const sprites = new Map<string, Sprite>();
  const spent = spentTags(floor);
  return entities.map((entity) => {
    const own = looks.art && thingSprite(floor, entity, looks, moment, spent);
    const name = `${entity.kind} ${entity.type} ${JSON.stringify(thingRuleOf(entity))} ${own?.art?.id}`;
    if (!sprites.has(name)) sprites.set(name, own ?? thingSprite(floor, entity, looks, moment, spent));
    return { x: entity.x, y: entity.y, sprite: sprites.get(name)! };
  });
}

/** The start, then the stairs, then the other stairs. Each of the stairs bears the goal. */
export function endMarks(floor: FloorData, looks: Looks, moment?: Moment): [start: Mark, stairs: Mark, ...Mark[]];
export function endMarks(floor: Sketch, looks: Looks, moment?: Moment): Mark[];
export function endMarks(floor: Sketch, looks: Looks, moment?: Moment): Mark[] {
  const { start, stairsDown, otherStairs = [], goal, seed } = floor;
  const stairs: Sprite = { kind: 'stairs', ...(goal && { asks: askingOf(floor, goal, looks, moment) }) };
  const markOf = (sprite: Sprite, { x, y }: Point): Mark => ({
    x,
    y,
    sprite: withArt(sprite, looks, [sprite.kind], { x, y, seed }),
  });
  return [
    ...(start ? [markOf({ kind: 'start' }, start)] : []),
    ...[...(stairsDown ? [stairsDown] : []), ...otherStairs].map((tile) => markOf(stairs, tile)),
  ];
}

/** Everything on the floor, as its designer sees it: by default with the switches as they stand at the start. */
export function marksOf(
  floor: Sketch,
  looks: Looks,
  moment = momentOf(floor),
  entities = floor.entities,
  doors = floor.doors,
): Mark[] {
  const marks = inDrawingOrder([
    ...edgeMarks(floor),
    ...terrainMarks(floor, looks, moment),
    ...entityMarks(floor, looks, moment, entities),
    ...linkMarks(floor, looks, moment),
    ...doors.flatMap((door) => doorMarks(door, doorSprite(floor, door, looks, moment))),
    ...endMarks(floor, looks, moment),
  ]);
  findNeighbours(marks, floor.width);
  return marks;
}

/** For a canvas that shows one area of a world, or without one all of a floor. Doors and things elsewhere are left out. */
export function marksIn(floor: Sketch, looks: Looks, area?: Rectangle, moment?: Moment): Mark[] {
  const within = <Thing extends Point>(all: Thing[]) => (area ? all.filter((thing) => isWithin(area, thing)) : all);
  return marksOf(floor, looks, moment, within(floor.entities), within(floor.doors));
}
