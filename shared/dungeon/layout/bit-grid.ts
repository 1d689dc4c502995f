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
    // Not `zeros`: to a browser, a word of 32 bits is no small number.
    // oxlint-disable-next-line unicorn/no-new-array
    this.words = new Array<number>(((width + 31) >> 5) * height);
    this.clear();
  }

  clear(): void {
    const { words } = this;
    for (let at = 0; at < words.length; at++) words[at] = 0;
  }

  has(x: number, y: number): boolean {
    return ((this.words[(x >> 5) * this.height + y]! >> (x & 31)) & 1) === 1;
  }

  isClear(left: number, top: number, right: number, bottom: number): boolean {
    for (let column = left >> 5; column <= right >> 5; column++)
      if ((this.rowsTogether(column, top, bottom) & maskOf(column, left, right)) !== 0) return false;
    return true;
  }

  /** How many columns in a row are clear between these two rows, from `first` on towards `last`. */
  clearColumns(top: number, bottom: number, first: number, last: number): number {
    const [left, right] = [Math.min(first, last), Math.max(first, last)];
    for (let column = first >> 5; column >= left >> 5 && column <= right >> 5; column += first < last ? 1 : -1) {
      const found = this.rowsTogether(column, top, bottom) & maskOf(column, left, right);
      if (found !== 0) return Math.abs(32 * column + 31 - Math.clz32(first < last ? found & -found : found) - first);
    }
    return right - left + 1;
  }

  /** Likewise for rows. */
  clearRows(left: number, right: number, first: number, last: number): number {
    const step = first < last ? 1 : -1;
    let count = Math.abs(last - first) + 1;
    for (let column = left >> 5; column <= right >> 5; column++) {
      const mask = maskOf(column, left, right);
      let rows = 0;
      for (let at = column * this.height + first; rows < count && (this.words[at]! & mask) === 0; at += step) rows++;
      count = rows;
    }
    return count;
  }

  /** The first row from `first` to `last` that is clear between these two columns, or else one past `last`. */
  nextClearRow(left: number, right: number, first: number, last: number): number {
    const column = left >> 5;
    const mask = maskOf(column, left, right);
    for (; first <= last; first++) {
      if ((this.words[column * this.height + first]! & mask) === 0 && this.isClear(left, first, right, first)) break;
    }
    return first;
  }

  /** Likewise for columns. */
  nextClearColumn(top: number, bottom: number, first: number, last: number): number {
    for (let column = first >> 5; column <= last >> 5 && first <= last; column++) {
      const clear = ~this.rowsTogether(column, top, bottom) & maskOf(column, first, last);
      if (clear !== 0) return 32 * column + 31 - Math.clz32(clear & -clear);
    }
    return last + 1;
  }

  set(left: number, top: number, right: number, bottom: number, filled: boolean): void {
    const { words, height } = this;
    for (let column = left >> 5; column <= right >> 5; column++) {
      const mask = maskOf(column, left, right);
      for (let at = column * height + top, last = at + bottom - top; at <= last; at++) {
        words[at] = (words[at]! & ~mask) | (filled ? mask : 0);
      }
    }
  }

  private rowsTogether(column: number, top: number, bottom: number): number {
    const { words } = this;
    let found = 0;
    for (let at = column * this.height + top, last = at + bottom - top; at <= last; at++) found |= words[at]!;
    return found;
  }
}
