// What an LDtk level has thousands of. As objects for `JSON.stringify`, they would take most of `verify`'s time.
import type { Marker, Properties } from '../../maps/legend/vocabulary';
import { ROCK } from '../../picture/floor/terrain';
import type { AreaSheet } from './area-sheets';
import { listJson } from './json-text';
import { ENTITY_COLOUR, tileRectangle, WALL_VALUE, type Definitions, type FieldDefinition } from './ldtk-definitions';
import { onceATileset, type MapObject, type Sheet } from './map-sheet';

export type Instance = Marker & Partial<MapObject>;

const MOST_VALUES_KEPT = 256;

const writtenFields = new WeakMap<FieldDefinition, Map<Properties[string], string>>();

/** LDtk itself reads `realEditorValues`, and importers read `__value`. */
const fieldInstance = ({ identifier, __type, uid }: FieldDefinition, value: Properties[string]) => ({
  __identifier: identifier,
  __type,
  __value: value ?? (__type === 'Bool' ? false : null),
  __tile: null,
  defUid: uid,
  realEditorValues: value === undefined ? [] : [{ id: `V_${__type}`, params: [value] }],
});

function fieldJson(definition: FieldDefinition, value: Properties[string]): string {
  let written = writtenFields.get(definition);
  if (!written || written.size > MOST_VALUES_KEPT) writtenFields.set(definition, (written = new Map()));
  let json = written.get(value);
  if (!json) written.set(value, (json = JSON.stringify(fieldInstance(definition, value))));
  return json;
}

export const fieldsJson = (definitions: FieldDefinition[], properties: Properties): string =>
  listJson(definitions.map((definition) => fieldJson(definition, properties[definition.identifier])));

export function entityJson({ atlas, corner }: AreaSheet, defs: Definitions, object: Instance, iid: string): string {
  const { x, y, width = 1, height = 1, shown } = object;
  const size = atlas.tileSize;
  const { identifier, uid, fieldDefs } = defs.entities.find((entity) => entity.identifier === object.class)!;
  const tile = shown?.at(-1)?.tile;
  const picture = tile === undefined ? 'null' : JSON.stringify(tileRectangle(atlas, defs.tilesets[0]!.uid, tile));
  return (
    `{"__identifier":"${identifier}","iid":"${iid}","defUid":${uid},"__grid":[${x},${y}],"__pivot":[0,0],"__tags":[],` +
    `"__tile":${picture},"__smartColor":"${ENTITY_COLOUR}","__worldX":${(corner.x + x) * size},` +
    `"__worldY":${(corner.y + y) * size},"px":[${x * size},${y * size}],"width":${width * size},` +
    `"height":${height * size},"fieldInstances":${fieldsJson(fieldDefs, object.properties)}}`
  );
}

/** For each tile of the atlas, the fields that say which it is. */
const tileFields = onceATileset(({ atlas }) =>
  atlas.tiles.map((_, tile) => JSON.stringify({ src: atlas.cornerOf(tile), f: 0, t: tile }).slice(1, -1)),
);

/** Plain rock is left to the level's background. */
export function gridTilesJson(sheet: Sheet): string {
  const { width, height, ground } = sheet;
  const size = sheet.atlas.tileSize;
  const fields = tileFields(sheet);
  const rows: string[] = [];
  for (let y = 0, at = 0; y < height; y++) {
    const row: string[] = [];
    const down = `,${y * size}],`;
    for (let x = 0; x < width; x++, at++) {
      const tile = ground[at]!;
      if (tile !== ROCK) row.push(`{"px":[${x * size}${down}${fields[tile]},"d":[${at}],"a":1}`);
    }
    if (row.length > 0) rows.push(row.join());
  }
  return listJson(rows);
}

export function collisionsJson({ tiles }: Sheet): string {
  const values: number[] = [];
  for (const row of tiles) for (let x = 0; x < row.length; x++) values.push(row[x] === '#' ? WALL_VALUE : 0);
  return JSON.stringify(values);
}
