// What the analysis worker does: it holds the whole project, so the window only ever receives small answers.
import { shallow } from 'zustand/vanilla/shallow';
import { knobsFor } from '../../../shared/analysis/tune/knobs';
import { tunedText } from '../../../shared/analysis/tune/plan-edit';
import { applyEdits, locateValue } from '../../../shared/documents/edit/edits';
import { remembered } from '../../../shared/documents/remembered';
import type { SourceFile, ValuePath } from '../../../shared/documents/types';
import type { FloorSpec } from '../../../shared/templates/spec';
import { InputError } from '../../../shared/input-error';
import { analyseProject, createTypingCache } from '../../../shared/project/analyse-project';
import { idCompletionsAt, idHoverAt } from '../../../shared/project/completion';
import { artFor, catalogueFor, floorSpecFor, templateAt } from '../../../shared/project/floor-spec';
import { foreseeSpec } from '../../../shared/project/foresee-spec';
import { withVerdicts, type LevelVerdict } from '../../../shared/project/level-verdicts';
import { writtenIn } from '../../../shared/project/read-file';
import type { Project } from '../../../shared/project/types';
import { planDoorOverride } from '../../../shared/templates/door-overrides';
import { planRemoveExpectation } from '../../../shared/templates/expect-edits';
import { planGateEdit } from '../../../shared/templates/gate-edits';
import { planLongerList, planOwnSetting } from '../../../shared/templates/own-door-rules';
import { summariseLevel } from '../state/level-summary';
import { levelKey, type LevelAnswer, type Outline } from '../state/outline';
import { LevelRevisions } from './level-revisions';

export interface Changes {
  changed: SourceFile[];
  removed: string[];
  /** They replace all earlier ones. */
  maps?: SourceFile[];
}

type Verdicts = ReadonlyMap<string, LevelVerdict>;

export interface LevelQuestion {
  templatePath: string;
  level: number;
  /** What the window has already, and need not be sent again. */
  heldArtId?: string;
  heldRevision?: number;
}

const sources = new Map<string, SourceFile>();
let maps: SourceFile[] = [];
const cache = createTypingCache();
const revisions = new LevelRevisions();
let project = analyseProject([]);
/** What `project` was before the last check. */
let earlier = project;
let saved: { generation: number; project: Project } | undefined;

function trySpec(from: Project, templatePath: string, level: number): { spec?: FloorSpec; problem?: string } {
  try {
    return { spec: floorSpecFor(from, templatePath, level) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

const withMaps = (files: SourceFile[]): SourceFile[] => [...files, ...maps.filter(({ path }) => !sources.has(path))];

const summaryOf = remembered(summariseLevel);

const levelsOf = (templatePath: string) => project.templates.find(({ path }) => path === templatePath)?.levels ?? [];

function outlineOf(verdicts: Verdicts): Outline {
  const { files, templates, puzzleFiles, puzzleMentions } = project;
  const { diagnostics } = withVerdicts(project, (path, level) => verdicts.get(levelKey(path, level)));
  return {
    kinds: new Map(files.filter(({ path }) => sources.has(path)).map(({ path, kind }) => [path, kind])),
    templates: templates.map(({ path, isYarl, puzzlesPath, levels, keyJourneys, puzzleKeys }) => ({
      path,
      isYarl,
      keyJourneys,
      puzzleKeys,
      puzzlesPath,
      levels: levels.map(({ level, name, span, settings }) => ({
        level,
        name,
        span,
        revision: revisions.of(path, level)!,
        usable: settings !== undefined,
        summary: settings ? summaryOf(settings) : '',
      })),
    })),
    puzzleFiles,
    puzzleMentions,
    diagnostics,
  };
}

function describeLevel({ templatePath, level, heldArtId, heldRevision }: LevelQuestion): LevelAnswer {
  const art = artFor(project, templatePath, level);
  const entry = levelsOf(templatePath).findLast((candidate) => candidate.level === level);
  const revision = revisions.of(templatePath, level);
  const { spec, problem } = trySpec(project, templatePath, level);
  return {
    templatePath,
    level,
    revision,
    name: entry?.name,
    expect: entry?.expect,
    // A program is sent the whole text, so its spec changes with any of it.
    spec: spec && !spec.program && revision !== undefined && revision === heldRevision ? 'held' : spec,
    problem,
    mapProblems: entry?.mapProblems,
    sketch: entry?.sketch,
    artPlaces: entry?.artPlaces,
    named: entry !== undefined,
    written: writtenIn(cache.files.get(templatePath), level),
    catalogue: catalogueFor(project, templatePath),
    art: art && art.id === heldArtId ? 'held' : art,
  };
}

function take({ changed, removed, maps: fresh }: Changes): SourceFile[] {
  if (fresh) [maps, saved] = [fresh, undefined];
  for (const file of changed) sources.set(file.path, file);
  for (const path of removed) sources.delete(path);
  return withMaps([...sources.values()]);
}

/** The saved files are first asked about just after an edit, when they have only just been analysed. */
function projectOf(files: SourceFile[]): Project {
  const texts = (some: SourceFile[]) => new Map(some.map(({ path, text }) => [path, text]));
  return [project, earlier].find((known) => shallow(texts(known.files), texts(files))) ?? analyseProject(files);
}

export const analysisApi = {
  /** Does most of the first check's work, which that then finds in the cache. */
  readAhead(files: SourceFile[], outerGame: string | undefined): void {
    analyseProject(files, cache, outerGame);
  },

  /** Sends `port` the level's spec, or undefined, sooner than a check could. A check must follow. */
  foresee(changes: Changes, asked: LevelQuestion, port: MessagePort): void {
    port.postMessage(foreseeSpec(take(changes), cache, project, asked));
  },

  /** `mapPaths` are the map files that the templates need. */
  check(changes: Changes, outerGame: string | undefined, verdicts: Verdicts, asked?: LevelQuestion) {
    [earlier, project] = [project, analyseProject(take(changes), cache, outerGame)];
    revisions.take(project);
    return {
      mapPaths: project.templates.flatMap(({ mapPaths }) => mapPaths),
      outline: outlineOf(verdicts),
      level: asked && describeLevel(asked),
    };
  },

  describeLevel,

  allSpecs: (templatePath: string): FloorSpec[] =>
    levelsOf(templatePath).flatMap(({ level }) => trySpec(project, templatePath, level).spec ?? []),

  savedSpec(generation: number, files: SourceFile[], templatePath: string, level: number): FloorSpec | undefined {
    if (saved?.generation !== generation) saved = { generation, project: projectOf(withMaps(files)) };
    return trySpec(saved.project, templatePath, level).spec;
  },

  /** The levels that are sound now, and would have an error if the setting were written. */
  levelsBrokenBy(templatePath: string, path: ValuePath, value: unknown): { level: number; why: string }[] {
    const file = sources.get(templatePath)!;
    const edited = { ...file, text: applyEdits(file.text, planOwnSetting(file, path, value).edits) };
    const trial = analyseProject(withMaps([...new Map(sources).set(templatePath, edited).values()]));
    const sound = new Set(levelsOf(templatePath).flatMap(({ level, settings }) => (settings ? level : [])));
    return templateAt(trial, templatePath).levels.flatMap(({ level, settings, errors }) =>
      !settings && sound.has(level) ? { level, why: errors?.[0]?.message ?? '' } : [],
    );
  },

  /** Undefined while the file has errors. */
  boardIn: (path: string) => project.boards.find((other) => other.path === path)?.board,
  idCompletions: (path: string, offset: number) => idCompletionsAt(project, path, offset),
  idHover: (path: string, offset: number) => idHoverAt(project, path, offset),
  planOwnSetting,
  planLongerList,
  planGateEdit,
  planDoorOverride,
  planRemoveExpectation,
  locateValue,
  knobsFor,
  tunedText,
};
