import { folded, matchesPattern } from './names';

/** Names that may have a `*`, filed by what comes before it, so that a long list is as quick to ask as a short one. */
export class Patterns {
  /** The places in the list of those that begin so. */
  private readonly byStart = new Map<string, number[]>();
  private readonly startLengths: number[];

  constructor(private readonly patterns: readonly string[]) {
    patterns.forEach((pattern, place) => {
      const start = folded(pattern).split('*')[0]!;
      if (!this.byStart.has(start)) this.byStart.set(start, []);
      this.byStart.get(start)!.push(place);
    });
    this.startLengths = [...new Set(Array.from(this.byStart.keys(), ({ length }) => length))];
  }

  /** Those that the name fits, in the order of the list. */
  fitting(name: string): string[] {
    if (this.patterns.length === 0) return [];
    const text = folded(name);
    return this.startLengths
      .flatMap((length) => (length <= text.length && this.byStart.get(text.slice(0, length))) || [])
      .sort((a, b) => a - b)
      .map((place) => this.patterns[place]!)
      .filter((pattern) => matchesPattern(pattern, name));
  }
}
