// The things on a floor that can be pointed at. A selection is only a tile, so it outlives the edits that change it.
import { isWithin } from '../../../shared/floor/areas';
import type { DoorData, EntityData, EntityKind, FloorData, Point, RoomData } from '../../../shared/floor/floor-data';
import { pickupsAmong } from '../../../shared/floor/conditions-of';
import { beside, HEADINGS, opposite, samePoint } from '../../../shared/floor/rules/directions';
import { allStairs, lookupOf } from '../../../shared/floor/rules/lookup';
import { guardedTerrainAt } from '../../../shared/floor/terrain';
import type { FloorInsight, SiteInsight } from '../../../shared/dungeon/insight';
import type { ExplainedFloor } from './preview/preview-api';

export type Subject = { at: Point } & (
  | { kind: 'site'; site: SiteInsight; door?: DoorData }
  | { kind: 'entity'; entity: EntityData }
  /** `ground` is terrain that asks for something, or a tile beside a ledge or a fence. */
  | { kind: 'start' | 'stairs' | 'link' | 'ground' }
  | { kind: 'room'; room: RoomData }
);

type Scene = Pick<ExplainedFloor, 'floor' | 'insight'>;

export const tileOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export function roomAt({ rooms }: Pick<FloorData, 'rooms'>, tile: Point): RoomData | undefined {
  return rooms.find((room) => isWithin(room, tile));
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
  const site = insight.sites.find((candidate) => samePoint(candidate, door ?? at));
  if (site) return { at, kind: 'site', site, door };
  const here = lookup.entitiesAt(at).filter(({ kind }) => isShown(kind));
  const entity = (here.length > 1 && pickupsAmong(here, floor)[0]) || here[0];
  if (entity) return { at, kind: 'entity', entity };
  if (samePoint(floor.start, at)) return { at, kind: 'start' };
  if (allStairs(floor).some((stairs) => samePoint(stairs, at))) return { at, kind: 'stairs' };
  if (linkEndsOf(floor).some((end) => samePoint(end, at))) return { at, kind: 'link' };
  const hasEdge = HEADINGS.some((side) => {
    const across = beside(at, side);
    return lookup.isFloor(across) && (lookup.isBlocked(at, side) || lookup.isBlocked(across, opposite(side)));
  });
  if (lookup.isFloor(at) && (hasEdge || guardedTerrainAt(floor, at) !== undefined)) return { at, kind: 'ground' };
  const room = roomAt(floor, at);
  return room && { at, kind: 'room', room };
}

/** The tiles that the keyboard steps through: entrances, then the things that matter and links, then the special and secret rooms. */
export function landmarksOf({ floor, insight }: Scene): Point[] {
  const taken = new Set([...floor.entities, floor.start, ...allStairs(floor)].map(({ x, y }) => y * floor.width + x));
  const bareTileOf = ({ x, y, width, height }: RoomData) =>
    Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) })).find(
      (tile) => floor.tiles[tile.y]![tile.x] === '.' && !taken.has(tile.y * floor.width + tile.x),
    );
  const tiles = [
    ...insight.sites,
    ...pickupsAmong(floor.entities, floor),
    ...linkEndsOf(floor),
    ...floor.rooms.flatMap((room) => (room.special !== undefined || room.secret ? (bareTileOf(room) ?? []) : [])),
  ].map(tileOf);
  return [...new Map(tiles.map((tile) => [tile.y * floor.width + tile.x, tile])).values()];
}
