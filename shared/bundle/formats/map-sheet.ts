// A floor as every map format lays it out: tiles of an atlas, and layers of objects.
import type { FloorData, Point } from '../../floor/floor-data';
import { floorProperties } from '../../maps/legend/floor-properties';
import { blockedStepMarker, doorMarker, endMarker, entityMarker } from '../../maps/legend/vocabulary';
import { linkMarker, roomMarker, terrainMarkers, type Marker, type Properties } from '../../maps/legend/vocabulary';
import type { Atlas } from '../../picture/floor/atlas';
import { doorMarks, doorSprite, endMarks, entityMarks } from '../../picture/floor/marks';
import type { Mark } from '../../picture/floor/place-marks';
import { linkMarks } from '../../picture/floor/way-marks';

export interface MapObject extends Marker {
  /** The atlas's tile for each tile that it covers. Those of `OUTLINE_LAYERS` have none. */
  shown: (Point & { tile: number })[];
}

/** Every map has these layers, and the others only where it needs them. */
const STANDING_LAYERS = new Set(['rooms', 'doors', 'keys', 'puzzles', 'spawns', 'markers']);

/** Their objects are bare rectangles. */
export const OUTLINE_LAYERS: ReadonlySet<string> = new Set(['rooms', 'guarded_terrain', 'blocked_steps']);

/** By the layer's name, from the bottom up. */
export function objectLayers(floor: FloorData, atlas: Atlas): [name: string, objects: MapObject[]][] {
  const { looks } = atlas;
  const object = (marker: Marker, ...marks: Mark[]): MapObject => ({
    shown: marks.map(({ x, y, sprite }) => ({ x, y, tile: atlas.spriteTile(sprite) })),
    ...marker,
  });
  const entities = entityMarks(floor, looks).map((mark, index) => object(entityMarker(floor.entities[index]!), mark));
  const ofClass = (name: string) => entities.filter((entity) => entity.class === name);
  const linkEnds = new Map(linkMarks(floor, looks).map((mark) => [`${mark.x},${mark.y}`, mark]));
  const [start, ...allStairs] = endMarks(floor, looks);
  const { terrainRules, blockedSteps = [] } = floor;
  const guarded = terrainRules ? terrainMarkers(floor).filter(({ name }) => Object.hasOwn(terrainRules, name)) : [];
  return Object.entries({
    rooms: floor.rooms.map((room) => object(roomMarker(room))),
    doors: floor.doors.map((door) => object(doorMarker(door), ...doorMarks(door, doorSprite(floor, door, looks)))),
    keys: ofClass('key'),
    puzzles: ofClass('puzzle'),
    spawns: entities.filter((entity) => !['key', 'puzzle', 'lever', 'switch'].includes(entity.class)),
    markers: [
      object(endMarker('start', start), start),
      ...allStairs.map((mark) => object(endMarker('stairs', mark), mark)),
    ],
    levers: ofClass('lever'),
    links: (floor.links ?? []).map((link) => object(linkMarker(link), linkEnds.get(`${link.from.x},${link.from.y}`)!)),
    switches: ofClass('switch'),
    guarded_terrain: guarded.map((marker) => object(marker)),
    blocked_steps: blockedSteps.map((step) => object(blockedStepMarker(step))),
  }).filter(([name, objects]) => objects.length > 0 || STANDING_LAYERS.has(name));
}

/** One map: a whole floor, or an area of a world. */
export interface Sheet {
  readonly floor: FloorData;
  readonly atlas: Atlas;
  /** The path of the atlas's picture, as seen from the map. */
  readonly image: string;
  readonly width: number;
  readonly height: number;
  readonly tiles: string[];
  /** The atlas's tiles, row by row. */
  readonly ground: number[];
  readonly layers: ReturnType<typeof objectLayers>;
  readonly terrain: Marker[];
  readonly properties: Properties;
}

/** Remembers what a format makes of a tileset, which every one of its maps repeats. */
export function onceATileset<Made>(make: (sheet: Pick<Sheet, 'atlas' | 'image'>) => Made): typeof make {
  const made = new WeakMap<Atlas, Map<string, Made>>();
  return (sheet) => {
    // An atlas that is still open may have grown.
    const key = `${sheet.atlas.tiles.length} ${sheet.image}`;
    const own = made.get(sheet.atlas) ?? new Map<string, Made>();
    if (!own.has(key)) made.set(sheet.atlas, own.set(key, make(sheet)));
    return own.get(key)!;
  };
}

/** A whole floor. Works out each part when a format first asks for it. */
export class MapSheet implements Sheet {
  readonly width: number;
  readonly height: number;
  readonly tiles: string[];
  #ground: number[] | undefined;
  #layers: ReturnType<typeof objectLayers> | undefined;

  constructor(
    readonly floor: FloorData,
    readonly atlas: Atlas,
    readonly image: string,
  ) {
    ({ width: this.width, height: this.height, tiles: this.tiles } = floor);
  }

  get ground(): number[] {
    return (this.#ground ??= this.atlas.groundTiles(this.floor));
  }

  get layers(): ReturnType<typeof objectLayers> {
    return (this.#layers ??= objectLayers(this.floor, this.atlas));
  }

  get terrain(): Marker[] {
    return terrainMarkers(this.floor);
  }

  get properties(): Properties {
    return { ...floorProperties(this.floor), verdict: this.floor.proof.verdict };
  }
}
