// What a `map` block, or one of its areas, is drawn from.
import { entriesOf } from '../../documents/nodes';
import type { Report } from '../../documents/report';
import { childSchema } from '../../documents/schema/schema';
import { listed, quoted } from '../../documents/wording';
import { RISES } from '../../maps/legend/destinations';
import { MAP_CODES } from '../map-codes';
import { TEMPLATE_SCHEMA } from '../template-schema';
import type { Setting } from './setting';

const CODE = MAP_CODES['map-setting'];

function checkOneSource(block: Setting, noun: string, report: Report): void {
  const keys = ['file', 'rows', 'areas'].filter((key) => childSchema(TEMPLATE_SCHEMA, block.schema, key));
  const [first, second] = keys.map((key) => block.at(key)).filter(({ node }) => node);
  if (!first) report.add(CODE, block.span, `${noun} needs ${listed(keys, 'or')}.`);
  else if (second) report.add(CODE, second.span, `${noun} has ${first.name} or ${second.name}, and not both.`);
}

export function checkMapSource(map: Setting, report: Report): void {
  checkOneSource(map, 'A map', report);
  const areas = map.at('areas');
  if (areas.node?.kind !== 'map') return;
  const entries = entriesOf(areas.node);
  if (entries.length === 0) report.add(CODE, areas.span, 'List at least one area, as in hall: {file: hall.tmx}.');
  for (const { key, keyNode } of entries) {
    const name = String(key);
    const area = areas.at(name);
    if (area.node?.kind === 'map') checkOneSource(area, 'An area', report);
    // JavaScript, and so a game's reading of JSON, would put numbers out of the order of the storeys.
    if (typeof key !== 'string' || /^\d*$/.test(name)) {
      report.add(CODE, keyNode.span, `An area's name is a word, such as ${quoted(`floor_${name}`)}.`);
    } else if (RISES.has(name)) {
      report.add(CODE, keyNode.span, `A link takes ${name} for the next storey, so give this area another name.`);
    }
  }
}
