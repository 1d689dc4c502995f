// The files that a Tiled map draws on: tilesets, and templates of objects.
import type { GenericSchema, InferOutput } from 'valibot';
import { shaped } from '../../../documents/shape';
import { within } from '../../drawing/problems';
import { builtInTileClass } from '../../legend/vocabulary';
import { jsonIn } from '../json-file';
import { isXml, pathFrom, textOf, type FileSource, type Keep } from '../map-files';
import { TEMPLATE, TILESET, type Property, type TiledObject, type Tileset, type TilesetUse } from './model';
import { terrainsOf } from './terrains';
import { fromXml } from './xml';

/** The top bits of a global tile id. */
export const FLIPS = { horizontal: 1 << 31, vertical: 1 << 30, diagonal: 1 << 29 };
export const withoutFlips = (gid: number): number => gid & 0x0fff_ffff;

export interface Tile {
  /** `Tileset:12`. */
  name: string;
  class?: string;
  terrains: string[];
  properties: Property[];
  /** Of its picture, in pixels. 0 if the tileset does not say. */
  width: number;
  height: number;
  collision: TiledObject[];
  tileset: Tileset;
  id: number;
  /** The file that holds its tileset, and what that says of this tile. */
  file: string;
  entry?: Tileset['tiles'][number];
}

export type TileFinder = (gid: number) => Tile | undefined;

export function parseTiled<Schema extends GenericSchema>(
  file: string,
  text: string,
  kind: Parameters<typeof fromXml>[2],
  schema: Schema,
): InferOutput<Schema> {
  return within({ file }, () => shaped(schema, isXml(text) ? fromXml(file, text, kind) : jsonIn(file, text)));
}

/** `file` names a tileset that has no name of its own. */
function tilesIn(tileset: Tileset, file: string): TileFinder {
  const byId = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  const terrains = terrainsOf(tileset);
  const title = tileset.name || file.replace(/^.*\/|\.[^.]*$/g, '');
  return (id) => {
    const tile = byId.get(id);
    return {
      name: `${title}:${id}`,
      class: tile?.type || tile?.class || builtInTileClass(tileset.name, id),
      terrains: terrains.get(id) ?? [],
      properties: [...(tileset.tileproperties?.[id] ?? []), ...(tile?.properties ?? [])],
      width: tile?.width || tile?.imagewidth || tileset.tilewidth,
      height: tile?.height || tile?.imageheight || tileset.tileheight,
      collision: tile?.objectgroup?.objects ?? [],
      tileset,
      id,
      file,
      entry: tile,
    };
  };
}

/** Reads each file once, however often it is named. */
export class TiledFiles {
  private readonly tilesets = new Map<string, TileFinder>();
  private readonly templates = new Map<string, { object: TiledObject; tile?: Tile }>();

  constructor(
    private readonly files: FileSource,
    private readonly keep: Keep,
  ) {}

  /** For the global tile ids of the file `owner`. */
  tileFinder(owner: string, uses: TilesetUse[]): TileFinder {
    const ranges = uses
      .map((use) => ({ first: use.firstgid, find: use.source ? this.tileset(owner, use.source) : tilesIn(use, owner) }))
      .sort((a, b) => b.first - a.first);
    return (flagged) => {
      const gid = withoutFlips(flagged);
      const range = ranges.find(({ first }) => first <= gid);
      return range?.find(gid - range.first);
    };
  }

  template(owner: string, name: string): { object: TiledObject; tile?: Tile } {
    const path = pathFrom(owner, name);
    if (!this.templates.has(path)) {
      const { object, tileset } = parseTiled(path, textOf(this.files, path, owner), 'template', TEMPLATE);
      const tile = tileset && object.gid ? this.tileFinder(path, [tileset])(object.gid) : undefined;
      this.templates.set(path, { object, tile });
    }
    return this.templates.get(path)!;
  }

  private tileset(owner: string, name: string): TileFinder {
    // Such a tileset is built into Tiled.
    if (/^(?:qrc)?:\//.test(name)) return () => undefined;
    const path = pathFrom(owner, name);
    if (!this.tilesets.has(path)) {
      // The maps of a world share their tilesets.
      const read = (files: FileSource) =>
        tilesIn(parseTiled(path, textOf(files, path, owner), 'tileset', TILESET), path);
      this.tilesets.set(path, this.keep(['tiles', path], this.files, read));
    }
    return this.tilesets.get(path)!;
  }
}
