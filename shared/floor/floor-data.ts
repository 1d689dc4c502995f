// The types of a floor, whoever made it. `floor-shape.ts` and `proof-shape.ts` say what each field means.
import type { GivenOf, ValueOf } from '../documents/schema/shapes';
import type { AREA, CONNECTION, DOOR, ENTITY, FLOOR_PLAN, ROOM } from './floor-shape';
import type { PROOF, PROOF_STEP } from './proof-shape';

export type { Condition } from './condition';
export type { DoorRule } from './mechanics/doors';
export { ENTITY_KINDS, type EntityKind, type Switches } from './mechanics/things';
export type { BlockedStep, LinkData, TerrainRule } from './mechanics/ways';
export type { Heading, Point } from './point';

export interface AreaData extends ValueOf<typeof AREA> {}
/** The bounds of a room's floor, without its wall ring. */
export interface RoomData extends ValueOf<typeof ROOM> {}
export type RoomShape = NonNullable<RoomData['shape']>;
export interface ConnectionData extends ValueOf<typeof CONNECTION> {}
export interface DoorData extends ValueOf<typeof DOOR> {}
/** `map` is a door that was drawn or given, rather than rolled. `gate` and `shortcut` come of a level's progression. */
export type DoorOrigin = DoorData['origin'];
export interface EntityData extends ValueOf<typeof ENTITY> {}

/** The `connection` of a door that stands on none. */
export const NO_CONNECTION = -1;

/** How many keys of each tag. */
export type KeyCounts = Record<string, number>;

export interface ProofStep extends ValueOf<typeof PROOF_STEP> {}
export interface ProofData extends ValueOf<typeof PROOF> {}
export type Verdict = ProofData['verdict'];

/** A floor that has yet to be proved. */
export interface FloorPlan extends ValueOf<typeof FLOOR_PLAN> {}

/** A finished floor as plain JSON: what the command line prints, a bundle holds and the canvas draws. */
export interface FloorData extends FloorPlan {
  proof: ProofData;
}

/** A floor as another program may give it, with nearly everything optional. */
export interface GivenFloor extends GivenOf<typeof FLOOR_PLAN> {}
