// What one mark means, once its legend entry has read its fields.
import { listed, quoted } from '../../documents/wording';
import { ENTITY_KINDS, type DoorRule, type EntityKind, type Heading, type Switches } from '../../floor/floor-data';
import { DOOR_FIELDS } from '../../floor/mechanics/doors';
import { THING_FIELDS, thingRuleOf, type ThingRule } from '../../floor/mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS, type LinkRule, type TerrainRule } from '../../floor/mechanics/ways';
import { unlessEmpty } from '../../floor/read-floor';
import { InputError } from '../../input-error';
import type { Fields } from '../drawing/drawing';
import {
  WAY_BACK,
  type DoorLegend,
  type LegendBlock,
  type LegendEntry,
  type LegendValue,
  type LinkLegend,
} from './legend';
import { Settings, type Target } from './settings';

export type Role =
  | { is: 'wall' | 'floor' | 'start' | 'stairs' | 'doorway' | 'nothing' }
  | { is: 'door'; door: DoorRule & { style?: string }; isDeep?: boolean }
  | { is: 'entity'; kind: EntityKind; type: string; rule?: ThingRule }
  | { is: 'wired-lever'; opens: Target[]; rule?: ThingRule }
  | { is: 'link'; name: string; rule?: LinkRule }
  | { is: 'link-to'; to: Target[]; area?: string; pixels?: boolean; isSpeltOut?: boolean; rule?: LinkRule }
  | { is: 'terrain'; name: string; walkable: boolean; rule?: TerrainRule }
  | { is: 'steps'; enter?: Heading[]; leave?: Heading[] }
  | { is: 'blocked-step'; heading: Heading }
  | { is: 'room'; special?: string; secret?: boolean };

function doorRole(written: DoorLegend, read: Settings): Role {
  const door = { style: read.text(written.style), ...read.values(DOOR_FIELDS, written) };
  return { is: 'door', door, isDeep: written.deep };
}

export const thingRule = (kind: EntityKind, block: LegendBlock, read: Settings): ThingRule | undefined =>
  unlessEmpty(thingRuleOf({ kind, ...read.values(THING_FIELDS, block) }));

export const linkRule = (block: LegendBlock, read: Settings): LinkRule | undefined =>
  unlessEmpty(read.values(LINK_FIELDS, block));

function linkRole(link: LinkLegend, block: LegendBlock, read: Settings): Role {
  const [to, area] = [read.targets(link.to), read.text(link.area)];
  if (area !== undefined && link.to !== undefined && to.length === 0) {
    throw new InputError(
      `This link leads to ${quoted(area)}, but nothing is in ${listed([link.to].flat().map(String))}.`,
    );
  }
  // Where its area is empty, an object leads to no other map.
  if (link.area !== undefined && area === undefined && link.to === WAY_BACK) return { is: 'nothing' };
  const isSpeltOut = typeof link.to === 'object' && link.to.every((part) => typeof part === 'number');
  return { is: 'link-to', to, area, pixels: link.pixels, isSpeltOut, rule: linkRule(block, read) };
}

export function terrainRole(name: string, block: LegendBlock, read: Settings): Role {
  const [walkable, rule] = [read.flag(block.walkable ?? true), unlessEmpty(read.values(TERRAIN_FIELDS, block))];
  if (rule && !walkable) throw new InputError('A terrain that is not walkable is never entered, whatever while says.');
  return { is: 'terrain', name, walkable, rule };
}

function blockRole(block: LegendBlock, read: Settings): Role | undefined {
  const { door, lever, link, terrain, enter, leave } = block;
  if (door !== undefined) return doorRole(door ?? {}, read);
  if (lever && typeof lever === 'object')
    return { is: 'wired-lever', opens: read.targets(lever.opens), rule: thingRule('lever', block, read) };
  if (link && typeof link === 'object') return linkRole(link, block, read);
  if (enter ?? leave) return { is: 'steps', enter: read.headings(enter), leave: read.headings(leave) };
  const name = read.text(link ?? terrain);
  if (name !== undefined)
    return link ? { is: 'link', name, rule: linkRule(block, read) } : terrainRole(name, block, read);

  const kind = ENTITY_KINDS.find((candidate) => block[candidate] !== undefined);
  const type = kind && read.text(block[kind] as string);
  return kind && type !== undefined ? { is: 'entity', kind, type, rule: thingRule(kind, block, read) } : undefined;
}

/** Throws an `InputError` for a field whose value does not suit its setting. */
export function roleOf(value: LegendValue, fields: Fields, switches?: Switches): Role {
  if (value === 'door') return { is: 'door', door: {} };
  if (value === 'ignore') return { is: 'nothing' };
  return typeof value === 'string'
    ? { is: value }
    : (blockRole(value, new Settings(fields, switches)) ?? { is: 'nothing' });
}

export const rolesOf = (entry: LegendEntry, fields: Fields, switches?: Switches): Role[] =>
  [entry].flat().map((value) => roleOf(value, fields, switches));
