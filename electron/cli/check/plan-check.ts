// What `check` has to do: each level of each template, with its pins and what it was before.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { LevelToCheck } from '../../../shared/analysis/check/check-level';
import { LineIndex } from '../../../shared/documents/lines';
import { InputError } from '../../../shared/input-error';
import { analyseProject } from '../../../shared/project/analyse-project';
import { errorsIn, floorSpecFor } from '../../../shared/project/floor-spec';
import { fileNameOf } from '../../../shared/project/paths';
import { pinsOf } from '../../../shared/project/pins';
import type { NamedLevel } from '../../../shared/templates/level-name';
import type { FloorSpec } from '../../../shared/templates/spec';
import type { Template } from '../../../shared/templates/template';
import { UsageError } from '../../terminal/exit-status';
import { loadProject, type LoadedProject } from '../load-project';
import { specToRun } from '../sweep/load-level';
import { filesAtRevision } from './git-revision';

export interface PlacedLevel extends NamedLevel {
  /** Its template, from the current folder. */
  file: string;
}

export interface PlannedLevel extends PlacedLevel {
  line: number;
  /** In the project. */
  templatePath: string;
  /** Absent when the level has errors. */
  work?: LevelToCheck;
  /** Set when there is a project to compare with, and it lacks the level. */
  isNew?: boolean;
  whyNotCompared?: string;
}

interface CheckPlan {
  levels: PlannedLevel[];
  removed: PlacedLevel[];
}

const templatesOf = ({ project, named }: LoadedProject): Template[] =>
  project.templates.filter(({ path }) => named === undefined || path === named);

const hasBrokenFile = ({ project }: LoadedProject, path: string): boolean =>
  project.files.some((file) => file.path === path && (file.kind === 'broken' || errorsIn(project, path).length > 0));

/** A file or folder of that name comes before a revision. */
export async function loadEarlier(loaded: LoadedProject, against: string): Promise<LoadedProject> {
  if (!(await stat(against).catch(() => undefined)))
    return { ...loaded, project: analyseProject(await filesAtRevision(loaded, against)) };
  const earlier = await loadProject(against);
  if (templatesOf(earlier).length === 0)
    throw new UsageError(`--against ${against} holds no level template that can be read.`);
  return earlier;
}

/** The one of the same path or, where a single file is named, of the same name. Two only ones are each other's. */
function counterpartOf({ path }: Template, loaded: LoadedProject, earlier: LoadedProject): Template | undefined {
  const [ours, theirs] = [templatesOf(loaded), templatesOf(earlier)];
  const isFileNamed = (loaded.named ?? earlier.named) !== undefined;
  return (
    theirs.find((other) => other.path === path) ??
    theirs.find((other) => isFileNamed && fileNameOf(other.path) === fileNameOf(path)) ??
    (ours.length === 1 && theirs.length === 1 && !hasBrokenFile(earlier, path) ? theirs[0] : undefined)
  );
}

function unlessInError<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const specOf = (from: LoadedProject, template: Template, level: number): FloorSpec | undefined =>
  unlessInError(() => specToRun(from.folder, floorSpecFor(from.project, template.path, level)));

function planTemplate(template: Template, loaded: LoadedProject, earlier?: LoadedProject, old?: Template) {
  const { project, folder } = loaded;
  const lines = new LineIndex(project.files.find(({ path }) => path === template.path)!.text);
  // Pins that cannot be read are among the diagnostics.
  const pins = unlessInError(() => pinsOf(project, template.path)) ?? [];
  const oldLevels = new Set(old?.levels.map(({ level }) => level));
  const wasUnreadable = earlier && !old && hasBrokenFile(earlier, template.path);
  return template.levels.map(({ level, name, span, expect }): PlannedLevel => {
    const spec = specOf(loaded, template, level);
    const before = oldLevels.has(level) ? specOf(earlier!, old!, level) : undefined;
    const hadErrors = wasUnreadable || (oldLevels.has(level) && !before);
    return {
      file: join(folder, template.path),
      templatePath: template.path,
      line: lines.positionAt(span.start).line,
      level,
      name,
      work: spec && { spec, expect, before, pins: pins.filter((pin) => pin.level === level) },
      ...(hadErrors ? { whyNotCompared: 'It had errors.' } : { isNew: earlier && !oldLevels.has(level) }),
    };
  });
}

export function planCheck(loaded: LoadedProject, earlier?: LoadedProject): CheckPlan {
  const pairs = templatesOf(loaded).map((now) => ({ now, old: earlier && counterpartOf(now, loaded, earlier) }));
  const removed = (earlier ? templatesOf(earlier) : []).flatMap((old) => {
    const now = pairs.find((pair) => pair.old === old)?.now;
    // A template that was not asked about, or cannot be read, has not gone.
    if (!now && (loaded.named !== undefined || hasBrokenFile(loaded, old.path))) return [];
    const kept = new Set(now?.levels.map(({ level }) => level));
    const file = join(loaded.folder, (now ?? old).path);
    return old.levels.filter(({ level }) => !kept.has(level)).map(({ level, name }) => ({ file, level, name }));
  });
  return { levels: pairs.flatMap(({ now, old }) => planTemplate(now, loaded, earlier, old)), removed };
}
