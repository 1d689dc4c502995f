/** A set of things as the bits of a number. */
export type Bits = bigint;

export interface Budget {
  /** How many more sets may be looked at. Below 0, a search that found nothing has proved nothing. */
  looks: number;
}

export const bitsOf = <Thing>(things: readonly Thing[], isIn: (thing: Thing) => boolean): Bits =>
  things.reduceRight((bits, thing) => (bits << 1n) | (isIn(thing) ? 1n : 0n), 0n);

const sizeOf = (bits: Bits): number => bits.toString(2).replaceAll('0', '').length;

const lowestOf = (bits: Bits): Bits => bits & -bits;

/** Things that no set holds together each need a set of their own. */
function lowerBound(sets: readonly Bits[], wanted: Bits): number {
  let count = 0;
  for (let left = wanted; left !== 0n; count++) {
    const thing = lowestOf(left);
    left &= ~sets.reduce((along, set) => (set & thing ? along | set : along), thing);
  }
  return count;
}

/** The sets that hold `thing` and lie within no other, largest first. */
function worthTrying(sets: readonly Bits[], thing: Bits, budget: Budget): Bits[] {
  const holders = sets.filter((set) => set & thing).map((set) => ({ set, size: sizeOf(set) }));
  const kept: Bits[] = [];
  for (const { set } of holders.sort((a, b) => b.size - a.size)) {
    budget.looks -= kept.length;
    if (!kept.some((larger) => (set & larger) === set)) kept.push(set);
  }
  return kept;
}

/**
 * The places of at most `most` sets that together hold all of `wanted`. Of equal sets, the earliest is taken. It is
 * quickest when the things that fewest sets hold are the lowest bits.
 */
export function cover(sets: readonly Bits[], wanted: Bits, most: number, budget: Budget): number[] | undefined {
  if (wanted === 0n) return [];
  if (most === 0 || (budget.looks -= most * sets.length) < 0) return undefined;
  const parts = sets.map((set) => set & wanted);
  if (most === 1) return parts.includes(wanted) ? [parts.indexOf(wanted)] : undefined;
  const distinct = [...new Set(parts)];
  if (lowerBound(distinct, wanted) > most) return undefined;
  for (const set of worthTrying(distinct, lowestOf(wanted), budget)) {
    const rest = cover(distinct, wanted & ~set, most - 1, budget);
    if (rest) return [set, ...rest.map((place) => distinct[place]!)].map((part) => parts.indexOf(part));
  }
  return undefined;
}
