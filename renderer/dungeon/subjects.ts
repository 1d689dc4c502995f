// The things on a floor that can be pointed at. A selection is only a tile, so it outlives the edits that change it.
import type { DoorData, EntityData, FloorData, Point, RoomData } from '../../shared/dungeon/floor-data';
import type { FloorInsight, SiteInsight } from '../../shared/dungeon/insight';
import { markSize } from '../../shared/picture/marks';
import type { Sprite } from '../../shared/picture/sprites';
import type { ExplainedFloor } from './preview/preview-api';

export type Subject = { at: Point } & (
  | { kind: 'site'; site: SiteInsight; door?: DoorData }
  | { kind: 'entity'; entity: EntityData }
  | { kind: 'start' | 'stairs' }
  | { kind: 'room'; room: RoomData }
);

/** What stands on a tile: a sprite, or the ring of an entrance without a door. */
export type MarkKind = Sprite['kind'] | 'entrance';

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

/** What is on the tile or, failing that, the room that it is in. */
export function subjectAt(
  { floor, insight }: Scene,
  at: Point,
  isShown: (kind: MarkKind) => boolean,
): Subject | undefined {
  const site = insight.sites.find((candidate) => sameTile(candidate, at));
  if (site) return { at, kind: 'site', site, door: floor.doors[site.doorId ?? -1] };
  const entity = floor.entities.find((candidate) => sameTile(candidate, at));
  if (entity && isShown(entity.kind)) return { at, kind: 'entity', entity };
  if (sameTile(floor.start, at)) return { at, kind: 'start' };
  if (sameTile(floor.stairsDown, at)) return { at, kind: 'stairs' };
  const room = roomAt(floor, at);
  return room && { at, kind: 'room', room };
}

/** A small mark can be hit from this many CSS pixels away. */
const LEAST_REACH = 5;

/** The tile that a pointer at `place` means: that of the nearest mark which covers it, or else the one under it. */
export function tileMeant(
  { floor, insight }: Scene,
  place: Point,
  { scale, density }: { scale: number; density: number },
  isShown: (kind: MarkKind) => boolean,
): Point {
  let [best, bestDistance] = [place, Infinity];
  const consider = (tile: Point, kind: MarkKind) => {
    const distance = Math.hypot(tile.x + 0.5 - place.x, tile.y + 0.5 - place.y) * scale;
    if (distance >= bestDistance || !isShown(kind)) return;
    const radius = kind === 'entrance' ? 0 : markSize(kind, scale, density) / 2;
    if (distance <= Math.max(radius, LEAST_REACH * density)) [best, bestDistance] = [tile, distance];
  };
  for (const site of insight.sites) consider(site, site.doorId === undefined ? 'entrance' : 'door');
  for (const entity of floor.entities) consider(entity, entity.kind);
  consider(floor.start, 'start');
  consider(floor.stairsDown, 'stairs');
  return tileOf(best);
}

export function markKindOf(subject: Subject): MarkKind | undefined {
  if (subject.kind === 'site') return subject.door ? 'door' : 'entrance';
  if (subject.kind === 'entity') return subject.entity.kind;
  return subject.kind === 'room' ? undefined : subject.kind;
}

/** The tiles that the keyboard steps through: entrances, then keys and puzzles, then the special and secret rooms. */
export function landmarksOf({ floor, insight }: Scene): Point[] {
  const taken = new Set([...floor.entities, floor.start, floor.stairsDown].map(({ x, y }) => y * floor.width + x));
  const bareTileOf = ({ x, y, width, height }: RoomData) =>
    Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) })).find(
      (tile) => !taken.has(tile.y * floor.width + tile.x),
    );
  return [
    ...insight.sites,
    ...floor.entities.filter(({ kind }) => kind === 'key' || kind === 'puzzle'),
    ...floor.rooms.flatMap((room) => (room.special !== undefined || room.secret ? (bareTileOf(room) ?? []) : [])),
  ].map(tileOf);
}
