const WORD = 2 ** 32;
const HIGH_BITS = 0x1fffff;
const GOLDEN = 0x9e3779b9 | 0;

/** A bijection on 32-bit words in which every input bit stirs every output bit. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/**
 * Derives a seed from a number and a text. Seeds have 53 bits, all that JSON carries exactly: with 32, a sweep of a
 * million seeds would meet the same floor about a hundred times.
 */
export function deriveSeed(parent: number, text: string): number {
  let low = mix(parent ^ GOLDEN);
  let high = mix((((parent / WORD) | 0) + low) | 0);
  for (let index = 0; index < text.length; index++) {
    low = (mix(low ^ text.charCodeAt(index)) + high) | 0;
    high = mix(high ^ low);
  }
  return (high & HIGH_BITS) * WORD + (low >>> 0);
}

/** Turns a name into a subject for fixed draws. */
export function subjectOf(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
  return hash;
}

/**
 * Random numbers in two forms. A fixed draw depends only on the seed and on what it is drawn for, so adding or removing
 * other draws never changes it. `below` and `between` draw in sequence.
 */
export class Stream {
  private readonly low: number;
  private readonly high: number;
  private drawn = 0;

  constructor(seed: number) {
    this.low = seed | 0;
    this.high = (seed / WORD) | 0;
  }

  /** The fixed draw for one aspect of a subject, from 0 up to but not including 1. Both are 32-bit integers. */
  roll(subject: number, aspect: number): number {
    return this.bits(subject, aspect) * 2 ** -30;
  }

  /** The fixed draw as a whole number from 0 to `count - 1`. */
  pick(subject: number, aspect: number, count: number): number {
    return (this.bits(subject, aspect) * 2 ** -30 * count) | 0;
  }

  below(count: number): number {
    return this.pick(this.drawn++, -1, count);
  }

  /** Inclusive. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** Thirty bits, which an engine returns from a call without allocating a number. */
  private bits(subject: number, aspect: number): number {
    const stirred = mix((this.low + Math.imul(subject, GOLDEN)) | 0);
    return mix(stirred ^ (this.high + Math.imul(aspect, 0x85ebca6b))) >>> 2;
  }
}

/** The index of the entry that a roll falls on, or -1 when no entry has weight. */
export function weightedIndex(entries: readonly { weight: number }[], roll: number): number {
  let total = 0;
  for (const entry of entries) total += entry.weight;
  const mark = roll * total;
  let passed = 0;
  for (let index = 0; index < entries.length; index++) {
    passed += entries[index]!.weight;
    if (mark < passed) return index;
  }
  return -1;
}

/**
 * A weighted choice in which raising one weight only takes subjects from the others, and never moves one between two of
 * them. Each entry draws a waiting time, on the aspect of its index, and the shortest wins. -1 when none has weight.
 */
export function weightedRace(weights: readonly number[], stream: Stream, subject: number): number {
  let winner = -1;
  let shortest = Infinity;
  for (let index = 0; index < weights.length; index++) {
    const time = weights[index]! > 0 ? negativeLog(1 - stream.roll(subject, index)) / weights[index]! : Infinity;
    if (time >= shortest) continue;
    winner = index;
    shortest = time;
  }
  return winner;
}

/** Of 1 less a roll, to four places. `Math.log` differs between machines. */
function negativeLog(value: number): number {
  const halvings = Math.max(0, Math.clz32(value * 2 ** 30) - 2);
  value *= 1 << halvings;
  const ratio = (1 - value) / (1 + value);
  const square = ratio * ratio;
  return halvings * Math.LN2 + 2 * ratio * (1 + square * (1 / 3 + square * (1 / 5 + square / 7)));
}
