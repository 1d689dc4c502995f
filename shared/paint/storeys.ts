// The areas of a sheet. A map that is no world is one area, which has no name.
import type { Place } from '../floor/areas';
import { samePoint } from '../floor/rules/directions';
import type { LegendValue, WrittenPlace } from '../maps/legend/legend';
import { RISES } from '../maps/legend/destinations';
import { blockOf, type Sheet, type Storey } from './sheet';

/** From the bottom up. */
export const storeysOf = ({ below = [], area, rows, above = [] }: Sheet): Storey[] => [
  ...below,
  { area, rows },
  ...above,
];

export const areaNamesOf = (sheet: Sheet): string[] => storeysOf(sheet).flatMap(({ area }) => area ?? []);

/** With `area` as the one that is painted, or the top one if there is none of that name. */
export function withStoreys(sheet: Omit<Sheet, 'rows'>, storeys: Storey[], area = sheet.area): Sheet {
  const found = storeys.findIndex((storey) => storey.area === area);
  const index = found < 0 ? storeys.length - 1 : found;
  const own = storeys[index]!;
  if (own.area === undefined) return { ...sheet, rows: own.rows };
  return { ...sheet, ...own, below: storeys.slice(0, index), above: storeys.slice(index + 1) };
}

export const onArea = (sheet: Sheet, area: string | undefined): Sheet => withStoreys(sheet, storeysOf(sheet), area);

export const samePlace = (a: Place, b: Place): boolean => a.area === b.area && samePoint(a, b);

export function readPlace(written: WrittenPlace): Place {
  const [x, y] = written.slice(-2).map(Number) as [number, number];
  return { area: written.length > 2 ? String(written[0]) : undefined, x, y };
}

export const writePlace = ({ area, x, y }: Place): WrittenPlace => (area === undefined ? [x, y] : [area, x, y]);

/** The area that a link's `area` means, from the one that it lies in. */
function areaMeant(names: string[], word: string | undefined, from: Place): string | undefined {
  const rise = word === undefined ? undefined : RISES.get(word);
  return rise ? (names[names.indexOf(from.area!) + rise] ?? word) : (word ?? from.area);
}

/** Where a one-way link leads. Undefined for anything else. */
export function targetOf(names: string[], value: LegendValue, from: Place): Place | undefined {
  const { link } = blockOf(value);
  if (typeof link !== 'object') return undefined;
  const [x, y] = link.to ?? [from.x, from.y];
  return typeof x === 'number' && typeof y === 'number' ? { area: areaMeant(names, link.area, from), x, y } : undefined;
}

/** A link that names no tile, and so leads to its own in the other area, as a pit does. */
export function isPlumb(value: LegendValue): boolean {
  const { link } = blockOf(value);
  return typeof link === 'object' && link.to === undefined;
}

/** The link, leading to `to` and saying no more than it must. `above` and `below` stay while they are true. */
export function aimedAt(names: string[], value: LegendValue, from: Place, to: Place): LegendValue {
  const block = blockOf(value);
  const tile = [to.x, to.y];
  if (to.area === from.area) return { ...block, link: { to: tile } };
  const word = typeof block.link === 'object' ? block.link.area : undefined;
  const area = areaMeant(names, word, from) === to.area ? word : to.area;
  return { ...block, link: samePoint(from, to) ? { area } : { area, to: tile } };
}
