import type { Bundle } from '../bundle/bundle';
import { parseJson } from '../bundle/schema-check';
import type { FloorData } from '../floor/floor-data';
import { InputError } from '../input-error';
import { fileNameOf } from '../project/paths';

export interface TiledMap {
  /** The parsed `.tmj`, with its one tileset embedded. */
  map: object;
  /** The PNG of that tileset. */
  image: Uint8Array<ArrayBuffer>;
  /** In pixels. */
  tileSize: number;
}

/** All that an engine needs to draw a floor of the bundle. Levels may differ in their tilesets. */
export function tiledMapOf(bundle: Bundle, { level, seed }: Pick<FloorData, 'level' | 'seed'>): TiledMap {
  const listing = bundle.manifest.floors.find((floor) => floor.level === level && floor.seed === seed);
  if (!listing) throw new InputError(`The bundle has no floor for level ${level} and seed "${seed}".`);
  const path = listing.map;
  if (!path?.endsWith('.tmj')) throw new InputError('The bundle has no Tiled JSON. Export it with the format tmj.');
  const map = parseJson(path, bundle.file(path)) as { tilewidth: number; tilesets: [{ image: string }] };
  // Tilesets lie at the top of a bundle.
  return { map, image: new Uint8Array(bundle.file(fileNameOf(map.tilesets[0].image))), tileSize: map.tilewidth };
}
