// What a floor is, whoever made it. An optional field is absent where it is unused.
import type { PhaseRecord } from '../random/phase-record';
import type { Condition } from './condition';
import type { DoorRule } from './mechanics/doors';
import type { EntityKind, Switches, ThingKind, ThingRule } from './mechanics/things';
import type { BlockedStep, LinkData, TerrainRule } from './mechanics/ways';
import type { Point } from './point';

export type { Condition } from './condition';
export type { DoorRule } from './mechanics/doors';
export { ENTITY_KINDS, type EntityKind, type Switches } from './mechanics/things';
export type { BlockedStep, LinkData, TerrainRule } from './mechanics/ways';
export type { Heading, Point } from './point';

export type RoomShape = 'rect' | 'round' | 'cross' | 'pillared' | 'pool' | 'cave' | 'drawn';

/** The bounds of a room's floor, without its wall ring. */
export interface RoomData extends Point {
  id: number;
  width: number;
  height: number;
  special?: string;
  secret?: boolean;
  /** What is carved within the bounds. Absent on a level without shapes. */
  shape?: RoomShape;
}

export interface ConnectionData {
  id: number;
  from: number;
  to: number;
  /** Every corridor tile, from the entrance in `from`'s wall to the entrance in `to`'s. */
  path: [number, number][];
}

/** `map` is a door that was drawn or given, rather than rolled. `gate` and `shortcut` come of a level's progression. */
export type DoorOrigin = 'level' | 'room' | 'interval' | 'secret-room' | 'map' | 'gate' | 'shortcut';

/** The `connection` of a door that stands on none. */
export const NO_CONNECTION = -1;

export interface DoorData extends Point, DoorRule {
  id: number;
  /** A wide door covers a rectangle from `x`, `y`, and opens as one. */
  width?: number;
  height?: number;
  /** -1 for a door that stands on no connection. */
  connection: number;
  origin: DoorOrigin;
  /** On a gate's door: its index in `progression.gates`. */
  gate?: number;
  style: string;
  locked: boolean;
  secret: boolean;
}

export interface EntityData extends Point, ThingRule {
  id: number;
  kind: EntityKind;
  /** A key's tag, a puzzle's, a lever's or a switch's id, or an id from the entity catalogue. */
  type: string;
}

/** How many keys of each tag. */
export type KeyCounts = Record<string, number>;

export type Verdict = 'completable' | 'at-risk' | 'softlocked' | 'undecided';

export interface ProofStep extends Point {
  /** `go` (walk to this tile) and `fail` (fail this puzzle for good) occur only in a way to lose. */
  action:
    ThingKind['action'] | 'unlock' | 'search' | 'open-shortcut' | 'open' | 'follow-link' | 'descend' | 'go' | 'fail';
  /** The key's tag, or the `type` of the thing that is used. */
  subject?: string;
  /** After a `switch`: how it then stands. */
  state?: string;
  /** After a `follow-link`: where the player then is. */
  to?: Point;
}

export interface ProofData {
  verdict: Verdict;
  needsSearch: boolean;
  unreachableRooms: number[];
  /** Where a floor lists no rooms: the first tile of each patch of floor between doors that stays out of reach. */
  unreachablePatches?: Point[];
  steps: ProofStep[];
  /** On a floor that is at risk: a short way to lose. */
  stranding?: ProofStep[];
  /** On a softlocked floor: the ids of the doors at the edge of what can be reached. */
  blockedBy?: number[];
  /** The keys of `mayCarryIn` that `stranding` or `blockedBy` assumes the player to have brought. */
  assumedKeys?: KeyCounts;
}

/** A floor that has yet to be proved. */
export interface FloorPlan {
  /** 0 for a floor that our generator did not make. */
  generatorVersion: number;
  level: number;
  seed: string;
  /** How many floors were made from the seed and rejected before this one. Absent when none was. */
  attempt?: number;
  width: number;
  height: number;
  /** One string a row, of `#` and `.`. */
  tiles: string[];
  /** The player steps eight ways, whatever the corners. */
  diagonal?: boolean;
  /** Rows like `tiles`. A glyph that `terrainTypes` names gives its tile that terrain. */
  terrain?: string[];
  terrainTypes?: Record<string, string>;
  /** By the terrain's name. A terrain without one changes only the look. */
  terrainRules?: Record<string, TerrainRule>;
  blockedSteps?: BlockedStep[];
  rooms: RoomData[];
  connections: ConnectionData[];
  doors: DoorData[];
  entities: EntityData[];
  links?: LinkData[];
  switches?: Switches;
  start: Point;
  stairsDown: Point;
  /** Any of these ends the floor too. */
  otherStairs?: Point[];
  /** The player can descend only while this holds. */
  goal?: Condition;
  /** The keys that the player arrives with, by tag. */
  carriedIn?: KeyCounts;
  /** At most how many more of each tag a player may arrive with. The verdict holds for every choice of them. */
  mayCarryIn?: KeyCounts;
  phaseTrace: PhaseRecord[];
}

/** A finished floor as plain JSON: what the command line prints, a bundle holds and the canvas draws. */
export interface FloorData extends FloorPlan {
  proof: ProofData;
}

type With<Whole, Needed extends keyof Whole> = Pick<Whole, Needed> & Partial<Whole>;

/** A floor as another program may give it, with nearly everything optional. */
export interface GivenFloor extends Partial<Omit<FloorPlan, 'doors' | 'entities' | 'seed'>> {
  tiles: string[];
  start: Point;
  stairsDown: Point;
  seed?: string | number;
  doors?: With<DoorData, 'x' | 'y'>[];
  entities?: With<EntityData, 'x' | 'y' | 'kind' | 'type'>[];
}
