// Terrain that asks for something, ledges and fences.
import { capitalised, spoken } from '../../../shared/documents/wording';
import type { Point } from '../../../shared/floor/floor-data';
import { TERRAIN_FIELDS } from '../../../shared/floor/mechanics/ways';
import { beside, DIRECTION_NAMES, HEADINGS, opposite } from '../../../shared/floor/rules/directions';
import { lookupOf } from '../../../shared/floor/rules/lookup';
import { guardedTerrainAt } from '../../../shared/floor/terrain';
import { askingOf } from '../../../shared/picture/floor/signs';
import type { Preview } from '../floor-view/preview/preview';
import { fieldFacts, sourcesOf } from './condition-facts';
import type { Explanation, Fact } from './fact';

function edgeFacts({ floor }: Preview, tile: Point): Fact[] {
  const lookup = lookupOf(floor);
  return HEADINGS.flatMap((heading) => {
    const across = beside(tile, heading);
    const [out, back] = [lookup.isBlocked(tile, heading), lookup.isBlocked(across, opposite(heading))];
    if (!lookup.isFloor(across) || (!out && !back)) return [];
    const side = `On the ${DIRECTION_NAMES[heading]} side`;
    if (out && back) return { label: 'Fence', text: `${side}, crossed neither way` };
    return {
      label: 'Ledge',
      text: `${side}, crossed only heading ${DIRECTION_NAMES[out ? opposite(heading) : heading]}`,
    };
  });
}

/** What the tile itself asks, whatever stands on it. */
export function explainGround(preview: Preview, tile: Point): Explanation {
  const { floor, looks } = preview;
  const name = guardedTerrainAt(floor, tile);
  const rule = name === undefined ? {} : floor.terrainRules![name]!;
  const edges = edgeFacts(preview, tile);
  const edge = edges[0]?.label === 'Fence' ? 'fence' : 'ledge';
  return {
    title: capitalised(spoken(name ?? edge)),
    sprite: rule.while ? { kind: 'sign', asking: askingOf(floor, rule.while, looks) } : { kind: edge, heading: 'n' },
    path: [preview.insight.patches ? 'map' : 'parameters'],
    facts: [...fieldFacts(floor, TERRAIN_FIELDS, rule), ...edges],
    linked: sourcesOf(floor, rule.while),
  };
}
