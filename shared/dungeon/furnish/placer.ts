import type { Obstacles, Token } from '../../floor/graph/obstacles';
import { listOf, zeros } from '../../floor/lists';
import { subjectOf, type Stream } from '../../random/streams';
import type { Shortfall } from '../floor';
import { stageStream } from '../stages';
import { PLINTHS, type Contents } from './contents';
import type { Requests } from './requests';
import type { Site } from './site';

/** Puts a key or a puzzle into the best of some rooms. Each has a fixed liking for each room, so it stays put for as long as that room will do. */
export class Placer {
  /** For each token that has had its turn, its room, or -1 if it found none. */
  readonly placedIn: (number | undefined)[] = [];
  private readonly site: Site;
  /** For each room, 1 if it is on the tree's way to the stairs. */
  private readonly onRoute: number[];
  private readonly streams: { key?: Stream; puzzle?: Stream } = {};

  constructor(
    private readonly contents: Contents,
    private readonly obstacles: Obstacles,
    private readonly requests: Requests,
    private readonly shortfalls: Shortfall[],
  ) {
    const site = (this.site = contents.site);
    this.onRoute = zeros(site.graph.roomCount);
    for (const room of site.roomsOnWayTo(site.stairs.room)) this.onRoute[room] = 1;
  }

  /** From 0 to 30. Each preference outweighs all those after it. */
  appealOf(room: number): number {
    if (this.site.useOf(room) === 'passage') return 0;
    const count = this.contents.countIn(room);
    const isStart = room === this.site.start.room;
    return (count < PLINTHS ? 16 : 0) + (this.onRoute[room] ? 0 : 8) + (count === 0 ? 4 : 0) + (isStart ? 0 : 2);
  }

  /** As `put`, for a token of which the floor has one. */
  place(token: Token, rooms: readonly number[], suitability: (room: number) => number): number {
    return this.placedIn[token.index] === undefined
      ? this.put(token, subjectOf(token.subject), rooms, suitability)
      : -1;
  }

  /** Puts a token into the most suitable room that has space, by the draws of `subject`. Returns that room or -1. */
  put(token: Token, subject: number, rooms: readonly number[], suitability: (room: number) => number): number {
    const kind = token.kind === 'key' ? 'key' : 'puzzle';
    const stream = (this.streams[kind] ??= stageStream(this.site.floorSeed, kind === 'key' ? 'keys' : 'puzzles'));
    let best = -1;
    let highest = -1;
    for (const room of rooms) {
      const score = suitability(room) + stream.roll(subject, room);
      if (score <= highest || !this.canHold(room, token)) continue;
      best = room;
      highest = score;
    }
    this.placedIn[token.index] = best;
    if (best < 0) {
      this.fallShort(token, 'on the floor', 'Every tile is taken.');
      return best;
    }
    const { path, home } = this.requests.of(token)!;
    const tile = this.contents.freePlinth(best, stream.pick(subject, -2, PLINTHS));
    this.contents.add({ kind, type: token.subject, setting: path }, best, tile);
    this.obstacles.leaveIn(best, token);
    if (home !== undefined && home !== best) {
      const why = this.canHold(home, token) ? 'It is needed before its room can be reached.' : 'Its room is full.';
      this.fallShort(token, 'in its special room', `${why} It stands in another.`);
    }
    return best;
  }

  canHold(room: number, token?: Token): boolean {
    const use = this.site.useOf(room);
    if (use === 'secret' || (use === 'drawn' && (!token || this.requests.of(token)!.home !== room))) return false;
    return this.contents.hasSpace(room);
  }

  openRooms(): number[] {
    return listOf(this.site.openRoomCount, (index) => this.site.openRoom(index));
  }

  fallShort(token: Token, where: string, why: string): void {
    const path = this.requests.of(token)!.path;
    this.shortfalls.push({ path, what: `${token.subject} ${where}`, asked: 1, got: 0, why });
  }
}
