// What each tool makes of a design. A stroke is a run of neighbouring spots, and a click is a stroke of one.
import type { DirectionalHint, EdgePosition } from '../descriptor';
import { OUTSIDE, cellAtEdge, cellOf, gridOf, lineThrough, neighbourOf, positionOf } from '../grid';
import { EDGES, SIDES, hasArm, opposite, type Side } from '../masks';
import { MOST_ENTRIES, blankDesign, type BoardDesign } from '../design';
import { isCell, isSameLine, isSameSpot, lineAt, sideTowards, type Spot } from './spots';
import { armHints, countHint, pairHint, pairOf, saysTheSame, withTrueHints } from './true-hints';

export const DESIGN_TOOLS = ['pipe', 'erase', 'entry', 'prefill', 'hint'] as const;
export type DesignTool = (typeof DESIGN_TOOLS)[number];

/** Makes or cuts the join on one side of a cell. At the frame, that is an entry. */
function setJoin(design: BoardDesign, cell: number, side: Side, isJoined: boolean): void {
  const grid = gridOf(design.width, design.height);
  const setArm = (at: number, arm: Side) =>
    (design.masks[at] = isJoined ? design.masks[at]! | (1 << arm) : design.masks[at]! & ~(1 << arm));
  const next = neighbourOf(grid, cell, side);
  if (next === OUTSIDE) {
    const line = lineThrough(grid, cell, side);
    const others = design.entries.filter((entry) => !isSameLine(entry, line));
    if (isJoined && others.length >= MOST_ENTRIES) return;
    if (!isJoined) design.entries = others;
    else if (others.length === design.entries.length) design.entries = [...others, line];
  } else setArm(next, opposite(side));
  setArm(cell, side);
}

function setEntry(design: BoardDesign, line: EdgePosition, isOpen: boolean): void {
  setJoin(design, cellAtEdge(gridOf(design.width, design.height), line), EDGES.indexOf(line.edge), isOpen);
}

function setJoinsAlong(design: BoardDesign, stroke: readonly Spot[], isJoined: boolean): void {
  for (const [step, to] of stroke.slice(1).entries()) {
    const [inner, other] = isCell(design, to) ? [to, stroke[step]!] : [stroke[step]!, to];
    if (isCell(design, inner)) setJoin(design, cellOf(design, inner), sideTowards(inner, other), isJoined);
  }
}

export function standsAt(design: BoardDesign, hint: DirectionalHint, spot: Spot): boolean {
  const [line, pair] = [lineAt(design, spot), pairOf(hint)];
  if (hint.type === 'edgeCount') return line !== undefined && isSameLine(hint.target, line);
  return isSameSpot(hint.target, spot) || (pair !== undefined && isSameSpot(pair, spot));
}

/** A spot's hints go first, and then what lies under them. */
function clearSpot(design: BoardDesign, spot: Spot): void {
  const others = design.hints.filter((hint) => !standsAt(design, hint, spot));
  const line = lineAt(design, spot);
  if (others.length < design.hints.length) design.hints = others;
  else if (line) setEntry(design, line, false);
  else if (isCell(design, spot)) for (const side of SIDES) setJoin(design, cellOf(design, spot), side, false);
}

function placeEntry(design: BoardDesign, line: EdgePosition): void {
  const others = design.entries.filter((entry) => !isSameLine(entry, line));
  if (others.length < design.entries.length) design.entries = [line, ...others];
  setEntry(design, line, true);
}

/** The first cell decides whether the stroke prefills or frees. */
function togglePrefills(design: BoardDesign, stroke: readonly Spot[]): void {
  const cells = stroke.filter((spot) => isCell(design, spot)).map((spot) => cellOf(design, spot));
  const others = design.locked.filter((cell) => !cells.includes(cell));
  design.locked = design.locked.includes(cells[0]!) ? others : [...others, ...new Set(cells)];
}

/** Each time gives the next of the hints that are true there, and then none. */
function stepHint(design: BoardDesign, from: Spot, to: Spot): void {
  const line = lineAt(design, from);
  const choicesOnCell = () =>
    isSameSpot(from, to) ? armHints(design, from) : SIDES.map((side) => pairHint(design, from, to, side));
  const choices = line ? [countHint(design, line)] : isCell(design, from) && isCell(design, to) ? choicesOnCell() : [];
  const isPlaced = (choice: DirectionalHint) => design.hints.some((hint) => saysTheSame(hint, choice));
  const next = choices[choices.findLastIndex(isPlaced) + 1];
  const others = design.hints.filter((hint) => !choices.some((choice) => saysTheSame(hint, choice)));
  design.hints = next ? [...others, next] : others;
}

export function applyStroke(before: BoardDesign, tool: DesignTool, stroke: readonly Spot[]): BoardDesign {
  const design = { ...before, masks: [...before.masks] };
  const [first, last] = [stroke[0]!, stroke.at(-1)!];
  const line = lineAt(design, last);
  if (tool === 'pipe') setJoinsAlong(design, stroke, true);
  else if (tool === 'erase' && stroke.length === 1) clearSpot(design, first);
  else if (tool === 'erase') setJoinsAlong(design, stroke, false);
  else if (tool === 'prefill') togglePrefills(design, stroke);
  else if (tool === 'hint') stepHint(design, first, last);
  else if (line) placeEntry(design, line);
  return withTrueHints({ ...design, locked: design.locked.filter((cell) => design.masks[cell] !== 0) });
}

/** Grows or crops at the right and the bottom. An entry stays if its cell is still at its edge. */
export function resized(design: BoardDesign, width: number, height: number): BoardDesign {
  const next = { ...blankDesign(width, height), hints: design.hints };
  const grid = gridOf(design.width, design.height);
  const moved = (cell: number): number[] =>
    isCell(next, positionOf(design, cell)) ? [cellOf(next, positionOf(design, cell))] : [];
  for (const [cell, mask] of design.masks.entries()) {
    for (const side of SIDES.filter((arm) => hasArm(mask, arm))) {
      const other = neighbourOf(grid, cell, side);
      if (other !== OUTSIDE && moved(other).length > 0) for (const at of moved(cell)) setJoin(next, at, side, true);
    }
  }
  for (const line of design.entries) {
    const [at] = moved(cellAtEdge(grid, line));
    if (at !== undefined && at === cellAtEdge(gridOf(width, height), line)) setEntry(next, line, true);
  }
  return withTrueHints({ ...next, locked: design.locked.flatMap(moved) });
}
