// A floor needs dozens of short tables. Made this way, each costs a fraction of a typed array or of `Array.from`.

/** A table in which every entry is undefined. */
export function blanks<Item>(length: number): (Item | undefined)[] {
  // oxlint-disable-next-line unicorn/no-new-array
  return new Array<Item | undefined>(length);
}

/**
 * For small whole numbers only. After one fraction in one of these, an engine makes every later one a slow table of
 * fractions. A product such as `0 * -1` gives -0, which counts as one; `Math.imul` does not.
 */
export function wholes(length: number, value: number): number[] {
  // oxlint-disable-next-line unicorn/no-new-array
  const table = new Array<number>(length);
  for (let index = 0; index < length; index++) table[index] = value;
  return table;
}

export const zeros = (length: number): number[] => wholes(length, 0);

/** Small, since one table that is kept keeps its whole block. */
export const BLOCK_BYTES = 2048;
let block = new ArrayBuffer(0);
let used = 0;

/** Zeros, in an eighth of the memory. They share a buffer with others, since to make one is what costs. */
export function bytes(length: number): Uint8Array {
  if (used + length > block.byteLength) [block, used] = [new ArrayBuffer(Math.max(length, BLOCK_BYTES)), 0];
  used += length;
  return new Uint8Array(block, used - length, length);
}

/** For any other numbers. */
export function fractions(length: number, value = 0): number[] {
  // oxlint-disable-next-line unicorn/no-new-array
  const table = new Array<number>(length);
  for (let index = 0; index < length; index++) table[index] = value;
  return table;
}

export function listOf<Item>(length: number, itemAt: (index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let index = 0; index < length; index++) list.push(itemAt(index));
  return list;
}

/** `items.map`, for a list that much code reads. An engine's own changes kind once it is compiled, and all that code is compiled again. */
export function mapped<Item, Result>(items: readonly Item[], change: (item: Item, index: number) => Result): Result[] {
  const list: Result[] = [];
  for (let index = 0; index < items.length; index++) list.push(change(items[index]!, index));
  return list;
}

/** `items.filter`, likewise. */
export function filtered<Item>(items: readonly Item[], keeps: (item: Item, index: number) => boolean): Item[] {
  const list: Item[] = [];
  for (let index = 0; index < items.length; index++) if (keeps(items[index]!, index)) list.push(items[index]!);
  return list;
}

/** `Math.max`, for a list that may be too long to spread. It must not be empty. */
export const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b));

/** Adds to one of a table's lists, making the list if need be. */
export function append<Item>(lists: (Item[] | undefined)[], index: number, item: Item): void {
  const list = lists[index];
  if (list) list.push(item);
  else lists[index] = [item];
}
