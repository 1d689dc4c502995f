// The things on a floor that can be pointed at. A selection is only a tile, so it outlives the edits that change it.
import type { DoorData, EntityData, EntityKind, FloorData, Point, RoomData } from '../../../shared/floor/floor-data';
import { opensDoors } from '../../../shared/floor/mechanics/things';
import { lookupOf } from '../../../shared/floor/rules/lookup';
import type { FloorInsight, SiteInsight } from '../../../shared/dungeon/insight';
import type { ExplainedFloor } from './preview/preview-api';

export type Subject = { at: Point } & (
  | { kind: 'site'; site: SiteInsight; door?: DoorData }
  | { kind: 'entity'; entity: EntityData }
  | { kind: 'start' | 'stairs' | 'link' }
  | { kind: 'room'; room: RoomData }
);

type Scene = Pick<ExplainedFloor, 'floor' | 'insight'>;

export const sameTile = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const tileOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export function roomAt({ rooms }: Pick<FloorData, 'rooms'>, { x, y }: Point): RoomData | undefined {
  return rooms.find((room) => x >= room.x && y >= room.y && x < room.x + room.width && y < room.y + room.height);
}

/** A special room's entry in `special_rooms`. */
export function specialEntryOf({ specialRooms }: FloorInsight, { id }: RoomData): number | undefined {
  return specialRooms.find(({ room }) => room === id)?.index;
}

const linkEndsOf = ({ links = [] }: FloorData): Point[] => links.flatMap(({ from, to }) => [from, to]);

/** What is on the tile or, failing that, the room that it is in. */
export function subjectAt(
  { floor, insight }: Scene,
  at: Point,
  isShown: (kind: EntityKind) => boolean,
): Subject | undefined {
  const lookup = lookupOf(floor);
  const door = lookup.doorAt(at);
  const site = insight.sites.find((candidate) => sameTile(candidate, door ?? at));
  if (site) return { at, kind: 'site', site, door };
  const here = lookup.entitiesAt(at).filter(({ kind }) => isShown(kind));
  const entity = here.find(opensDoors) ?? here[0];
  if (entity) return { at, kind: 'entity', entity };
  if (sameTile(floor.start, at)) return { at, kind: 'start' };
  if (sameTile(floor.stairsDown, at)) return { at, kind: 'stairs' };
  if (linkEndsOf(floor).some((end) => sameTile(end, at))) return { at, kind: 'link' };
  const room = roomAt(floor, at);
  return room && { at, kind: 'room', room };
}

/** The tiles that the keyboard steps through: entrances, then keys, puzzles, levers and links, then the special and secret rooms. */
export function landmarksOf({ floor, insight }: Scene): Point[] {
  const taken = new Set([...floor.entities, floor.start, floor.stairsDown].map(({ x, y }) => y * floor.width + x));
  const bareTileOf = ({ x, y, width, height }: RoomData) =>
    Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) })).find(
      (tile) => floor.tiles[tile.y]![tile.x] === '.' && !taken.has(tile.y * floor.width + tile.x),
    );
  const tiles = [
    ...insight.sites,
    ...floor.entities.filter(opensDoors),
    ...linkEndsOf(floor),
    ...floor.rooms.flatMap((room) => (room.special !== undefined || room.secret ? (bareTileOf(room) ?? []) : [])),
  ].map(tileOf);
  return [...new Map(tiles.map((tile) => [tile.y * floor.width + tile.x, tile])).values()];
}
