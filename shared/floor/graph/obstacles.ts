import { remembered } from '../../documents/remembered';
import { canFailForGood, type PuzzleDefinition } from '../../puzzles/definition';
import { allOf, type Condition } from '../condition';
import { append, blanks } from '../lists';
import type { Clause, Need, NeedKind } from '../mechanics/clause';
import { clausesOf } from '../mechanics/doors';
import { kindOf } from '../mechanics/things';
import {
  connectionOf,
  fromPort,
  regionBeyond,
  toPort,
  type Door,
  type Playfield,
  type Pickup,
  type PlayGraph,
} from './play-graph';
import type { Heading } from '../floor-data';

/** What a door can need by name: a key, a solved puzzle, a pulled lever, or a search. */
export interface Token {
  readonly index: number;
  readonly kind: NeedKind;
  /** The key's tag, or the puzzle's or the lever's id. */
  readonly subject: string;
  /** A key that its locks use up. */
  spent: boolean;
  /** A puzzle that can fail for good. */
  risky: boolean;
  prerequisite: Token | undefined;
  /** The key that solving a puzzle gives. */
  grants: Token | undefined;
}

const newToken = (index: number, kind: NeedKind, subject: string): Token => ({
  index,
  kind,
  subject,
  spent: false,
  risky: false,
  prerequisite: undefined,
  grants: undefined,
});

/** Looking through so many is quicker than making a table of them. */
const FEW_TOKENS = 16;
const nameOf = ({ kind, subject }: Need): string => `${kind} ${subject}`;

export const SEARCH: Token = newToken(0, 'search', '');

/** A door that does not open to everyone who can step into it, with its clauses sorted by what they ask. */
export interface Obstacle {
  /** Its place among the floor's doors. */
  readonly index: number;
  readonly door: Door;
  /** Of the first opening, as are `spends`, `heading` and `once`. */
  needs: Token[];
  /** The one of its needs that opening it uses up. */
  spends: Token | undefined;
  heading: Heading | undefined;
  once: Condition | undefined;
  /** Asked at every entry. */
  always: Condition | undefined;
}

/** Whether the pickup gives just its token, and a puzzle's reward, to whoever comes to it. */
export const isSimple = (pickup: Pickup): boolean =>
  kindOf(pickup).opens !== undefined && !pickup.needs && (pickup.kind === 'puzzle' || pickup.grants === undefined);

const byId = remembered((puzzles: readonly PuzzleDefinition[]) => new Map(puzzles.map((one) => [one.id, one])));

/** What stands in the player's way, the tokens that clear it, and where those lie. */
export class Obstacles {
  readonly tokens: Token[] = [SEARCH];
  readonly all: Obstacle[] = [];
  /** For each port, those that it leads through, in order from the connection's `fromPort`. */
  readonly beyond: (Obstacle[] | undefined)[];
  /** For each region, what lies there on a floor of simple pickups and no conditions. */
  readonly lying: (Token[] | undefined)[];
  /** For each region, the pickups of any other floor. */
  pickups: (Pickup[] | undefined)[] | undefined;
  playfield: Playfield | undefined;
  /** The keys that the player arrives with, and how many of each. */
  readonly carried: [Token, number][] = [];
  /** Only where there are more than `FEW_TOKENS`. */
  private byName: Map<string, Token> | undefined;

  constructor(
    readonly graph: PlayGraph,
    doors: readonly Door[],
    private readonly definitions: readonly PuzzleDefinition[],
  ) {
    this.lying = blanks(graph.regionCount);
    this.beyond = blanks(2 * graph.connectionCount);
    let byRegion: (Obstacle | undefined)[] | undefined;
    for (let index = 0; index < doors.length; index++) {
      const door = doors[index]!;
      const obstacle = this.obstacleOf(door, index, clausesOf(door));
      if (!obstacle) continue;
      this.all.push(obstacle);
      if (door.region !== undefined) {
        (byRegion ??= blanks(graph.regionCount))[door.region] = obstacle;
      } else {
        append(this.beyond, fromPort(door.connection), obstacle);
        this.beyond[toPort(door.connection)] = this.beyond[fromPort(door.connection)];
      }
    }
    if (!byRegion) return;
    for (let port = 0; port < this.beyond.length; port++) {
      if (this.beyond[port]) continue;
      for (const region of graph.crossingAt?.(port)?.doors ?? [regionBeyond(graph, port)])
        if (byRegion[region]) append(this.beyond, port, byRegion[region]);
    }
  }

  /** Those of a whole floor, with each pickup left where it lies. */
  static of(playfield: Playfield, puzzles: readonly PuzzleDefinition[]): Obstacles {
    const { graph, doors, pickups, carriedIn, conditions } = playfield;
    const obstacles = new Obstacles(graph, doors, puzzles);
    obstacles.playfield = playfield;
    if (conditions || !pickups.every(isSimple)) obstacles.pickups = blanks(graph.regionCount);
    // Asking for a pickup's tokens makes them.
    for (const pickup of pickups) {
      if (obstacles.pickups) {
        obstacles.tokensOf(pickup);
        append(obstacles.pickups, pickup.region, pickup);
      } else {
        obstacles.leaveIn(pickup.region, obstacles.tokenOf(pickup)!);
      }
    }
    for (const tag in carriedIn) {
      if (carriedIn[tag]! > 0) obstacles.carried.push([obstacles.token('key', tag), carriedIn[tag]!]);
    }
    return obstacles;
  }

  /** For a puzzle, this also makes the tokens of its prerequisites. */
  token(kind: NeedKind, subject: string): Token {
    if (kind === 'search') return SEARCH;
    const known = this.find(kind, subject);
    if (known) return known;
    const token = this.add(kind, subject);
    if (kind === 'puzzle') this.addPrerequisites(token);
    return token;
  }

  /** The token that a key, a puzzle or a lever is. */
  tokenOf(pickup: Pick<Pickup, 'kind' | 'type' | 'grants'>): Token | undefined {
    const { opens } = kindOf(pickup);
    const token = opens && this.token(opens, pickup.type);
    if (pickup.grants !== undefined && opens === 'puzzle') token!.grants = this.token('key', pickup.grants);
    return token;
  }

  /** Its own token, if it has one, and then the key that it grants. */
  tokensOf(pickup: Pick<Pickup, 'kind' | 'type' | 'grants'>): Token[] {
    const own = this.tokenOf(pickup);
    const granted = pickup.grants === undefined ? own : this.token('key', pickup.grants);
    return !granted ? [] : !own || own === granted ? [granted] : [own, granted];
  }

  leaveIn(region: number, token: Token): void {
    append(this.lying, region, token);
  }

  /** Those that a port leads through, in the order in which the player meets them. */
  metAt(port: number): readonly Obstacle[] {
    const met = this.beyond[port] ?? [];
    return met.length < 2 || port === fromPort(connectionOf(port)) ? met : met.toReversed();
  }

  /** False for the wrong side of a shortcut that has yet to be opened. */
  opensFrom(port: number, { door, heading }: Obstacle): boolean {
    return heading === undefined || heading === this.graph.headingInto(door, port);
  }

  /** A heading that is always asked is no obstacle: the graph has no port against it. */
  private obstacleOf(door: Door, index: number, clauses: readonly Clause[]): Obstacle | undefined {
    let obstacle: Obstacle | undefined;
    for (const { once, need, spends, heading, condition } of clauses) {
      if (heading && !once) continue;
      obstacle ??= {
        index,
        door,
        needs: [],
        spends: undefined,
        heading: undefined,
        once: undefined,
        always: undefined,
      };
      const token = need && this.token(need.kind, need.subject);
      if (token) obstacle.needs.push(token);
      if (token && spends) (obstacle.spends = token).spent = true;
      obstacle.heading ??= heading;
      if (condition && once) obstacle.once = allOf([obstacle.once, condition]);
      else if (condition) obstacle.always = allOf([obstacle.always, condition]);
    }
    return obstacle;
  }

  private addPrerequisites(first: Token): void {
    const definitions = byId(this.definitions);
    // Not recursive: a chain may be thousands long.
    for (let token: Token | undefined = first; token;) {
      const definition = definitions.get(token.subject);
      token.risky = definition !== undefined && canFailForGood(definition);
      const before = definition?.prerequisiteId;
      if (before === undefined) break;
      const met = this.find('puzzle', before);
      token.prerequisite = met ?? this.add('puzzle', before);
      token = met ? undefined : token.prerequisite;
    }
  }

  private find(kind: NeedKind, subject: string): Token | undefined {
    if (this.byName) return this.byName.get(nameOf({ kind, subject }));
    for (const token of this.tokens) if (token.subject === subject && token.kind === kind) return token;
    return undefined;
  }

  private add(kind: NeedKind, subject: string): Token {
    const token = newToken(this.tokens.length, kind, subject);
    this.tokens.push(token);
    if (this.byName) this.byName.set(nameOf(token), token);
    else if (this.tokens.length > FEW_TOKENS) this.byName = new Map(this.tokens.map((one) => [nameOf(one), one]));
    return token;
  }
}
