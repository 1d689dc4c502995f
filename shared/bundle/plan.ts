import type { SourceFile } from '../documents/types';
import type { FloorSpec } from '../templates/spec';
import type { BundleRequest } from '../host/host';
import { InputError } from '../input-error';
import { folderOf, pathTo } from '../maps/readers/map-files';
import type { Art } from '../picture/art/art';
import type { CatalogueEntry } from '../picture/floor/catalogue-entry';
import { artFor, catalogueFor, errorsIn, floorSpecFor, templateAt } from '../project/floor-spec';
import { boardFilesIn } from '../project/link-boards';
import { CATALOGUE_FILES, fileNameOf, isNamed, PUZZLES_FILE } from '../project/paths';
import { pinFileFor, pinsOf, type Pin } from '../project/pins';
import type { Project } from '../project/types';
import type { PuzzleDefinition } from '../puzzles/definition';
import type { Template } from '../templates/template';
import { findingsIn } from './findings';
import { DEFAULT_FORMATS, formatsAmong, refuseFormats } from './formats/formats';
import { refuseDaily, refuseFloorCount, refuseSeeds } from './limits';
import type { BundleSettings } from './manifest';
import { runtimeWarnings } from './runtime-levels';
import { unprovedGates } from './unproved-gates';
import { levelAmong, levelTitle } from '../templates/level-name';

/** The project cannot be exported as it is. */
export class ExportRefusal extends InputError {
  constructor(
    readonly reasons: string[],
    readonly canForce = false,
  ) {
    super(reasons.join('\n'));
  }
}

export interface PlannedLevel {
  name?: string;
  spec: FloorSpec;
  seeds: readonly string[];
  art?: Art;
}

/** One of a plan's floors. */
export interface FloorKey {
  /** The place of its level among the plan's. */
  index: number;
  seed: string;
}

export function* floorKeysOf({ levels }: BundlePlan): Generator<FloorKey> {
  for (const [index, { seeds }] of levels.entries()) for (const seed of seeds) yield { index, seed };
}

/** All that a bundle is made from. */
export interface BundlePlan {
  settings: BundleSettings;
  levels: PlannedLevel[];
  floorCount: number;
  sources: SourceFile[];
  /** Each with its path in the bundle. */
  mapFiles: SourceFile[];
  puzzleFile: SourceFile | undefined;
  puzzles: PuzzleDefinition[];
  catalogue: CatalogueEntry[];
  /** Those of the files that it reads. */
  warnings: string[];
  strict: boolean;
}

/** Without its folder, so that the bundle is the same wherever the project lies. */
export const sourcePath = (path: string): string => `sources/${fileNameOf(path).replaceAll(/[\\:]/g, '_')}`;

/** As the template reaches it, so that the copies work together. Each step up from there is a folder called `_up`. */
function mapSourcePath(path: string, templatePath: string): string {
  const steps = pathTo(templatePath, path).split('/').filter(Boolean);
  const way = steps.map((step) => (step === '..' ? '_up' : step));
  return `sources/${way.join('/').replaceAll(/[\\:]/g, '_')}`;
}

/** For each copy among a bundle's paths, a path in a project where the template reaches it as it did the original. */
export function projectPathsOf(paths: readonly string[]): Map<string, string> {
  const copies = paths.flatMap((path) => {
    const [, climb, rest] = /^sources\/((?:_up\/){0,32})(.*)/.exec(path) ?? [];
    return rest ? { path, steps: climb!.length / '_up/'.length, rest } : [];
  });
  const depth = copies.reduce((most, { steps }) => Math.max(most, steps), 0);
  return new Map(copies.map(({ path, steps, rest }) => [path, '_down/'.repeat(depth - steps) + rest]));
}

function refuseIf(...reasons: (string | undefined)[]): void {
  const given = reasons.filter((reason) => reason !== undefined);
  if (given.length > 0) throw new ExportRefusal(given);
}

function rangeSeeds(levels: number[], { from, to }: { from: number; to: number }): Map<number, string[]> {
  refuseIf(refuseFloorCount((to - from + 1) * levels.length));
  const seeds = Array.from({ length: levels.length && to - from + 1 }, (_, step) => String(from + step));
  return new Map(levels.map((level) => [level, seeds]));
}

/** The template does not link to such a file, but a bundle without it would lack its puzzles or looks. */
const isBrokenCompanion = ({ path, kind }: Project['files'][number], templatePath: string) =>
  kind === 'broken' && folderOf(path) === folderOf(templatePath) && isNamed(path, PUZZLES_FILE, ...CATALOGUE_FILES);

function pinnedSeeds(template: Template, levels: number[], pins: Pin[]): Map<number, string[]> {
  const seedsOf = (level: number) => pins.filter((pin) => pin.level === level).map(({ seed }) => seed);
  const advice = 'Pin seeds in the Seeds view, or export a range of seeds.';
  refuseIf(
    levels.length === 0 ? `No level of ${template.path} has a pinned seed. ${advice}` : undefined,
    ...levels.map((level) =>
      seedsOf(level).length === 0
        ? `${levelTitle(levelAmong(template.levels, level))} has no pinned seed. ${advice}`
        : undefined,
    ),
  );
  return new Map(levels.map((level) => [level, seedsOf(level)]));
}

/** Throws an `ExportRefusal` that lists every error that touches the export. */
export function planBundle(project: Project, request: BundleRequest): BundlePlan {
  const { templatePath, seeds, daily, force } = request;
  const template = templateAt(project, templatePath);
  const fileAt = (path: string | undefined) => project.files.find((file) => file.path === path);
  const pinFile = seeds === 'pinned' ? pinFileFor(project, templatePath) : undefined;
  const puzzleFile = fileAt(template.puzzlesPath);
  const sources = [fileAt(templatePath), puzzleFile, fileAt(template.cataloguePath), pinFile].flatMap(
    (file) => file ?? [],
  );
  const pins = pinFile && errorsIn(project, pinFile.path).length === 0 ? pinsOf(project, templatePath) : [];
  const offered = template.levels
    .map(({ level }) => level)
    .filter((level) => seeds !== 'pinned' || pins.some((pin) => pin.level === level));
  const asked = [...new Set(request.levels ?? offered)];
  const read = project.files.filter((file) => sources.includes(file) || isBrokenCompanion(file, templatePath));
  const paths = read.map(({ path }) => path);
  const { errors, warnings } = findingsIn(project, paths, template, asked);
  refuseIf(...errors, refuseSeeds(seeds), refuseDaily(daily), refuseFormats(request.formats));

  const seedsByLevel = seeds === 'pinned' ? pinnedSeeds(template, asked, pins) : rangeSeeds(asked, seeds);
  const levels = [...seedsByLevel]
    .toSorted(([a], [b]) => a - b)
    .map(([level, levelSeeds]) => ({
      name: levelAmong(template.levels, level).name,
      spec: floorSpecFor(project, templatePath, level),
      seeds: levelSeeds,
      art: artFor(project, templatePath, level),
    }));
  const floorCount = levels.reduce((count, level) => count + level.seeds.length, 0);
  refuseIf(floorCount === 0 && !daily ? `${templatePath} has no level to export.` : refuseFloorCount(floorCount));

  const unproved = force ? [] : unprovedGates(template, [...seedsByLevel.keys()]);
  if (unproved.length > 0) throw new ExportRefusal(unproved, true);

  const entries = project.puzzleFiles.find(({ path }) => path === template.puzzlesPath)?.puzzles ?? [];
  const formats = formatsAmong(request.formats).map(([name]) => name);
  return {
    settings: {
      template: sourcePath(templatePath),
      levels: levels.map(({ spec }) => spec.level),
      seeds: seeds === 'pinned' ? seeds : { from: seeds.from, to: seeds.to },
      where: request.where,
      daily: daily && { from: daily.from, days: daily.days },
      force,
      formats: String(formats) === String(DEFAULT_FORMATS) ? undefined : formats,
      runtime: request.runtime || undefined,
    },
    levels,
    floorCount,
    sources,
    mapFiles: [...template.mapPaths, ...(puzzleFile ? boardFilesIn(puzzleFile) : [])]
      .flatMap((path) => fileAt(path) ?? [])
      .map((file) => ({ ...file, path: mapSourcePath(file.path, templatePath) })),
    puzzleFile,
    puzzles: entries.flatMap(({ definition }) => definition ?? []),
    catalogue: catalogueFor(project, templatePath),
    warnings: request.runtime ? [...warnings, ...runtimeWarnings(levels)] : warnings,
    strict: request.strict === true,
  };
}
