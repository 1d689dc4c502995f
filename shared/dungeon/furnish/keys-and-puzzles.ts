import { Obstacles, SEARCH, type Obstacle, type Token } from '../../floor/graph/obstacles';
import type { Playfield } from '../../floor/graph/play-graph';
import { Reach } from '../../floor/graph/reach';
import { append, zeros } from '../../floor/lists';
import { subjectOf } from '../../random/streams';
import type { Contents } from './contents';
import type { OutsideNeed } from './drawn-rooms';
import { Hazards } from './hazards';
import { locksFrom, tokensFor } from './parts';
import { Placer } from './placer';
import { Requests } from './requests';
import type { Site, Unfinished } from './site';
import { SafeParts } from './spent-keys';

/** What speaks against opening a door next, as bits, the gravest highest. A puzzle leaves its special room if that is not open yet. */
const DRAWBACKS = { needsSearch: 1, leavesItsRoom: 2, canFail: 4 };

const NO_TILE_IN_TIME = 'Every tile that the player can reach in time is taken.';

export function placeKeysAndPuzzles(
  floor: Unfinished,
  contents: Contents,
  outsideNeeds: readonly OutsideNeed[] = [],
): void {
  const { settings } = floor.spec;
  const isShut = floor.doors.some(
    ({ keyTag, puzzleId, gate }) => (keyTag ?? puzzleId) !== undefined && gate === undefined,
  );
  if (isShut || settings.puzzles.length > 0 || settings.special_rooms.some(({ puzzles }) => puzzles.length > 0)) {
    new Placement(floor, contents, outsideNeeds).run();
  }
}

/**
 * Plays the floor from the start, and whenever a door stops the player, puts what it needs into the part already open.
 * A player may leave anything behind at a drop, so it plays again from each landing, with empty hands.
 */
class Placement {
  private readonly site: Site;
  private readonly playfield: Playfield;
  private readonly obstacles: Obstacles;
  private readonly requests: Requests;
  private readonly placer: Placer;
  /** For each lock that uses up its key, the rooms that hold a key for it. */
  private readonly keysFor: (number[] | undefined)[] = [];
  /** What opens the level's gates, which is on the floor already. */
  private readonly ofGates: Token[] = [];
  /** Of the player whose way is being opened. */
  private reach: Reach | undefined;

  constructor(
    floor: Unfinished,
    contents: Contents,
    private readonly outsideNeeds: readonly OutsideNeed[],
  ) {
    const site = (this.site = contents.site);
    // Here a drawn room is one open room: whoever gets in, with what it needs from outside, gets through.
    const doors =
      outsideNeeds.length > 0 || floor.doors.some(({ drawnIn }) => drawnIn)
        ? [...floor.doors.filter(({ drawnIn }) => !drawnIn), ...outsideNeeds.map(({ standIn }) => standIn)]
        : floor.doors;
    const playfield = site.playfieldWith(doors);
    const gated = floor.gated?.(playfield);
    this.playfield = gated?.playfield ?? playfield;
    this.obstacles = Obstacles.of(this.playfield, floor.spec.puzzles);
    if (gated) for (const pickup of gated.pickups) this.ofGates.push(...this.obstacles.tokensOf(pickup));
    this.requests = new Requests(floor, this.playfield, this.obstacles);
    this.placer = new Placer(contents, this.obstacles, this.requests, floor.shortfalls);
  }

  run(): void {
    const { obstacles } = this;
    this.requests.addForDoors(this.outsideNeeds);
    const forDoors = obstacles.tokens.slice(1);
    const standing = this.requests.addStandingPuzzles().filter((token) => token.index > forDoors.length);

    // What need not follow the locks goes first, so that it does not move when they do.
    const prerequisites =
      standing.length > 0 ? new Set(obstacles.tokens.map((token) => token.prerequisite)) : undefined;
    for (const token of standing) {
      const home = this.requests.of(token)!.home;
      if (!prerequisites!.has(token))
        this.placer.place(token, this.placer.openRooms(), (room) => Number(room === home));
    }
    for (const token of forDoors) {
      if (!token.spent && this.requests.of(token)?.placement === 'anywhere' && !this.requests.isGiven(token))
        this.placer.place(token, this.placer.openRooms(), () => 0);
    }

    const reach = this.playFrom(this.site.start.room, forDoors);
    if (standing.length > 0) {
      reach.find(SEARCH).spread();
      for (const token of standing) if (!this.isPending(token)) this.placePrerequisites(token, reach);
    }
    for (const landing of this.site.landings) this.playFrom(landing, forDoors);
  }

  private playFrom(entry: number, forDoors: readonly Token[]): Reach {
    const { obstacles, site } = this;
    // Nothing is put behind a drawn lock that uses up its key: the player may spend that key elsewhere.
    const forgone =
      site.drawnDoorCount > 0
        ? obstacles.tokens.map((token) => Number(token.spent && !this.requests.of(token)))
        : undefined;
    const reach = (this.reach = new Reach(obstacles, entry, forgone));
    let tokens = forDoors;
    if (site.landings.length > 0) {
      tokens = tokensFor(locksFrom(entry, obstacles));
      for (const { index, spent } of tokens) if (!spent) this.placer.placedIn[index] = undefined;
    }
    for (const token of forDoors) if (token.spent) this.placeOneForEachLock(token, reach, entry);
    this.openTheWay(reach, entry, tokens);
    return reach;
  }

  private placeOneForEachLock(token: Token, reach: Reach, entry: number): void {
    const { playfield, obstacles } = this;
    const placement = this.requests.of(token)?.placement ?? 'none';
    if (placement === 'none') return;
    const safeParts = placement === 'reachable' ? new SafeParts(playfield, obstacles, entry) : undefined;
    const ofTag = subjectOf(token.subject);
    const needsKey = ({ index, spends }: Obstacle) => spends === token && index >= this.site.drawnDoorCount;
    for (const lock of locksFrom(entry, obstacles).filter(needsKey)) {
      const safe = safeParts?.before(lock, (room) => this.placer.canHold(room)) ?? [];
      if (this.keysFor[lock.index]?.some((room) => safe.length === 0 || safe.includes(room))) continue;
      const rooms = safe.length > 0 ? safe : this.placer.openRooms();
      const room = this.placer.put(token, ofTag ^ lock.door.tile, rooms, (one) =>
        safeParts ? this.placer.appealOf(one) : 0,
      );
      append(this.keysFor, lock.index, room);
      if (safeParts && safe.length === 0 && room >= 0) this.placer.fallShort(token, 'within reach', NO_TILE_IN_TIME);
    }
    if (!safeParts) return;
    this.placer.placedIn[token.index] ??= -1;
    reach.find(token);
  }

  private openTheWay(reach: Reach, entry: number, tokens: readonly Token[]): void {
    const { graph } = this.site;
    // A key lies best in the part that the key before it opened.
    const openedEarlier = zeros(graph.roomCount);
    const suitability = (room: number, safePart: Reach): number =>
      (safePart.includes(room) ? 32 : 0) + this.placer.appealOf(room) + (openedEarlier[room] ? 0 : 1);

    const hazards = new Hazards(this.obstacles, entry);
    let pending = tokens.filter((token) => this.isPending(token));
    while (pending.length > 0) {
      reach.spread();
      if (!pending.some((token) => this.isPending(token))) return;
      const next = this.nextToOpen(reach, pending);
      if (next === SEARCH) {
        reach.find(SEARCH);
      } else {
        for (const token of this.pendingChain(next).reverse()) {
          const safePart = hazards.safePartFor(token, reach);
          this.placeWithin(reach, token, (room) => suitability(room, safePart));
        }
        pending = pending.filter((token) => this.isPending(token));
        if (pending.length > 0) for (const room of reach.regions) openedEarlier[room] = 1;
      }
    }
  }

  /** Hazards are passed last. When the player is stuck for a key that is not ours to place, the rest goes in anyway. */
  private nextToOpen(reach: Reach, pending: readonly Token[]): Token {
    let best = reach.waitsFor(SEARCH) ? SEARCH : pending.find((token) => this.isPending(token))!;
    let least = best === SEARCH ? DRAWBACKS.needsSearch : Infinity;
    for (const token of pending) {
      if (!reach.waitsFor(token)) continue;
      let drawbacks = 0;
      for (const link of this.pendingChain(token)) {
        const home = this.requests.of(link)!.home;
        if (link.risky) drawbacks |= DRAWBACKS.canFail;
        if (home !== undefined && !reach.includes(home)) drawbacks |= DRAWBACKS.leavesItsRoom;
      }
      if (drawbacks === 0) return token;
      if (drawbacks < least) [best, least] = [token, drawbacks];
    }
    return best;
  }

  /** A standing puzzle's prerequisites lie on the way to it, where they can. */
  private placePrerequisites(puzzle: Token, reach: Reach): void {
    let dependant = puzzle;
    for (const token of this.pendingChain(puzzle.prerequisite)) {
      const room = this.placer.placedIn[dependant.index] ?? -1;
      const onWay = new Set(room < 0 ? [] : this.site.roomsOnWayTo(room));
      this.placeWithin(reach, token, (candidate) => (onWay.has(candidate) ? 2 - Number(candidate === room) : 0));
      dependant = token;
    }
  }

  private isPending(token: Token): boolean {
    if (this.placer.placedIn[token.index] !== undefined || this.requests.of(token)?.placement !== 'reachable')
      return false;
    // A puzzle that is drawn with a reward can stand only once.
    return !this.reach?.holds(token) && !token.grants && !this.ofGates.includes(token);
  }

  /** A token and then its prerequisites, as far as they have yet to be placed. */
  private pendingChain(token: Token | undefined): Token[] {
    const chain: Token[] = [];
    // The length check ends a cycle of prerequisites.
    for (; token && this.isPending(token) && chain.length < this.obstacles.tokens.length; token = token.prerequisite) {
      chain.push(token);
    }
    return chain;
  }

  private placeWithin(reach: Reach, token: Token, suitability: (room: number) => number): void {
    const home = this.requests.of(token)!.home;
    const inTime = reach.regions.some((room) => this.placer.canHold(room));
    const rooms = inTime ? reach.regions : this.placer.openRooms();
    const room = this.placer.place(token, rooms, (candidate) =>
      candidate === home ? Infinity : suitability(candidate),
    );
    if (room < 0) return;
    if (inTime) reach.find(token);
    else this.placer.fallShort(token, 'within reach', NO_TILE_IN_TIME);
  }
}
