// The classes and properties in the maps that Portcullis exports. Writers take them from here, and readers need no
// legend for them.
import { ENTITY_KINDS, type DoorData, type EntityData, type EntityKind } from '../../floor/floor-data';
import type { FloorPlan, LinkData, Point, RoomData } from '../../floor/floor-data';
import type { Fields, Label, Mark } from '../drawing/drawing';
import type { DoorLegend } from './legend';
import { roleOf, type Role } from './role';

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
  const { id, x, y, width, height, style, locked, keyTag, secret, searchDc, puzzleId } = door;
  const { consumesKey, leverId, oneWay, shortcut } = door;
  const rules = { consumesKey, leverId, oneWay, shortcut };
  const properties = { doorId: id, keyTag, locked, puzzleId, searchDc, secret, style, ...rules };
  return { class: 'door', name: style, x, y, width, height, properties };
}

export function entityMarker({ id, kind, type, x, y, grants }: EntityData): Marker {
  return { class: kind, name: type, x, y, properties: { entityId: id, [typeProperty(kind)]: type, grants } };
}

export function linkMarker({ from, to }: LinkData): Marker {
  return { class: 'link', name: '', x: from.x, y: from.y, properties: { toX: to.x, toY: to.y } };
}

export function endMarker(end: 'start' | 'stairs', { x, y }: Point): Marker {
  return { class: end, name: end, x, y, properties: {} };
}

/** One for each run of a terrain along a row. */
export function terrainMarkers({ tiles, terrain = [], terrainTypes = {} }: FloorPlan): Marker[] {
  return terrain.flatMap((row, y) => {
    const runs: Marker[] = [];
    for (let x = 0; x < row.length; x++) {
      const name = terrainTypes[row[x]!];
      if (name === undefined) continue;
      const continues = row[x] === row[x - 1] && tiles[y]![x] === tiles[y]![x - 1];
      if (continues) runs.at(-1)!.width!++;
      else
        runs.push({
          class: 'terrain',
          name,
          x,
          y,
          width: 1,
          properties: { terrain: name, walkable: tiles[y]![x] === '.' },
        });
    }
    return runs;
  });
}

/** For the map itself, or for its one LDtk level. */
export function floorProperties({ level, seed, diagonal, carriedIn, mayCarryIn }: FloorPlan): Properties {
  return {
    level,
    seed,
    diagonal,
    carriedIn: carriedIn && JSON.stringify(carriedIn),
    mayCarryIn: mayCarryIn && JSON.stringify(mayCarryIn),
  };
}

function carriedFrom(text: unknown): Record<string, number> | undefined {
  if (typeof text !== 'string') return undefined;
  try {
    const entries = Object.entries(JSON.parse(text) as object);
    const counts = entries.filter(([, count]) => Number.isSafeInteger(count) && count > 0);
    return counts.length > 0 ? Object.fromEntries(counts) : undefined;
  } catch {
    // Another game's property of the same name.
    return undefined;
  }
}

export function readFloorProperties(
  fields: Fields,
): Partial<Pick<FloorPlan, 'level' | 'seed' | 'diagonal' | 'carriedIn' | 'mayCarryIn'>> {
  const [level, seed] = [fields.get('level'), fields.get('seed')];
  return {
    level: typeof level === 'number' && Number.isSafeInteger(level) && level >= 0 ? level : undefined,
    seed: (typeof seed === 'string' && seed) || undefined,
    diagonal: fields.get('diagonal') === true || undefined,
    carriedIn: carriedFrom(fields.get('carriedIn')),
    mayCarryIn: carriedFrom(fields.get('mayCarryIn')),
  };
}

/** Unticking `locked` or `secret` in the editor switches the rule off. */
const doorLegend = (fields: Fields): DoorLegend => ({
  style: '$style',
  key_tag: fields.get('locked') === false ? undefined : fields.get('keyTag') ? '$keyTag' : '$locked',
  consumes_key: '$consumesKey',
  search_dc: fields.get('secret') === false ? undefined : fields.has('searchDc') ? '$searchDc' : '$secret',
  puzzle: '$puzzleId',
  lever: '$leverId',
  one_way: '$oneWay',
  shortcut: '$shortcut',
});

const PLAIN_CLASSES = ['wall', 'floor', 'start', 'stairs', 'doorway'] as const;
const OWN_CLASSES = new Set<string>([...PLAIN_CLASSES, ...ENTITY_KINDS, 'door', 'link', 'terrain', 'room']);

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
export function ownRole(className: string, { labels, fields }: Mark): Role {
  const text = (field: string) => {
    const value = fields.get(field);
    return typeof value === 'string' && value !== '' ? value : undefined;
  };
  const name = labels.find(({ kind }) => kind === 'name')?.name ?? className;
  const kind = ENTITY_KINDS.find((candidate) => candidate === className);
  if (kind) {
    const grants = kind === 'puzzle' ? text('grants') : undefined;
    return { is: 'entity', kind, type: text(typeProperty(kind)) ?? name, grants };
  }
  const [x, y] = [fields.get('toX'), fields.get('toY')];
  switch (className) {
    case ART_LAYER:
      return { is: 'nothing' };
    case 'door':
      return roleOf({ door: doorLegend(fields) }, fields);
    case 'link':
      return typeof x === 'number' && typeof y === 'number' ? { is: 'link-to', to: [{ x, y }] } : { is: 'link', name };
    case 'terrain':
      return { is: 'terrain', name: text('terrain') ?? name, walkable: fields.get('walkable') !== false };
    case 'room':
      return { is: 'room', special: text('special'), secret: fields.get('secretRoom') === true || undefined };
    default:
      return { is: PLAIN_CLASSES.find((plain) => plain === className)! };
  }
}
