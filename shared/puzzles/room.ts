import { foldCase } from './definition';
import type { Puzzle } from './puzzle';

/** From the surest way to name a puzzle to the loosest. */
const NAMINGS: ((puzzle: Puzzle, word: string) => boolean)[] = [
  (puzzle, word) => foldCase(puzzle.id.trim()) === word,
  (puzzle, word) => foldCase(puzzle.name.trim()) === word,
  (puzzle, word) => puzzle.definition.keywords.some((keyword) => foldCase(keyword.trim()) === word),
  (puzzle, word) => foldCase(puzzle.name).includes(word) || foldCase(puzzle.id).includes(word),
];

/** The puzzles that stand in one place. */
export class PuzzleRoom {
  readonly #puzzles: Set<Puzzle>;

  constructor(puzzles: Iterable<Puzzle> = []) {
    this.#puzzles = new Set(puzzles);
  }

  get puzzles(): Puzzle[] {
    return [...this.#puzzles];
  }

  get hasPuzzles(): boolean {
    return this.#puzzles.size > 0;
  }

  /** Those that can be worked on now. Locked and failed ones are left out, so none left does not mean all solved. */
  get unsolvedPuzzles(): Puzzle[] {
    return this.puzzles.filter((puzzle) => puzzle.isSolvable);
  }

  get hasUnsolvedPuzzles(): boolean {
    return this.unsolvedPuzzles.length > 0;
  }

  add(puzzle: Puzzle): void {
    this.#puzzles.add(puzzle);
  }

  remove(puzzle: Puzzle): boolean {
    return this.#puzzles.delete(puzzle);
  }

  /** The best matches by id, then name, then keyword, then part of a name or id. More than one is a tie. */
  find(keyword: string): Puzzle[] {
    const word = foldCase(keyword.trim());
    if (!word) return [];
    const { puzzles } = this;
    for (const names of NAMINGS) {
      const matches = puzzles.filter((puzzle) => names(puzzle, word));
      if (matches.length > 0) return matches;
    }
    return [];
  }
}
