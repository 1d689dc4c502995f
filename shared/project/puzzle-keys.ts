import type { PuzzleKey } from '../puzzles/graph';
import type { LevelEntry } from '../templates/template';

/** The keys that puzzles give on a level: by a gate's `reward_of`, or by `grants` on its map or in a drawn room. */
export function puzzleKeysOn({ level, settings, map, roomDrawings = [] }: LevelEntry): PuzzleKey[] {
  const ofGates = (settings?.progression.gates ?? []).flatMap(({ key, reward_of: puzzleId }) =>
    key !== undefined && puzzleId !== undefined ? { puzzleId, key, level } : [],
  );
  const drawn = [map, ...roomDrawings]
    .flatMap((drawing) => drawing?.plan.entities ?? [])
    .flatMap(({ kind, type, grants }) => (kind === 'puzzle' && grants ? { puzzleId: type, key: grants, level } : []));
  return [...ofGates, ...drawn];
}
