import type { SourceFile } from '../documents/types';
import type { FloorSpec } from '../templates/spec';
import { analyseProject, readThrough, type AnalysisCache } from './analyse-project';
import { specToJudge } from './level-verdicts';
import type { FileReading } from './read-file';
import type { Project } from './types';

/** No key is carried, since that would have each level before it worked out. */
const withOnly = (reading: FileReading, level?: number): FileReading => ({
  ...reading,
  levels: reading.levels?.filter(({ entry }) => entry.level === level),
  keyRules: reading.keyRules?.map((written) => ({ ...written, rule: { ...written.rule, carried: false } })),
});

/**
 * The spec of a level whose own settings have changed since `before`, at the cost of that level alone. What it takes
 * from other levels is as it was then, so `analyseProject` has the last word. Undefined where it cannot be told.
 */
export function foreseeSpec(
  files: SourceFile[],
  cache: AnalysisCache,
  before: Project,
  { templatePath, level }: { templatePath: string; level: number },
): FloorSpec | undefined {
  const readings = files.map((file) =>
    withOnly(readThrough(cache, file), file.path === templatePath ? level : undefined),
  );
  const narrowed = { ...cache, files: new Map(readings.map((one) => [one.file.path, one])), maps: new Map(cache.maps) };
  const alone = analyseProject(files, narrowed);
  const [was, is] = [before, alone].map(({ templates }) => templates.find(({ path }) => path === templatePath));
  const [old, fresh] = [was, is].map((template) => template?.levels.find((entry) => entry.level === level)?.settings);
  if (!was || !is || !fresh || JSON.stringify(old) === JSON.stringify(fresh)) return undefined;
  const template = { ...is, keys: was.keys, levelKeys: was.levelKeys, keyJourneys: was.keyJourneys };
  return specToJudge({ ...alone, templates: [template] }, templatePath, level);
}
