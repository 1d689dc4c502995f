// The doors of a plan, and what they ask of the doors that were rolled.
import type { Condition, DoorRule } from '../../floor/floor-data';
import { subjectOf, weightedIndex } from '../../random/streams';
import { openerOf } from '../../templates/progression-settings';
import type { FloorSpec } from '../../templates/spec';
import type { Door, Rolled, Scope } from '../floor';
import { doorRulesOf } from '../furnish/doors';
import { DRAWS } from './appeal';
import { isRisky, puzzleOf, withPrerequisites } from './openers';
import type { Plan, PlannedLock } from './plan';
import type { DoorPlace } from './room-tree';

/** The passages that hold a gate or a shortcut, on which no door rule rolls. */
export const takenPassages = ({ locks, shortcuts, sideBarriers }: Plan): Set<number> =>
  new Set([...locks, ...shortcuts, ...sideBarriers].map(({ passage }) => passage.id));

/**
 * The gates' doors in order, the side barriers and the shortcuts. Each stands at the start's end of its passage, so that nobody walks down
 * a corridor to find it shut; but a special room has its gate for a door.
 */
export function doorsOf({ task, locks, shortcuts, sideBarriers }: Plan, { settings }: FloorSpec): Door[] {
  const { tree } = task.route;
  const { styles } = settings.door_rules;
  const styleOf = (name: string): string =>
    styles[Math.max(0, weightedIndex(styles, task.stream.roll(subjectOf(name), DRAWS.style)))]!.type;
  const doorOf = ({ gate }: PlannedLock, place: DoorPlace, rule: DoorRule): Door =>
    Object.assign(place, { origin: 'gate', style: gate.style ?? styleOf(openerOf(gate).subject) } as const, rule);
  const gates: Door[] = [];
  for (const lock of locks) {
    const { gate, index, room, passage, rule } = lock;
    if (gate.terrain !== undefined) continue;
    const door = doorOf(lock, tree.doorPlace(passage, room ? passage.to : passage.from), rule);
    gates.push(Object.assign(door, { gate: index }));
  }
  for (const { lock, passage, rule } of sideBarriers)
    gates.push(Object.assign(doorOf(lock, tree.doorPlace(passage, passage.from), rule), { besideGate: lock.index }));
  for (const { passage, far, near } of shortcuts) {
    const place = tree.doorPlace(passage, near);
    const shortcut = tree.headingFrom(passage, far, place);
    gates.push(Object.assign(place, { origin: 'shortcut', style: styleOf('shortcut'), shortcut } as const));
  }
  return gates;
}

/** Undefined where the gates ask none. */
export function conditionsIn({ locks, sideBarriers }: Plan): Condition[] | undefined {
  const conditions: Condition[] = [];
  for (const { rule } of [...locks, ...sideBarriers]) {
    const condition = rule.needs ?? rule.while;
    if (condition) conditions.push(condition);
  }
  return conditions.length > 0 ? conditions : undefined;
}

/** Why the player has to take a passage: it is on the route, or on the branch to what opens a gate. */
type Need = 'route' | 'branch' | 'branch to spent key';

function neededPassages({ task: { route }, locks }: Plan, isSpent: (tag?: string) => boolean): Map<number, Need> {
  const { waysIn, stairsRoom } = route.tree;
  const needed = new Map<number, Need>();
  for (let way = waysIn[stairsRoom]; way; way = waysIn[way.from]) needed.set(way.id, 'route');
  for (const { gate, keyRooms } of locks) {
    for (const room of route.detoursTo(keyRooms)) {
      const { id } = waysIn[room]!;
      needed.set(id, isSpent(gate.key) ? 'branch to spent key' : (needed.get(id) ?? 'branch'));
    }
  }
  return needed;
}

/** Takes from the rolled doors each lock, seal and secret that could break a gate or the verdict. */
export function overruleRolls(plan: Plan, sites: readonly Rolled[], spec: FloorSpec): void {
  const { locks, stretchOf } = plan;
  const { tree } = plan.task.route;
  const isSpent = (tag?: string) => spec.keys?.some((rule) => rule.tag === tag && rule.consumed) === true;
  const isGatePuzzle = (id: string) =>
    locks.some((lock) => withPrerequisites(puzzleOf(lock), spec.puzzles).includes(id));

  const mayLock = (tag: string, scope: Scope, id: number, need: Need | undefined): boolean => {
    if (spec.carriedIn && Object.hasOwn(spec.carriedIn, tag)) return true;
    if (need && doorRulesOf(spec.settings, scope).locked.key_placement !== 'reachable') return false;
    const last = locks.findLastIndex(({ gate }) => gate.key === tag);
    if (last < 0) return true;
    if (!isSpent(tag)) return !need;
    // Before that lock, a gate's key could be wasted on this door, or this door's key open a gate.
    const passage = [...tree.waysIn, ...tree.loops].find((one) => one?.id === id);
    return passage !== undefined && stretchOf(passage.from) > last;
  };
  const maySeal = (puzzle: string, need: Need | undefined): boolean =>
    !need || !(isRisky(puzzle, spec.puzzles) || withPrerequisites(puzzle, spec.puzzles).some(isGatePuzzle));

  let needed: Map<number, Need> | undefined;
  for (const { door, scope } of sites) {
    if (!door || (door.keyTag ?? door.puzzleId ?? door.searchDc) === undefined) continue;
    const id = tree.passageOf(door);
    const need = (needed ??= neededPassages(plan, isSpent)).get(id);
    // With nothing in the way of a spent key, the proof sees at once that it cannot run short.
    const isKeptClear = need === 'branch to spent key';
    if (door.keyTag !== undefined && (isKeptClear || !mayLock(door.keyTag, scope, id, need))) overrule(door, 'keyTag');
    if (door.puzzleId !== undefined && (isKeptClear || !maySeal(door.puzzleId, need))) overrule(door, 'puzzleId');
    // A gate in plain sight has its key in plain sight.
    if (door.searchDc !== undefined && need && need !== 'route') overrule(door, 'searchDc');
  }
}

function overrule(door: Door, rule: 'keyTag' | 'puzzleId' | 'searchDc'): void {
  door[rule] = undefined;
  door.overruled = true;
}
