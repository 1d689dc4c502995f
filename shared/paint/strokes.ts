// What a stroke makes of a sheet. Each function leaves the sheet that it was given as it was.
import type { Point } from '../floor/floor-data';
import { MAX_SIDE } from '../floor/floor-shape';
import { tilesOfDoor } from '../floor/rules/lookup';
import { rectanglesOf } from '../maps/drawing/cover';
import type { Area } from '../maps/drawing/drawing';
import type { LegendValue } from '../maps/legend/legend';
import { Glyphs } from './glyphs';
import { cellKey, cellOf, cellOfGlyph, ENDS, groundOf, isGround, isOpening, isSolid, sizeOf, thingsOf } from './sheet';
import type { Cell, Sheet } from './sheet';

/** What can be picked up: a door of any size, or all that stands on one tile. */
export interface Piece extends Area {
  things: Cell;
}

const isPaintable = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < MAX_SIDE && y < MAX_SIDE;

/** A sheet while one stroke changes it. */
class Draft {
  private readonly grid: string[][];
  private readonly glyphs: Glyphs;
  private readonly ends: Pick<Sheet, 'start' | 'stairs'>;
  private readonly size: { width: number; height: number };

  constructor(private readonly sheet: Sheet) {
    this.grid = sheet.rows.map((row) => Array.from(row));
    this.glyphs = new Glyphs(sheet.legend, sheet.rows, !sheet.sharesLegend);
    this.ends = { start: sheet.start, stairs: sheet.stairs };
    this.size = sizeOf(sheet);
  }

  /** With an end that the block gives as `[x, y]`, as if it were drawn. */
  at(tile: Point): Cell {
    return [...this.drawnAt(tile), ...this.endsGivenAt(tile)];
  }

  set(tile: Point, cell: Cell): void {
    if (cellKey(cell) === cellKey(this.at(tile))) return;
    for (const end of ENDS) if (cell.includes(end) || this.endsGivenAt(tile).includes(end)) this.remove(end);
    // One tile more than the stroke needs, so that it has a wall all round.
    if (tile.x >= this.size.width) this.size.width = Math.min(MAX_SIDE, tile.x + 2);
    if (tile.y >= this.size.height) this.size.height = Math.min(MAX_SIDE, tile.y + 2);
    this.draw(tile, cell);
  }

  /** Where a door is taken from the edge, the wall closes behind it. */
  clear(tile: Point): void {
    const { width, height } = sizeOf(this.sheet);
    const cell = this.at(tile);
    const isOnEdge = tile.x === 0 || tile.y === 0 || tile.x === width - 1 || tile.y === height - 1;
    this.set(tile, [isOnEdge && cell.some(isOpening) ? 'wall' : groundOf(cell)]);
  }

  put(tile: Point, things: Cell): void {
    const ground = groundOf(this.at(tile));
    this.set(tile, cellOf(isSolid(ground) || things.some(isOpening) ? 'floor' : ground, things));
  }

  pieces(): Piece[] {
    const { width } = this.size;
    const drawn = new Map<string, number[]>();
    const isThing = new Map<string, boolean>();
    for (const glyph of new Set(this.sheet.rows.join('')))
      isThing.set(glyph, thingsOf(cellOfGlyph(this.sheet.legend, glyph)).length > 0);
    this.grid.forEach((row, y) =>
      row.forEach((glyph, x) => {
        if (isThing.get(glyph) && !drawn.get(glyph)?.push(y * width + x)) drawn.set(glyph, [y * width + x]);
      }),
    );
    const single = (x: number, y: number): Area => ({ x, y, width: 1, height: 1 });
    const areas = [...drawn].flatMap(([glyph, tiles]) =>
      cellOfGlyph(this.sheet.legend, glyph).some(isOpening)
        ? rectanglesOf(tiles, width)
        : tiles.map((tile) => single(tile % width, Math.floor(tile / width))),
    );
    for (const given of Object.values(this.ends).filter((end) => end !== undefined)) {
      const [x = 0, y = 0] = given.slice(-2).map(Number);
      if (!areas.some((area) => area.x === x && area.y === y)) areas.push(single(x, y));
    }
    return areas.map((area) => ({ ...area, things: thingsOf(this.at(area)) }));
  }

  finish(): Sheet {
    const before = sizeOf(this.sheet);
    const { width, height } = this.size;
    if (width > before.width || height > before.height) for (let y = 0; y < height; y++) this.pad(y, width);
    return { ...this.sheet, ...this.ends, rows: this.grid.map((row) => row.join('')), legend: this.glyphs.legend };
  }

  private drawnAt({ x, y }: Point): Cell {
    const glyph = this.grid[y]?.[x];
    return glyph === undefined ? ['wall'] : cellOfGlyph(this.glyphs.legend, glyph);
  }

  private endsGivenAt({ x, y }: Point): Cell {
    return ENDS.filter((end) => this.ends[end]?.[0] === x && this.ends[end][1] === y);
  }

  private pad(y: number, length: number): string[] {
    while (this.grid.length <= y) this.grid.push([]);
    const row = this.grid[y]!;
    const wall = row.length < length ? this.glyphs.for(['wall']) : '';
    while (row.length < length) row.push(wall);
    return row;
  }

  private draw({ x, y }: Point, cell: Cell): void {
    this.pad(y, x + 1)[x] = this.glyphs.for(cell);
  }

  /** A floor has one start and one way down. */
  private remove(end: (typeof ENDS)[number]): void {
    this.ends[end] = undefined;
    for (const glyph of new Set(this.grid.flat())) {
      const cell = cellOfGlyph(this.glyphs.legend, glyph);
      if (!cell.includes(end)) continue;
      const others = thingsOf(cell).filter((thing) => thing !== end);
      const left = this.glyphs.for(cellOf(groundOf(cell), others));
      this.grid.forEach((row, y) => (this.grid[y] = row.map((drawn) => (drawn === glyph ? left : drawn))));
    }
  }
}

function edited(sheet: Sheet, edit: (draft: Draft) => void): Sheet {
  const draft = new Draft(sheet);
  edit(draft);
  return draft.finish();
}

/** Ground that can be walked on goes under what stands there. Past the right or the bottom, the map grows. */
export const painted = (sheet: Sheet, tiles: readonly Point[], brush: LegendValue): Sheet =>
  edited(sheet, (draft) => {
    const paintable = tiles.filter(isPaintable);
    for (const tile of brush === 'start' || brush === 'stairs' ? paintable.slice(-1) : paintable) {
      const things = thingsOf(draft.at(tile));
      if (!isGround(brush)) draft.put(tile, [brush]);
      else if (isSolid(brush)) draft.set(tile, [brush]);
      else if (!things.some(isOpening)) draft.set(tile, cellOf(brush, things));
    }
  });

/** Takes away what stands on the tiles, and leaves their ground. */
export const erased = (sheet: Sheet, tiles: readonly Point[]): Sheet =>
  edited(sheet, (draft) => tiles.filter(isPaintable).forEach((tile) => draft.clear(tile)));

export const piecesOn = (sheet: Sheet): Piece[] => new Draft(sheet).pieces();

export const covers = ({ x, y, width, height }: Area, tile: Point): boolean =>
  tile.x >= x && tile.y >= y && tile.x < x + width && tile.y < y + height;

/** Undefined where the piece would land on another, or off the map. */
export function moved(sheet: Sheet, piece: Piece, to: Point): Sheet | undefined {
  const draft = new Draft(sheet);
  const whole = { x: 0, y: 0, ...sizeOf(sheet) };
  const tiles = tilesOfDoor({ ...piece, ...to });
  const isFree = (tile: Point) => covers(piece, tile) || (covers(whole, tile) && thingsOf(draft.at(tile)).length === 0);
  if (!tiles.every(isFree)) return undefined;
  if (to.x === piece.x && to.y === piece.y) return sheet;
  for (const tile of tilesOfDoor(piece)) draft.clear(tile);
  for (const tile of tiles) draft.put(tile, piece.things);
  return draft.finish();
}
