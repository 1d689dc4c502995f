import type { DoorData, FloorPlan, LinkData, Point } from '../floor/floor-data';
import { compact, DEFAULT_DOOR_STYLE } from '../floor/read-floor';
import { beside, HEADINGS } from '../floor/rules/directions';
import { lookupOf, tilesOfDoor } from '../floor/rules/lookup';
import { terrainAt } from '../floor/terrain';
import { doorRowsOf } from '../maps/legend/door-rows';
import type { LegendValue } from '../maps/legend/legend';
import { Glyphs } from './glyphs';
import { cellOf, type Cell, type Sheet } from './sheet';

const nameOf = ({ x, y }: Point): string => `${x},${y}`;

/** Whether its tiles would be read back as several doors, one behind another. */
function isDeep(floor: FloorPlan, door: DoorData): boolean {
  const openness = (tile: Point) => (lookupOf(floor).doorAt(tile) ? 1 : floor.tiles[tile.y]?.[tile.x] === '.' ? 2 : 0);
  return doorRowsOf({ width: 1, height: 1, ...door }, openness).length > 1;
}

function doorValue(floor: FloorPlan, door: DoorData): LegendValue {
  const settings = compact({
    style: door.style === DEFAULT_DOOR_STYLE ? undefined : door.style,
    key_tag: door.keyTag,
    consumes_key: door.consumesKey,
    search_dc: door.searchDc,
    puzzle: door.puzzleId,
    lever: door.leverId,
    one_way: door.oneWay,
    shortcut: door.shortcut,
    deep: isDeep(floor, door) || undefined,
  });
  return Object.keys(settings).length === 0 ? 'door' : { door: settings };
}

function groundValue(floor: FloorPlan, tile: Point): LegendValue {
  const [terrain, isOpen] = [terrainAt(floor, tile), floor.tiles[tile.y]![tile.x] === '.'];
  if (terrain === undefined) return isOpen ? 'floor' : 'wall';
  return isOpen ? { terrain } : { terrain, walkable: false };
}

/** The two ends of a two-way link share a name, so that either can be dragged. */
function linkValue({ from, to }: LinkData, links: readonly LinkData[]): LegendValue {
  const isTwoWay = links.some((back) => nameOf(back.from) === nameOf(to) && nameOf(back.to) === nameOf(from));
  return { link: isTwoWay ? `link ${[from, to].map(nameOf).sort().join(' ')}` : { to: [to.x, to.y] } };
}

function thingsByTile({ entities, links = [], start, stairsDown }: FloorPlan): Map<string, Cell> {
  const things = new Map<string, Cell>();
  const add = (tile: Point, value: LegendValue) =>
    things.set(nameOf(tile), [...(things.get(nameOf(tile)) ?? []), value]);
  add(start, 'start');
  add(stairsDown, 'stairs');
  for (const entity of entities) add(entity, compact({ [entity.kind]: entity.type, grants: entity.grants }));
  for (const link of links) add(link.from, linkValue(link, links));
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
  const things = thingsByTile(floor);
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
  return compact({
    rows: floor.tiles.map((row, y) => Array.from(row, (_, x) => glyphAt({ x, y })).join('')),
    legend: glyphs.legend,
    diagonal: floor.diagonal,
    rooms: floor.rooms.map(({ id: _id, ...room }) => room),
  });
}
