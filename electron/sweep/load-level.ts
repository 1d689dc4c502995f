import type { FloorSpec } from '../../shared/dungeon/floor-data';
import { floorSpecFor } from '../../shared/project/floor-spec';
import type { LevelEntry } from '../../shared/project/types';
import { loadTemplate, type LoadedTemplate } from '../cli/load-project';

export interface LoadedLevel extends LoadedTemplate {
  spec: FloorSpec;
  /** Absent when the template does not name the level. */
  entry?: LevelEntry;
}

export async function loadLevel(path: string, level: number): Promise<LoadedLevel> {
  const loaded = await loadTemplate(path);
  const spec = floorSpecFor(loaded.project, loaded.template.path, level);
  const entry = loaded.template.levels.find((candidate) => candidate.level === level);
  if (!entry) console.error(`portcullis: ${path} does not name level ${level}, so it has the defaults and no doors.`);
  return { ...loaded, spec, entry };
}
