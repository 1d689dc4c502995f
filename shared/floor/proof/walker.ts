import { holds, type Condition, type Holdings } from '../condition';
import { SEARCH, type Obstacle, type Obstacles, type Token } from '../graph/obstacles';
import {
  exitsOf,
  oppositePort,
  regionBeyond,
  SHUT,
  type Playfield,
  type Leg,
  type Pickup,
  type Place,
} from '../graph/play-graph';
import { filtered, mapped, zeros } from '../lists';
import { kindOf, namesGivenBy, stateAfterUse, statesOf } from '../mechanics/things';
import { tileAt } from '../tile';
import type { LocksAhead } from './locks-ahead';
import type { Goal } from './proof';

/** A walkthrough takes a detour of up to this many steps rather than find one more secret door. */
const SEARCH_TOLL = 40;
/** And of this many rather than spend one more key. */
const KEY_TOLL = 40;

/** What has become of a door that is an obstacle. */
const ALLOWED = 1;
const OPENED = 2;

const isAlike = (a: Pickup, b: Pickup): boolean =>
  a.type === b.type && a.kind === b.kind && a.grants === b.grants && a.needs === b.needs;

/** Turns what a proof says to do into the shortest walks that do it. */
export class Walker implements Holdings {
  readonly legs: Leg<Goal>[] = [];
  private here: Place;
  private readonly held: number[];
  private readonly doorStates: number[];
  private readonly taken = new Set<Pickup>();
  /** For each spent key that the walk fetches when it needs one, how many it has that no door is promised. */
  private readonly spare: (number | undefined)[] = [];
  /** For each of those keys, the ones that are still to be had. */
  private readonly keysLying: (Pickup[] | undefined)[] = [];
  private locksAhead: LocksAhead | undefined;
  /** Only on a floor with conditions. */
  private readonly counts: Map<string, number> | undefined;
  private switches: Map<string, string> | undefined;

  /** @param waitsForLeave True of the doors that it opens only when told to. It always is of a lock that spends a key. */
  constructor(
    private readonly playfield: Playfield,
    private readonly obstacles: Obstacles,
    searches: boolean,
    private readonly waitsForLeave?: (obstacle: Obstacle) => boolean,
  ) {
    this.here = playfield.start;
    this.held = zeros(obstacles.tokens.length);
    this.held[SEARCH.index] = Number(searches);
    for (const [{ index }] of obstacles.carried) this.held[index] = 1;
    this.doorStates = zeros(playfield.doors.length);
    this.counts = playfield.conditions && new Map(Object.entries(playfield.carriedIn ?? {}));
  }

  count(name: string): number {
    return this.counts?.get(name) ?? 0;
  }

  stateOf(name: string): string {
    return this.switches?.get(name) ?? statesOf(this.playfield, name)[0]!;
  }

  /** Lets the walk spend a key on the door, or open it as a shortcut, when it next comes that way. */
  allow({ index }: Obstacle): void {
    this.doorStates[index] ||= ALLOWED;
  }

  /** Goes to a door that has been allowed, and opens it. The search came to it by `port`. */
  open({ door, index }: Obstacle, port: number): void {
    const { graph } = this.playfield;
    if (this.doorStates[index] === OPENED && !graph.crossingAt?.(port)?.link) return;
    const beyond = { kind: 'open', region: regionBeyond(graph, port), tile: graph.arrivalBy(port) } as const;
    if (beyond.region === door.region) return void this.goToNearest([{ ...beyond, tile: door.tile }]);
    // It cannot be stood in: it lies along a corridor, or holds a pit.
    this.goToNearest([{ kind: 'open', region: graph.regionAt(port), tile: graph.arrivalBy(oppositePort(port)) }]);
    const pit = graph.crossingAt?.(port)?.link?.from;
    if (pit) {
      // The far end may be where the player stands, or be nearer by another way.
      const tiles = [tileAt(pit.x, pit.y), beyond.tile].slice(Number(this.here.tile === tileAt(pit.x, pit.y)));
      return void this.walk({ goal: beyond, ports: [port], length: tiles.length, tiles });
    }
    const leg = graph.findLeg(this.here, [beyond], (other) => (other === port ? this.tollAt(port, true) : SHUT));
    if (leg) this.walk(leg);
  }

  /** For a key that is spent, but of which there is one to be had before each lock. */
  spendAsNeeded(key: Token, locksAhead: LocksAhead): void {
    this.locksAhead = locksAhead;
    this.spare[key.index] = this.obstacles.carried.find(([token]) => token === key)?.[1] ?? 0;
  }

  /** Goes to the nearest of the wanted tokens that can be had, again and again. None is a key that is spent. */
  fetch(wanted: readonly Token[]): void {
    const { held, obstacles } = this;
    const { pickups } = this.playfield;
    const isWanted = zeros(held.length);
    for (const { index } of wanted) isWanted[index] = 1;
    const tokens = mapped(pickups, (pickup) => obstacles.tokenOf(pickup)!);
    const isNext = (_: Pickup, at: number): boolean => {
      const { index, prerequisite } = tokens[at]!;
      return isWanted[index] === 1 && held[index] === 0 && (!prerequisite || held[prerequisite.index] === 1);
    };
    for (let goals; (goals = filtered(pickups, isNext)).length > 0;) this.take(this.goToNearest(goals));
  }

  /** Uses one pickup like each of those that are wanted, the nearest first. */
  fetchLike(wanted: readonly Pickup[], among: readonly Pickup[]): void {
    /** For each pickup, the first of the wanted that is like it; and for each of those, how many are still to get. */
    const models = among.map((pickup) => wanted.findIndex((one) => isAlike(one, pickup)));
    const left = zeros(wanted.length);
    for (const pickup of wanted) left[wanted.findIndex((one) => isAlike(one, pickup))]!++;
    const isNext = (pickup: Pickup, at: number): boolean => {
      if (models[at] === -1 || left[models[at]!] === 0 || this.taken.has(pickup) || !this.meets(pickup.needs))
        return false;
      const first = this.obstacles.tokenOf(pickup)?.prerequisite;
      return !first || this.held[first.index] === 1;
    };
    for (let count = 0; count < wanted.length; count++) {
      const pickup = this.goToNearest(filtered(among, isNext));
      left[models[among.indexOf(pickup)]!]!--;
      this.take(pickup);
    }
  }

  fail({ region, tile, type }: Pickup): void {
    this.goToNearest([{ kind: 'fail', region, tile, type }]);
  }

  goToNearest<Kind extends Goal>(goals: readonly Kind[]): Kind {
    const { graph } = this.playfield;
    const known = goals.length === 1 ? this.locksAhead?.(goals[0]!) : undefined;
    if (known) for (const lock of known) while (!this.promiseKey(lock));
    for (;;) {
      const leg = graph.findLeg(this.here, goals, (port) => this.tollAt(port, true))!;
      // A key that is fetched may put the player where another way is better.
      if (this.spare.length === 0 || this.promiseKeys(leg)) return this.walk(leg);
    }
  }

  descend(): Leg<Goal>[] {
    this.goToNearest(mapped(exitsOf(this.playfield), ({ region, tile }) => ({ kind: 'descend', region, tile })));
    return this.legs;
  }

  private walk<Kind extends Goal>(leg: Leg<Kind>): Kind {
    for (const port of leg.ports) {
      const met = this.obstacles.beyond[port];
      if (!met) continue;
      for (const { index, spends } of met) {
        if (spends && this.doorStates[index] !== OPENED)
          this.counts?.set(spends.subject, this.count(spends.subject) - 1);
        this.doorStates[index] = OPENED;
      }
    }
    this.legs.push(leg);
    this.here = leg.goal;
    return leg.goal;
  }

  private take(pickup: Pickup): void {
    const { type } = pickup;
    if (kindOf(pickup).uses === 'always') {
      const state = stateAfterUse(pickup, statesOf(this.playfield, type), this.stateOf(type));
      (this.switches ??= new Map()).set(type, state);
      this.legs.at(-1)!.goal = Object.assign({}, pickup, { sets: state });
      return;
    }
    this.taken.add(pickup);
    if (this.counts) for (const name of namesGivenBy(pickup)) this.counts.set(name, this.count(name) + 1);
    for (const { index } of this.obstacles.tokensOf(pickup)) {
      this.held[index] = 1;
      if (this.spare[index] !== undefined) this.spare[index]++;
    }
  }

  private meets(condition: Condition | undefined): boolean {
    return condition === undefined || holds(condition, this);
  }

  /** For each lock on the leg, in order, until one has to be fetched. */
  private promiseKeys({ ports }: Leg): boolean {
    for (const port of ports) for (const lock of this.obstacles.metAt(port)) if (!this.promiseKey(lock)) return false;
    return true;
  }

  /** Sets a key aside for a lock that spends one. Where there is none to spare, it fetches one instead, and gives false. */
  private promiseKey(lock: Obstacle): boolean {
    const { spends, index } = lock;
    if (!spends || this.doorStates[index] !== 0) return true;
    if (this.spare[spends.index] === 0) {
      this.fetchKey(spends);
      return false;
    }
    this.spare[spends.index]!--;
    this.allow(lock);
    return true;
  }

  private fetchKey(key: Token): void {
    const { graph, pickups } = this.playfield;
    const lying = (this.keysLying[key.index] ??= filtered(
      pickups,
      (pickup) => !this.taken.has(pickup) && this.obstacles.tokenOf(pickup) === key,
    ));
    const nearest = this.walk(graph.findLeg(this.here, lying, (port) => this.tollAt(port, false))!);
    lying.splice(lying.indexOf(nearest), 1);
    this.take(nearest);
  }

  /** @param countsOnKeys Whether a lock may be planned for before its spent key is in hand. */
  private tollAt(port: number, countsOnKeys: boolean): number {
    if (this.counts && !this.meets(this.playfield.graph.crossingAt?.(port)?.condition)) return SHUT;
    const met = this.obstacles.beyond[port];
    if (!met) return 0;
    let toll = 0;
    for (const obstacle of met) {
      const { spends, index, needs, once, always } = obstacle;
      const state = this.doorStates[index];
      if (!this.meets(always)) return SHUT;
      if (state === OPENED) continue;
      if (!this.obstacles.opensFrom(port, obstacle) || (state !== ALLOWED && !this.meets(once))) return SHUT;
      if (state !== ALLOWED && (spends !== undefined || this.waitsForLeave?.(obstacle))) {
        if (!countsOnKeys || !spends || this.spare[spends.index] === undefined) return SHUT;
        toll += KEY_TOLL;
      }
      for (const token of needs) {
        if (!token.spent && this.held[token.index] === 0) return SHUT;
        if (token === SEARCH) toll += SEARCH_TOLL;
      }
    }
    return toll;
  }
}
