import { spawnedTypes } from '../templates/level-supply';
import { statesProgression } from '../templates/progression-settings';
import type { FloorSpec } from '../templates/spec';

/** True for a map to which the settings add nothing, so that one floor stands for all. */
export function isSameOnEverySeed({ map, settings }: FloorSpec): boolean {
  return (
    map !== undefined &&
    (map.doorways.length === 0 || settings.door_rules.spawn_ratio === 0) &&
    !statesProgression(settings.progression) &&
    settings.trap_rules.density === 0 &&
    settings.puzzles.length === 0 &&
    spawnedTypes(settings).length === 0
  );
}
