// What every reader gives: a map's names and shapes, before a legend says what they mean.
import { withCommas } from '../../documents/limits';
import type { Point } from '../../floor/floor-data';
import { MAX_SIDE } from '../../floor/floor-shape';
import { InputError } from '../../input-error';
import type { MapPlace, MapProblem } from './problems';

export interface Area extends Point {
  width: number;
  height: number;
}

/** A reference to an object is its id. A point is in tiles. */
export type FieldValue = string | number | boolean | Point | FieldValue[];
export type Fields = ReadonlyMap<string, FieldValue>;
export const NO_FIELDS: Fields = new Map();

export interface Label {
  name: string;
  /** `valued` is `property=value`, `property` one that is ticked, `value` an IntGrid's, and `tile` is `Tileset:12`. */
  kind: 'glyph' | 'valued' | 'name' | 'class' | 'entity' | 'value' | 'tile' | 'property' | 'terrain' | 'tag' | 'layer';
}

/** Something that a legend can name. */
export interface Mark {
  /** From the most particular. `namesOf` adds those that its fields give it. */
  labels: Label[];
  fields: Fields;
  /** Drawn by the editor's rules from other marks, so no legend need name it, and its layer gives it no role. */
  isDerived?: boolean;
  /** Where a tile is drawn, from the top left of its cell, if that is not just the cell. */
  outline?: Shape;
  /** Its tile's collision shapes: for a painted tile from the top left of its cell, for an object on the map. */
  collision?: Shape[];
}

/** In tiles, which need not be whole. */
export interface Shape {
  points: Point[];
  /** False for a line. */
  isClosed: boolean;
}

export interface DrawnObject extends Mark {
  id: string;
  shape: Shape;
  place: MapPlace;
}

/** Part of a layer of tiles. */
export interface Patch extends Area {
  /** Row by row: 0 for nothing, or else one more than an index into `marks`. */
  cells: Uint16Array;
  /** How far its layer is shifted, in tiles. */
  offset?: Point;
}

export interface Drawing {
  format: 'text' | 'tiled' | 'ldtk';
  file: string;
  width: number;
  height: number;
  /** Where tile 0, 0 lies in the editor that drew the map, in tiles. Absent for 0, 0. */
  origin?: Point;
  /** The parts that the map consists of, such as LDtk's levels. All else is wall. */
  parts: Area[];
  marks: Mark[];
  /** From the bottom up. */
  patches: Patch[];
  objects: DrawnObject[];
  /** The properties of the map itself. */
  fields: Fields;
  notes: MapProblem[];
  /** Where a tile is written, in a format that has lines. */
  placeOf?(tile: Point): MapPlace;
}

/** Without those that have no name. */
export const labelsOf = (kind: Label['kind'], ...names: (string | null | undefined)[]): Label[] =>
  names.flatMap((name) => (name ? { name, kind } : []));

/** Adds a mark, and gives the number that stands for it in a patch. */
export function addMark(marks: Mark[], mark: Mark): number {
  if (marks.length === 0xffff) throw new InputError('It has too many different kinds of tile.');
  return marks.push(mark);
}

export function checkSize(width: number, height: number, advice = ''): void {
  if (!(width >= 1 && height >= 1)) throw new InputError('Nothing is drawn on it.');
  if (Math.max(width, height) > MAX_SIDE) {
    throw new InputError(`It is ${width} × ${height} tiles, over the limit of ${MAX_SIDE} a side.${advice}`);
  }
}

const MOST_TILES = 32 * MAX_SIDE * MAX_SIDE;

/** A small file can describe endless work, so each reading counts the tiles that it touches. */
export class TileBudget {
  private spent = 0;

  spend(tiles: number): void {
    this.spent += tiles;
    if (this.spent <= MOST_TILES) return;
    throw new InputError(`Its layers and objects come to more than the limit of ${withCommas(MOST_TILES)} tiles.`);
  }
}
