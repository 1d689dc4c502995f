// Reads the map being imported, with every map that its legend leads to.
import type { Drawing } from '../../../shared/maps/drawing/drawing';
import { applyLegend } from '../../../shared/maps/legend/apply-legend';
import { areasOf, bareAreaName } from '../../../shared/maps/legend/destinations';
import { guessLegend } from '../../../shared/maps/legend/guess-legend';
import { inventoryOf, type Found } from '../../../shared/maps/legend/inventory';
import { entryIn, type Legend, type LegendValue } from '../../../shared/maps/legend/legend';
import { folderOf, isWorldFile } from '../../../shared/maps/readers/map-files';
import { areasLinkedFrom } from '../../../shared/maps/world/warps';
import type { MapSettings } from '../../../shared/templates/map-settings';
import { edited } from './roles';

/** Laid over a legend. Undefined takes a name out. */
export type LegendChanges = Record<string, LegendValue | undefined>;

interface DrawnTrial {
  drawing: Drawing;
  found: Found[];
  /** Before the changes. */
  first: Legend;
  legend?: Legend;
}

/** Each round can only add the maps behind a kind of warp that the last had not seen. */
const MOST_ROUNDS = 5;

/** A legend that is being edited, with a guess at each name that the map has gained since. */
function withGuesses(drawing: Drawing, settings: MapSettings): Legend {
  const lacking = applyLegend(drawing, settings).problems.find(({ additions }) => additions);
  return { ...settings.legend, ...(lacking?.additions?.legend as Legend | undefined) };
}

/** The legend says which maps there are, and is guessed from what they hold, so the two are settled in turns. */
export function drawTrial(
  draw: (settings: MapSettings) => Drawing,
  given: MapSettings,
  changes: LegendChanges,
): DrawnTrial {
  const filesOf = (drawing: Drawing) => JSON.stringify(areasOf(drawing).map(({ file }) => file));
  let drawing = draw(given);
  for (let round = 1; ; round++) {
    const found = inventoryOf(drawing);
    const first = given.legend ? withGuesses(drawing, given) : guessLegend(drawing, found);
    const changed = Object.entries(changes).map(
      ([name, value]) => [name, edited(entryIn(first, name), value)] as const,
    );
    const entries = Object.entries({ ...first, ...Object.fromEntries(changed) }).filter(
      ([, value]) => value !== undefined,
    );
    const legend = entries.length > 0 ? (Object.fromEntries(entries) as Legend) : undefined;
    const before = filesOf(drawing);
    drawing = draw({ ...given, legend });
    if (filesOf(drawing) === before || round === MOST_ROUNDS) return { drawing, found, first, legend };
  }
}

export interface LinkedMap {
  name: string;
  isMissing: boolean;
}

/** The maps that only links bring in, whether or not they are there or left out. */
export function linkedMapsOf(drawing: Drawing, settings: MapSettings): LinkedMap[] {
  if (drawing.format === 'ldtk' || settings.file === undefined) return [];
  const areas = areasOf(drawing);
  // A name is looked for beside the map that has the link.
  const froms = [...new Map(areas.map((area) => [folderOf(area.file), area])).values()];
  const maps = areasLinkedFrom(drawing, settings).flatMap(({ name, isIgnored }) => {
    const area = froms.map((from) => drawing.findArea?.(name, from)).find(Boolean);
    const isGiven = area && (area.name === areas[0]!.name || isWorldFile(settings.file!));
    return isGiven ? [] : { name: bareAreaName(name), isMissing: !area && !isIgnored };
  });
  return [...new Map(maps.map((map) => [map.name, map])).values()].sort((a, b) => a.name.localeCompare(b.name));
}
