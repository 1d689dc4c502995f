// A legend's entry as the dialog's controls hold it: a role, and a text for each setting.
import { DOOR_FIELDS } from '../../../shared/floor/mechanics/doors';
import type { Field } from '../../../shared/floor/mechanics/fields';
import { COMPANIONS, type LegendBlock, type LegendEntry, type LegendValue } from '../../../shared/maps/legend/legend';

/** `lever.opens` stands for `{lever: {opens: …}}`. */
export const ROLE_GROUPS = {
  Ground: {
    wall: 'Wall',
    floor: 'Floor',
    terrain: 'Terrain',
    enter: 'Ledge or fence',
    ignore: 'Nothing, whatever is on it',
  },
  'Ways in and out': {
    start: 'Start',
    stairs: 'Stairs',
    link: 'Link, in pairs',
    'link.to': 'Link to a target',
    'link.area': 'Link to another map',
  },
  'Doors and what opens them': {
    door: 'Door',
    doorway: 'Doorway',
    key: 'Key',
    lever: 'Lever, by id',
    'lever.opens': 'Lever with targets',
    switch: 'Switch',
    puzzle: 'Puzzle',
  },
  Contents: { monster: 'Monster', item: 'Item', equipment: 'Equipment', feature: 'Feature', trap: 'Trap' },
};

interface SettingLook {
  label: string;
  /** Offered beside the name's fields. The first is what an added setting starts with. */
  offers?: string[];
}

const HEADINGS = ['n', 'e', 's', 'w'];
const NO_HEADING = 'none';

const DOOR_SETTINGS: Field[] = Object.values(DOOR_FIELDS);
const FIELDS = [...DOOR_SETTINGS, ...[...COMPANIONS.values()].flatMap((byRole) => [...byRole.values()])];

function lookOf({ type, title, usual }: Field): SettingLook {
  const offers = type === 'flag' ? ['true', 'false'] : type === 'heading' ? HEADINGS : usual && [String(usual)];
  return { label: title, offers: offers || undefined };
}

export const SETTING_LOOKS: Record<string, SettingLook> = {
  ...Object.fromEntries(FIELDS.map((field) => [field.legend, lookOf(field)])),
  key_tag: { label: 'Locked by key' },
  while: { label: 'Only while' },
  deep: { label: 'One door, however deep', offers: ['true', 'false'] },
  style: { label: 'Style' },
  key: { label: 'Tag' },
  switch: { label: 'Name' },
  opens: { label: 'Opens' },
  to: { label: 'Leads to' },
  area: { label: 'Map or storey', offers: ['below', 'above'] },
  pixels: { label: 'In pixels', offers: ['true', 'false'] },
  link: { label: 'Name' },
  terrain: { label: 'Name', offers: ['water', 'lava', 'chasm', 'grass'] },
  walkable: { label: 'Walkable', offers: ['false', 'true'] },
  enter: { label: 'Entered heading', offers: HEADINGS },
  leave: { label: 'Left heading', offers: HEADINGS },
};

const BARE_ROLES = ['', 'wall', 'floor', 'start', 'stairs', 'door', 'doorway', 'ignore'];

/** The setting that a role cannot do without. */
export const mainSettingOf = (role: string): string | undefined =>
  BARE_ROLES.includes(role) ? undefined : role.split('.').at(-1);

export const optionalSettingsOf = (role: string): string[] =>
  role === 'door'
    ? [...DOOR_SETTINGS.map(({ legend }) => legend), 'style']
    : role === 'enter'
      ? ['leave']
      : [
          ...(role === 'link.area' ? ['to', 'pixels'] : []),
          ...[...COMPANIONS].flatMap(([setting, byRole]) => (byRole.has(role.split('.')[0]!) ? setting : [])),
        ];

export interface Choice {
  /** Empty for a name that the legend leaves out. */
  role: string;
  settings: Record<string, string>;
}

const asTexts = (block: object): Choice['settings'] =>
  Object.fromEntries(Object.entries(block).map(([name, value]) => [name, String(value ?? '')]));

export function choiceOf(value: LegendValue | undefined): Choice {
  if (typeof value !== 'object') return { role: value ?? '', settings: {} };
  if (value.door !== undefined) return { role: 'door', settings: asTexts(value.door ?? {}) };
  if (value.enter ?? value.leave) {
    const { enter = HEADINGS, leave } = value;
    const textOf = (list: string | string[]) => String(list) || NO_HEADING;
    return { role: 'enter', settings: { enter: textOf(enter), ...(leave && { leave: textOf(leave) }) } };
  }
  const role = Object.keys(value).find((name) => !COMPANIONS.has(name)) as keyof LegendBlock;
  const { [role]: inner, ...companions } = value;
  if (typeof inner !== 'object' || !inner) return { role, settings: asTexts(value) };
  return {
    role: `${role}.${'area' in inner ? 'area' : Object.keys(inner)[0]}`,
    settings: { ...asTexts(inner), ...asTexts(companions) },
  };
}

/** A row shows the last value of a list. While its role stays, so does what lies under it, such as a warp's lock. */
export function edited(entry: LegendEntry | undefined, value: LegendValue | undefined): LegendEntry | undefined {
  if (!Array.isArray(entry) || !value || choiceOf(entry.at(-1)).role !== choiceOf(value).role) return value;
  return [...entry.slice(0, -1), value];
}

function typed(setting: string, text: string): string | number | boolean | (string | number)[] {
  if (setting === 'to' && text.includes(','))
    return text.split(',').map((part) => (/^\s*-?\d+\s*$/.test(part) ? Number(part) : part.trim()));
  if ((setting === 'enter' || setting === 'leave') && !text.startsWith('$')) {
    return text.split(/[\s,]+/).filter((word) => word !== '' && word !== NO_HEADING);
  }
  const type =
    setting === 'deep' || setting === 'pixels' ? 'flag' : FIELDS.find(({ legend }) => legend === setting)?.type;
  if (type === 'count' && /^\d+$/.test(text)) return Number(text);
  return type === 'flag' && /^(?:true|false)$/.test(text) ? text === 'true' : text;
}

/** An empty setting is left out, or if the role needs it, is `fallback`. */
export function valueOf({ role, settings }: Choice, fallback: string): LegendValue | undefined {
  const filled = Object.entries(settings).filter(([, text]) => text.trim() !== '');
  const block = Object.fromEntries(filled.map(([name, text]) => [name, typed(name, text.trim())]));
  const main = mainSettingOf(role);
  if (!main) return filled.length > 0 ? { door: block } : ((role || undefined) as LegendValue | undefined);
  const { [main]: own = role === 'enter' ? HEADINGS : fallback, ...others } = block;
  if (role === main) return { [main]: own, ...others };
  const settingsThat = (areCompanions: boolean) =>
    Object.fromEntries(Object.entries(others).filter(([name]) => COMPANIONS.has(name) === areCompanions));
  return { [role.split('.')[0]!]: { [main]: own, ...settingsThat(false) }, ...settingsThat(true) };
}
