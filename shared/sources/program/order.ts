// What a program is told: the level and the whole template, with any value that a slider or the tuner is trying.
import { applyEdits, openForEditing } from '../../documents/edit/editable';
import { nodeAt, plainValue } from '../../documents/nodes';
import type { SourceFile, ValuePath } from '../../documents/types';
import { isCollection } from '../../documents/values';
import { planOwnSetting, withRoomRules } from '../../templates/own-door-rules';
import type { FloorSpec, ProgramSpec } from '../../templates/spec';
import { LEVELS_KEY } from '../../templates/template-schema';
import type { ProgramOrder } from './protocol';

type Change = [path: ValuePath, value: unknown];
type Shown = Pick<ProgramOrder, 'template' | 'settings'>;

/** A sweep asks again and again for a few specs, and reading YAML takes longer than a small floor. */
const MOST_KEPT = 64;
const kept = new Map<string, Shown>();

function changesBetween(before: unknown, after: unknown, path: ValuePath = []): Change[] {
  if (!isCollection(before) || !isCollection(after)) return before === after ? [] : [[path, after]];
  const steps = Array.isArray(after) ? [...after.keys()] : Object.keys(after);
  return steps.flatMap((step) => changesBetween(before[step], after[step], [...path, step]));
}

/** Rooms that follow the level's door rules go on following them. */
function changesFrom({ settingsInText }: ProgramSpec, { settings }: FloorSpec): Change[] {
  const followed = withRoomRules({ ...settingsInText, door_rules: settings.door_rules });
  const before = { ...settingsInText, special_rooms: followed.special_rooms };
  return changesBetween(before, withRoomRules(settings));
}

function show({ name, text }: ProgramSpec['template'], level: number, changes: Change[]): Shown {
  const file = changes.reduce<SourceFile>(
    (before, [path, value]) => ({
      ...before,
      text: applyEdits(before.text, planOwnSetting(before, [LEVELS_KEY, level, ...path], value).edits),
    }),
    { path: name, text, encoding: 'utf-8' },
  );
  const written = nodeAt(openForEditing(file).root, LEVELS_KEY, level);
  return { template: { name, text: file.text }, settings: (written && plainValue(written)) ?? {} };
}

export function orderFor(spec: FloorSpec, program: ProgramSpec, seeds: readonly string[]): ProgramOrder {
  const { folder, command, timeout, template } = program;
  const changes = changesFrom(program, spec);
  const key = JSON.stringify([spec.level, changes, template.name]) + template.text;
  if (!kept.has(key)) {
    if (kept.size === MOST_KEPT) kept.clear();
    kept.set(key, show(template, spec.level, changes));
  }
  return { folder, command, timeout, level: spec.level, seeds, ...kept.get(key)! };
}
