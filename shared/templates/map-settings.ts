import validate from '../../config/schemas/level-templates.schema.json?validator';
import { entriesOf, type DocumentNode } from '../documents/nodes';
import { parseDocument } from '../documents/parse/parse-document';
import { refusalFor, Report } from '../documents/report';
import { checkSchema } from '../documents/schema/check-schema';
import type { SourceFile } from '../documents/types';
import { InputError } from '../input-error';
import type { MapSettings } from '../maps/world/draw-map';
import { checkSyntax, conditionsInMap } from './checks/conditions';
import { checkLegend } from './checks/map-block';
import { Setting } from './checks/setting';
import { checkSwitches } from './switches';
import { LEVELS_KEY, settingSchema, TEMPLATE_SCHEMA } from './template-schema';

export type { MapSettings };

/** A `map` block by itself, a level's or a drawn room's. Its value can be trusted only if the report has no error. */
export function readMapBlock(
  file: SourceFile,
  block: DocumentNode,
  { isWholeFile = false, isRoom = false } = {},
): { settings: MapSettings; report: Report } {
  const report = new Report(file);
  const path = isRoom ? ['special_rooms', 0, 'map'] : ['map'];
  const settings = checkSchema(block, { schema: TEMPLATE_SCHEMA, validate }, report, {
    at: [LEVELS_KEY, 1, ...path],
    isWholeFile,
  });
  const map = new Setting('map', block, settingSchema(path)!);
  checkLegend(map.at('legend'), report);
  checkSwitches(map, report);
  checkSyntax(conditionsInMap(map), report);
  return { settings: settings as MapSettings, report };
}

/** A file that holds what a `map` block does, such as a `legend`. Throws an `InputError` that lists its mistakes. */
export function readLegendFile(file: SourceFile): MapSettings {
  const { root, errors } = parseDocument(file);
  if (!root || errors.length > 0) throw refusalFor(`${file.path} cannot be read:`, errors);
  if (!entriesOf(root).some(({ key }) => settingSchema(['map', String(key)]))) {
    throw new InputError(`${file.path} has no legend. Put its entries under "legend:".`);
  }
  const { settings, report } = readMapBlock(file, root, { isWholeFile: true });
  if (report.diagnostics.length > 0) throw refusalFor(`${file.path} has mistakes:`, report.diagnostics);
  return settings;
}

/** The blocks of a level that concern the generator's rooms and corridors, for which a map stands in. */
export const LAYOUT_BLOCKS = [
  'parameters',
  'layout',
  'room_shapes',
  'door_overrides',
  'terrain',
  'connectivity',
  'special_rooms',
  'secret_rooms',
];

/** Whether the block is the level's map, or one that the map makes idle. */
export const isSettledByMap = ({ map }: { map?: MapSettings }, block: unknown): boolean =>
  map !== undefined && (block === 'map' || LAYOUT_BLOCKS.includes(String(block)));
