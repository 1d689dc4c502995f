import { placeName } from '../floor/areas';
import type { DoorData, FloorPlan, LinkData, Point } from '../floor/floor-data';
import { DOOR_FIELDS } from '../floor/mechanics/doors';
import { THING_FIELDS } from '../floor/mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from '../floor/mechanics/ways';
import { compact, DEFAULT_DOOR_STYLE } from '../floor/read-floor';
import { beside, HEADINGS } from '../floor/rules/directions';
import { lookupOf, tilesOfDoor } from '../floor/rules/lookup';
import { terrainAt } from '../floor/terrain';
import { doorRowsOf } from '../maps/legend/door-rows';
import type { LegendValue } from '../maps/legend/legend';
import { legendOf } from '../maps/legend/written-rules';
import { conditionText } from '../query/condition-text';
import { cuttingsOf, holds, placeAmong, type Cutting } from './floor-storeys';
import { Glyphs } from './glyphs';
import { cellOf, type Cell, type Sheet } from './sheet';
import { withStoreys } from './storeys';

const nameOf = ({ x, y }: Point): string => `${x},${y}`;

/** Whether its tiles would be read back as several doors, one behind another. */
function isDeep(floor: FloorPlan, door: DoorData): boolean {
  const openness = (tile: Point) => (lookupOf(floor).doorAt(tile) ? 1 : floor.tiles[tile.y]?.[tile.x] === '.' ? 2 : 0);
  return doorRowsOf({ width: 1, height: 1, ...door }, openness).length > 1;
}

function doorValue(floor: FloorPlan, door: DoorData): LegendValue {
  const settings = compact({
    style: door.style === DEFAULT_DOOR_STYLE ? undefined : door.style,
    ...legendOf(DOOR_FIELDS, door),
    deep: isDeep(floor, door) || undefined,
  });
  return Object.keys(settings).length === 0 ? 'door' : { door: settings };
}

function groundValue(floor: FloorPlan, tile: Point): LegendValue {
  const [terrain, isOpen] = [terrainAt(floor, tile), floor.tiles[tile.y]![tile.x] === '.'];
  if (terrain === undefined) return isOpen ? 'floor' : 'wall';
  return isOpen
    ? { terrain, ...legendOf(TERRAIN_FIELDS, floor.terrainRules?.[terrain] ?? {}) }
    : { terrain, walkable: false };
}

/** The two ends of a two-way link share a name, so that either can be dragged. */
function linkValue(link: LinkData, links: readonly LinkData[], cuttings: Cutting[]): LegendValue {
  const { from, to } = link;
  const [here, there] = [placeAmong(cuttings, from), placeAmong(cuttings, to)];
  const target = compact({ area: there.area === here.area ? undefined : there.area, to: [there.x, there.y] });
  const isTwoWay = links.some((back) => nameOf(back.from) === nameOf(to) && nameOf(back.to) === nameOf(from));
  return {
    link: isTwoWay
      ? `link ${[here, there]
          .map((end) => placeName(end))
          .sort()
          .join(' ')}`
      : target,
    ...legendOf(LINK_FIELDS, link),
  };
}

function thingsByTile(floor: FloorPlan, cuttings: Cutting[]): Map<string, Cell> {
  const { entities, links = [], start, stairsDown, otherStairs = [], blockedSteps = [] } = floor;
  const things = new Map<string, Cell>();
  const add = (tile: Point, value: LegendValue) =>
    things.set(nameOf(tile), [...(things.get(nameOf(tile)) ?? []), value]);
  add(start, 'start');
  for (const stairs of [stairsDown, ...otherStairs]) add(stairs, 'stairs');
  for (const entity of entities) add(entity, { [entity.kind]: entity.type, ...legendOf(THING_FIELDS, entity) });
  for (const link of links) add(link.from, linkValue(link, links, cuttings));
  for (const tile of new Map(blockedSteps.map((step) => [nameOf(step), step])).values()) {
    add(tile, { leave: HEADINGS.filter((heading) => !lookupOf(floor).isBlocked(tile, heading)) });
  }
  return things;
}

/** Rows and a legend that read back as this floor, tile for tile. */
export function sheetOfFloor(floor: FloorPlan): Sheet {
  const glyphs = new Glyphs({}, [], true);
  const doorGlyphs = new Map<string, string>();
  for (const door of floor.doors) {
    const tiles = tilesOfDoor(door);
    const touching = tiles.flatMap((tile) => HEADINGS.map((heading) => doorGlyphs.get(nameOf(beside(tile, heading)))));
    const ground = groundValue(floor, door);
    const glyph = glyphs.for(cellOf(ground, [doorValue(floor, door)]), touching);
    for (const tile of tiles) doorGlyphs.set(nameOf(tile), glyph);
  }
  const cuttings = cuttingsOf(floor);
  const things = thingsByTile(floor, cuttings);
  const glyphAt = (tile: Point): string => {
    const [ground, standing = []] = [groundValue(floor, tile), things.get(nameOf(tile))];
    const door = standing.length > 0 ? lookupOf(floor).doorAt(tile) : undefined;
    // Read back, what stands in a door moves beside it, with a note.
    if (door) return glyphs.for([doorValue(floor, door), ...standing]);
    const isBare = standing.length === 0 && typeof ground === 'string';
    return (
      doorGlyphs.get(nameOf(tile)) ?? (isBare ? floor.tiles[tile.y]![tile.x]! : glyphs.for(cellOf(ground, standing)))
    );
  };
  const storeys = cuttings.map((cutting) => {
    const { x, y, width, height } = cutting.bounds;
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (__, column) => ({ x: x + column, y: y + row }))
        .map((tile) => (holds(cutting, tile) ? glyphAt(tile) : '#'))
        .join(''),
    );
    return { area: cutting.area, rows };
  });
  const settings = compact({
    legend: glyphs.legend,
    switches: floor.switches,
    goal: floor.goal && conditionText(floor.goal),
    diagonal: floor.diagonal,
    rooms: floor.rooms.map(({ id: _id, ...room }) => compact({ ...room, ...placeAmong(cuttings, room) })),
  });
  return withStoreys(settings, storeys);
}
