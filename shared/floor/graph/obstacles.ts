import { canFailForGood, type PuzzleDefinition } from '../../puzzles/definition';
import { clausesOf, keySpentBy, opensTo } from '../mechanics/doors';
import { type NeedKind } from '../mechanics/clause';
import { append, blanks } from '../lists';
import { fromPort, regionBeyond, toPort, type Door, type Ground, type Pickup, type PlayGraph } from './play-graph';

/** Something that a player gains: a key, a solved puzzle, a pulled lever, or the will to search for secret doors. */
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

export const SEARCH: Token = newToken(0, 'search', '');

/** A door that does not open to everyone who can step into it. */
export interface Obstacle {
  /** Its place among the floor's doors. */
  readonly index: number;
  readonly door: Door;
  readonly needs: readonly Token[];
  /** The one of its needs that opening it uses up. */
  readonly spends: Token | undefined;
}

/** What stands in the player's way, the tokens that clear it, and where those lie. */
export class Obstacles {
  readonly tokens: Token[] = [SEARCH];
  readonly all: Obstacle[] = [];
  /** For each port, those that it leads through, in order from the connection's `fromPort`. */
  readonly beyond: (Obstacle[] | undefined)[];
  /** For each region. */
  readonly finds: (Token[] | undefined)[];
  /** The keys that the player arrives with, and how many of each. */
  readonly carried: [Token, number][] = [];
  private readonly known: Partial<Record<NeedKind, Map<string, Token>>> = {};
  private definitionsById: Map<string, PuzzleDefinition> | undefined;

  constructor(
    readonly graph: PlayGraph,
    doors: readonly Door[],
    private readonly definitions: readonly PuzzleDefinition[],
  ) {
    this.finds = blanks(graph.regionCount);
    this.beyond = blanks(2 * graph.connectionCount);
    let needs: Token[] = [];
    const addNeed = (kind: NeedKind, subject: string): void => void needs.push(this.token(kind, subject));
    let byRegion: (Obstacle[] | undefined)[] | undefined;
    for (let index = 0; index < doors.length; index++) {
      const door = doors[index]!;
      for (const { need } of clausesOf(door)) if (need) addNeed(need.kind, need.subject);
      if (needs.length === 0 && door.shortcut === undefined) continue;
      const spentTag = keySpentBy(door);
      const spends = spentTag === undefined ? undefined : this.token('key', spentTag);
      if (spends) spends.spent = true;
      const obstacle = { index, door, needs, spends };
      this.all.push(obstacle);
      needs = [];
      if (door.region !== undefined) {
        (byRegion ??= blanks(graph.regionCount))[door.region] = [obstacle];
      } else {
        append(this.beyond, fromPort(door.connection), obstacle);
        this.beyond[toPort(door.connection)] = this.beyond[fromPort(door.connection)];
      }
    }
    if (!byRegion) return;
    for (let port = 0; port < this.beyond.length; port++) this.beyond[port] ??= byRegion[regionBeyond(graph, port)];
  }

  /** Those of a whole floor, with each pickup left where it lies. */
  static of({ graph, doors, pickups, carriedIn }: Ground, puzzles: readonly PuzzleDefinition[]): Obstacles {
    const obstacles = new Obstacles(graph, doors, puzzles);
    for (const pickup of pickups) obstacles.leaveIn(pickup.region, obstacles.tokenOf(pickup));
    obstacles.carry(carriedIn);
    return obstacles;
  }

  carry(carriedIn: Ground['carriedIn']): void {
    if (!carriedIn) return;
    for (const [tag, count] of Object.entries(carriedIn))
      if (count > 0) this.carried.push([this.token('key', tag), count]);
  }

  /** For a puzzle, this also makes the tokens of its prerequisites. */
  token(kind: NeedKind, subject: string): Token {
    if (kind === 'search') return SEARCH;
    const known = this.known[kind]?.get(subject);
    if (known) return known;
    const token = this.add(kind, subject);
    if (kind === 'puzzle') this.addPrerequisites(token);
    return token;
  }

  /** The token that a key, a puzzle or a lever gives. */
  tokenOf({ kind, type, grants }: Pick<Pickup, 'kind' | 'type' | 'grants'>): Token {
    const token = this.token(kind, type);
    if (grants !== undefined && kind === 'puzzle') token.grants = this.token('key', grants);
    return token;
  }

  leaveIn(region: number, token: Token): void {
    append(this.finds, region, token);
  }

  /** False for the wrong side of a shortcut that has yet to be opened. */
  opensFrom(port: number, { door }: Obstacle): boolean {
    return door.shortcut === undefined || opensTo(door, this.graph.headingInto(door, port));
  }

  private addPrerequisites(first: Token): void {
    this.definitionsById ??= new Map(this.definitions.map((definition) => [definition.id, definition]));
    // Not recursive: a chain may be thousands long.
    for (let token: Token | undefined = first; token;) {
      const definition = this.definitionsById.get(token.subject);
      token.risky = definition !== undefined && canFailForGood(definition);
      const before = definition?.prerequisiteId;
      if (before === undefined) break;
      const met = this.known.puzzle?.get(before);
      token.prerequisite = met ?? this.add('puzzle', before);
      token = met ? undefined : token.prerequisite;
    }
  }

  private add(kind: NeedKind, subject: string): Token {
    const token = newToken(this.tokens.length, kind, subject);
    this.tokens.push(token);
    (this.known[kind] ??= new Map()).set(subject, token);
    return token;
  }
}
