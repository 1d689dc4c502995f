// A room's door rules replace the level's whole. So that changing one of them changes no other, a room that has
// followed the level so far starts from a copy of the level's.
import { openForEditing } from '../documents/edit/editable';
import { applyEdits, locateValue, planAppendItem, type PlannedEdits, type PlannedValue } from '../documents/edit/edits';
import { nodeAt, plainValue } from '../documents/nodes';
import type { SourceFile, ValuePath } from '../documents/types';
import { isShapeWeight, planShapeWeight, speltOutShapes } from './first-shape';
import { planSetSetting } from './plan-setting';
import { readSetting, withSetting, withValue } from './setting-paths';
import type { LevelSettings } from './settings';

const roomRulesOf = ([list, index, block]: ValuePath): ValuePath | undefined =>
  list === 'special_rooms' && block === 'door_rules' ? [list, index!, block] : undefined;

/** For reading: each room that follows the level's door rules has them spelt out. */
export const withRoomRules = (settings: LevelSettings): LevelSettings => ({
  ...settings,
  special_rooms: settings.special_rooms.map((room) => ({
    ...room,
    door_rules: room.door_rules ?? settings.door_rules,
  })),
});

/** The settings that `planOwnSetting` would give. `path` is inside the level. */
export function withOwnSetting(settings: LevelSettings, path: ValuePath, value: unknown): LevelSettings {
  if (isShapeWeight(path))
    return withSetting({ ...settings, room_shapes: speltOutShapes(settings.room_shapes) }, path, value);
  const rules = roomRulesOf(path);
  const follows = rules && readSetting(settings, rules) === undefined;
  return withSetting(follows ? withSetting(settings, rules, settings.door_rules) : settings, path, value);
}

/** `path` is from the root of the template. */
export function planOwnSetting(file: SourceFile, path: ValuePath, value: unknown): PlannedValue {
  if (isShapeWeight(path.slice(2))) return planShapeWeight(file, path, value);
  const [level, rules] = [path.slice(0, 2), roomRulesOf(path.slice(2))];
  const { root } = openForEditing(file);
  const followed = rules && !nodeAt(root, ...level, ...rules) && nodeAt(root, ...level, 'door_rules');
  if (!followed) return planSetSetting(file, path, value);

  const block = [...level, ...rules];
  const plan = planSetSetting(file, block, withValue(plainValue(followed), path.slice(block.length), value));
  return { ...plan, valueSpan: locateValue({ ...file, text: applyEdits(file.text, plan.edits) }, path)! };
}

/** Adds the last of `all` to a list. One that the text does not spell out yet gets them all, to keep its defaults. */
export const planLongerList = (file: SourceFile, path: ValuePath, all: unknown[]): PlannedEdits =>
  nodeAt(openForEditing(file).root, ...path, 0)
    ? { edits: planAppendItem(file, path, all.at(-1)) }
    : planOwnSetting(file, path, all);
