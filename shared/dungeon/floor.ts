import type { ValuePath } from '../documents/types';
import type { DoorOrigin, EntityKind } from '../floor/floor-data';
import type { ThingRule } from '../floor/mechanics/things';
import type { FloorSpec } from '../templates/spec';
import type { Layout, Place } from './layout/layout';
import type { MoatBed } from './progression/room-tree';
import type { Door as PlayDoor } from '../floor/graph/play-graph';
import type { ProvedArrivals } from '../floor/arrivals';
import type { ProvedPlan } from '../floor/prove-floor';

/** Whose rules apply: an index into `special_rooms`, or `LEVEL_SCOPE`. */
export type Scope = number;
export const LEVEL_SCOPE = -1;

export interface Door extends PlayDoor {
  origin: DoorOrigin;
  style: string;
  /** On a gate's door: its index in `progression.gates`. */
  gate?: number;
  /** On a barrier that shuts a side room: the index of the gate whose switch moves it. */
  besideGate?: number;
  /** It rolled a lock, a seal or secrecy, and lost that for the sake of the level's progression. */
  overruled?: boolean;
  width?: number;
  height?: number;
  /** The entry of `door_overrides` that locked it. */
  lockedBy?: ValuePath;
  /** For a door that a drawing has, or that was rolled inside one: that room, and the setting that made the door. */
  drawnIn?: { room: number; setting: ValuePath };
}

/** Terrain that stands in place of a gate's door. */
export interface Moat extends MoatBed {
  terrain: string;
  /** What it is to a proof that knows rooms and no tiles. It is not among the floor's doors. */
  door: Door;
}

/** What came of one roll for a door. */
export interface Rolled {
  scope: Scope;
  door: Door | undefined;
  /** The door's entry in `styles`. */
  styleIndex: number;
}

/** An entrance that rolled for a door. */
export interface DoorSite extends Rolled {
  port: number;
}

export interface Entity extends Place, ThingRule {
  kind: EntityKind;
  type: string;
}

export interface PlacedEntity extends Entity {
  /** The setting that asked for it, inside the level. */
  setting: ValuePath;
}

/** How the trap rules of one scope fared. */
export interface TrapCount {
  freeTiles: number;
  /** For each entry of `trap_table`. */
  placed: number[];
}

/** Something that the settings ask for and this floor does not have. */
export interface Shortfall {
  /** The setting, inside the level. */
  path: ValuePath;
  /** A plural noun, such as "loops". */
  what: string;
  asked: number;
  got: number;
  /** A sentence. */
  why: string;
}

/** A finished floor in the form that is quick to make and measure. `toFloorData` gives the form to show or store. */
export interface Floor extends ProvedArrivals {
  spec: FloorSpec;
  layout: Layout;
  /** The special rooms, each with its index in `special_rooms`. */
  specialRooms: ReadonlyMap<number, Scope>;
  sites: DoorSite[];
  /** Those on one connection are in order from its near end. */
  doors: Door[];
  /** The interval and secret-room doors that `door_overrides` took away. */
  removedDoors: Door[];
  moats: readonly Moat[];
  entities: PlacedEntity[];
  trapCounts: ReadonlyMap<Scope, TrapCount>;
  /** Those of furnishing; `shortfallsOf` adds the layout's. */
  shortfalls: Shortfall[];
  /** Where it was proved from its tiles, so that the regions of its proof are not its rooms. */
  byTiles?: ProvedPlan;
  /** Why it does not hold the level's progression. */
  unmet?: Shortfall;
}

/** The path of a block such as `door_rules` in a scope. */
export const scopedPath = (scope: Scope, ...keys: (string | number)[]): ValuePath =>
  scope === LEVEL_SCOPE ? keys : ['special_rooms', scope, ...keys];
