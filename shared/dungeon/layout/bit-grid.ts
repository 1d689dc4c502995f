import { zeros } from '../../floor/lists';

/** The bits of word `column` that lie from `left` to `right`. */
function maskOf(column: number, left: number, right: number): number {
  const fromLeft = column === left >> 5 ? -1 << (left & 31) : -1;
  return column === right >> 5 ? fromLeft & (-1 >>> (31 - (right & 31))) : fromLeft;
}

/** A set of tiles, tested and changed a rectangle at a time. Edges are inclusive and must lie on the grid. */
export class BitGrid {
  /** Strips 32 tiles wide, one after another, so that a rectangle is one or two runs of words. */
  private readonly words: number[];

  constructor(
    width: number,
    private readonly height: number,
  ) {
    this.words = zeros(((width + 31) >> 5) * height);
  }

  has(x: number, y: number): boolean {
    return ((this.words[(x >> 5) * this.height + y]! >> (x & 31)) & 1) === 1;
  }

  isClear(left: number, top: number, right: number, bottom: number): boolean {
    const { words, height } = this;
    for (let column = left >> 5; column <= right >> 5; column++) {
      let found = 0;
      for (let at = column * height + top, last = at + bottom - top; at <= last; at++) found |= words[at]!;
      if ((found & maskOf(column, left, right)) !== 0) return false;
    }
    return true;
  }

  set(left: number, top: number, right: number, bottom: number, filled: boolean): void {
    const { words, height } = this;
    for (let column = left >> 5; column <= right >> 5; column++) {
      const mask = maskOf(column, left, right);
      for (let at = column * height + top, last = at + bottom - top; at <= last; at++) {
        words[at] = filled ? words[at]! | mask : words[at]! & ~mask;
      }
    }
  }
}
