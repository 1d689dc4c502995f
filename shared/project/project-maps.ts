// Reads the maps and tilesets that templates name, and keeps each until its block or one of its files changes.
import type { SourceFile } from '../documents/types';
import type { FloorPlan } from '../floor/floor-data';
import type { Sketch } from '../maps/legend/apply-legend';
import { readMap, readRoomMap, type MapReading } from '../maps/read-map';
import { isProjectSearch, pathFrom, sourceAmong, type FileSource } from '../maps/readers/map-files';
import { readDrawing } from '../maps/readers/read-drawing';
import { readText } from '../maps/readers/read-text';
import type { Art } from '../picture/art/art';
import type { MapSettings } from '../templates/map-settings';
import { readArt, type ArtReading } from '../tilesets/read-art';

interface Kept {
  /** Each file that the reading asked for, whether or not it was there. */
  asked: Map<string, SourceFile | undefined>;
}

/** The files that a reading needs. A search for a project file stands for what it found. */
export const pathsAmong = (asked: Kept['asked']): string[] =>
  [...asked].flatMap(([path, file]) => (isProjectSearch(path) ? (file?.path ?? []) : path));

export type KeptMap<Plan extends Sketch = Sketch> = MapReading<Plan> & Kept;

export type MapCache = Map<string, Kept>;

const READERS = { floor: readMap, room: readRoomMap };

const isSame = (a?: SourceFile, b?: SourceFile): boolean =>
  a?.text === b?.text && a?.unreadable?.message === b?.unreadable?.message;

/** Lives for one analysis of a project. */
export class ProjectMaps {
  /** Those that were asked for and could be read. */
  readonly tilesets = new Set<Art>();
  private readonly fileAt: FileSource;
  private readonly used = new Set<string>();

  constructor(
    files: SourceFile[],
    private readonly cache: MapCache,
  ) {
    this.fileAt = sourceAmong(files);
  }

  read(templatePath: string, settings: MapSettings): KeptMap<FloorPlan> {
    return this.readAs('floor', templatePath, settings) as KeptMap<FloorPlan>;
  }

  readRoom(templatePath: string, settings: MapSettings): KeptMap {
    return this.readAs('room', templatePath, settings);
  }

  readTileset(path: string): ArtReading & Kept {
    const reading = this.keep(['tileset', path], (source) => readArt(path, source));
    if (reading.art) this.tilesets.add(reading.art);
    return reading;
  }

  private readAs(kind: keyof typeof READERS, templatePath: string, settings: MapSettings): KeptMap {
    const { file, rows = [] } = settings;
    const draw = (source: FileSource) =>
      file ? readDrawing(pathFrom(templatePath, file), source, settings) : readText(templatePath, rows);
    return this.keep([kind, templatePath, settings], (source) => READERS[kind](() => draw(source), settings));
  }

  private keep<Reading>(request: unknown[], read: (source: FileSource) => Reading): Reading & Kept {
    const key = JSON.stringify(request);
    this.used.add(key);
    const kept = this.cache.get(key) as (Reading & Kept) | undefined;
    if (kept && [...kept.asked].every(([path, file]) => isSame(file, this.fileAt(path)))) return kept;

    const asked: Kept['asked'] = new Map();
    const reading = { ...read((path) => asked.set(path, this.fileAt(path)).get(path)), asked };
    this.cache.set(key, reading);
    return reading;
  }

  forgetUnused(): void {
    for (const key of this.cache.keys()) if (!this.used.has(key)) this.cache.delete(key);
  }
}
