/** The bits of word `column` that lie from `left` to `right`. */
function maskOf(column: number, left: number, right: number): number {
  const fromLeft = column === left >> 5 ? -1 << (left & 31) : -1;
  return column === right >> 5 ? fromLeft & (-1 >>> (31 - (right & 31))) : fromLeft;
}

/** A set of tiles, tested and changed a rectangle at a time. Edges are inclusive and must lie on the grid. */
export class BitGrid {
  /** Strips 32 tiles wide, one after another, so that a rectangle is one or two runs of words. */
  private words = new Int32Array(0);
  private height = 0;

  /** Empties the grid and gives it a size, keeping its memory. */
  reset(width: number, height: number): void {
    const length = ((width + 31) >> 5) * height;
    if (length > this.words.length) this.words = new Int32Array(length);
    else this.words.fill(0, 0, length);
    this.height = height;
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

  /** Fills a rectangle that is clear, or clears one that is full. */
  flip(left: number, top: number, right: number, bottom: number): void {
    const { words, height } = this;
    for (let column = left >> 5; column <= right >> 5; column++) {
      const mask = maskOf(column, left, right);
      for (let at = column * height + top, last = at + bottom - top; at <= last; at++) words[at]! ^= mask;
    }
  }
}
