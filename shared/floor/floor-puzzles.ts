// The puzzles that a floor names, on its doors and its tiles. The proof knows a puzzle only as its own file spells it.
import { nearest } from '../documents/nearest';
import { quoted, shown } from '../documents/wording';
import { InputError } from '../input-error';
import { foldCase, type PuzzleDefinition } from '../puzzles/definition';
import type { FloorPlan } from './floor-data';

type Furnished = Pick<FloorPlan, 'doors' | 'entities'>;

export const puzzlesOn = ({ doors, entities }: Furnished): string[] => [
  ...doors.flatMap(({ puzzleId }) => puzzleId ?? []),
  ...entities.flatMap(({ kind, type }) => (kind === 'puzzle' ? type : [])),
];

/** `spell` is asked once for each id. */
export function withPuzzlesSpelt<Plan extends Furnished>(plan: Plan, spell: (id: string) => string): Plan {
  const spellings = new Map([...new Set(puzzlesOn(plan))].map((id) => [id, spell(id)]));
  if ([...spellings].every(([id, spelt]) => id === spelt)) return plan;
  const doors = plan.doors.map((door) => (door.puzzleId ? { ...door, puzzleId: spellings.get(door.puzzleId) } : door));
  const entities = plan.entities.map((one) =>
    one.kind === 'puzzle' ? { ...one, type: spellings.get(one.type)! } : one,
  );
  return { ...plan, doors, entities };
}

/**
 * For floors from outside a template. `defined` are the sound puzzles of a puzzles.json, and any other id gets an
 * `InputError`. Where there is no such file, a floor's first spelling of an id stands.
 */
export function puzzleMatcher(defined: readonly PuzzleDefinition[] | undefined): (plan: FloorPlan) => FloorPlan {
  const ids = defined?.map(({ id }) => id) ?? [];
  const byFolded = new Map(ids.map((id) => [foldCase(id), id]));
  const refuse = (id: string): never => {
    const near = nearest(id, ids);
    const advice = near ? ` Did you mean ${shown(near)}?` : '';
    throw new InputError(`The puzzle ${quoted(id)} is not defined in puzzles.json, or has errors there.${advice}`);
  };
  return (plan) => {
    const known = defined
      ? byFolded
      : new Map(
          puzzlesOn(plan)
            .toReversed()
            .map((id) => [foldCase(id), id]),
        );
    return withPuzzlesSpelt(plan, (id) => known.get(foldCase(id)) ?? refuse(id));
  };
}
