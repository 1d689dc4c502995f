// From a `map` block to one drawing, however many files it takes.
import { quoted } from '../../documents/wording';
import { checkWorldSize } from '../../floor/check-areas';
import type { AreaDrawing, Drawing } from '../drawing/drawing';
import { MapError, within, type MapProblem } from '../drawing/problems';
import { areasOf } from '../legend/destinations';
import type { MapOptions } from '../legend/legend';
import { onGridOfWalls } from '../legend/wall-grid';
import type { LdtkChoice } from '../readers/ldtk/read-ldtk';
import { isWorldFile, keepingAll, pathFrom, pathTo, textOf, withoutExtension } from '../readers/map-files';
import type { FileSource, Keep } from '../readers/map-files';
import { readAreas } from '../readers/read-areas';
import { readText } from '../readers/read-text';
import { joinAreas } from './join-areas';
import { readTiledWorld } from './tiled-world';
import { areaFinder, areasLinkedFrom, mapCalled, type LinkedArea } from './warps';

/** It has `file` or `rows`. */
export interface AreaSettings extends LdtkChoice {
  /** From the template's folder. */
  file?: string;
  rows?: string | string[];
}

/** A `map` block as it is written. It has `file`, `rows` or `areas`. */
export interface MapSettings extends MapOptions, AreaSettings {
  /** Storeys from the bottom up, or any places. */
  areas?: Record<string, AreaSettings>;
}

/** For as long as a map's drawing is kept, and the legend stays the same. */
const linksKept = new WeakMap<Drawing, { key: string; areas: LinkedArea[] }>();

class Gatherer {
  readonly areas: AreaDrawing[] = [];
  readonly notes: MapProblem[] = [];
  private tiles = 0;

  constructor(
    /** The file that names the others. */
    readonly file: string,
    private readonly options: MapOptions,
    private readonly files: FileSource,
    private readonly keep: Keep,
  ) {}

  /** Counts as it goes, so that a world past the limit is refused without reading the rest. */
  private add(area: AreaDrawing): void {
    this.areas.push(area);
    this.tiles += area.drawing.width * area.drawing.height;
    within({ file: this.file }, () => checkWorldSize(this.areas.length, this.tiles));
  }

  private read(path: string, { world, level }: LdtkChoice = {}): AreaDrawing[] {
    return this.keep(['areas', path, world, level], this.files, (files) =>
      readAreas(path, files, { world, level }, this.keep),
    );
  }

  private addFile(path: string): AreaDrawing {
    const [{ drawing }] = this.read(path) as [AreaDrawing];
    this.add({ name: withoutExtension(pathTo(this.file, path)), drawing });
    return this.areas.at(-1)!;
  }

  addListed(listed: Record<string, AreaSettings>): void {
    Object.entries(listed).forEach(([name, settings], depth) => {
      const { file, rows = [] } = settings;
      const drawing = file === undefined ? readText(this.file, rows, name) : this.fileOf(name, settings);
      this.add({ name, depth, drawing });
    });
  }

  private fileOf(name: string, settings: AreaSettings): Drawing {
    const path = pathFrom(this.file, settings.file!);
    const found = isWorldFile(path) ? [] : this.read(path, settings);
    if (found.length === 1) return found[0]!.drawing;
    const advice = found.length > 0 ? 'Pick one of its levels with level.' : 'Give it as the file of the whole map.';
    const message = `An area is one map, and ${quoted(settings.file!)} is a world. ${advice}`;
    throw new MapError({ file: path, setting: ['areas', name, 'file'] }, message);
  }

  addMap(choice: LdtkChoice): void {
    if (!isWorldFile(this.file)) {
      for (const area of this.read(this.file, choice)) this.add(area);
      return;
    }
    for (const { path, x, y } of readTiledWorld(this.file, this.files)) {
      textOf(this.files, path, this.file);
      if (!/\.(?:tm[jx]|json)$/i.test(path)) throw new MapError({ file: path }, 'A Tiled world holds only Tiled maps.');
      const area = this.addFile(path);
      const { tileSize = { width: 1, height: 1 }, origin = { x: 0, y: 0 } } = area.drawing;
      area.at = { x: Math.round(x / tileSize.width) + origin.x, y: Math.round(y / tileSize.height) + origin.y };
    }
  }

  private linkedFrom(drawing: Drawing): LinkedArea[] {
    const { legend, ignore, switches } = this.options;
    const key = JSON.stringify([legend, ignore, switches]);
    if (linksKept.get(drawing)?.key !== key)
      linksKept.set(drawing, { key, areas: areasLinkedFrom(drawing, this.options) });
    return linksKept.get(drawing)!.areas;
  }

  /** Until none is left. A file that is missing is reported on the link, when the legend is applied. */
  followWarps(): void {
    const known = new Set(this.areas.map(({ drawing }) => withoutExtension(drawing.file)));
    for (const { drawing } of this.areas) {
      for (const { name, isIgnored } of this.linkedFrom(drawing)) {
        const stem = withoutExtension(pathFrom(drawing.file, name));
        const path = known.has(stem) ? undefined : mapCalled(name, drawing.file, this.files);
        known.add(stem);
        if (path === undefined) continue;
        if (!isIgnored) this.addFile(path);
        else this.notes.push({ file: path, severity: 'info', message: 'It is left out, since ignore names it.' });
      }
    }
  }

  joined(): Drawing {
    const aligned = this.areas.map((area) => ({ ...area, drawing: onGridOfWalls(area.drawing, this.options) }));
    return within({ file: this.file }, () => joinAreas(this.file, aligned));
  }
}

const withFinder = (drawing: Drawing, areNamedByFile: boolean): Drawing => ({
  ...drawing,
  findArea: areaFinder(areasOf(drawing), areNamedByFile),
});

/**
 * A map file, with all that it leads to by the legend. Throws an `InputError` that names the file at fault, and
 * nothing else, whatever the files hold.
 */
export function readDrawing(
  path: string,
  files: FileSource,
  settings: MapOptions & LdtkChoice = {},
  keep: Keep = keepingAll(),
): Drawing {
  const gatherer = new Gatherer(path, settings, files, keep);
  gatherer.addMap(settings);
  const [{ name, drawing }] = gatherer.areas as [AreaDrawing];
  const areNamedByFile = drawing.format !== 'ldtk';
  const isOneMap = gatherer.areas.length === 1;
  if (areNamedByFile) gatherer.followWarps();
  const whole = gatherer.areas.length > 1 ? gatherer.joined() : drawing;
  const notes = [...whole.notes, ...gatherer.notes];
  return withFinder({ ...whole, notes, name: isOneMap ? name : undefined }, areNamedByFile);
}

/** As `readDrawing`, for any `map` block of the file `from`. */
export function drawMap(from: string, settings: MapSettings, files: FileSource, keep: Keep = keepingAll()): Drawing {
  const { file, rows = [], areas } = settings;
  if (file) return readDrawing(pathFrom(from, file), files, settings, keep);
  if (!areas) return readText(from, rows);
  const gatherer = new Gatherer(from, settings, files, keep);
  gatherer.addListed(areas);
  return withFinder(gatherer.joined(), false);
}
