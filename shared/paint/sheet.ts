// A map that is drawn in the template itself, as the painting tools see it.
import { remembered } from '../documents/remembered';
import { ENTITY_KINDS, type EntityKind, type Point, type Switches } from '../floor/floor-data';
import { DEFAULT_KEY, entryIn, switchesIn, TEXT_LEGEND } from '../maps/legend/legend';
import type { DoorLegend, Legend, LegendBlock, LegendValue, MapOptions } from '../maps/legend/legend';

export interface Storey {
  /** Absent on a map that is no world. */
  area?: string;
  /** Without the blank lines at either end. A short row ends in wall. */
  rows: string[];
}

/** Its own rows are those of the area that is being painted. */
export interface Sheet extends MapOptions, Storey {
  /** A world's other areas, each list from the bottom up. */
  below?: Storey[];
  above?: Storey[];
  legend: Legend;
  templateSwitches?: Switches;
  /** Other maps have this legend too, through an anchor, and may draw any letter. */
  sharesLegend?: boolean;
}

/** The keys of its `map` block, but for what is drawn and its legend. */
export function settingsOf(sheet: Sheet): MapOptions {
  const {
    area: _a,
    rows: _r,
    below: _b,
    above: _v,
    legend: _l,
    sharesLegend: _s,
    templateSwitches: _t,
    ...own
  } = sheet;
  return own;
}

export const switchesOf = ({ templateSwitches, switches }: Sheet): Switches => ({
  ...templateSwitches,
  ...switchesIn(switches),
});

/** All that is on one tile, ground first. Floor under a thing goes without saying. */
export type Cell = LegendValue[];

export const ENDS = ['start', 'stairs'] as const;

export const blockOf = (value: LegendValue): LegendBlock => (typeof value === 'string' ? {} : value);

export const isGround = (value: LegendValue): boolean =>
  value === 'wall' || value === 'floor' || blockOf(value).terrain !== undefined;

export const isSolid = (value: LegendValue): boolean => value === 'wall' || blockOf(value).walkable === false;

/** A door or a doorway, of which touching tiles are one. */
export const isOpening = (value: LegendValue): boolean =>
  value === 'door' || value === 'doorway' || blockOf(value).door !== undefined;

export const doorOf = (value: LegendValue): DoorLegend | undefined =>
  value === 'door' || blockOf(value).door !== undefined ? (blockOf(value).door ?? {}) : undefined;

export interface Thing {
  kind: EntityKind;
  type: string;
}

export function thingOf(value: LegendValue): Thing | undefined {
  const block = blockOf(value);
  const kind = ENTITY_KINDS.find((one) => typeof block[one] === 'string');
  return kind && { kind, type: block[kind] as string };
}

export const groundOf = (cell: Cell): LegendValue => cell.findLast(isGround) ?? 'floor';
export const thingsOf = (cell: Cell): Cell => cell.filter((value) => !isGround(value));

export const cellOf = (ground: LegendValue, things: Cell): Cell =>
  ground === 'floor' && things.length > 0 ? things : [ground, ...things];

/** Equal for equal data, however its keys are ordered. */
export const sortedJson = (data: unknown): string =>
  JSON.stringify(data, (_key, value: unknown) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

const keyOfBlock = remembered<LegendBlock, string>(sortedJson);
const keyOf = (value: LegendValue): string => (typeof value === 'string' ? value : keyOfBlock(value));

/** Equal for cells that mean the same. */
export const cellKey = (cell: Cell): string =>
  cell.length === 1 ? keyOf(cell[0]!) : cellOf(groundOf(cell), thingsOf(cell)).map(keyOf).join();

export const isAlike = (a: LegendValue, b: LegendValue): boolean => cellKey([a]) === cellKey([b]);

/** A glyph that the legend lacks is an error, which the tools treat as floor so that it can be painted over. */
export const cellOfGlyph = (legend: Legend, glyph: string): Cell =>
  [entryIn(legend, glyph) ?? entryIn(TEXT_LEGEND, glyph) ?? entryIn(legend, DEFAULT_KEY) ?? 'floor']
    .flat()
    .map((value) => (value === 'ignore' ? 'floor' : value));

export const sizeOf = ({ rows }: Storey): { width: number; height: number } => ({
  width: rows.reduce((widest, row) => Math.max(widest, Array.from(row).length), 0),
  height: rows.length,
});

export function cellAt({ rows, legend }: Sheet, { x, y }: Point): Cell {
  const glyph = Array.from(rows[y] ?? '')[x];
  return glyph === undefined ? ['wall'] : cellOfGlyph(legend, glyph);
}

/** Floor, with a wall all round. */
export const blankRows = (width: number, height: number, wall = '#', floor = '.'): string[] =>
  Array.from({ length: height }, (_, y) =>
    y === 0 || y === height - 1 || width < 3 ? wall.repeat(width) : wall + floor.repeat(width - 2) + wall,
  );
