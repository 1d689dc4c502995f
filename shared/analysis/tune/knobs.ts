import { applyEdits, openForEditing } from '../../documents/edit/editable';
import { nearest } from '../../documents/nearest';
import { nodeAt, plainValue } from '../../documents/nodes';
import type { SourceFile, ValuePath } from '../../documents/types';
import { InputError } from '../../input-error';
import type { FloorSpec } from '../../templates/spec';
import { readFile, writtenIn } from '../../project/read-file';
import { isSettledByMap } from '../../templates/map-settings';
import { planOwnSetting, withOwnSetting, withRoomRules } from '../../templates/own-door-rules';
import { statesProgression } from '../../templates/progression-settings';
import { describeSetting, readSetting } from '../../templates/setting-paths';
import type { LevelSettings } from '../../templates/settings';
import { LEVELS_KEY } from '../../templates/template-schema';
import { writtenPath } from '../../templates/written-path';
import type { Axis } from './axis';

/** A setting that the tuner may move. */
export interface Knob extends Axis {
  path: ValuePath;
  /** Where the text has it. */
  textPath: ValuePath;
  /** Other settings of the level that are the same text, through an anchor, and so move with it. */
  twins: ValuePath[];
}

export interface KnobRequest {
  path: ValuePath;
  /** Narrows or widens the range that is searched. */
  range?: { min: number; max: number };
}

const isSamePath = (a: ValuePath, b: ValuePath) => a.join('.') === b.join('.');

const AXIS_KINDS = new Set<string | undefined>(['probability', 'whole', 'number']);

/** A number that no designer writes. */
const MARKER = -987_654_321;

function numbersIn(value: unknown, path: ValuePath = []): { path: ValuePath; value: number }[] {
  if (typeof value === 'number') return [{ path, value }];
  if (typeof value !== 'object' || value === null) return [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, child]) => numbersIn(child, [...path, key]));
}

/** These choose a door's looks, a trap's kind or a search's odds, which no metric counts. */
const UNMEASURED = new Set<unknown>(['weight', 'search_dc']);

/** A level that states no progression has no use for these. A gate of one lock may have a key that is not consumed. */
function isIdle(settings: LevelSettings, path: ValuePath): boolean {
  const { progression, require } = settings;
  if (path[0] === 'max_attempts') return require === undefined && !statesProgression(progression);
  if (path[0] !== 'progression') return false;
  if (path[1] === 'gates') return readSetting(settings, path) === 1;
  return path[1] === 'key_distance' ? progression.gates.length === 0 : !statesProgression(progression);
}

/** Every number of the level that can move a metric, written or not. */
export const tunablePaths = (settings: LevelSettings): ValuePath[] =>
  numbersIn(withRoomRules(settings))
    .map(({ path }) => path)
    .filter(([block]) => !isSettledByMap(settings, block))
    .filter(
      (path) => !UNMEASURED.has(path.at(-1)) && !isIdle(settings, path) && AXIS_KINDS.has(describeSetting(path)?.kind),
    );

/** Without a range, an unbounded setting stays within sight of what the designer wrote, and floors stay quick. */
function defaultMaximum(path: ValuePath, start: number): number {
  // A value that no floor can hold costs every attempt of every seed.
  if (path[0] === 'progression') return start + 5;
  const isMapSide = path.at(-1) === 'map_width' || path.at(-1) === 'map_height';
  return isMapSide ? 4 * start : Math.max(100, 20 * start);
}

function refusalOf(settings: LevelSettings, path: ValuePath): string | undefined {
  const [key, setting] = [path.join('.'), describeSetting(path)];
  if (!setting) return unknownSettingMessage(settings, key);
  if (!setting.previewed) return `${key} belongs to the game and changes no floor, so it cannot be tuned.`;
  if (path[0] === 'name' || path[0] === 'expect') return `${key} changes no floor, so it cannot be tuned.`;
  if (isSettledByMap(settings, path[0])) return `${key} cannot be tuned on a level that is a map.`;
  if (!AXIS_KINDS.has(setting.kind)) return `${key} is not a number, so it cannot be tuned.`;
  if (key === 'progression.key_distance' && !Number.isInteger(Number(settings.progression.key_distance)))
    return `${key} is a range, so it cannot be tuned. Write one number.`;
  if (path[1] === 'gates' && isIdle(settings, path))
    return `${key} can be tuned only once it is above 1, with a key that is consumed.`;
  const missing = path.findIndex((step, k) => typeof step === 'number' && !readSetting(settings, path.slice(0, k + 1)));
  if (missing >= 0) return `${path.slice(0, missing).join('.')} has no entry ${path[missing]}. Entries count from 0.`;
  return undefined;
}

function unknownSettingMessage(settings: LevelSettings, key: string): string {
  const keys = tunablePaths(settings).map((path) => path.join('.'));
  const guess = keys.find((known) => known.endsWith(`.${key}`)) ?? nearest(key, keys);
  return `A level has no setting ${key}. ${guess ? `Did you mean ${guess}?` : 'Give a path such as door_rules.locked.chance.'}`;
}

/** Writes a marker and sees where it turns up, which also finds the sharing of a key that is not written yet. */
function twinsOf(file: SourceFile, level: number, path: ValuePath): ValuePath[] {
  const { edits } = planOwnSetting(file, [LEVELS_KEY, level, ...path], MARKER);
  const { root } = openForEditing({ ...file, text: applyEdits(file.text, edits) });
  return numbersIn(plainValue(nodeAt(root, LEVELS_KEY, level)!))
    .filter((other) => other.value === MARKER && !isSamePath(other.path, path) && describeSetting(other.path))
    .map((other) => other.path);
}

function axisFor(settings: LevelSettings, { path, range }: KnobRequest): Axis {
  const refusal = refusalOf(settings, path);
  if (refusal) throw new InputError(refusal);
  const key = path.join('.');
  const { kind, minimum = 0, maximum = Infinity, default: fallback } = describeSetting(path)!;
  const start = Number(readSetting(settings, path) ?? fallback ?? minimum);
  const asked = range ?? { min: minimum, max: Math.min(maximum, defaultMaximum(path, start)) };
  const [min, max] = kind === 'whole' ? [Math.ceil(asked.min), Math.floor(asked.max)] : [asked.min, asked.max];
  if (min > max || min < minimum || max > maximum) {
    const allowed = maximum === Infinity ? `${minimum} or more` : `from ${minimum} to ${maximum}`;
    throw new InputError(`${key} cannot range over ${asked.min}..${asked.max}: its values are ${allowed}.`);
  }
  return { kind: kind as Axis['kind'], min, max, start };
}

/** `spec` is a level of `file`. Throws an `InputError` that says why a setting cannot be tuned. */
export function knobsFor(file: SourceFile, { level, settings }: FloorSpec, requests: KnobRequest[]): Knob[] {
  const written = writtenIn(readFile(file), level);
  const inSettings = (textPath: ValuePath): ValuePath[] =>
    textPath.includes('trap_table')
      ? numbersIn(settings)
          .map(({ path }) => path)
          .filter((path) => isSamePath(writtenPath(written, path), textPath))
      : [textPath];
  const knobs = requests.map((request): Knob => {
    const axis = axisFor(withRoomRules(settings), request);
    const textPath = writtenPath(written, request.path);
    return { ...axis, path: request.path, textPath, twins: twinsOf(file, level, textPath).flatMap(inSettings) };
  });
  for (const { path, twins } of knobs) {
    const twin = twins.find((each) => knobs.some((other) => isSamePath(other.path, each)));
    if (twin) {
      throw new InputError(`${path.join('.')} and ${twin.join('.')} are one value, through an anchor. Vary only one.`);
    }
  }
  return knobs;
}

/** The settings that writing these values would give. A value that stays is not written. */
export function settingsAt(settings: LevelSettings, knobs: readonly Knob[], values: readonly number[]): LevelSettings {
  return knobs.reduce((before, { path, twins, start }, k) => {
    if (values[k] === start) return before;
    return [path, ...twins].reduce((changed, each) => withOwnSetting(changed, each, values[k]), before);
  }, settings);
}

/** False where numbers that are each in range clash with one another, which the validator would call an error. */
export function isWorkable(settings: LevelSettings): boolean {
  const { min_room_size, max_room_size, map_width, map_height } = settings.parameters;
  if (min_room_size > max_room_size || max_room_size >= Math.min(map_width, map_height)) return false;
  return [settings, ...settings.special_rooms]
    .flatMap(({ door_rules, trap_rules }) => [door_rules?.styles ?? [], trap_rules?.trap_table ?? []])
    .every((choices) => choices.length === 0 || choices.some(({ weight }) => weight > 0));
}
