// A level's verdict, and the warning for one that every seed loses. Proofs take time, so `analyseProject` makes none.
import { Report } from '../documents/report';
import type { Diagnostic, Fix } from '../documents/types';
import { conditionsOf, namesAskedBy } from '../floor/conditions-of';
import { opensDoors } from '../floor/mechanics/things';
import type { EntityData, FloorData, FloorPlan, Point, Verdict } from '../floor/floor-data';
import { describeBlockers } from '../floor/text/blockers';
import { describeStranding } from '../floor/text/stranding';
import { InputError } from '../input-error';
import { hashString } from '../random/hash-string';
import { sourceOf } from '../sources/source';
import { TEMPLATE_CODES } from '../templates/codes';
import { withLevelRules } from '../templates/level-rules';
import { spawnedTypes } from '../templates/level-supply';
import { statesProgression } from '../templates/progression-settings';
import type { FloorSpec } from '../templates/spec';
import { floorSpecFor } from './floor-spec';
import { withDiagnostics } from './listed-diagnostics';
import type { Project } from './types';

export interface LevelVerdict {
  verdict: Verdict;
  /** The floor does not hold the level's progression, or meet its `require`. */
  unmet: boolean;
  /** The seed that was proved. Absent when the verdict holds for every seed. */
  seed?: string;
  /** Present when every seed falls short. */
  warning?: { message: string; tile?: Point };
  /** The warning's quick fix, and the hash of the template's text that its edits fit. */
  repair?: { fix: Fix; textHash: number };
}

/** Whether no seed can add a door to the map, a key for one, or a spawn that a condition asks for. */
export function keepsItsDoors(spec: FloorSpec): boolean {
  const { map, settings } = spec;
  if (!map || statesProgression(settings.progression)) return false;
  if (map.doorways.length > 0 && settings.door_rules.spawn_ratio > 0) return false;
  const asked = namesAskedBy(conditionsOf(withLevelRules(map.plan, spec)));
  return !spawnedTypes(settings).some(
    (type) => asked.has(type) || map.plan.doors.some(({ keyTag }) => keyTag === type),
  );
}

/** A puzzle that the settings place stands elsewhere on each seed, which matters only if something waits for one. */
function placesOpeners(floor: FloorData, drawn: FloorPlan): boolean {
  if (!floor.entities.slice(drawn.entities.length).some(opensDoors)) return false;
  const asked = namesAskedBy(conditionsOf(floor));
  const isAwaited = ({ kind, type, grants }: EntityData) =>
    kind === 'puzzle' && (asked.has(type) || grants !== undefined);
  return floor.doors.some(({ puzzleId }) => puzzleId !== undefined) || floor.entities.some(isAwaited);
}

function warningFor(level: number, floor: FloorData): LevelVerdict['warning'] {
  const { verdict, stranding, blockedBy = [] } = floor.proof;
  if (verdict === 'softlocked') {
    const [first] = describeBlockers(floor, blockedBy);
    const message = `Level ${level} is softlocked: no play reaches the stairs. ${first?.text ?? ''}`.trimEnd();
    return { message, tile: first?.tile };
  }
  if (verdict === 'at-risk') {
    const way = stranding?.length ? describeStranding(floor, stranding) : '';
    return { message: `Level ${level} is at risk: a player can lose the stairs for good. ${way}`.trimEnd() };
  }
  return { message: `Level ${level} is undecided: it has too many orders of play to try them all.` };
}

export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    // Whoever asks for such a floor is told why there is none.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Undefined for a level with errors, and for one that only a game's own program can make. */
export function specToJudge(project: Project, path: string, level: number): FloorSpec | undefined {
  const spec = unlessRefused(() => floorSpecFor(project, path, level));
  return spec?.program ? undefined : spec;
}

export const judgeLevel = (spec: FloorSpec, seed: string): LevelVerdict | undefined =>
  unlessRefused(() => {
    const floor = sourceOf(spec)(seed);
    const found = { verdict: floor.verdict, unmet: floor.unmet !== undefined };
    const data = keepsItsDoors(spec) && floor.data();
    if (!data || placesOpeners(data, spec.map!.plan)) return { ...found, seed };
    return found.verdict === 'completable' ? found : { ...found, warning: warningFor(spec.level, data) };
  });

/** Puts each warning on its level's number. */
export function withVerdicts(
  project: Project,
  verdictOf: (path: string, level: number) => LevelVerdict | undefined,
): Project {
  const warnings = project.templates.flatMap(({ path, levels }): Diagnostic[] => {
    const report = new Report(project.files.find((file) => file.path === path)!);
    for (const { level, span, map, settings } of levels) {
      const { warning, repair } = (map && settings && verdictOf(path, level)) ?? {};
      if (!warning) continue;
      const end = report.file.text.indexOf(':', span.start);
      const diagnostic = report.add(TEMPLATE_CODES['not-completable'], { start: span.start, end }, warning.message);
      if (warning.tile) diagnostic.tile = warning.tile;
      if (repair && repair.textHash === hashString(report.file.text)) diagnostic.fix = repair.fix;
    }
    return report.diagnostics;
  });
  return withDiagnostics(project, warnings);
}

/** Proves each level that is the same on every seed, and warns of those that are not completable. */
export const withProofs = (project: Project): Project =>
  withVerdicts(project, (path, level) => {
    const spec = specToJudge(project, path, level);
    return spec && keepsItsDoors(spec) ? judgeLevel(spec, '1') : undefined;
  });
