// The settings that can lose a generated floor, and what each would have to be.
import { applyEdits } from '../../documents/edit/edits';
import { formatFlow } from '../../documents/edit/format-value';
import { editBetween } from '../../documents/edit/plan-change';
import type { SourceFile, TextEdit, ValuePath } from '../../documents/types';
import { listed } from '../../documents/wording';
import type { EntityData, FloorData } from '../../floor/floor-data';
import { canStop } from '../../floor/mechanics/doors';
import { opensDoors } from '../../floor/mechanics/things';
import { tileOf } from '../../floor/repair/idea';
import { lookupOf } from '../../floor/rules/lookup';
import { canFailForGood } from '../../puzzles/definition';
import { DOOR_OVERRIDES } from '../../templates/door-overrides';
import { planOwnSetting } from '../../templates/own-door-rules';
import { planLevelList } from '../../templates/own-setting';
import type { DoorRules } from '../../templates/settings';
import type { FloorSpec } from '../../templates/spec';
import { LEVELS_KEY } from '../../templates/template-schema';
import type { Confirmed, Confirmer } from './confirm';
import type { LevelRepair, RepairMark } from './level-repair';

/** A smaller room may have no free tile for a key. */
const ROOM_FOR_A_KEY = 3;

type Change = [path: ValuePath, value: unknown];

/** What to do in a designer's words, and the settings that do it. */
type Remedy = [summary: string, changes: Change[]];

function planChanges(file: SourceFile, level: number, changes: readonly Change[]): TextEdit[] {
  let { text } = file;
  for (const [path, value] of changes)
    text = applyEdits(text, planOwnSetting({ ...file, text }, [LEVELS_KEY, level, ...path], value).edits);
  return [editBetween(file.text, text)];
}

/** Those that keep most of the design come first. */
function remediesFor({ settings, puzzles, map }: FloorSpec): Remedy[] {
  const scopes: [ValuePath, DoorRules | undefined][] = [
    [['door_rules'], settings.door_rules],
    ...settings.special_rooms.map((room, index): (typeof scopes)[number] => [
      ['special_rooms', index, 'door_rules'],
      room.door_rules,
    ]),
  ];
  const wherever = (isAtFault: (rules: DoorRules) => boolean, path: ValuePath, value: (rules: DoorRules) => unknown) =>
    scopes.flatMap(([scope, rules]): Change[] =>
      rules && isAtFault(rules) ? [[[...scope, ...path], value(rules)]] : [],
    );
  const risky = new Set(puzzles.filter(canFailForGood).map(({ id }) => id));
  const safeIds = ({ puzzle }: DoorRules): string[] => puzzle.ids.filter((id) => !risky.has(id));
  const locks = ({ locked }: DoorRules): boolean => locked.chance > 0;
  const seals = ({ puzzle }: DoorRules): boolean => puzzle.chance > 0;
  const isCramped = !map && settings.parameters.min_room_size < ROOM_FOR_A_KEY;
  const isMisplaced = ({ locked }: DoorRules): boolean => locked.key_placement !== 'reachable';
  const isMixed = (rules: DoorRules): boolean => ![0, rules.puzzle.ids.length].includes(safeIds(rules).length);
  return [
    ['Put each key before its lock.', wherever(isMisplaced, ['locked', 'key_placement'], () => 'reachable')],
    ['Seal no door with a puzzle that can fail for good.', wherever(isMixed, ['puzzle', 'ids'], safeIds)],
    ['Leave room for a key.', isCramped ? [[['parameters', 'min_room_size'], ROOM_FOR_A_KEY]] : []],
    ['Seal no doors by chance.', wherever(seals, ['puzzle', 'chance'], () => 0)],
    ['Lock no doors by chance.', wherever(locks, ['locked', 'chance'], () => 0)],
  ];
}

/** Where the floor keeps its rooms: the keys that move or appear, and the locks that go. */
function marksBetween(before: FloorData, after: FloorData): RepairMark[] {
  if (before.tiles.join() !== after.tiles.join()) return [];
  const missingOn = (floor: FloorData) => (thing: EntityData) =>
    opensDoors(thing) &&
    !lookupOf(floor)
      .entitiesAt(thing)
      .some(({ type }) => type === thing.type);
  const gone = before.entities.filter(missingOn(after));
  const things = after.entities.filter(missingOn(before)).map((thing): RepairMark => {
    const index = gone.findIndex(({ type }) => type === thing.type);
    return index < 0
      ? { kind: 'add-key', at: tileOf(thing) }
      : { kind: 'move-thing', at: tileOf(gone.splice(index, 1)[0]!), to: tileOf(thing) };
  });
  const opened = before.doors.filter((door) => canStop(door) && !canStop(lookupOf(after).doorAt(door) ?? {}));
  return [...things, ...opened.map((door): RepairMark => ({ kind: 'remove-lock', at: tileOf(door) }))];
}

const repairOf = (summary: string, floor: FloorData, found: Confirmed, ...notes: string[]): LevelRepair => ({
  summary,
  note: [...notes, ...found.notes].join(' '),
  marks: marksBetween(floor, found.floor),
  edits: found.edits,
  isSetting: true,
});

function resetOverrides(confirmer: Confirmer, floor: FloorData): LevelRepair | undefined {
  const { level, settings } = confirmer.spec;
  const others = settings.door_overrides.filter(({ seed }) => String(seed) !== floor.seed);
  if (others.length === settings.door_overrides.length) return undefined;
  const found = confirmer.confirm((file) => planLevelList(file, level, DOOR_OVERRIDES, others), []);
  return found && repairOf(`Reset the doors that were changed by hand on seed ${floor.seed}.`, floor, found);
}

/** One change if that mends the whole sweep, or else whichever mends most of it: one of them, or all. */
function tryRemedy(confirmer: Confirmer, floor: FloorData, [summary, all]: Remedy): LevelRepair | undefined {
  let best: { found: Confirmed; changes: Change[] } | undefined;
  for (const changes of [...all.map((change) => [change]), ...(all.length > 1 ? [all] : [])]) {
    const paths = changes.map(([path]) => path);
    const found = confirmer.confirm((file) => planChanges(file, confirmer.spec.level, changes), paths);
    if (!found) continue;
    // A change that mends this seed and no more of the sweep has only rolled the dice again.
    const { before, after } = found.lost;
    if (after === 0 || after < (best?.found.lost.after ?? before)) best = { found, changes };
    if (after === 0) break;
  }
  if (!best) return undefined;
  const written = best.changes.map(([path, value]) => `${path.join('.')} to ${formatFlow(value, 'yaml')}`);
  return repairOf(summary, floor, best.found, `Sets ${listed(written)}.`);
}

/** Best first. */
export function* settingRepairs(confirmer: Confirmer, floor: FloorData): Generator<LevelRepair> {
  const reset = resetOverrides(confirmer, floor);
  if (reset) yield reset;
  for (const remedy of remediesFor(confirmer.spec)) {
    const repair = tryRemedy(confirmer, floor, remedy);
    if (repair) yield repair;
  }
}
