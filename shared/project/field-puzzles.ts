import { puzzlesOn } from '../floor/floor-puzzles';
import { fieldNamedBy } from '../maps/legend/settings';
import type { MapSettings } from '../templates/map-settings';
import type { KeptMap } from './project-maps';

/** Stands in for each id that a legend spells out. */
const SPELT_OUT = '(legend)';

/** The puzzles that a map file names in its own fields, whether or not its legend names them too. */
export function puzzlesInFields(settings: MapSettings, read: (as: MapSettings) => KeptMap): string[] {
  if ([settings, ...Object.values(settings.areas ?? {})].every(({ file }) => file === undefined)) return [];
  const masked = JSON.stringify(settings, function (this: unknown, key, value: unknown) {
    const isId = key === 'puzzle' && this !== settings.legend && typeof value === 'string' && !fieldNamedBy(value);
    return isId ? SPELT_OUT : value;
  });
  const { map, sketch } = read(JSON.parse(masked) as MapSettings);
  const plan = map?.plan ?? sketch;
  return plan ? [...new Set(puzzlesOn(plan))].filter((id) => id !== SPELT_OUT) : [];
}
