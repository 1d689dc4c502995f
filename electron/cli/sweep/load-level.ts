import { join } from 'node:path';
import type { FloorSpec } from '../../../shared/templates/spec';
import { floorSpecFor } from '../../../shared/project/floor-spec';
import { levelAmong, levelTitle } from '../../../shared/templates/level-name';
import { loadTemplate, type LoadedTemplate } from '../load-project';
import { requireTrust } from '../programs';

export interface LoadedLevel extends LoadedTemplate {
  spec: FloorSpec;
  /** Its number, and its name if it has one. */
  title: string;
}

/** With its program's folder from the current one, since one call may run programs of two projects. */
export const specToRun = (folder: string, spec: FloorSpec): FloorSpec =>
  spec.program ? { ...spec, program: { ...spec.program, folder: join(folder, spec.program.folder) } } : spec;

/** Throws a `UsageError` for a level that a program makes, unless `trust` is given. */
export async function loadLevel(path: string, level: number, trust: boolean | undefined): Promise<LoadedLevel> {
  const loaded = await loadTemplate(path);
  const spec = specToRun(loaded.folder, floorSpecFor(loaded.project, loaded.template.path, level));
  requireTrust([spec.program], trust);
  const named = loaded.template.levels.some((candidate) => candidate.level === level);
  const outcome = spec.program ? 'the generator gets no settings' : 'it has the defaults and no doors';
  if (!named) console.error(`portcullis: ${path} does not name level ${level}, so ${outcome}.`);
  return { ...loaded, spec, title: levelTitle(levelAmong(loaded.template.levels, level)) };
}
