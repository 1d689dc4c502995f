import { SIDES, armCount, hasArm, pipeTypeOf, type DirectionMask } from '../../conduit/masks';
import type { BoardPalette } from './board-palette';
import { arc, disc, line, placedAt, type Point, type Shape } from './board-primitives';

const CASING_WIDTH = 0.3;
const BORE_WIDTH = 0.19;
const GLINT_WIDTH = 0.04;
const BEND_RADIUS = 0.28;
/** A hair past the cell, so that smoothing leaves no seam between joined pipes. */
const ARM_LENGTH = 0.506;

const NORTH_EAST_BEND: Point[] = [
  [0, -ARM_LENGTH],
  ...arc([BEND_RADIUS, -BEND_RADIUS], BEND_RADIUS, BEND_RADIUS, 0.5, 0.25),
  [ARM_LENGTH, 0],
];

/** The centre lines of a piece, turned by `spin` quarter turns. */
export function pipePaths(mask: DirectionMask, centre: Point, spin = 0): Point[][] {
  if (armCount(mask) === 2 && pipeTypeOf(mask) === 'elbow') {
    const first = SIDES.find((side) => hasArm(mask, side) && hasArm(mask, (side + 1) % 4))!;
    const at = placedAt(centre, first + spin);
    return [NORTH_EAST_BEND.map(([x, y]) => at(x, y))];
  }
  return SIDES.filter((side) => hasArm(mask, side) && !(side > 1 && hasArm(mask, side - 2))).map((side) => {
    const at = placedAt(centre, side + spin);
    return [at(0, -ARM_LENGTH), at(0, hasArm(mask, side ^ 2) ? ARM_LENGTH : 0)];
  });
}

export interface Pipe {
  paths: Point[][];
  wet: boolean;
  /** The centre of a tee, a cross or a dead end. */
  hub?: Point;
}

export function pipeOf(mask: DirectionMask, centre: Point, wet: boolean, spin = 0): Pipe {
  return { paths: pipePaths(mask, centre, spin), wet, hub: mask !== 0 && armCount(mask) !== 2 ? centre : undefined };
}

/** Layer by layer over all the pipes, so that joined ones read as one. A dry pipe is hollow. */
export function pipeShapes(pipes: readonly Pipe[], palette: BoardPalette): Shape[] {
  const layer = (some: readonly Pipe[], width: number, hubRadius: number, colourOf: (wet: boolean) => string) =>
    some.flatMap(({ paths, wet, hub }) => [
      ...paths.map((path) => line(path, width, colourOf(wet), true)),
      ...(hub ? [disc(hub, hubRadius, colourOf(wet))] : []),
    ]);
  return [
    ...layer(pipes, CASING_WIDTH, 0.245, (wet) => (wet ? palette.wetCasing : palette.casing)),
    ...layer(pipes, BORE_WIDTH, 0.19, (wet) => (wet ? palette.water : palette.dry)),
    ...layer(
      pipes.filter(({ wet }) => wet),
      GLINT_WIDTH,
      0.06,
      () => palette.glint,
    ),
  ];
}

/** A cap across each arm that meets nothing. */
export function brokenArmShapes(arms: DirectionMask, centre: Point, palette: BoardPalette): Shape[] {
  return SIDES.filter((side) => hasArm(arms, side)).map((side) => {
    const at = placedAt(centre, side);
    return line([at(-0.16, -0.468), at(0.16, -0.468)], 0.07, palette.broken);
  });
}
