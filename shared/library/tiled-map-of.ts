import { areaMapsOf } from '../bundle/area-maps';
import type { Bundle } from '../bundle/bundle';
import type { FloorListing } from '../bundle/manifest';
import { parseJson } from '../bundle/schema-check';
import { listed, quoted } from '../documents/wording';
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

function mapOfArea(bundle: Bundle, { level, seed, map }: FloorListing, name: string | undefined): string {
  const { areas = [] } = bundle.floor(level, seed);
  const index = areas.findIndex((area) => area.name === name);
  if (index >= 0) return areaMapsOf(bundle, map!, areas)[index]!.path;
  const names = listed(
    areas.map((area) => quoted(area.name)),
    'or',
  );
  throw new InputError(`Level ${level} is a world, with a map for each area. Name one: ${names}.`);
}

/**
 * All that an engine needs to draw a floor of the bundle. Levels may differ in their tilesets.
 * A world has a map for each `area`, in that area's own coordinates.
 */
export function tiledMapOf(
  bundle: Bundle,
  { level, seed }: Pick<FloorData, 'level' | 'seed'>,
  area?: string,
): TiledMap {
  const listing = bundle.manifest.floors.find((floor) => floor.level === level && floor.seed === seed);
  if (!listing) throw new InputError(`The bundle has no floor for level ${level} and seed "${seed}".`);
  const path = listing.map?.endsWith('.world') ? mapOfArea(bundle, listing, area) : listing.map;
  if (!path?.endsWith('.tmj')) throw new InputError('The bundle has no Tiled JSON. Export it with the format tmj.');
  const map = parseJson(path, bundle.file(path)) as { tilewidth: number; tilesets: [{ image: string }] };
  // Tilesets lie at the top of a bundle.
  return { map, image: new Uint8Array(bundle.file(fileNameOf(map.tilesets[0].image))), tileSize: map.tilewidth };
}
