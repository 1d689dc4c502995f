// The classes and properties in the maps that Portcullis exports. Writers take them from here, and readers need no
// legend for them.
import { ENTITY_KINDS, type DoorData, type EntityData, type EntityKind } from '../../floor/floor-data';
import type { BlockedStep, FloorPlan, LinkData, Point, RoomData, Switches } from '../../floor/floor-data';
import { DOOR_FIELDS } from '../../floor/mechanics/doors';
import { THING_FIELDS } from '../../floor/mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from '../../floor/mechanics/ways';
import { InputError } from '../../input-error';
import type { Fields, Label, Mark } from '../drawing/drawing';
import type { DoorLegend } from './legend';
import { linkRule, roleOf, terrainRole, thingRule, type Role } from './role';
import { Settings } from './settings';
import { propertiesOf, readingProperties } from './written-rules';

export type Properties = Record<string, string | number | boolean | undefined>;

/** An object of an exported map, in tiles. A property that is undefined is left out. */
export interface Marker extends Point {
  class: string;
  name: string;
  width?: number;
  height?: number;
  properties: Properties;
}

export const BUILT_IN_TILESET = 'portcullis';
/** The layer of an LDtk export that only shows the floor. Its IntGrid says where the walls are. */
export const ART_LAYER = 'Portcullis_art';
/** Release 1.0 gave the tiles of its tileset no class. It begins with rock, then ground, then walls. */
const BUILT_IN_TILES = { ground: 64, walls: 46 };

export function builtInTileClass(tileset: string | undefined, id: number): string | undefined {
  if (tileset !== BUILT_IN_TILESET || id > BUILT_IN_TILES.ground + BUILT_IN_TILES.walls) return undefined;
  return id >= 1 && id <= BUILT_IN_TILES.ground ? 'floor' : 'wall';
}

export const typeProperty = (kind: EntityKind) =>
  kind === 'key' ? 'keyTag' : kind === 'puzzle' ? 'puzzleId' : 'entityType';

export function roomMarker({ id, x, y, width, height, special, secret }: RoomData): Marker {
  const properties = { roomId: id, secretRoom: secret, special };
  return { class: 'room', name: special ?? '', x, y, width, height, properties };
}

export function doorMarker(door: DoorData): Marker {
  const { id, x, y, width, height, style, locked, secret } = door;
  const properties = { doorId: id, locked, secret, style, ...propertiesOf(DOOR_FIELDS, door) };
  return { class: 'door', name: style, x, y, width, height, properties };
}

export function entityMarker(entity: EntityData): Marker {
  const { id, kind, type, x, y } = entity;
  const properties = { entityId: id, [typeProperty(kind)]: type, ...propertiesOf(THING_FIELDS, entity) };
  return { class: kind, name: type, x, y, properties };
}

export function linkMarker(link: LinkData): Marker {
  const { from, to } = link;
  const properties = { toX: to.x, toY: to.y, ...propertiesOf(LINK_FIELDS, link) };
  return { class: 'link', name: '', x: from.x, y: from.y, properties };
}

export function blockedStepMarker({ x, y, heading }: BlockedStep): Marker {
  return { class: 'blocked_step', name: '', x, y, properties: { heading } };
}

export function endMarker(end: 'start' | 'stairs', { x, y }: Point): Marker {
  return { class: end, name: end, x, y, properties: {} };
}

/** One for each run of a terrain along a row. */
export function terrainMarkers({ tiles, terrain = [], terrainTypes = {}, terrainRules = {} }: FloorPlan): Marker[] {
  const rules = new Map(Object.entries(terrainRules).map(([name, rule]) => [name, propertiesOf(TERRAIN_FIELDS, rule)]));
  return terrain.flatMap((row, y) => {
    const runs: Marker[] = [];
    for (let x = 0; x < row.length; x++) {
      const name = terrainTypes[row[x]!];
      if (name === undefined) continue;
      const walkable = tiles[y]![x] === '.';
      const continues = row[x] === row[x - 1] && tiles[y]![x] === tiles[y]![x - 1];
      if (continues) runs.at(-1)!.width!++;
      else
        runs.push({
          class: 'terrain',
          name,
          x,
          y,
          width: 1,
          properties: { terrain: name, walkable, ...(walkable && rules.get(name)) },
        });
    }
    return runs;
  });
}

const DOOR_PROPERTIES = readingProperties(DOOR_FIELDS);

/** Unticking `locked` or `secret` in the editor switches the rule off. */
const doorLegend = (fields: Fields): DoorLegend => ({
  ...DOOR_PROPERTIES,
  style: '$style',
  key_tag: fields.get('locked') === false ? undefined : fields.get('keyTag') ? '$keyTag' : '$locked',
  search_dc: fields.get('secret') === false ? undefined : fields.has('searchDc') ? '$searchDc' : '$secret',
});

const PLAIN_CLASSES = ['wall', 'floor', 'start', 'stairs', 'doorway'] as const;
const OWN_CLASSES = new Set<string>([
  ...PLAIN_CLASSES,
  ...ENTITY_KINDS,
  'door',
  'link',
  'terrain',
  'room',
  'blocked_step',
]);

/** Our own door has an id, or only properties that we read. Any other is a game's, whose lock must not be lost. */
function isForeignDoor(fields: Fields): boolean {
  if (fields.has('doorId')) return false;
  const known = [...Object.values(doorLegend(fields)), '$keyTag', '$locked', '$searchDc', '$secret'];
  return [...fields].some(([name, value]) => value !== '' && value !== false && !known.includes(`$${name}`));
}

/** The class by which a mark needs no legend, if it has one. */
export function ownClassOf({ labels, fields }: Mark): string | undefined {
  const isOwn = ({ name, kind }: Label) =>
    kind === 'layer' ? name === ART_LAYER : ['class', 'entity', 'value'].includes(kind) && OWN_CLASSES.has(name);
  const name = labels.find(isOwn)?.name;
  return name === 'door' && isForeignDoor(fields) ? undefined : name;
}

/** For what `ownClassOf` gives. An object that lacks the property for its type goes by its name. */
export function ownRole(className: string, { labels, fields }: Mark, switches?: Switches): Role {
  const read = new Settings(fields, switches);
  const text = (field: string) => {
    const value = fields.get(field);
    return typeof value === 'string' && value !== '' ? value : undefined;
  };
  const name = labels.find(({ kind }) => kind === 'name')?.name ?? className;
  const kind = ENTITY_KINDS.find((candidate) => candidate === className);
  if (kind) {
    const rule = thingRule(kind, readingProperties(THING_FIELDS), read);
    return { is: 'entity', kind, type: text(typeProperty(kind)) ?? name, rule };
  }
  const [x, y] = [fields.get('toX'), fields.get('toY')];
  switch (className) {
    case ART_LAYER:
      return { is: 'nothing' };
    case 'door':
      return roleOf({ door: doorLegend(fields) }, fields, switches);
    case 'link': {
      const rule = linkRule(readingProperties(LINK_FIELDS), read);
      const isOneWay = typeof x === 'number' && typeof y === 'number';
      return isOneWay ? { is: 'link-to', to: [{ x, y }], area: text('toArea'), rule } : { is: 'link', name, rule };
    }
    case 'terrain': {
      const walkable = fields.get('walkable') !== false;
      return terrainRole(text('terrain') ?? name, { ...readingProperties(TERRAIN_FIELDS), walkable }, read);
    }
    case 'blocked_step': {
      const heading = read.heading('$heading');
      if (!heading) throw new InputError('A blocked_step needs a heading: n, e, s or w.');
      return { is: 'blocked-step', heading };
    }
    case 'room':
      return { is: 'room', special: text('special'), secret: fields.get('secretRoom') === true || undefined };
    default:
      return { is: PLAIN_CLASSES.find((plain) => plain === className)! };
  }
}
