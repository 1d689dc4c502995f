import type { CellPosition } from '../../conduit/descriptor';
import type { BoardParts } from '../../conduit/generator/draft';
import { cellAtEdge, gridOf, type Grid } from '../../conduit/grid';
import { ruleOf } from '../../conduit/hints';
import { SIDES, hasArm, type DirectionMask } from '../../conduit/masks';
import { inspect } from '../../conduit/play/inspect';
import { FRAME, centreOfCell, markScale } from './board-layout';
import { badgeCentres, entryPipe, entryShapes, hintShapes, padlockShapes, rivetShapes } from './board-marks';
import type { BoardPalette } from './board-palette';
import { brokenArmShapes, pipeOf, pipePaths, pipeShapes } from './board-pipes';
import { disc, enlarged, line, placedAt, square, type Point, type Shape } from './board-primitives';

/** What to show of a board. With nothing set, it is the solution. Cells are counted row by row. */
export interface BoardScene {
  /** The way that each piece lies. */
  masks?: readonly DirectionMask[];
  /** Pieces in motion: the quarter turns by which each is drawn away from its mask. */
  spins?: ReadonlyMap<number, number>;
  /** Cells that the player has locked. */
  locks?: readonly number[];
  /** Pieces that are not settled yet, with the ways that each may lie. Setting it hides the water and the faults. */
  unsettled?: ReadonlyMap<number, readonly DirectionMask[]>;
  /** The player has won, which lights the frame. */
  isWon?: boolean;
  hover?: number;
  cursor?: number;
  /** A deduction: its cell, the way that the piece should lie, and the cells that it reads. */
  focus?: { cell: number; mask?: DirectionMask; evidence: readonly number[] };
  /** A designer's cursor, which may stand just beyond the frame. */
  spot?: CellPosition;
  /** Cells that a designer should look at. */
  marked?: readonly number[];
  /** Another solution, drawn over the marked cells. */
  otherMasks?: readonly DirectionMask[];
  /** Hints to point out, by index. */
  litHints?: readonly number[];
}

/** A board as a list of shapes, back to front. Every picture of a board is painted from it. */
export function boardShapes(board: BoardParts, palette: BoardPalette, scene: BoardScene = {}): Shape[] {
  const grid = gridOf(board.width, board.height);
  const { masks = board.solutionCells.map(({ connections }) => connections), spins, unsettled } = scene;
  const { brokenArms, entriesMet, flow, hintsMet } = inspect(board, masks);
  const centre = (cell: number) => centreOfCell(grid, cell);
  const isWet = (cell: number): boolean => !unsettled && flow[cell]! > 0;
  const entriesWet = board.entryPoints.map(
    (entry, index) => entry.role === 'source' || (entriesMet[index]! && isWet(cellAtEdge(grid, entry))),
  );
  const pipes = [
    ...board.entryPoints.map((entry, index) => entryPipe(grid, entry, entriesWet[index]!)),
    ...masks.flatMap((mask, cell) =>
      unsettled?.has(cell) ? [] : pipeOf(mask, centre(cell), isWet(cell), spins?.get(cell)),
    ),
  ];

  return [
    ...frameShapes(grid, palette, scene.isWon ?? false),
    ...board.solutionCells.flatMap(({ isPrefill }, cell) => [
      square(centre(cell), 0.95, 0.09, isPrefill ? palette.fixedTile : palette.tile),
      ...(isPrefill ? rivetShapes(centre(cell), palette) : []),
    ]),
    ...washShapes(board, grid, palette, scene),
    ...[...(unsettled ?? [])].flatMap(([cell, ways]) => possibilityShapes(centre(cell), ways, palette)),
    ...pipeShapes(pipes, palette),
    ...brokenArms.flatMap((arms, cell) =>
      unsettled || spins?.has(cell) ? [] : brokenArmShapes(arms, centre(cell), palette),
    ),
    ...board.entryPoints.flatMap((entry, index) => entryShapes(grid, entry, entriesWet[index]!, palette)),
    ...(scene.locks ?? []).flatMap((cell) => padlockShapes(centre(cell), palette)),
    ...pointerShapes(board, grid, palette, scene),
    ...board.directionalHints.flatMap((hint, index) => hintShapes(grid, hint, hintsMet[index]!, palette)),
  ];
}

/** The pipes alone, bold enough for a picture a few dozen pixels wide. */
export function thumbnailShapes(board: BoardParts, palette: BoardPalette): Shape[] {
  return board.solutionCells.flatMap(({ connections, junctionId }, cell) => {
    const centre = centreOfCell(board, cell);
    const pipes = pipePaths(connections, centre).map((path) => line(path, 0.36, palette.water));
    return junctionId === undefined ? pipes : [...pipes, disc(centre, 0.36, palette.wetCasing)];
  });
}

/** The frame carries the row and column numbers that hints and the `rotate` command use. */
function frameShapes(grid: Grid, palette: BoardPalette, isWon: boolean): Shape[] {
  const { width, height } = grid;
  const ruler = (value: number, x: number, y: number): Shape => ({
    kind: 'number',
    centre: [x, y],
    value,
    height: 0.16 * markScale(grid),
    colour: palette.ruler,
  });
  const inset = -FRAME / 2 + 0.01;
  const frame: Shape = {
    kind: 'box',
    centre: [width / 2, height / 2],
    width: width + 2 * FRAME,
    height: height + 2 * FRAME,
    radius: 0.26,
    colour: palette.frame,
  };
  return [
    ...(isWon ? [{ ...frame, colour: palette.advice, outline: 0.1 }] : []),
    frame,
    ...Array.from({ length: width }, (_, c) => ruler(c, c + 0.5, inset)),
    ...Array.from({ length: height }, (_, r) => ruler(r, inset, r + 0.5)),
  ];
}

const litHintsOf = ({ directionalHints }: BoardParts, { litHints }: BoardScene) =>
  directionalHints.filter((_, index) => litHints?.includes(index));

/** Tints under the pipes. */
function washShapes(board: BoardParts, grid: Grid, palette: BoardPalette, scene: BoardScene): Shape[] {
  const wash = (cells: readonly number[], colour: string): Shape[] =>
    cells.map((cell) => square(centreOfCell(grid, cell), 0.95, 0.09, colour));
  const lit = litHintsOf(board, scene).flatMap((hint) => ruleOf(grid, hint).cells);
  return [
    ...wash(scene.locks ?? [], `${palette.lock}1c`),
    ...wash(scene.marked ?? [], `${scene.otherMasks ? palette.hint : palette.broken}40`),
    ...wash(lit, `${palette.hint}33`),
    ...wash(scene.focus?.evidence ?? [], `${palette.advice}2e`),
    ...wash(scene.hover === undefined ? [] : [scene.hover], `${palette.cursor}14`),
  ];
}

/** An unsettled piece in miniature, with a stub for each arm that it must have and a dot for each that it may. */
function possibilityShapes(centre: Point, ways: readonly DirectionMask[], palette: BoardPalette): Shape[] {
  const arms = SIDES.flatMap((side) => {
    const at = placedAt(centre, side);
    const count = ways.filter((mask) => hasArm(mask, side)).length;
    if (count === ways.length) return line([at(0, -0.5), at(0, -0.26)], 0.2, palette.casing, true);
    return count > 0 ? disc(at(0, -0.38), 0.04, palette.casing) : [];
  });
  const piece = pipePaths(ways[0]!, centre).map((path) => line(path, 0.2, palette.casing, true));
  return [...arms, disc(centre, 0.23, `${palette.casing}30`), ...enlarged(piece, centre, 0.3)];
}

function pointerShapes(board: BoardParts, grid: Grid, palette: BoardPalette, scene: BoardScene): Shape[] {
  const { cursor, focus, spot, marked = [], otherMasks } = scene;
  const shapes = litHintsOf(board, scene)
    .flatMap((hint) => badgeCentres(grid, hint))
    .map((centre) => disc(centre, 0.38, `${palette.hint}55`));
  if (focus) {
    const centre = centreOfCell(grid, focus.cell);
    const ghost = focus.mask === undefined ? [] : pipePaths(focus.mask, centre);
    shapes.push(square(centre, 0.95, 0.09, palette.advice, 0.06));
    shapes.push(...ghost.map((path) => line(path, 0.09, palette.advice, true)));
  }
  const ghosts = marked.flatMap((cell) => (otherMasks ? pipePaths(otherMasks[cell]!, centreOfCell(grid, cell)) : []));
  shapes.push(...ghosts.map((path) => line(path, 0.15, palette.tile, true)));
  shapes.push(...ghosts.map((path) => line(path, 0.09, palette.hint, true)));
  if (spot) shapes.push(square([spot.c + 0.5, spot.r + 0.5], 1, 0.12, palette.cursor, 0.045));
  if (cursor !== undefined) shapes.push(square(centreOfCell(grid, cursor), 1.02, 0.12, palette.cursor, 0.045));
  return shapes;
}
