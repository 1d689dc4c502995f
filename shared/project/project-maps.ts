// Reads the maps and tilesets that templates name, and keeps each until its block or one of its files changes.
import type { SourceFile } from '../documents/types';
import type { FloorPlan } from '../floor/floor-data';
import type { Sketch } from '../maps/legend/apply-legend';
import { readMap, readRoomMap, type MapReading } from '../maps/read-map';
import { isListing, isProjectSearch, sourceAmong, type FileSource, type Keep } from '../maps/readers/map-files';
import { drawMap } from '../maps/world/draw-map';
import type { Art } from '../picture/art/art';
import type { MapSettings } from '../templates/map-settings';
import { readArt, type ArtReading } from '../tilesets/read-art';

interface Kept {
  /** Each file that the reading asked for, whether or not it was there. */
  asked: Map<string, SourceFile | undefined>;
}

/** The files that a reading needs. A search for a project file stands for what it found. */
export const pathsAmong = (asked: Kept['asked']): string[] =>
  [...asked].flatMap(([path, file]) => (isListing(path) ? [] : isProjectSearch(path) ? (file?.path ?? []) : path));

export type KeptMap<Plan extends Sketch = Sketch> = MapReading<Plan> & Kept;

interface Entry extends Kept {
  /** The keys of the readings that it is made of, which are kept as long as it is. */
  parts: string[];
}

export type MapCache = Map<string, Entry>;

const READERS = { floor: readMap, room: readRoomMap };

const isSame = (a?: SourceFile, b?: SourceFile): boolean =>
  a?.text === b?.text && a?.unreadable?.message === b?.unreadable?.message;

/** Lives for one analysis of a project. */
export class ProjectMaps {
  /** Those that were asked for and could be read. */
  readonly tilesets = new Set<Art>();
  private readonly fileAt: FileSource;
  private readonly used: string[] = [];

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
    const reading = this.keep(['tileset', path], this.fileAt, (source) => readArt(path, source));
    if (reading.art) this.tilesets.add(reading.art);
    return reading;
  }

  /** Each file is kept too, so that a change to one map of a world, or to the legend, parses no other again. */
  readonly keepFile: Keep = (request, files, read) =>
    this.keep(request, files, (source) => ({ value: read(source) })).value;

  private readAs(kind: keyof typeof READERS, templatePath: string, settings: MapSettings): KeptMap {
    return this.keep([kind, templatePath, settings], this.fileAt, (source) =>
      READERS[kind](() => drawMap(templatePath, settings, source, this.keepFile), settings),
    );
  }

  private keep<Reading>(request: unknown[], files: FileSource, read: (source: FileSource) => Reading): Reading & Kept {
    const key = JSON.stringify(request);
    const firstPart = this.used.push(key);
    const kept = this.cache.get(key) as (Reading & Entry) | undefined;
    if (kept && [...kept.asked].every(([path, file]) => isSame(file, files(path)))) {
      for (const part of kept.parts) this.used.push(part);
      return kept;
    }

    const asked: Kept['asked'] = new Map();
    const reading = read((path) => asked.set(path, files(path)).get(path));
    const entry = { ...reading, asked, parts: this.used.slice(firstPart) };
    this.cache.set(key, entry);
    return entry;
  }

  forgetUnused(): void {
    const used = new Set(this.used);
    for (const key of this.cache.keys()) if (!used.has(key)) this.cache.delete(key);
  }
}
