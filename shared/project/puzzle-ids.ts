import { suggesterFor } from '../documents/nearest';
import { remembered } from '../documents/remembered';
import type { Report } from '../documents/report';
import { quoted, shown } from '../documents/wording';
import { foldCase } from '../puzzles/definition';
import type { PuzzleEntry } from '../puzzles/file/entries';
import { TEMPLATE_CODES } from '../templates/codes';
import type { IdUse } from '../templates/id-uses';
import { changeId } from './entity-ids';
import type { FileReading } from './read-file';

/** By id in lower case, since the game matches ids in any case. Of two with one id, the first. */
export const indexPuzzles = remembered(
  (puzzles: PuzzleEntry[]): ReadonlyMap<string, PuzzleEntry> =>
    new Map(puzzles.toReversed().map((puzzle) => [foldCase(puzzle.id), puzzle])),
);

/** Checks a template's puzzle ids against the `puzzles.json` beside it, if there is one. */
export class PuzzleIdChecker {
  private readonly byId: ReadonlyMap<string, PuzzleEntry>;
  private readonly ids: string[];
  private readonly suggest: (id: string) => string | undefined;
  /** For each puzzle, the first with errors among itself and its prerequisites. */
  private readonly faults = new Map<PuzzleEntry, PuzzleEntry | undefined>();

  constructor(
    private readonly beside: FileReading | undefined,
    private readonly report: Report,
  ) {
    const puzzles = beside?.puzzles?.puzzles ?? [];
    this.byId = indexPuzzles(puzzles);
    this.ids = puzzles.map(({ id }) => id).filter((id) => id !== '');
    this.suggest = suggesterFor(this.ids);
  }

  /** As the puzzle itself spells it, if there is one. */
  spellingOf(id: string): string {
    return this.byId.get(foldCase(id))?.id ?? id;
  }

  /** Gives the id as the puzzle itself spells it. */
  check(use: IdUse): string {
    const puzzle = this.byId.get(foldCase(use.id));
    if (!puzzle) {
      this.reportUnknown(use);
      return use.id;
    }
    const fault = this.faultOf(puzzle);
    if (fault) {
      const which = fault === puzzle ? '' : ` needs ${quoted(fault.id)}, which`;
      const message = `The puzzle ${quoted(use.id)}${which} has errors in puzzles.json, so this level cannot be made. Mend them there.`;
      this.report.add(TEMPLATE_CODES['unusable-puzzle'], use.span, message);
    }
    if (puzzle.id !== use.id) {
      const message = `The puzzle ${quoted(use.id)} is spelt ${quoted(puzzle.id)} in puzzles.json.`;
      this.report.add(TEMPLATE_CODES['puzzle-id-case'], use.span, message, changeId(use, puzzle.id));
    }
    return puzzle.id;
  }

  private faultOf(puzzle: PuzzleEntry): PuzzleEntry | undefined {
    const chain = new Set<PuzzleEntry>();
    let next: PuzzleEntry | undefined = puzzle;
    while (next?.definition && !this.faults.has(next) && !chain.has(next)) {
      chain.add(next);
      const prerequisite: string | undefined = next.definition.prerequisiteId;
      next = prerequisite === undefined ? undefined : this.byId.get(foldCase(prerequisite));
    }
    const fault = next && (next.definition ? this.faults.get(next) : next);
    for (const link of chain) this.faults.set(link, fault);
    return fault;
  }

  private reportUnknown(use: IdUse): void {
    const { beside, ids, report } = this;
    if (beside && !beside.puzzles) {
      const reason = beside.kind === 'broken' ? 'does not parse' : 'has no "puzzles" list';
      const message = `The puzzle ${quoted(use.id)} cannot be found, because the puzzles.json beside this file ${reason}.`;
      report.add(TEMPLATE_CODES['unusable-puzzle'], use.span, message);
      return;
    }
    const near = this.suggest(use.id);
    const advice = near
      ? ` Did you mean ${shown(near)}?`
      : ids.length > 0
        ? ` It has ${ids.slice(0, 6).map(shown).join(', ')}${ids.length > 6 ? ' and others' : ''}.`
        : '';
    const message = beside
      ? `There is no puzzle ${quoted(use.id)} in puzzles.json.${advice}`
      : `The puzzle ${quoted(use.id)} cannot be found, because there is no puzzles.json beside this file.`;
    report.add(TEMPLATE_CODES['unknown-puzzle'], use.span, message, near ? changeId(use, near) : undefined);
  }
}
