// The one module, rather than the package, which would bring in its displays and its global random generator.
import PreciseShadowcasting from 'rot-js/lib/fov/precise-shadowcasting';
import type { Point } from '../floor-data';

const SIGHT_RADIUS = 12;

export const UNSEEN = 0;
const REMEMBERED = 1;
export const VISIBLE = 2;

const CLEAR = 1;
const OPAQUE = 2;

/** What the player sees now, and has seen. */
export class Sight {
  /** `UNSEEN`, `REMEMBERED` or `VISIBLE` for each tile, row by row. */
  readonly tiles: Uint8Array;
  /** Tiles in the order in which they were first seen. */
  private readonly discovered: number[] = [];
  private inView: number[] = [];
  private readonly fieldOfView: PreciseShadowcasting;

  /** @param canChange False of a tile whose answer to light may be remembered. Each step asks of hundreds. */
  constructor(
    private readonly size: { width: number; height: number },
    letsLightThrough: (tile: Point) => boolean,
    canChange: (tile: Point) => boolean,
  ) {
    this.tiles = new Uint8Array(size.width * size.height);
    const known = new Uint8Array(this.tiles.length);
    this.fieldOfView = new PreciseShadowcasting((x, y) => {
      if (!this.contains(x, y)) return false;
      const index = y * size.width + x;
      if (known[index] !== 0) return known[index] === CLEAR;
      const isClear = letsLightThrough({ x, y });
      if (!canChange({ x, y })) known[index] = isClear ? CLEAR : OPAQUE;
      return isClear;
    });
  }

  get seenCount(): number {
    return this.discovered.length;
  }

  isSeen(point: Point): boolean {
    return this.at(point) !== UNSEEN;
  }

  isVisible(point: Point): boolean {
    return this.at(point) === VISIBLE;
  }

  lookFrom(eye: Point): void {
    for (const index of this.inView) this.tiles[index] = REMEMBERED;
    this.inView = [];
    this.fieldOfView.compute(eye.x, eye.y, SIGHT_RADIUS, (x, y) => {
      const inRange = (x - eye.x) ** 2 + (y - eye.y) ** 2 <= SIGHT_RADIUS * (SIGHT_RADIUS + 1);
      if (!inRange || !this.contains(x, y)) return;
      const index = y * this.size.width + x;
      if (this.tiles[index] === UNSEEN) this.discovered.push(index);
      this.tiles[index] = VISIBLE;
      this.inView.push(index);
    });
  }

  /** Forgets all but the tiles seen first. Call `lookFrom` afterwards. */
  forgetAfter(seenCount: number): void {
    for (const index of this.inView) this.tiles[index] = REMEMBERED;
    this.inView = [];
    for (const index of this.discovered.splice(seenCount)) this.tiles[index] = UNSEEN;
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.size.width && y < this.size.height;
  }

  private at({ x, y }: Point): number | undefined {
    return this.contains(x, y) ? this.tiles[y * this.size.width + x] : UNSEEN;
  }
}
