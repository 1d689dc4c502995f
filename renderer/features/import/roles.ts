// A legend's entry as the dialog's controls hold it: a role, and a text for each setting.
import { COMPANIONS, type LegendBlock, type LegendValue } from '../../../shared/maps/legend/legend';

/** `lever.opens` stands for `{lever: {opens: …}}`. */
export const ROLE_GROUPS = {
  Ground: { wall: 'Wall', floor: 'Floor', terrain: 'Terrain', ignore: 'Nothing, whatever is on it' },
  'Ways in and out': { start: 'Start', stairs: 'Stairs', link: 'Link, in pairs', 'link.to': 'Link to a target' },
  'Doors and what opens them': {
    door: 'Door',
    doorway: 'Doorway',
    key: 'Key',
    lever: 'Lever, by id',
    'lever.opens': 'Lever with targets',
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

export const SETTING_LOOKS: Record<string, SettingLook> = {
  key_tag: { label: 'Locked by key' },
  consumes_key: { label: 'Uses up key', offers: ['true', 'false'] },
  search_dc: { label: 'Secret, at DC', offers: ['12'] },
  lever: { label: 'Lever id' },
  puzzle: { label: 'Puzzle id' },
  one_way: { label: 'One way', offers: HEADINGS },
  shortcut: { label: 'Shortcut', offers: HEADINGS },
  deep: { label: 'One door, however deep', offers: ['true', 'false'] },
  style: { label: 'Style' },
  key: { label: 'Tag' },
  grants: { label: 'Gives key' },
  opens: { label: 'Opens' },
  to: { label: 'Leads to' },
  link: { label: 'Name' },
  terrain: { label: 'Name', offers: ['water', 'lava', 'chasm', 'grass'] },
  walkable: { label: 'Walkable', offers: ['false', 'true'] },
};

const OPTIONAL: Record<string, string[]> = {
  door: ['key_tag', 'consumes_key', 'search_dc', 'lever', 'puzzle', 'one_way', 'shortcut', 'style'],
  puzzle: ['grants'],
  terrain: ['walkable'],
};

const BARE_ROLES = ['', 'wall', 'floor', 'start', 'stairs', 'door', 'doorway', 'ignore'];

/** The setting that a role cannot do without. */
export const mainSettingOf = (role: string): string | undefined =>
  BARE_ROLES.includes(role) ? undefined : role.split('.').at(-1);

export const optionalSettingsOf = (role: string): string[] => OPTIONAL[role] ?? [];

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
  const role = Object.keys(value).find((name) => !COMPANIONS.has(name)) as keyof LegendBlock;
  const inner = value[role];
  if (typeof inner !== 'object' || !inner) return { role, settings: asTexts(value) };
  return { role: `${role}.${Object.keys(inner)[0]}`, settings: asTexts(inner) };
}

function typed(setting: string, text: string): string | number | boolean {
  if (setting === 'search_dc' && /^\d+$/.test(text)) return Number(text);
  const isFlag = ['walkable', 'consumes_key', 'deep'].includes(setting) && /^(?:true|false)$/.test(text);
  return isFlag ? text === 'true' : text;
}

/** An empty setting is left out, or if the role needs it, is `fallback`. */
export function valueOf({ role, settings }: Choice, fallback: string): LegendValue | undefined {
  const filled = Object.entries(settings).filter(([, text]) => text.trim() !== '');
  const block = Object.fromEntries(filled.map(([name, text]) => [name, typed(name, text.trim())]));
  const main = mainSettingOf(role);
  if (!main) return filled.length > 0 ? { door: block } : ((role || undefined) as LegendValue | undefined);
  const whole = { [main]: fallback, ...block };
  return role === main ? whole : { [role.split('.')[0]!]: whole };
}
