import type { ValuePath } from '../../documents/types';
import { listOf } from '../../floor/lists';
import { subjectOf, type Stream } from '../../random/streams';
import type { GuaranteedSpawns } from '../../templates/settings';
import { scopedPath, type Scope } from '../floor';
import { stageStream } from '../stages';
import type { Contents, Thing } from './contents';
import type { Site, Unfinished } from './site';

const LISTS = [
  ['monsters', 'monster'],
  ['items', 'item'],
  ['equipment', 'equipment'],
  ['map_features', 'feature'],
] as const;

const RANDOM_TRIES = 24;
const ANY_ROOM = -1;

const hasSpawns = ({ monsters, items, equipment, map_features }: GuaranteedSpawns): boolean =>
  monsters.length + items.length + equipment.length + map_features.length > 0;

/** A block of `guaranteed_spawns`, and the rooms of which each gets it. */
interface Stock {
  owner: ValuePath;
  spawns: GuaranteedSpawns;
  rooms: readonly number[];
}

/** The level's own come last, since the others can go nowhere else. */
function stocksOf({ spec: { settings }, specialRooms }: Unfinished, site: Site): Stock[] {
  const stocks: Stock[] = [];
  const stock = (owner: ValuePath, spawns: GuaranteedSpawns, rooms: readonly number[]) =>
    stocks.push({ owner, spawns, rooms });
  let roomsByScope: Map<Scope, number[]> | undefined;
  for (const [room, scope] of specialRooms) {
    const spawns = settings.special_rooms[scope]!.guaranteed_spawns;
    if (!hasSpawns(spawns)) continue;
    roomsByScope ??= new Map();
    if (!roomsByScope.has(scope)) stock(scopedPath(scope), spawns, roomsByScope.set(scope, []).get(scope)!);
    roomsByScope.get(scope)!.push(room);
  }
  const { secret_rooms, dead_ends, guaranteed_spawns } = settings;
  if (hasSpawns(secret_rooms.guaranteed_spawns)) {
    const rooms = listOf(site.graph.roomCount, (room) => room);
    stock(
      ['secret_rooms'],
      secret_rooms.guaranteed_spawns,
      rooms.filter((room) => site.useOf(room) === 'secret'),
    );
  }
  if (hasSpawns(dead_ends.guaranteed_spawns)) stock(['dead_ends'], dead_ends.guaranteed_spawns, site.deadEnds());
  if (hasSpawns(guaranteed_spawns)) stock([], guaranteed_spawns, [ANY_ROOM]);
  return stocks;
}

/** `mode` concerns only the game's own spawns. */
export function placeSpawns(floor: Unfinished, contents: Contents): void {
  const stocks = stocksOf(floor, contents.site);
  if (stocks.length === 0) return;

  const stream = stageStream(contents.site.floorSeed, 'spawns');
  const spawner = new Spawner(contents, stream);
  const lockTags = new Set(floor.doors.map((door) => door.keyTag));
  for (const { owner, spawns, rooms } of stocks) {
    for (const [list, listKind] of LISTS) {
      // Draws go by type rather than by place in the list, so that inserting an entry moves no other.
      const repeats = new Map<string, number>();
      spawns[list].forEach(({ type, count }, index) => {
        const repeat = repeats.get(type) ?? 0;
        repeats.set(type, repeat + 1);
        const kind = listKind === 'item' && lockTags.has(type) ? 'key' : listKind;
        const thing: Thing = { kind, type, setting: [...owner, 'guaranteed_spawns', list, index] };
        let asked = 0;
        let got = 0;
        for (const room of rooms) {
          const subject = subjectOf(`${room} ${list} ${repeat} ${type}`);
          const wanted = Math.max(0, count.min + stream.pick(subject, -2, count.max - count.min + 1));
          asked += wanted;
          for (let copy = 0; copy < wanted && spawner.place(thing, room, subject, copy); copy++) got++;
        }
        if (got === asked) return;
        const why = owner.length === 0 ? 'Every tile of every room is taken.' : 'Every tile of the room is taken.';
        floor.shortfalls.push({ path: [...thing.setting, 'count'], what: type, asked, got, why });
      });
    }
  }
}

class Spawner {
  /** The rooms before this one are full. */
  private firstWithSpace = 0;

  constructor(
    private readonly contents: Contents,
    private readonly stream: Stream,
  ) {}

  /** Each copy has fixed draws of its own, so a higher count only adds. False when there is no tile left. */
  place(thing: Thing, within: number, subject: number, copy: number): boolean {
    const { contents, stream } = this;
    const { site } = contents;
    const { graph, openRoomCount } = site;
    while (this.firstWithSpace < graph.roomCount && !contents.hasSpace(this.firstWithSpace)) this.firstWithSpace++;
    const lastResort = within === ANY_ROOM ? this.firstWithSpace : within;
    if (lastResort === graph.roomCount || !contents.hasSpace(lastResort)) return false;

    for (let attempt = 0; attempt < RANDOM_TRIES; attempt++) {
      const aspect = 2 * (copy * RANDOM_TRIES + attempt);
      const room = within === ANY_ROOM ? site.openRoom(stream.pick(subject, aspect, openRoomCount)) : within;
      const tile = contents.tileIn(room, stream.pick(subject, aspect + 1, contents.boundsArea(room)));
      if (!contents.isFree(room, tile) || contents.isPlinth(room, tile)) continue;
      contents.add(thing, room, tile);
      return true;
    }
    contents.add(thing, lastResort, contents.firstFree(lastResort));
    return true;
  }
}
