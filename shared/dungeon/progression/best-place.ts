// A route may have thousands of places, and to try each before each other would take their square.
import { greatest } from '../../floor/lists';
import { NEVER } from './opener-scores';

/** A span of up to this many places is quicker to try than to bound. */
const SHORT_SPAN = 16;

/**
 * What the places from `first` to `last` score at most, if none has more than `total` already. For one place and its
 * own total, it is that place's score.
 */
export type SpanScore = (total: number, first: number, last: number) => number;

/** Finds the place that scores best, by branch and bound over halves. Of equals, the latest wins. */
export class BestPlace {
  place = 0;
  score = NEVER;
  /** The highest total of each span, by its number in a binary tree. */
  private readonly peaks: number[] = [];

  constructor(private readonly totals: readonly number[]) {}

  findBefore(end: number, scoreOf: SpanScore): void {
    this.score = NEVER;
    this.search(1, 0, this.totals.length - 1, end - 1, scoreOf);
  }

  private search(span: number, first: number, last: number, limit: number, scoreOf: SpanScore): void {
    if (last - first < SHORT_SPAN) {
      for (let place = Math.min(last, limit); place >= first; place--) {
        if (this.totals[place] === NEVER) continue;
        const score = scoreOf(this.totals[place]!, place, place);
        if (score < this.score || (score === this.score && place < this.place)) continue;
        this.score = score;
        this.place = place;
      }
      return;
    }
    const middle = (first + last) >> 1;
    const halves = [
      [2 * span, first, middle],
      [2 * span + 1, middle + 1, last],
    ] as const;
    const bounds = halves.map(([half, from, to]) =>
      from > limit ? NEVER : scoreOf(this.peakOf(half, from, to), from, Math.min(to, limit)),
    );
    for (const side of bounds[0]! > bounds[1]! ? [0, 1] : [1, 0]) {
      const [half, from, to] = halves[side]!;
      if (bounds[side]! > NEVER && bounds[side]! >= this.score) this.search(half, from, to, limit, scoreOf);
    }
  }

  private peakOf(span: number, first: number, last: number): number {
    return (this.peaks[span] ??= greatest(this.totals.slice(first, last + 1)));
  }
}
