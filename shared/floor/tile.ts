import type { Point } from './floor-data';

/** A position packed into one small integer, so that it costs no allocation. Adding a step moves it. */
export type Tile = number;

export const EAST = 1;
export const SOUTH = 1 << 16;

export const tileAt = (x: number, y: number): Tile => (y << 16) + x;
export const xOf = (tile: Tile): number => tile & 0xffff;
export const yOf = (tile: Tile): number => tile >> 16;
export const pointOf = (tile: Tile): Point => ({ x: xOf(tile), y: yOf(tile) });

/** In four-way steps. */
export const distance = (a: Tile, b: Tile): number => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));

/** One step towards another tile, along the row first. */
export function stepTowards(from: Tile, to: Tile): number {
  if (xOf(from) !== xOf(to)) return xOf(from) < xOf(to) ? EAST : -EAST;
  return from < to ? SOUTH : -SOUTH;
}

/** Extends a path, tile by tile, to `goal`. */
export function extendPath(path: Tile[], goal: Tile): void {
  for (let at = path.at(-1)!; at !== goal;) {
    at += stepTowards(at, goal);
    path.push(at);
  }
}

/** Every tile of the path that turns at these corners. */
export function pathThrough(corners: ArrayLike<Tile>): Tile[] {
  const path = [corners[0]!];
  for (let index = 1; index < corners.length; index++) extendPath(path, corners[index]!);
  return path;
}

export const runsStraightAt = (path: readonly Tile[], index: number): boolean =>
  path[index]! - path[index - 1]! === path[index + 1]! - path[index]!;

/** A path's two ends and the tiles where it turns. */
export function cornersOf(path: readonly Tile[]): Tile[] {
  const corners: Tile[] = [];
  for (let index = 0; index < path.length; index++) {
    if (index === 0 || index === path.length - 1 || !runsStraightAt(path, index)) corners.push(path[index]!);
  }
  return corners;
}
