// The settings that can lose a generated floor, and what each would have to be.
import { applyEdits } from '../../documents/edit/edits';
import { formatFlow } from '../../documents/edit/format-value';
import { editBetween } from '../../documents/edit/plan-change';
import type { SourceFile, TextEdit, ValuePath } from '../../documents/types';
import { listed } from '../../documents/wording';
import type { EntityData, FloorData, Point } from '../../floor/floor-data';
import { canStop } from '../../floor/mechanics/doors';
import { opensDoors } from '../../floor/mechanics/things';
import { lookupOf } from '../../floor/rules/lookup';
import { canFailForGood } from '../../puzzles/definition';
import { DOOR_OVERRIDES } from '../../templates/door-overrides';
import { planOwnSetting } from '../../templates/own-door-rules';
import { planLevelList } from '../../templates/own-setting';
import type { DoorRules } from '../../templates/settings';
import type { FloorSpec } from '../../templates/spec';
import { LEVELS_KEY } from '../../templates/template-schema';
import type { Confirmer } from './confirm';
import type { LevelRepair, RepairMark } from './level-repair';

/** A smaller room may have no free tile for a key. */
const ROOM_FOR_A_KEY = 3;

type Change = [path: ValuePath, value: unknown];

interface Proposal {
  summary: string;
  plan: (file: SourceFile) => TextEdit[];
}

function proposalOf({ level }: FloorSpec, changes: readonly Change[]): Proposal {
  const parts = changes.map(([path, value]) => `${path.join('.')} to ${formatFlow(value, 'yaml')}`);
  const plan = (file: SourceFile): TextEdit[] => {
    let { text } = file;
    for (const [path, value] of changes)
      text = applyEdits(text, planOwnSetting({ ...file, text }, [LEVELS_KEY, level, ...path], value).edits);
    return [editBetween(file.text, text)];
  };
  return { summary: `Set ${listed(parts)}.`, plan };
}

function resetOverrides({ level, settings }: FloorSpec, seed: string): Proposal[] {
  const others = settings.door_overrides.filter((override) => String(override.seed) !== seed);
  if (others.length === settings.door_overrides.length) return [];
  const summary = `Reset the doors that were changed by hand on seed ${seed}.`;
  return [{ summary, plan: (file) => planLevelList(file, level, DOOR_OVERRIDES, others) }];
}

/** Each fault's changes, those that keep most of the design first. */
function faultsOf({ settings, puzzles, map }: FloorSpec): Change[][] {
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
  return [
    wherever(
      ({ locked }) => locked.key_placement !== 'reachable',
      ['locked', 'key_placement'],
      () => 'reachable',
    ),
    wherever(
      (rules) => seals(rules) && ![0, rules.puzzle.ids.length].includes(safeIds(rules).length),
      ['puzzle', 'ids'],
      safeIds,
    ),
    isCramped ? [[['parameters', 'min_room_size'], ROOM_FOR_A_KEY]] : [],
    wherever(seals, ['puzzle', 'chance'], () => 0),
    wherever(locks, ['locked', 'chance'], () => 0),
  ];
}

/** One change at a time, and then all of them. */
const proposalsFor = (spec: FloorSpec, changes: Change[]): Proposal[] =>
  [...changes.map((change) => [change]), ...(changes.length > 1 ? [changes] : [])].map((set) => proposalOf(spec, set));

const tileOf = ({ x, y }: Point): Point => ({ x, y });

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

/** For each fault, the smallest change that mends the whole sweep, or failing that the last that helps. */
export function* settingRepairs(confirmer: Confirmer, floor: FloorData): Generator<LevelRepair> {
  const { spec } = confirmer;
  const groups = [resetOverrides(spec, floor.seed), ...faultsOf(spec).map((changes) => proposalsFor(spec, changes))];
  for (const group of groups) {
    let best: LevelRepair | undefined;
    for (const { summary, plan } of group) {
      const found = confirmer.confirm(plan);
      if (found) best = { summary, note: found.note, marks: marksBetween(floor, found.floor), edits: found.edits };
      if (found?.mendsAll) break;
    }
    if (best) yield best;
  }
}
