import type { ValuePath } from '../../documents/types';
import type { Obstacles, Token } from '../../floor/graph/obstacles';
import type { Playfield } from '../../floor/graph/play-graph';
import type { KeyPlacement } from '../../templates/settings';
import { scopedPath } from '../floor';
import { doorRulesOf } from './doors';
import type { OutsideNeed } from './drawn-rooms';
import type { Unfinished } from './site';

/** What the settings ask for one key or puzzle. */
interface Request {
  /** The setting that asks. */
  path: ValuePath;
  placement: KeyPlacement;
  /** The special room that lists the puzzle. */
  home?: number;
}

/** When rules that share a tag disagree, the surest placement wins. */
const PLACEMENT_RANK: Record<KeyPlacement, number> = { none: 0, anywhere: 1, reachable: 2 };

/** The keys and puzzles that a floor's settings ask to have placed. */
export class Requests {
  private readonly byToken: (Request | undefined)[] = [];

  constructor(
    private readonly floor: Unfinished,
    private readonly playfield: Playfield,
    private readonly obstacles: Obstacles,
  ) {}

  of(token: Token): Request | undefined {
    return this.byToken[token.index];
  }

  /** Whether it is drawn on the floor, or the player arrives with it. */
  isGiven({ kind, subject }: Token): boolean {
    const { pickups } = this.playfield;
    if (
      kind === 'key' &&
      (this.obstacles.carried.some(([key]) => key.subject === subject) ||
        pickups.some(({ grants }) => grants === subject))
    )
      return true;
    return pickups.some((pickup) => pickup.kind === kind && pickup.type === subject);
  }

  addForDoors(outsideNeeds: readonly OutsideNeed[]): void {
    for (const { door, scope } of this.floor.sites) {
      if (door?.keyTag !== undefined) {
        const placement = doorRulesOf(this.floor.spec.settings, scope).locked.key_placement;
        this.addKey(door.keyTag, { placement, path: scopedPath(scope, 'door_rules', 'locked') });
      }
      if (door?.puzzleId !== undefined) {
        this.addPuzzle(door.puzzleId, scopedPath(scope, 'door_rules', 'puzzle', 'ids'));
      }
    }
    for (const { keyTag, lockedBy } of this.floor.doors) {
      if (lockedBy) this.addKey(keyTag!, { placement: 'reachable', path: lockedBy });
    }
    for (const { standIn, placement, setting } of outsideNeeds) {
      if (standIn.keyTag !== undefined) this.addKey(standIn.keyTag, { placement, path: setting });
      if (standIn.puzzleId !== undefined) this.addPuzzle(standIn.puzzleId, setting);
    }
  }

  private addKey(tag: string, request: Request): void {
    const { index } = this.obstacles.token('key', tag);
    const earlier = this.byToken[index];
    if (!earlier || PLACEMENT_RANK[request.placement] > PLACEMENT_RANK[earlier.placement])
      this.byToken[index] = request;
  }

  addStandingPuzzles(): Token[] {
    const { settings } = this.floor.spec;
    const tokens: Token[] = [];
    for (const [room, scope] of this.floor.specialRooms) {
      settings.special_rooms[scope]!.puzzles.forEach((id, index) => {
        const path = scopedPath(scope, 'puzzles', index);
        const token = this.addPuzzle(id, path);
        if (this.byToken[token.index]!.home === undefined)
          this.byToken[token.index] = { placement: 'reachable', path, home: room };
        tokens.push(token);
      });
    }
    settings.puzzles.forEach((id, index) => {
      if (!this.isGiven(this.obstacles.token('puzzle', id))) tokens.push(this.addPuzzle(id, ['puzzles', index]));
    });
    return tokens;
  }

  private addPuzzle(id: string, path: ValuePath): Token {
    const token = this.obstacles.token('puzzle', id);
    for (let link: Token | undefined = token; link && !this.byToken[link.index]; link = link.prerequisite) {
      this.byToken[link.index] = { placement: 'reachable', path };
    }
    return token;
  }
}
