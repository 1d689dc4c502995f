import { openingMatters } from '../mechanics/doors';
import { SEARCH, type Obstacle, type Obstacles, type Token } from '../graph/obstacles';
import { SHUT, type Ground, type Leg, type Pickup, type Place } from '../graph/play-graph';
import { zeros } from '../lists';
import { obstaclesMet } from './extent';
import type { Goal } from './proof';

/** A walkthrough takes a detour of up to this many steps rather than find one more secret door. */
const SEARCH_TOLL = 40;
/** And of this many rather than spend one more key. */
const KEY_TOLL = 40;

/** What has become of a door that is an obstacle. */
const ALLOWED = 1;
const OPENED = 2;

/** Turns what a proof says to do into the shortest walks that do it. */
export class Walker {
  readonly legs: Leg<Goal>[] = [];
  private here: Place;
  private readonly held: number[];
  private readonly doorStates: number[];
  private readonly taken = new Set<Pickup>();
  /** For each spent key that the walk fetches when it needs one, how many it has that no door is promised. */
  private readonly spare: (number | undefined)[] = [];

  /** @param opensShortcuts Whether to open a shortcut wherever that saves steps, rather than only when told to. */
  constructor(
    private readonly ground: Ground,
    private readonly obstacles: Obstacles,
    searches: boolean,
    private readonly opensShortcuts = true,
  ) {
    this.here = ground.start;
    this.held = zeros(obstacles.tokens.length);
    this.held[SEARCH.index] = Number(searches);
    for (const [{ index }] of obstacles.carried) this.held[index] = 1;
    this.doorStates = zeros(ground.doors.length);
  }

  /** Lets the walk spend a key on the door, or open it as a shortcut, when it next comes that way. */
  allow({ index }: Obstacle): void {
    this.doorStates[index] ||= ALLOWED;
  }

  /** For a key that is spent, but of which there is one to be had before each lock. */
  spendAsNeeded(key: Token): void {
    this.spare[key.index] = this.obstacles.carried.find(([token]) => token === key)?.[1] ?? 0;
  }

  /** Goes to the nearest of the wanted tokens that can be had, again and again. A spent key may be listed more than once. */
  fetch(wanted: readonly Token[], among: readonly Pickup[] = this.ground.pickups): void {
    const { held, obstacles, taken } = this;
    const counts = zeros(held.length);
    for (const { index } of wanted) counts[index]!++;
    const tokens = among.map((pickup) => obstacles.tokenOf(pickup));
    const isNext = (pickup: Pickup, at: number): boolean => {
      const { index, spent, prerequisite } = tokens[at]!;
      const isNew = spent ? !taken.has(pickup) : held[index] === 0;
      return counts[index]! > 0 && isNew && (!prerequisite || held[prerequisite.index] === 1);
    };
    for (let goals; (goals = among.filter(isNext)).length > 0;) {
      counts[this.take(this.goToNearest(goals)).index]!--;
    }
  }

  goToNearest<Kind extends Goal>(goals: readonly Kind[]): Kind {
    const { graph, pickups } = this.ground;
    for (;;) {
      const leg = graph.findLeg(this.here, goals, (port) => this.tollAt(port, true))!;
      const lacking = this.spare.length > 0 ? this.promiseKeys(leg) : undefined;
      if (!lacking) return this.walk(leg);
      const keys = pickups.filter((pickup) => !this.taken.has(pickup) && this.obstacles.tokenOf(pickup) === lacking);
      this.take(this.walk(graph.findLeg(this.here, keys, (port) => this.tollAt(port, false))!));
    }
  }

  descend(): Leg<Goal>[] {
    const { region, tile } = this.ground.stairs;
    this.goToNearest([{ kind: 'descend', region, tile }]);
    return this.legs;
  }

  private walk<Kind extends Goal>(leg: Leg<Kind>): Kind {
    for (const port of leg.ports) {
      const met = this.obstacles.beyond[port];
      if (met) for (const { index } of met) this.doorStates[index] = OPENED;
    }
    this.legs.push(leg);
    this.here = leg.goal;
    return leg.goal;
  }

  private take(pickup: Pickup): Token {
    const token = this.obstacles.tokenOf(pickup);
    this.taken.add(pickup);
    for (const { index } of token.grants ? [token, token.grants] : [token]) {
      this.held[index] = 1;
      if (this.spare[index] !== undefined) this.spare[index]++;
    }
    return token;
  }

  /** Sets a key aside for each lock on the leg, in order. Gives the key that runs out, if one does. */
  private promiseKeys({ ports }: Leg): Token | undefined {
    for (const port of ports) {
      for (const obstacle of obstaclesMet(this.obstacles, port)) {
        const { spends, index } = obstacle;
        if (!spends || this.doorStates[index] !== 0) continue;
        if (this.spare[spends.index] === 0) return spends;
        this.spare[spends.index]!--;
        this.allow(obstacle);
      }
    }
    return undefined;
  }

  /** @param countsOnKeys Whether a lock may be planned for before its spent key is in hand. */
  private tollAt(port: number, countsOnKeys: boolean): number {
    const met = this.obstacles.beyond[port];
    if (!met) return 0;
    let toll = 0;
    for (const obstacle of met) {
      const { spends, index, door, needs } = obstacle;
      const state = this.doorStates[index];
      if (state === OPENED) continue;
      if (!this.obstacles.opensFrom(port, obstacle)) return SHUT;
      if (state !== ALLOWED && (this.opensShortcuts ? spends !== undefined : openingMatters(door))) {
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
