// The shape of a sheet as a whole: the bounds of an area, and which areas there are.
import { inArea, isWithin, type Place } from '../floor/areas';
import type { Area } from '../maps/drawing/drawing';
import { RISES } from '../maps/legend/destinations';
import { edited } from './draft';
import { Glyphs } from './glyphs';
import { common } from './regions';
import { blankRows, blockOf, ENDS, sizeOf, type Sheet } from './sheet';
import { areaNamesOf, readPlace, storeysOf, withStoreys, writePlace } from './storeys';

/** Grows or crops the area to this box. Every link still ends where it did, unless that tile is cut off. */
export function reframed(sheet: Sheet, box: Area): Sheet {
  const moves = (place: Place): Place | undefined => {
    if (place.area !== sheet.area) return place;
    return isWithin(box, place) ? { area: place.area, ...inArea(box, place) } : undefined;
  };
  const rooms = sheet.rooms?.flatMap((room) => {
    if (room.area !== sheet.area) return room;
    const kept = common(room, box);
    return kept ? { ...room, ...kept, ...inArea(box, kept) } : [];
  });
  const framed = edited(sheet, (draft) => {
    draft.reaim(moves);
    draft.moveGivenEnds(moves);
    draft.frame(box);
  });
  return { ...framed, rooms };
}

/** Why an area cannot be called so, beside these others. */
export function refuseAreaName(name: string, others: readonly string[]): string | undefined {
  if (/^\d*$|^\$|^__proto__$/.test(name)) return 'An area’s name is a word, such as cellar.';
  if (RISES.has(name)) return `A link takes "${name}" for the next storey, so choose another name.`;
  return others.some((other) => other.toLowerCase() === name.toLowerCase()) ? 'That name is taken.' : undefined;
}

/** Links, rooms and ends that name the area follow. It also gives a map that is no world its first name. */
export function renamed(sheet: Sheet, name: string): Sheet {
  const rename = <Named extends { area?: string }>(named: Named): Named =>
    named.area === sheet.area ? { ...named, area: name } : named;
  const linked = edited(sheet, (draft) => {
    const namesIt = (value: Parameters<typeof blockOf>[0]) => {
      const { link } = blockOf(value);
      return typeof link === 'object' && link.area !== undefined && link.area === sheet.area ? link : undefined;
    };
    for (const place of draft.placesOf((value) => namesIt(value) !== undefined))
      draft.revise(place, (value) => (namesIt(value) ? { ...blockOf(value), link: rename(namesIt(value)!) } : value));
  });
  const [start, stairs] = ENDS.map((end) => linked[end] && writePlace(rename(readPlace(linked[end]))));
  return withStoreys(
    { ...linked, start, stairs, rooms: sheet.rooms?.map(rename) },
    storeysOf(linked).map(rename),
    name,
  );
}

/** Adds an empty area of the same size directly over or under this one, and turns to it. */
export function withArea(sheet: Sheet, name: string, side: 'above' | 'below'): Sheet {
  const storeys = storeysOf(sheet);
  const glyphs = new Glyphs(
    sheet.legend,
    storeys.flatMap(({ rows }) => rows),
    !sheet.sharesLegend,
  );
  const { width, height } = sizeOf(sheet);
  const rows = blankRows(width, height, glyphs.for(['wall']), glyphs.for(['floor']));
  const index = areaNamesOf(sheet).indexOf(sheet.area!) + Number(side === 'above');
  return withStoreys({ ...sheet, legend: glyphs.legend }, storeys.toSpliced(index, 0, { area: name, rows }), name);
}

/** Changes places with the next area up, for 1, or down, for -1. */
export function reordered(sheet: Sheet, by: 1 | -1): Sheet {
  const storeys = storeysOf(sheet);
  const index = areaNamesOf(sheet).indexOf(sheet.area!);
  const other = storeys[index + by];
  return other ? withStoreys(sheet, storeys.with(index + by, storeys[index]!).with(index, other)) : sheet;
}

/** The links that lead into the area go with it. */
export function withoutArea(sheet: Sheet): Sheet {
  const isKept = ({ area }: { area?: string }) => area !== sheet.area;
  const unlinked = edited(sheet, (draft) => {
    const moves = (place: Place) => (isKept(place) ? place : undefined);
    draft.reaim(moves);
    draft.moveGivenEnds(moves);
  });
  const next = sheet.below?.at(-1) ?? sheet.above?.[0];
  return next
    ? withStoreys({ ...unlinked, rooms: sheet.rooms?.filter(isKept) }, storeysOf(unlinked).filter(isKept), next.area)
    : sheet;
}
