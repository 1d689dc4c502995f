// A world as one sheet for each of its areas, in that area's own coordinates.
import { areaAt, inArea, isWithin, overlap } from '../../floor/areas';
import type { AreaData, Point } from '../../floor/floor-data';
import { listOf } from '../../floor/lists';
import { RISES } from '../../maps/legend/destinations';
import type { Marker } from '../../maps/legend/vocabulary';
import { isWindowsDevice } from '../file-names';
import type { MapObject, Sheet } from './map-sheet';

export interface AreaSheet extends Sheet {
  /** What its file or its level is called. */
  name: string;
  /** Its top left corner in the world, in tiles. */
  corner: Point;
}

/** For each area, a name that LDtk, every file system and a link all take, and that no other has in any letter case. */
export function areaIdentifiers(areas: readonly AreaData[]): string[] {
  const taken = new Set<string>(RISES.keys());
  return areas.map(({ name }) => {
    const stem = name
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .replaceAll(/\W+/g, '_')
      .replace(/^\d/, '_$&')
      .slice(0, 64);
    let identifier = stem;
    const isTaken = () => taken.has(identifier.toLowerCase()) || isWindowsDevice(identifier.toLowerCase());
    for (let count = 2; isTaken(); count++) identifier = `${stem}_${count}`;
    taken.add(identifier.toLowerCase());
    return identifier;
  });
}

const reachesInto = (area: AreaData, { x, y, width = 1, height = 1 }: Marker) => overlap(area, { x, y, width, height });

/** The part of it that lies in the area. A wide door may stand in two that touch. */
function partIn<Whole extends Marker>(area: AreaData, whole: Whole): Whole {
  const { x, y, width = 1, height = 1 } = whole;
  const corner = { x: Math.max(x, area.x), y: Math.max(y, area.y) };
  return {
    ...whole,
    ...inArea(area, corner),
    width: Math.min(x + width, area.x + area.width) - corner.x,
    height: Math.min(y + height, area.y + area.height) - corner.y,
  };
}

export function wholeAsArea(sheet: Sheet, name: string): AreaSheet {
  const { floor, atlas, image, width, height, tiles, ground, layers, terrain, properties } = sheet;
  return {
    name,
    corner: { x: 0, y: 0 },
    floor,
    atlas,
    image,
    width,
    height,
    tiles,
    ground,
    layers,
    terrain,
    properties,
  };
}

/** @param image The path of the atlas's picture, as seen from an area's map. */
export function areaSheets(sheet: Sheet, image = sheet.image): AreaSheet[] {
  const { floor, atlas } = sheet;
  const areas = floor.areas!;
  const names = areaIdentifiers(areas);
  const leadingOn = (object: MapObject): MapObject => {
    if (object.class !== 'link') return object;
    const to = { x: Number(object.properties.toX), y: Number(object.properties.toY) };
    const area = areaAt(floor, to)!;
    const { x, y } = inArea(area, to);
    return { ...object, properties: { ...object.properties, toArea: names[areas.indexOf(area)], toX: x, toY: y } };
  };
  const layers = sheet.layers.map(([name, objects]) => [name, objects.map(leadingOn)] as const);
  const { tiles, ground, terrain, properties } = sheet;

  return areas.map((area, k) => {
    const { x, y, width, height } = area;
    const shownIn = (object: MapObject) =>
      object.shown.filter((tile) => isWithin(area, tile)).map((tile) => ({ ...tile, ...inArea(area, tile) }));
    const objectsIn = (objects: MapObject[]) =>
      objects
        .filter((object) => reachesInto(area, object))
        .map((object) => ({ ...partIn(area, object), shown: shownIn(object) }));
    return {
      name: names[k]!,
      corner: { x, y },
      floor,
      atlas,
      image,
      width,
      height,
      tiles: tiles.slice(y, y + height).map((row) => row.slice(x, x + width)),
      ground: listOf(width * height, (at) => ground[(y + Math.floor(at / width)) * sheet.width + x + (at % width)]!),
      layers: layers.map(([name, objects]) => [name, objectsIn(objects)]),
      terrain: terrain.filter((run) => reachesInto(area, run)).map((run) => partIn(area, run)),
      properties: { ...properties, area: area.name },
    };
  });
}
