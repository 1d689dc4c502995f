// One setting of a level, addressed by its path inside the level: ['door_rules', 'styles', 0, 'weight'].
import { allowsType, isProbability } from '../documents/schema/schema';
import type { ValuePath } from '../documents/types';
import { isCollection } from '../documents/values';
import { InputError } from '../input-error';
import { resolveLevel } from './resolve-level';
import type { LevelSettings } from './settings';
import { settingSchema } from './template-schema';

interface SettingDescription {
  description: string;
  kind: 'probability' | 'whole' | 'number' | 'choice' | 'flag' | 'text' | 'list' | 'block';
  default?: unknown;
  minimum?: number;
  maximum?: number;
  choices?: string[];
  /** False when the setting belongs to the game: it is checked and exported, and changes no floor. */
  previewed: boolean;
}

/** Reads `door_rules.styles.0.weight` or `door_rules.styles[0].weight`. */
export function parseSettingPath(dotted: string): ValuePath {
  const steps = dotted.replace(/\[(\d+)\]/g, '.$1').split('.');
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

const childOf = (parent: unknown, step: string | number): unknown =>
  isCollection(parent) && Object.hasOwn(parent, step) ? parent[step] : undefined;

/** Undefined when the level has no such setting. */
export const readSetting = (settings: LevelSettings, path: ValuePath): unknown => path.reduce(childOf, settings);

/** A copy of plain data with one value set. */
export function withValue(parent: unknown, [step, ...rest]: ValuePath, value: unknown): unknown {
  if (step === undefined) return value;
  const child = withValue(childOf(parent, step), rest, value);
  if (typeof step === 'string') return { ...(parent as object | undefined), [step]: child };
  return (Array.isArray(parent) ? parent : []).toSpliced(step, 1, child);
}

/** The settings that writing `value` in the text would give. A block that was absent gets its defaults. */
export function withSetting(settings: LevelSettings, path: ValuePath, value: unknown): LevelSettings {
  if (!settingSchema(path)) throw new InputError(`A level has no setting ${path.join('.')}.`);
  return resolveLevel(withValue(settings, path, value));
}

/** Undefined for a path that names no setting. */
export function describeSetting(path: ValuePath): SettingDescription | undefined {
  const schema = settingSchema(path);
  if (!schema) return undefined;
  const kinds: [SettingDescription['kind'], boolean][] = [
    ['block', allowsType(schema, 'object')],
    ['list', allowsType(schema, 'array')],
    ['choice', schema.enum !== undefined],
    ['probability', isProbability(schema)],
    ['whole', allowsType(schema, 'integer') || schema.multipleOf === 1],
    ['number', allowsType(schema, 'number')],
    ['flag', schema.type === 'boolean'],
  ];
  return {
    description: schema.description ?? '',
    kind: kinds.find(([, applies]) => applies)?.[0] ?? 'text',
    default: schema.default,
    minimum: schema.minimum,
    maximum: schema.maximum,
    choices: schema.enum?.map(String),
    previewed: path.every((_, k) => settingSchema(path.slice(0, k + 1))?.['x-previewed'] !== false),
  };
}
