// What the palette offers.
import { capitalised } from '../../../shared/documents/wording';
import type { Heading } from '../../../shared/floor/floor-data';
import { DEFAULT_SEARCH_DC } from '../../../shared/floor/read-floor';
import { keyName, leverName } from '../../../shared/floor/mechanics/names';
import type { Legend, LegendValue } from '../../../shared/maps/legend/legend';
import { interpretSheet } from '../../../shared/paint/read-sheet';
import { blockOf, cellKey } from '../../../shared/paint/sheet';
import { doorName } from '../floor-view/wording';

export interface Swatch {
  label: string;
  value: LegendValue;
}

/** The names that the swatches for locks, levers and one-way doors carry. */
export interface Names {
  tag: string;
  lever: string;
  heading: Heading;
}

/** The number keys choose the first of these. */
export const GROUND: Swatch[] = [
  { label: 'Floor', value: 'floor' },
  { label: 'Wall', value: 'wall' },
  { label: 'Water', value: { terrain: 'water', walkable: false } },
  { label: 'Grass', value: { terrain: 'grass' } },
  { label: 'Chasm', value: { terrain: 'chasm', walkable: false } },
  { label: 'Lava', value: { terrain: 'lava', walkable: false } },
];

export const ENDS: Swatch[] = [
  { label: 'Start', value: 'start' },
  { label: 'Stairs', value: 'stairs' },
];

export const doorSwatches = ({ heading }: Names): Swatch[] => [
  { label: 'Door', value: 'door' },
  { label: 'Doorway', value: 'doorway' },
  { label: 'Secret', value: { door: { search_dc: DEFAULT_SEARCH_DC } } },
  { label: 'One-way', value: { door: { one_way: heading } } },
];

export const lockSwatches = ({ tag }: Names): Swatch[] => [
  { label: 'Key', value: { key: tag } },
  { label: 'Lock', value: { door: { key_tag: tag } } },
];

export const leverSwatches = ({ lever }: Names): Swatch[] => [
  { label: 'Lever', value: { lever } },
  { label: 'Its door', value: { door: { lever } } },
];

export const isSameBrush = (a: LegendValue, b: LegendValue): boolean => cellKey([a]) === cellKey([b]);

/** The value alone in a scrap of corridor, read as any map is. */
export function sampleOf(value: LegendValue) {
  const x = typeof blockOf(value).link === 'object' ? { link: { to: [1, 0] } } : value;
  return interpretSheet({ rows: ['#.#', '#x#', '#.#'], legend: { x } }, false).sketch;
}

export function nameOf(value: LegendValue): string {
  if (typeof value === 'string') return capitalised(value);
  const [door] = sampleOf(value).doors;
  const { key, lever, link, terrain, puzzle, monster, item, equipment, feature, trap } = blockOf(value);
  if (door) return doorName(door);
  if (key !== undefined) return capitalised(keyName(key));
  if (lever !== undefined) return typeof lever === 'string' ? capitalised(leverName(lever)) : 'Lever';
  if (link !== undefined) return typeof link === 'string' ? `Link: ${link}` : 'One-way link';
  const name = terrain ?? puzzle ?? monster ?? item ?? equipment ?? feature ?? trap ?? 'Nothing';
  return capitalised(name.replaceAll('_', ' '));
}

/** What the map's legend has beyond the usual swatches. */
export function ownSwatches(legend: Legend, usual: Swatch[]): Swatch[] {
  const own = new Map(
    Object.values(legend)
      .flat()
      .map((value) => [cellKey([value]), value]),
  );
  for (const { value } of usual) own.delete(cellKey([value]));
  return Array.from(own.values(), (value) => ({ label: nameOf(value), value }));
}
