// The single things on a sheet: finding them, dragging them and changing their settings.
import { isWithin } from '../floor/areas';
import type { Point } from '../floor/floor-data';
import { samePoint } from '../floor/rules/directions';
import { tilesOfDoor } from '../floor/rules/lookup';
import { rectanglesOf } from '../maps/drawing/cover';
import type { Area } from '../maps/drawing/drawing';
import type { LegendValue } from '../maps/legend/legend';
import { Draft, edited } from './draft';
import { blockOf, cellOfGlyph, ENDS, isOpening, isAlike, sizeOf, thingsOf, type Cell, type Sheet } from './sheet';
import { aimedAt, isPlumb, readPlace, targetOf } from './storeys';

/** What can be picked up: a door of any size, or all that stands on one tile. */
export interface Piece extends Area {
  things: Cell;
}

/** Those of the area that is being painted. */
export function piecesOn(sheet: Sheet): Piece[] {
  const draft = new Draft(sheet);
  const { width } = sizeOf(sheet);
  const drawn = new Map<string, number[]>();
  for (const glyph of new Set(sheet.rows.join('')))
    if (thingsOf(cellOfGlyph(sheet.legend, glyph)).length > 0) drawn.set(glyph, []);
  sheet.rows.forEach((row, y) => Array.from(row).forEach((glyph, x) => drawn.get(glyph)?.push(y * width + x)));
  const single = (x: number, y: number): Area => ({ x, y, width: 1, height: 1 });
  const areas = [...drawn].flatMap(([glyph, tiles]) =>
    cellOfGlyph(sheet.legend, glyph).some(isOpening)
      ? rectanglesOf(tiles, width)
      : tiles.map((tile) => single(tile % width, Math.floor(tile / width))),
  );
  for (const { area, x, y } of ENDS.flatMap((end) => (sheet[end] ? draft.placeOf(readPlace(sheet[end])) : []))) {
    if (area === sheet.area && !areas.some((one) => one.x === x && one.y === y)) areas.push(single(x, y));
  }
  return areas.map((area) => ({ ...area, things: thingsOf(draft.at(area)) }));
}

export const pieceAt = (pieces: readonly Piece[], tile: Point): Piece | undefined =>
  pieces.find((piece) => isWithin(piece, tile));

/** Undefined where the piece would land on another, or off the map. A link still leads where it did, and a pit straight down. */
export function moved(sheet: Sheet, piece: Piece, to: Point): Sheet | undefined {
  const draft = new Draft(sheet);
  const whole = { x: 0, y: 0, ...sizeOf(sheet) };
  const tiles = tilesOfDoor({ ...piece, ...to });
  const isFree = (tile: Point) =>
    isWithin(piece, tile) || (isWithin(whole, tile) && thingsOf(draft.at(tile)).length === 0);
  if (!tiles.every(isFree)) return undefined;
  if (samePoint(to, piece)) return sheet;
  for (const tile of tilesOfDoor(piece)) draft.clear(tile);
  for (const tile of tiles) draft.put(tile, piece.things);
  draft.revise(to, (value) => {
    const target = isPlumb(value) ? undefined : targetOf(draft.areaNames, value, draft.placeOf(piece));
    return target ? aimedAt(draft.areaNames, value, draft.placeOf(to), target) : value;
  });
  return draft.finish();
}

/** A terrain's rule is that of all its tiles, and a two-way link's is that of both its ends. */
const isOneEverywhere = (value: LegendValue): boolean =>
  blockOf(value).terrain !== undefined || typeof blockOf(value).link === 'string';

/** Gives one of the values in `box` other settings. */
export const revised = (sheet: Sheet, box: Area, before: LegendValue, after: LegendValue): Sheet =>
  edited(sheet, (draft) => {
    const isIt = (value: LegendValue) => isAlike(value, before);
    for (const tile of isOneEverywhere(before) ? draft.placesOf(isIt) : tilesOfDoor(box))
      draft.revise(tile, (value) => (isIt(value) ? after : value));
  });
