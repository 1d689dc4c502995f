import type { Condition } from '../condition';
import { append, blanks, zeros } from '../lists';
import { Hopes } from './hopes';
import type { Obstacles, Token } from './obstacles';
import { NO_PORT, regionBeyond, type Pickup } from './play-graph';

/**
 * All that a player can reach who never loses anything. Where no key is spent, nothing shuts and every way is two-way,
 * this closure is exact for every order of play; elsewhere no play reaches more.
 */
export class Reach {
  /** In the order in which they opened. */
  readonly regions: number[] = [];
  /** In the order in which they were gained. */
  readonly gained: Token[] = [];
  /** For each region, the port that first led into it; `NO_PORT` for the start's. */
  private readonly waysIn: (number | undefined)[];
  private readonly held: number[];
  /** For each token, the ports that wait for it. */
  private readonly stalled: (number[] | undefined)[];
  /** For each token, the puzzles that were found before it was. */
  private readonly dependants: (Token[] | undefined)[];
  /** Only on a floor with conditions. */
  readonly hopes: Hopes | undefined;
  /** The ports and pickups whose conditions do not hold yet. */
  private unmet: (number | Pickup)[] = [];
  private hasNewHopes = false;
  private ignoresConditions = false;
  private regionsSeen = 0;
  private tokensUsed = 0;

  /** @param forgone For each token, non-zero if the player does without it. */
  constructor(
    private readonly obstacles: Obstacles,
    startRegion: number,
    private readonly forgone?: readonly number[],
  ) {
    this.waysIn = blanks(obstacles.graph.regionCount);
    this.held = zeros(obstacles.tokens.length);
    this.stalled = blanks(obstacles.tokens.length);
    this.dependants = blanks(obstacles.tokens.length);
    this.hopes = obstacles.pickups && new Hopes(obstacles.playfield!);
    this.enter(startRegion, NO_PORT);
    for (const [token] of obstacles.carried) this.find(token);
  }

  includes(region: number): boolean {
    return this.waysIn[region] !== undefined;
  }

  holds(token: Token): boolean {
    return this.held[token.index] === 1;
  }

  /** Whether the player stands before a door that needs the token. */
  waitsFor(token: Token): boolean {
    return !this.holds(token) && this.stalled[token.index] !== undefined;
  }

  /** For each token, 1 if a door on the way by which a region was first reached needs it. */
  tokensOnWayTo(region: number): number[] {
    const { graph, beyond } = this.obstacles;
    const onWay = zeros(this.held.length);
    for (let port = this.waysIn[region]!; port !== NO_PORT; port = this.waysIn[graph.regionAt(port)]!) {
      const met = beyond[port];
      if (met) for (const { needs } of met) for (const { index } of needs) onWay[index] = 1;
    }
    return onWay;
  }

  /** The player comes upon a token. Call `spread` afterwards. */
  find(token: Token): this {
    if (this.holds(token) || this.forgone?.[token.index]) return this;
    if (token.prerequisite && !this.holds(token.prerequisite)) {
      append(this.dependants, token.prerequisite.index, token);
      return this;
    }
    this.held[token.index] = 1;
    this.gained.push(token);
    this.hasNewHopes = this.hopes !== undefined;
    return token.grants ? this.find(token.grants) : this;
  }

  /** The player is handed these tokens, and meets every condition. */
  grant(tokens: readonly Token[]): this {
    this.ignoresConditions = true;
    for (const token of tokens) this.find(token);
    return this;
  }

  /** Goes as far as it can, or until it comes to the region `goal`. */
  spread(goal = -1): this {
    const { regions, gained } = this;
    const { graph, lying, pickups } = this.obstacles;
    for (;;) {
      if (this.regionsSeen < regions.length) {
        const region = regions[this.regionsSeen]!;
        if (region === goal) return this;
        this.regionsSeen++;
        const found = lying[region];
        if (found) for (const token of found) this.find(token);
        if (pickups) for (const pickup of pickups[region] ?? []) this.tryPickup(pickup);
        for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) this.tryPort(port);
      } else if (this.tokensUsed < gained.length) {
        const { index } = gained[this.tokensUsed++]!;
        const ports = this.stalled[index];
        const puzzles = this.dependants[index];
        if (ports) for (const port of ports) this.tryPort(port);
        if (puzzles) for (const puzzle of puzzles) this.find(puzzle);
      } else if (this.hasNewHopes) {
        const { unmet } = this;
        [this.unmet, this.hasNewHopes] = [[], false];
        for (const one of unmet) {
          if (typeof one === 'number') this.tryPort(one);
          else this.tryPickup(one);
        }
      } else {
        return this;
      }
    }
  }

  private tryPickup(pickup: Pickup): void {
    const tokens = this.obstacles.tokensOf(pickup);
    const first = tokens[0]?.prerequisite;
    if (!this.mayHold(pickup.needs) || (first && !this.holds(first))) return void this.unmet.push(pickup);
    if (this.forgone && tokens[0]?.kind === 'puzzle' && this.forgone[tokens[0].index]) return;
    this.hopes!.use(pickup);
    this.hasNewHopes = true;
    for (const token of tokens) this.find(token);
  }

  private mayHold(condition: Condition | undefined): boolean {
    return this.ignoresConditions || this.hopes!.mayHold(condition);
  }

  private tryPort(port: number): void {
    const { obstacles } = this;
    const region = regionBeyond(obstacles.graph, port);
    if (this.includes(region)) return;
    const met = obstacles.beyond[port];
    if (met) {
      for (const obstacle of met) if (!obstacles.opensFrom(port, obstacle)) return;
      for (const { needs } of met) {
        for (const token of needs) if (!this.holds(token)) return append(this.stalled, token.index, port);
      }
    }
    if (this.hopes) {
      const isShut = met?.some(({ once, always }) => !this.mayHold(once) || !this.mayHold(always));
      if (isShut || !this.mayHold(obstacles.graph.crossingAt?.(port)?.condition)) return void this.unmet.push(port);
    }
    this.enter(region, port);
  }

  private enter(region: number, through: number): void {
    this.waysIn[region] = through;
    this.regions.push(region);
  }
}
