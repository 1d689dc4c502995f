// What every mechanic compiles to. `step`, the proof and the graph know these, and no mechanic.
import type { Condition } from '../condition';
import type { Heading } from '../point';

/** A search, a key of some tag, a solved puzzle or a pulled lever. */
export type NeedKind = 'search' | 'key' | 'puzzle' | 'lever';

export type ClauseReason = NeedKind | 'one-way' | 'shortcut' | 'needs' | 'while' | 'terrain' | 'link' | 'blocked';

export interface Need {
  kind: NeedKind;
  /** The key's tag, or the puzzle's or the lever's id. Empty for a search. */
  subject: string;
}

/** One thing that a way asks of the player. */
export interface Clause {
  /** What `step` answers when the clause refuses. */
  reason: ClauseReason;
  /** Asked only at a door's first opening, after which the door stays open. */
  once: boolean;
  need?: Need;
  /** Passing uses up the key that `need` names. */
  spends?: boolean;
  condition?: Condition;
  /** The step must be in this heading. One that is always asked binds the step out as well. */
  heading?: Heading;
}

export const needing = (kind: NeedKind, subject: string, spends?: boolean): Clause => ({
  reason: kind,
  once: true,
  need: { kind, subject },
  spends,
});
