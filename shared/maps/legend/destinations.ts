// The tile that a written place means, on a map of one area or of many.
import { nearest } from '../../documents/nearest';
import { quoted, shown } from '../../documents/wording';
import { areaAt, areasBeyond, inArea, isWithin, onPlane, placeName, tileBeyond } from '../../floor/areas';
import type { Point } from '../../floor/floor-data';
import { InputError } from '../../input-error';
import { centreTile, tidy } from '../drawing/cover';
import type { Drawing, DrawnArea, DrawnObject } from '../drawing/drawing';
import type { Spot } from './findings';
import type { MapOptions, WrittenPlace } from './legend';
import { matchesPattern } from './names';
import { Patterns } from './patterns';
import type { Role } from './role';
import type { Target } from './settings';

/** The words for the next storey. */
export const RISES = new Map<string, 1 | -1>([
  ['above', 1],
  ['below', -1],
]);

/** A map that is no world is its own one area. */
export function areasOf({ areas, name = '', file, width, height, tileSize, origin }: Drawing): DrawnArea[] {
  return areas ?? [{ name, x: 0, y: 0, width, height, file, tileSize, origin }];
}

/** Without the folder and the extension that a link may give it. */
export const bareAreaName = (written: string): string => written.replace(/^.*[/\\]|\.[a-z]+$/gi, '');

/** An entry of `ignore` that fits something on the map, as `*` does, is not taken to speak of an area. */
export function areaPatterns({ marks, objects }: Drawing, { ignore = [] }: MapOptions): string[] {
  const all = ignore.length > 0 ? [...marks, ...objects] : [];
  const names = [...new Set(all.flatMap(({ labels }) => labels.map(({ name }) => name)))];
  const patterns = new Patterns(ignore.map(String));
  const used = new Set(names.flatMap((name) => patterns.fitting(name)));
  return ignore.map(String).filter((pattern) => !used.has(pattern));
}

/** To excuse a broken link, an entry without a star will do even so. */
export function leftOutAreas(drawing: Drawing, options: MapOptions): string[] {
  const entries = (options.ignore ?? []).map(String);
  const starred = entries.filter((entry) => entry.includes('*'));
  return [...entries.filter((entry) => !entry.includes('*')), ...areaPatterns(drawing, { ignore: starred })];
}

export const namesArea = (ignore: readonly (string | number)[], written: string): boolean =>
  ignore.some((pattern) => [written, bareAreaName(written)].some((name) => matchesPattern(String(pattern), name)));

type LinkTo = Role & { is: 'link-to' };

const sizeOf = ({ width, height }: DrawnArea): string => `which is ${width} × ${height} and counts from 0,0`;

/** Each method throws an `InputError` that says why there is no such place. */
export class Destinations {
  readonly areas: DrawnArea[];
  /** The map that was named, in a world that was found by following its links. */
  readonly entrance: DrawnArea | undefined;
  /** By id, or else by name. A Tiled object's id means something only in its own map, but LDtk's do everywhere. */
  private readonly objects = new Map<DrawnArea | undefined, Map<string, DrawnObject>>();

  constructor(private readonly drawing: Drawing) {
    this.areas = areasOf(drawing);
    this.entrance = drawing.name === undefined ? undefined : this.areas[0];
    const enter = (name: string, object: DrawnObject) => {
      for (const scope of [object.area ?? this.areas[0], ...(drawing.format === 'ldtk' ? [undefined] : [])]) {
        this.objects.set(scope, (this.objects.get(scope) ?? new Map<string, DrawnObject>()).set(name, object));
      }
    };
    for (const object of drawing.objects.toReversed()) {
      if (object.labels[0]?.kind === 'name') enter(object.labels[0].name, object);
    }
    for (const object of drawing.objects) enter(object.id, object);
  }

  areaOf({ tile, object }: Spot): DrawnArea {
    return object?.area ?? areaAt(this, tile) ?? this.areas[0]!;
  }

  objectIn(area: DrawnArea, name: string): Spot | undefined {
    const object = this.objects.get(area)?.get(name) ?? this.objects.get(undefined)?.get(name);
    return object && { tile: centreTile(object.shape), object };
  }

  private named(name: string, from = this.areas[0]!): DrawnArea {
    const area = this.drawing.findArea?.(name, from);
    if (area) return area;
    // The first of a series often has no number, so house2 is no slip for house.
    const others = this.areas.map((other) => other.name).filter((other) => other !== name.replace(/[\W_]*\d+$/, ''));
    const meant = nearest(name, others);
    throw new InputError(`There is no area ${quoted(name)}.${meant ? ` Did you mean ${quoted(meant)}?` : ''}`);
  }

  private tileIn(area: DrawnArea, own: Point): Point {
    const tile = onPlane(area, own);
    if (isWithin(area, tile)) return tile;
    const whole = this.drawing.areas ? shown(area.name) : 'the map';
    throw new InputError(`The tile ${placeName(own)} is off ${whole}, ${sizeOf(area)}.`);
  }

  /** A tile that names no area lies in the map that was named, or among all the levels of an LDtk project. */
  private unnamed(point: Point): Point {
    const [first, second] = this.areas as [DrawnArea, ...DrawnArea[]];
    if (!second || this.entrance) return this.tileIn(first, point);
    const area = this.areas.findLast((one) => one.unnamedAt && isWithin({ ...one, ...one.unnamedAt }, point));
    if (area) return onPlane(area, inArea(area.unnamedAt!, point));
    const example = `[${shown(first.name)}, ${point.x}, ${point.y}]`;
    if (first.unnamedAt)
      throw new InputError(`The tile ${placeName(point)} is in no level. Name one, as in ${example}.`);
    throw new InputError(`The map has several areas. Name one, as in ${example}.`);
  }

  /** For a setting of the `map` block. */
  given(place: WrittenPlace): Point {
    const [x, y] = place.slice(-2);
    if (typeof x !== 'number' || typeof y !== 'number') throw new InputError('A tile is [x, y], or [area, x, y].');
    return place.length > 2 ? this.tileIn(this.named(String(place[0])), { x, y }) : this.unnamed({ x, y });
  }

  private storey(word: string, from: Spot): DrawnArea {
    const own = this.areaOf(from);
    const beyond = areasBeyond(this, own, RISES.get(word)!);
    const area = beyond.find((other) => isWithin(other, tileBeyond(own, other, from.tile))) ?? beyond[0];
    if (area) return area;
    throw new InputError(`There is no area ${word} ${this.drawing.areas ? shown(own.name) : 'this map'}.`);
  }

  /** The area in which a link ends, unless it refers to an object of another. */
  areaReached({ area: name }: LinkTo, from: Spot): DrawnArea {
    if (name === undefined) return this.areaOf(from);
    return RISES.has(name) ? this.storey(name, from) : this.named(name, this.areaOf(from));
  }

  /** As `areaReached`, but undefined if it is missing. */
  areaIfAny(link: LinkTo, from: Spot): DrawnArea | undefined {
    try {
      return this.areaReached(link, from);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Where a link that begins at `from` ends, in the area that it reaches. Without a target, on the same tile there. */
  reached(link: LinkTo, from: Spot, area: DrawnArea, target?: Target): Spot {
    if (target === undefined) {
      const own = this.areaOf(from);
      const tile = RISES.has(link.area!) ? inArea(area, tileBeyond(own, area, from.tile)) : inArea(own, from.tile);
      return { tile: this.tileIn(area, tile) };
    }
    if (typeof target === 'string') {
      const [, x, y] = /^\s*(-?[\d.]+)\s*[,\s]\s*(-?[\d.]+)\s*$/.exec(target) ?? [];
      const object = this.objectIn(area, target);
      if (object) return object;
      if (y !== undefined) return this.reached(link, from, area, { x: Number(x), y: Number(y) });
      throw new InputError(`Nothing in ${shown(area.name)} is called ${quoted(target)}.`);
    }
    if (link.area === undefined && link.isSpeltOut && area.unnamedAt) return { tile: this.unnamed(target) };
    if (link.pixels && !area.tileSize) throw new InputError('A text map has no pixels.');
    const { width, height } = (link.pixels && area.tileSize) || { width: 1, height: 1 };
    // A game's own figures are those that its editor shows, which on an endless map do not begin at the corner.
    const origin = (link.area !== undefined || link.pixels) && area.origin ? area.origin : { x: 0, y: 0 };
    const along = (figure: number, size: number, first: number) =>
      Math.floor(tidy(figure / size - (link.pixels ? first : Math.round(first))));
    return { tile: this.tileIn(area, { x: along(target.x, width, origin.x), y: along(target.y, height, origin.y) }) };
  }
}
