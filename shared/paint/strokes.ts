// What the brush and the eraser make of a sheet.
import type { Point } from '../floor/floor-data';
import type { LegendValue } from '../maps/legend/legend';
import { edited, isPaintable } from './draft';
import { blockOf, cellOf, isGround, isOpening, isSolid, thingsOf, type Sheet } from './sheet';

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

/** Takes away what stands on the tiles, and leaves their ground. A two-way link loses both its ends. */
export const erased = (sheet: Sheet, tiles: readonly Point[]): Sheet =>
  edited(sheet, (draft) => {
    const paintable = tiles.filter(isPaintable);
    const links = new Set(paintable.flatMap((tile) => draft.at(tile)).map((value) => blockOf(value).link));
    const isEnd = (value: LegendValue) => typeof blockOf(value).link === 'string' && links.has(blockOf(value).link);
    for (const end of draft.placesOf(isEnd)) draft.revise(end, (value) => (isEnd(value) ? undefined : value));
    for (const tile of paintable) draft.clear(tile);
  });
