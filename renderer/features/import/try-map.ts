// What the dialog's worker does: reads the map by the legend so far, and makes the level's floor as the preview will.
import { parseDocument } from '../../../shared/documents/parse/parse-document';
import type { SourceFile } from '../../../shared/documents/types';
import type { Point } from '../../../shared/floor/floor-data';
import { InputError } from '../../../shared/input-error';
import { centreTile } from '../../../shared/maps/drawing/cover';
import { artPlacesOf, type ArtPlace } from '../../../shared/maps/drawing/art-places';
import type { Drawing, Shape } from '../../../shared/maps/drawing/drawing';
import { describeProblem, MapError, type MapProblem } from '../../../shared/maps/drawing/problems';
import { applyLegend, isOpenField, type Sketch } from '../../../shared/maps/legend/apply-legend';
import { areasOf } from '../../../shared/maps/legend/destinations';
import type { Found } from '../../../shared/maps/legend/inventory';
import type { Legend } from '../../../shared/maps/legend/legend';
import { namesOf } from '../../../shared/maps/legend/names';
import { ldtkLevelNames } from '../../../shared/maps/readers/ldtk/read-ldtk';
import { isWorldFile, pathFrom, sourceAmong } from '../../../shared/maps/readers/map-files';
import { mapFormatOf } from '../../../shared/maps/readers/read-areas';
import { drawMap } from '../../../shared/maps/world/draw-map';
import type { CatalogueEntry } from '../../../shared/picture/floor/catalogue-entry';
import { terrainOf, type Terrain } from '../../../shared/picture/floor/terrain';
import { analyseProject, createAnalysisCache } from '../../../shared/project/analyse-project';
import { catalogueFor, floorSpecFor } from '../../../shared/project/floor-spec';
import { ProjectMaps } from '../../../shared/project/project-maps';
import { floorFor } from '../../../shared/sources/source';
import { MAP_CODES } from '../../../shared/templates/map-codes';
import { mapBlockOf, withMap } from '../../../shared/templates/map-edits';
import type { MapSettings } from '../../../shared/templates/map-settings';
import { knowingSwitches, readSwitches } from '../../../shared/templates/switches';
import { explained, type ExplainedFloor } from '../floor-view/preview/preview-api';
import { drawTrial, linkedMapsOf, type LegendChanges, type LinkedMap } from './draw-trial';
import { kindsInBox, picturedNames, thingsAt, type NamedThing } from './tile-names';

export interface TrialRequest {
  template: SourceFile;
  level: number;
  seed: string;
  /** The files beside the template, the other maps that it names, and this map's own. */
  files: SourceFile[];
  /** Without a `legend`, one is guessed. */
  settings: MapSettings;
  changes: LegendChanges;
}

export type Remark = Pick<MapProblem, 'severity' | 'message' | 'tile'>;

export interface Trial {
  /** The `map` block. Absent while the map gives no sound floor. */
  settings?: MapSettings;
  remarks: Remark[];
  /** The levels of an LDtk project. */
  levels: string[];
  /** Absent when the map cannot be read. */
  reading?: Reading;
  /** Absent too when the level has errors. */
  made?: ExplainedFloor;
  catalogue: CatalogueEntry[];
}

export interface Reading {
  format: Drawing['format'];
  found: Found[];
  /** Where each name is drawn, if not all over. */
  places: Map<string, Point[]>;
  /** Whose picture stands for each name. */
  pictured: Map<string, string>;
  artPlaces: ArtPlace[];
  /** Of the objects, which the art does not show unless they are tiles. */
  outlines: Shape[];
  /** Before the changes. */
  legend: Legend;
  sketch: Sketch;
  /** Absent for a world, whose ground is made an area at a time. */
  terrain?: Terrain;
  /** The map of each area. */
  files: string[];
  linked: LinkedMap[];
  /** The one area of a file that may gain others. A place is stored with it, so that it stays put when that happens. */
  onlyArea?: string;
}

const MOST_PLACES = 3000;

function placesOf({ marks, patches, objects }: Drawing, found: Found[]): Reading['places'] {
  const places = new Map<string, Point[]>(
    found.filter((one) => one.objects + one.tiles <= MOST_PLACES).map(({ name }) => [name, []]),
  );
  const listsOf = marks.map((mark) =>
    namesOf(mark)
      .map(({ name }) => places.get(name))
      .filter((list) => !!list),
  );
  for (const { x, y, width, cells } of patches) {
    cells.forEach((cell, k) => {
      if (cell) for (const list of listsOf[cell - 1]!) list.push({ x: x + (k % width), y: y + Math.floor(k / width) });
    });
  }
  for (const { labels, shape } of objects) for (const { name } of labels) places.get(name)?.push(centreTile(shape));
  return places;
}

const cache = createAnalysisCache();
const SAID_BY_THE_MAP = new Set<string>([MAP_CODES['doubtful-map'].code, MAP_CODES['map-note'].code]);

/** The level as the template will have it, with its door rules, its keys and its puzzles. */
async function tryLevel(request: TrialRequest, settings: MapSettings): Promise<Partial<Trial>> {
  const { template, level, seed, files } = request;
  const { text, sharedAnchor, replacesGenerator } = withMap(template, level, settings);
  const edited = { ...template, text };
  const project = analyseProject([edited, ...files], cache);
  const block = mapBlockOf(edited, level)!.span;
  const remarks: Remark[] = project.diagnostics.filter(
    ({ file, span, code }) =>
      file === template.path && span.start >= block.start && span.start < block.end && !SAID_BY_THE_MAP.has(code),
  );
  if (sharedAnchor) {
    const message = `This is shared through the anchor &${sharedAnchor}, so its other users change too.`;
    remarks.push({ severity: 'warning', message });
  }
  if (replacesGenerator) {
    remarks.push({
      severity: 'warning',
      message: `The map takes the place of level ${level}’s generator, which is removed.`,
    });
  }
  const catalogue = catalogueFor(project, template.path);
  if (remarks.some(({ severity }) => severity === 'error')) return { remarks, catalogue };
  try {
    return { remarks, catalogue, made: explained(await floorFor(floorSpecFor(project, template.path, level), seed)) };
  } catch (error) {
    return { remarks: [asRemark(error), ...remarks], catalogue };
  }
}

function asRemark(error: unknown): Remark {
  if (!(error instanceof InputError)) throw error;
  return { severity: 'error', message: error instanceof MapError ? describeProblem(error.problem) : error.message };
}

const NO_WALLS: Remark = {
  severity: 'warning',
  message: 'No tile is wall, so the player can walk anywhere. Press Walls, and click what blocks the way.',
};

let lastRead: Drawing | undefined;

/** On the map that was last tried. */
export const namesAt = (tile: Point): NamedThing[] => (lastRead ? thingsAt(lastRead, tile) : []);

export const kindsBetween = (a: Point, b: Point): string[] => (lastRead ? kindsInBox(lastRead, a, b) : []);

export async function tryMap(request: TrialRequest): Promise<Trial> {
  const { template, files, settings: given, changes } = request;
  const fileAt = sourceAmong(files);
  const path = given.file === undefined ? undefined : pathFrom(template.path, given.file);
  const trial: Trial = { remarks: [], levels: [], catalogue: [] };
  try {
    const map = path === undefined ? undefined : fileAt(path);
    if (map && !map.unreadable && mapFormatOf(map.path, map.text) === 'ldtk')
      trial.levels = ldtkLevelNames(map.path, map.text);
    const { keepFile } = new ProjectMaps(files, cache.maps);
    const draw = (settings: MapSettings) => drawMap(template.path, settings, fileAt, keepFile);
    const { drawing, found, first, legend } = drawTrial(draw, given, changes);
    const { file, level, legend: _first, ignore: written = [], ...rest } = given;
    const kept = written.filter((name) => !legend || !Object.hasOwn(legend, name));

    // What is left without a role is ignored by name, so that a class which is added later is noticed.
    const {
      sketch,
      unnamed,
      drawing: onGrid,
      problems: all,
    } = applyLegend(
      drawing,
      knowingSwitches({ ...rest, legend, ignore: kept }, readSwitches(parseDocument(template).root)),
    );
    const problems: Remark[] = all.filter(({ additions }) => !additions);
    // The reader holds this back while names lack a role, but here they are about to be ignored.
    if (unnamed.length > 0 && isOpenField(drawing, sketch)) problems.push(NO_WALLS);
    const ignore = [...kept, ...unnamed];
    const settings = { file, level, legend, ignore: ignore.length > 0 ? ignore : undefined, ...rest };
    lastRead = onGrid;
    const picture = {
      pictured: picturedNames(drawing),
      artPlaces: artPlacesOf(onGrid),
      outlines: onGrid.objects.slice(0, MOST_PLACES).map(({ shape }) => shape),
      sketch,
      terrain: sketch.areas ? undefined : terrainOf(sketch),
    };
    const mayGrow = drawing.format === 'ldtk' ? level === undefined : isWorldFile(file ?? '');
    const world = {
      files: areasOf(drawing).map((area) => area.file),
      linked: linkedMapsOf(drawing, settings),
      onlyArea: mayGrow ? drawing.name : undefined,
    };
    trial.reading = {
      format: drawing.format,
      found,
      places: placesOf(onGrid, found),
      legend: first,
      ...picture,
      ...world,
    };
    trial.remarks = problems;
    if (!sketch.start || !sketch.stairsDown || problems.some(({ severity }) => severity === 'error')) return trial;

    const ofLevel = await tryLevel(request, settings);
    return { ...trial, ...ofLevel, settings, remarks: [...ofLevel.remarks!, ...problems] };
  } catch (error) {
    return { ...trial, remarks: [asRemark(error), ...trial.remarks] };
  }
}
