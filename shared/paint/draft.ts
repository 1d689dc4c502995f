import { isWithin, type Place } from '../floor/areas';
import type { Point } from '../floor/floor-data';
import { MAX_SIDE } from '../floor/floor-shape';
import type { Area } from '../maps/drawing/drawing';
import { entryIn, type LegendValue } from '../maps/legend/legend';
import { Glyphs } from './glyphs';
import { blockOf, cellKey, cellOf, cellOfGlyph, ENDS, groundOf, isOpening, isSolid, sizeOf, thingsOf } from './sheet';
import type { Cell, Sheet } from './sheet';
import { aimedAt, areaNamesOf, readPlace, samePlace, storeysOf, targetOf, withStoreys, writePlace } from './storeys';

type End = (typeof ENDS)[number];

export const isPaintable = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < MAX_SIDE && y < MAX_SIDE;

/** A sheet while one gesture changes it. A tile that names no area is in the one that is being painted. */
export class Draft {
  readonly areaNames: string[];
  private readonly grids: Map<string | undefined, string[][]>;
  private readonly glyphs: Glyphs;
  private readonly ends: Partial<Record<End, Place>> = {};
  private readonly size: { width: number; height: number };
  private readonly sizeBefore: { width: number; height: number };
  /** Each glyph that `revise` has drawn, and the one that it drew over. */
  private readonly revised = new Map<string, string>();
  private readonly released = new Set<string>();

  constructor(private readonly sheet: Sheet) {
    const storeys = storeysOf(sheet);
    this.areaNames = areaNamesOf(sheet);
    this.grids = new Map(storeys.map(({ area, rows }) => [area, rows.map((row) => Array.from(row))]));
    this.glyphs = new Glyphs(
      sheet.legend,
      storeys.flatMap(({ rows }) => rows),
      !sheet.sharesLegend,
    );
    for (const end of ENDS) if (sheet[end]) this.ends[end] = this.placeOf(readPlace(sheet[end]));
    this.sizeBefore = sizeOf(sheet);
    this.size = { ...this.sizeBefore };
  }

  placeOf({ area = this.sheet.area, x, y }: Place): Place {
    return { area, x, y };
  }

  /** With an end that the block gives by its tile, as if it were drawn. */
  at(tile: Place): Cell {
    const ends = this.endsGivenAt(tile);
    return ends.length > 0 ? [...this.drawnAt(tile), ...ends] : this.drawnAt(tile);
  }

  set(tile: Place, cell: Cell): void {
    if (cellKey(cell) === cellKey(this.at(tile))) return;
    for (const end of this.endsGivenAt(tile)) this.remove(end);
    // A floor has one start. It may have several stairs, unless the block gives their tile.
    for (const end of ENDS) if (cell.includes(end) && (end === 'start' || this.ends[end])) this.remove(end);
    // One tile more than the stroke needs, so that it has a wall all round.
    if (this.placeOf(tile).area === this.sheet.area) {
      if (tile.x >= this.size.width) this.size.width = Math.min(MAX_SIDE, tile.x + 2);
      if (tile.y >= this.size.height) this.size.height = Math.min(MAX_SIDE, tile.y + 2);
    }
    this.draw(tile, cell);
  }

  /** As `set` would for each tile of the box, but quick enough for a whole map. */
  wallOver(box: Area): void {
    for (const end of ENDS) {
      const given = this.ends[end];
      if (given && given.area === this.sheet.area && isWithin(box, given)) this.remove(end);
    }
    let wall: string | undefined;
    for (const row of this.gridOf(box).slice(Math.max(0, box.y), Math.max(0, box.y + box.height))) {
      for (let x = Math.max(0, box.x); x < Math.min(row.length, box.x + box.width); x++)
        if (cellKey(this.glyphs.cellOf(row[x]!)) !== 'wall') row[x] = wall ??= this.glyphs.for(['wall']);
    }
  }

  /** Where a door is taken from the edge, the wall closes behind it. */
  clear(tile: Point): void {
    const { width, height } = this.sizeBefore;
    const cell = this.at(tile);
    const isOnEdge = tile.x === 0 || tile.y === 0 || tile.x === width - 1 || tile.y === height - 1;
    this.set(tile, [isOnEdge && cell.some(isOpening) ? 'wall' : groundOf(cell)]);
  }

  put(tile: Place, things: Cell): void {
    const ground = groundOf(this.at(tile));
    this.set(tile, cellOf(isSolid(ground) || things.some(isOpening) ? 'floor' : ground, things));
  }

  /** Changes what is drawn on a tile. An entry of the legend that this leaves unused is rewritten, or else dropped. */
  revise(tile: Place, change: (value: LegendValue) => LegendValue | undefined): void {
    const [old, before] = [this.gridOf(tile)[tile.y]?.[tile.x], this.drawnAt(tile)];
    const values = before.flatMap((value) => change(value) ?? []);
    const after = cellOf(groundOf(values), thingsOf(values));
    if (old === undefined || cellKey(after) === cellKey(before)) return;
    this.released.add(old);
    const glyph = this.draw(tile, after);
    if (!this.revised.has(glyph)) this.revised.set(glyph, old);
  }

  /** The entries of what is drawn on these tiles are dropped from the legend, if the gesture leaves them unused. */
  release(tiles: Place[]): void {
    for (const tile of tiles) this.released.add(this.gridOf(tile)[tile.y]?.[tile.x] ?? '');
  }

  /** In every area, the tiles that have such a value drawn on them. */
  placesOf(test: (value: LegendValue) => boolean): Place[] {
    const passing = new Set(
      [...this.drawnGlyphs()].filter((glyph) => cellOfGlyph(this.glyphs.legend, glyph).some(test)),
    );
    const places: Place[] = [];
    for (const [area, grid] of passing.size > 0 ? this.grids : []) {
      grid.forEach((row, y) => row.forEach((glyph, x) => passing.has(glyph) && places.push({ area, x, y })));
    }
    return places;
  }

  has(end: End): boolean {
    return this.ends[end] !== undefined || this.placesOf((value) => value === end).length > 0;
  }

  /** `moves` says where a tile is about to be. A link whose far end is about to go is removed. */
  reaim(moves: (place: Place) => Place | undefined, follows: (link: LegendValue) => boolean = () => true): void {
    for (const from of this.placesOf((value) => typeof blockOf(value).link === 'object' && follows(value))) {
      this.revise(from, (value) => {
        const to = targetOf(this.areaNames, value, from);
        if (!to || !follows(value)) return value;
        const [near, far] = [moves(from) ?? from, moves(to)];
        if (far && samePlace(near, from) && samePlace(far, to)) return value;
        return far && aimedAt(this.areaNames, value, near, far);
      });
    }
  }

  moveGivenEnds(moves: (place: Place) => Place | undefined): void {
    for (const end of ENDS) this.ends[end] &&= moves(this.ends[end]);
  }

  /** Makes the painted area this box, which may reach past any side. What is new is wall. */
  frame({ x, y, width, height }: Area): void {
    const old = this.grids.get(this.sheet.area)!;
    const wall = this.glyphs.for(['wall']);
    // A blank could become the first of a row, or a whole row, where the text would lose it.
    const blank = this.glyphs.for(cellOfGlyph(this.glyphs.legend, ' '));
    const rowAt = (row: string[] = []) =>
      Array.from({ length: width }, (_, k) => row[x + k] ?? wall).map((glyph) => (glyph === ' ' ? blank : glyph));
    this.grids.set(
      this.sheet.area,
      Array.from({ length: height }, (_, k) => rowAt(old[y + k])),
    );
    Object.assign(this.size, { width, height });
  }

  finish(): Sheet {
    const { width, height } = this.size;
    if (width > this.sizeBefore.width || height > this.sizeBefore.height)
      for (let y = 0; y < height; y++) this.pad({ x: width - 1, y });
    const legend = { ...this.glyphs.legend };
    if (this.released.size > 0 && !this.sheet.sharesLegend) this.tidy(legend);
    const [start, stairs] = ENDS.map((end) => this.ends[end] && writePlace(this.ends[end]));
    const storeys = Array.from(this.grids, ([area, grid]) => ({ area, rows: grid.map((row) => row.join('')) }));
    return withStoreys({ ...this.sheet, start, stairs, legend }, storeys);
  }

  private tidy(legend: Sheet['legend']): void {
    const drawn = this.drawnGlyphs();
    const unused = new Set([...this.released].filter((glyph) => !drawn.has(glyph) && entryIn(legend, glyph)));
    for (const [glyph, old] of this.revised) {
      const isNew = entryIn(legend, glyph) && !entryIn(this.sheet.legend, glyph);
      if (!isNew || !drawn.has(glyph) || !unused.delete(old)) continue;
      legend[old] = legend[glyph]!;
      unused.add(glyph);
      this.redraw(glyph, old);
    }
    for (const glyph of unused) delete legend[glyph];
  }

  private drawnGlyphs(): Set<string> {
    const drawn = new Set<string>();
    for (const grid of this.grids.values()) for (const row of grid) for (const glyph of row) drawn.add(glyph);
    return drawn;
  }

  private redraw(glyph: string, other: string): void {
    for (const grid of this.grids.values())
      grid.forEach((row, y) => (grid[y] = row.map((drawn) => (drawn === glyph ? other : drawn))));
  }

  private gridOf({ area = this.sheet.area }: Place): string[][] {
    return this.grids.get(area) ?? [];
  }

  private drawnAt(tile: Place): Cell {
    const glyph = this.gridOf(tile)[tile.y]?.[tile.x];
    return glyph === undefined ? ['wall'] : this.glyphs.cellOf(glyph);
  }

  private endsGivenAt(tile: Place): End[] {
    return ENDS.filter((end) => this.ends[end] && samePlace(this.ends[end], this.placeOf(tile)));
  }

  /** The tile's row, made long enough to have it. */
  private pad(tile: Place): string[] {
    const grid = this.gridOf(tile);
    while (grid.length <= tile.y) grid.push([]);
    const row = grid[tile.y]!;
    const wall = row.length <= tile.x ? this.glyphs.for(['wall']) : '';
    while (row.length <= tile.x) row.push(wall);
    return row;
  }

  private draw(tile: Place, cell: Cell): string {
    return (this.pad(tile)[tile.x] = this.glyphs.for(cell));
  }

  private remove(end: End): void {
    this.ends[end] = undefined;
    for (const glyph of this.drawnGlyphs()) {
      const cell = cellOfGlyph(this.glyphs.legend, glyph);
      const others = thingsOf(cell).filter((thing) => thing !== end);
      if (cell.includes(end)) this.redraw(glyph, this.glyphs.for(cellOf(groundOf(cell), others)));
    }
  }
}

/** Leaves the sheet that it was given as it was. */
export function edited(sheet: Sheet, edit: (draft: Draft) => void): Sheet {
  const draft = new Draft(sheet);
  edit(draft);
  return draft.finish();
}
