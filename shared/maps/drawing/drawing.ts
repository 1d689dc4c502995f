// What every reader gives: a map's names and shapes, before a legend says what they mean.
import { withCommas } from '../../documents/limits';
import type { AreaData, Point } from '../../floor/floor-data';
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
  /** In a world. What reaches out of it is cut off. */
  area?: DrawnArea;
}

/** Part of a layer of tiles. */
export interface Patch extends Area {
  /** Row by row: 0 for nothing, or else one more than an index into `marks`. */
  cells: Uint16Array | Uint32Array;
  /** How far its layer is shifted, in tiles. */
  offset?: Point;
  /** In a world. */
  area?: DrawnArea;
}

/** One map or level of a world, before it is put on the plane. */
export interface AreaDrawing {
  name: string;
  drawing: Drawing;
  /** Its storey, counted upwards. */
  depth?: number;
  /** Where its editor has it, in tiles. Those that touch there, at one depth, are joined. */
  at?: Point;
  /** Where a tile that is written without its area finds it. */
  unnamedAt?: Point;
}

export interface DrawnArea
  extends AreaData, Pick<Drawing, 'file' | 'levelIndex' | 'origin' | 'tileSize'>, Pick<AreaDrawing, 'unnamedAt'> {}

export interface Drawing {
  format: 'text' | 'tiled' | 'ldtk';
  file: string;
  width: number;
  height: number;
  /** Which of an LDtk project's levels it is, counted through all its worlds. */
  levelIndex?: number;
  /** Where tile 0, 0 lies in the editor that drew the map, in tiles. Absent for 0, 0. */
  origin?: Point;
  /** In pixels. */
  tileSize?: { width: number; height: number };
  /** Of a world. */
  areas?: DrawnArea[];
  /** What `file` is called as an area, if it is one. */
  name?: string;
  /** The area that a link in `from` means by this name. */
  findArea?(name: string, from: DrawnArea): DrawnArea | undefined;
  /** The parts that the map consists of. All else is wall. */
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

export function checkSize(width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) throw new InputError('Nothing is drawn on it.');
  if (Math.max(width, height) > MAX_SIDE) {
    throw new InputError(`It is ${width} × ${height} tiles, over the limit of ${MAX_SIDE} a side.`);
  }
}

const MOST_LAYERS = 32;

/** A small file can describe endless work, so each reading counts the tiles that it touches. */
export class TileBudget {
  private spent = 0;
  private readonly most: number;

  /** `tiles` is the size of a world, which may be more than a map's. */
  constructor(tiles = 0) {
    this.most = MOST_LAYERS * Math.max(tiles, MAX_SIDE * MAX_SIDE);
  }

  spend(tiles: number): void {
    this.spent += tiles;
    if (this.spent <= this.most) return;
    throw new InputError(`Its layers and objects come to more than the limit of ${withCommas(this.most)} tiles.`);
  }
}
