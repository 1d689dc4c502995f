import { groupBy } from '../documents/group-by';
import { foldCase } from './definition';
import { foldReply } from './mechanics/replies';
import type { Puzzle } from './puzzle';

export interface Named {
  id: string;
  name: string;
  definition?: { keywords: readonly string[] };
}

/** From the surest way to name a puzzle to the loosest. */
const NAMINGS: ((puzzle: Named, word: string) => boolean)[] = [
  ({ id }, word) => foldReply(id) === word,
  ({ name }, word) => foldReply(name) === word,
  ({ definition }, word) => definition?.keywords.some((keyword) => foldReply(keyword) === word) === true,
  ({ id, name }, word) => foldReply(name).includes(word) || foldReply(id).includes(word),
];

/** The best matches by id, then name, then keyword, then part of a name or id. More than one is a tie. */
export function findNamed<Item extends Named>(puzzles: readonly Item[], keyword: string): Item[] {
  const word = foldReply(keyword);
  if (!word) return [];
  for (const names of NAMINGS) {
    const matches = puzzles.filter((puzzle) => names(puzzle, word));
    if (matches.length > 0) return matches;
  }
  return [];
}

/** The puzzles that stand in one place. */
export class PuzzleRoom {
  readonly #puzzles: Set<Puzzle>;
  #byPrerequisite: Map<string, Puzzle[]> | undefined;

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
    this.#byPrerequisite = undefined;
  }

  remove(puzzle: Puzzle): boolean {
    this.#byPrerequisite = undefined;
    return this.#puzzles.delete(puzzle);
  }

  /** Those here whose prerequisite it is. */
  waitingFor({ id }: Puzzle): readonly Puzzle[] {
    this.#byPrerequisite ??= groupBy(this.puzzles, ({ definition }) => foldCase(definition.prerequisiteId ?? ''));
    return this.#byPrerequisite.get(foldCase(id)) ?? [];
  }

  find(keyword: string): Puzzle[] {
    return findNamed(this.puzzles, keyword);
  }
}
