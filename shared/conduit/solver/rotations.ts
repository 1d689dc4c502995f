import { SIDES, hasArm, rotateMask, type DirectionMask, type Side } from '../masks';

/** The ways that a piece may still lie: bit m is set while mask m is possible. */
export type Rotations = number;

export const ANY_ROTATION: Rotations = 0xffff;

const MASKS = Array.from({ length: 16 }, (_, mask) => mask);
const setOf = (masks: DirectionMask[]): Rotations => masks.reduce((set, mask) => set | (1 << mask), 0);
const WITH_ARM = SIDES.map((side) => setOf(MASKS.filter((mask) => hasArm(mask, side))));
const TURNS = MASKS.map((mask) => setOf(SIDES.map((turns) => rotateMask(mask, turns))));
const MATCHING = MASKS.flatMap((sides) => MASKS.map((arms) => setOf(MASKS.filter((mask) => (mask & sides) === arms))));

export const rotationsOf = (mask: DirectionMask): Rotations => TURNS[mask]!;

/** Every mask that has, or lacks, an arm on a side. */
export const withArm = (side: Side, present: boolean): Rotations =>
  present ? WITH_ARM[side]! : WITH_ARM[side]! ^ ANY_ROTATION;

/** Every mask that is the same as `mask` on the given sides. */
export const agreeingOn = (sides: DirectionMask, mask: DirectionMask): Rotations =>
  MATCHING[sides * 16 + (mask & sides)]!;

export const mayHaveArm = (rotations: Rotations, side: Side): boolean => (rotations & WITH_ARM[side]!) !== 0;

export const mayLackArm = (rotations: Rotations, side: Side): boolean => (rotations & ~WITH_ARM[side]!) !== 0;

export const isSettled = (rotations: Rotations): boolean => (rotations & (rotations - 1)) === 0;

export const masksIn = (rotations: Rotations): DirectionMask[] => MASKS.filter((mask) => (rotations >> mask) & 1);

/** The sides on which at least one of the rotations has an arm. */
export function possibleArms(rotations: Rotations): DirectionMask {
  let arms = 0;
  for (let side = 0; side < 4; side++) if (mayHaveArm(rotations, side)) arms |= 1 << side;
  return arms;
}
