import { groupBy } from '../../documents/group-by';
import { listed, spoken } from '../../documents/wording';
import type { PuzzleConsole } from '../../puzzles/console/puzzle-console';
import { spokenTile } from '../areas';
import { literalsOf, type Condition } from '../condition';
import type { DoorData, EntityData, LinkData, Point } from '../floor-data';
import type { Clause } from '../mechanics/clause';
import { spentTags } from '../mechanics/doors';
import { describeCondition, keyName, leverName, numberWord, switchName } from '../mechanics/names';
import { kindOf } from '../mechanics/things';
import { DIRECTION_NAMES, opposite } from '../rules/directions';
import { allStairs, tilesOfDoor } from '../rules/lookup';
import type { Refusal } from '../rules/step';
import { isStepBlocked } from '../rules/transitions';
import { terrainAt } from '../terrain';
import { namingOf } from '../text/naming';
import type { Leg } from './find-way';
import { awaitedPuzzle } from './seals';
import type { World } from './world';

/** Of the things in view, a description names the nearest. */
const MOST_THINGS_NAMED = 12;

export const puzzleName = (puzzles: PuzzleConsole, id: string): string => puzzles.service.get(id)?.name ?? id;

export function doorName({ style, while: lasting }: DoorData): string {
  if (lasting) return 'barrier';
  return /door|gate|portcullis|hatch/i.test(style) ? spoken(style) : `${spoken(style)} door`;
}

/** Such as "three gems (so far two)". */
export function describeWant(world: World, condition: Condition): string {
  const [count, ...others] = literalsOf(condition).flatMap(({ atom }) => ('has' in atom ? atom : []));
  const isCounted = count && others.length === 0 && (count.count ?? 1) > 1;
  const held = isCounted ? world.held.get(count.has) : undefined;
  return (
    describeCondition(condition, namingOf(world.floor)) +
    (isCounted ? ` (so far ${held ? numberWord(held) : 'none'})` : '')
  );
}

/** To follow "The door is". Nothing for what does not keep it shut. */
function describeClause(world: World, puzzles: PuzzleConsole, door: DoorData, clause: Clause): string[] {
  const { need, spends, condition, once } = clause;
  if (condition) {
    return world.holds(condition) ? [] : [`${once ? 'shut' : 'raised'}, and needs ${describeWant(world, condition)}`];
  }
  if (!need || need.kind === 'search') return [];
  const { kind, subject } = need;
  if (kind === 'lever') return [`barred until the ${leverName(subject)} is pulled`];
  if (kind === 'key') {
    if (!world.keys.has(subject)) return [`locked, and needs ${spends ? 'one' : 'the'} ${keyName(subject)}`];
    return [`locked, and ${spends ? `will use up one ${keyName(subject)}` : 'you have its key'}`];
  }
  const awaited = awaitedPuzzle(world, puzzles, door);
  if (awaited?.hasFailedForGood) return [`sealed for good, since ${awaited.name} has failed`];
  return [`sealed until ${puzzleName(puzzles, subject)} is solved`];
}

/** The lock comes last, since it may be no hindrance. */
const lockLast = (clauses: Clause[]): Clause[] =>
  clauses.toSorted((a, b) => Number(a.reason === 'key') - Number(b.reason === 'key'));

/** What a door still asks for, as whole sentences. */
export function whyShut(world: World, puzzles: PuzzleConsole, door: DoorData): string {
  const reasons = lockLast(world.clausesLeft(door)).flatMap((clause) => describeClause(world, puzzles, door, clause));
  return `The ${doorName(door)} is ${reasons.join('. It is also ') || 'shut'}.`;
}

/** Why a move was refused. */
export function describeRefusal(world: World, puzzles: PuzzleConsole, refusal: Refusal, leg?: Leg): string {
  const { reason, doorId = NaN, entityId = NaN, subject = '', condition } = refusal;
  const [door, thing] = [world.lookup.doors.get(doorId), world.lookup.entities.get(entityId)];
  if (reason === 'no-diagonals') return 'On this floor you can only step north, east, south or west.';
  if (reason === 'nothing-there') return 'There is nothing to use here.';
  if (reason === 'blocked') {
    const isFence = leg?.direction && isStepBlocked(world.floor, leg.onto, opposite(leg.direction));
    return isFence ? 'A fence is in the way.' : 'The ledge is too high to climb.';
  }
  if (condition && !door) {
    const want = describeWant(world, condition);
    if (thing) return `You cannot ${kindOf(thing).verb[0]} ${theThing(world, puzzles, thing)} yet: that needs ${want}.`;
    if (reason === 'goal') return `You cannot go down yet: that needs ${want}.`;
    return `${reason === 'terrain' ? `Crossing the ${spoken(subject)}` : `The ${reason}`} needs ${want}.`;
  }
  const terrain = reason === 'wall' && leg ? terrainAt(world.floor, leg.onto) : undefined;
  if (terrain !== undefined) return `You cannot cross the ${spoken(terrain)}.`;
  if (!door || reason === 'search') return 'A wall is in the way.';
  if (reason === 'one-way' && door.oneWay)
    return `The ${doorName(door)} only lets you through to the ${DIRECTION_NAMES[door.oneWay]}.`;
  if (reason === 'shortcut') return `The ${doorName(door)} does not open from this side.`;
  return whyShut(world, puzzles, door);
}

const theThing = (world: World, puzzles: PuzzleConsole, thing: EntityData): string =>
  (thing.kind === 'puzzle' ? '' : 'the ') + describeEntity(world, puzzles, thing);

/** Such as "2 north, 5 east". */
function describeOffset(from: Point, to: Point): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const parts = [
    ...(down === 0 ? [] : [`${Math.abs(down)} ${down < 0 ? 'north' : 'south'}`]),
    ...(across === 0 ? [] : [`${Math.abs(across)} ${across < 0 ? 'west' : 'east'}`]),
  ];
  return parts.join(', ') || 'here';
}

const ADJECTIVES: Partial<Record<Clause['reason'], string>> = { key: 'locked', puzzle: 'sealed', lever: 'barred' };

function describeDoor(world: World, door: DoorData): string {
  const left = world.clausesLeft(door);
  const bars = left.flatMap(({ reason }) => ADJECTIVES[reason] ?? []);
  if (world.isBarrier(door)) bars.push(world.loweredBarriers().has(door) ? 'lowered' : 'raised');
  const notes = left.flatMap(({ heading, once, condition }) => {
    if (heading) return `${once ? 'opens heading' : 'one way,'} ${DIRECTION_NAMES[heading]}`;
    return condition && !world.holds(condition) ? `needs ${describeCondition(condition, namingOf(world.floor))}` : [];
  });
  const state = listed(bars) || (world.isClosed(door) ? 'closed' : 'open');
  return `${state} ${doorName(door)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

export function describeEntity(world: World, puzzles: PuzzleConsole, entity: EntityData): string {
  if (entity.kind === 'puzzle') return puzzleName(puzzles, entity.type);
  const { name, verb } = kindOf(entity);
  return `${world.isUsed(entity) ? `${verb[1]} ` : ''}${name(entity.type)}`;
}

/** A pit that is floor for now is "covered". */
export function linkName(world: World, link: LinkData): string {
  const isShut = link.while !== undefined && !world.holds(link.while);
  return link.forced ? `${isShut ? 'covered ' : ''}pit` : `${isShut ? 'shut ' : ''}link`;
}

function describePlace(world: World): string {
  const { room, position, floor } = world;
  const kind = room?.special !== undefined ? `the ${spoken(room.special)}` : room?.secret ? 'a secret room' : 'a room';
  if (room) return `in ${kind} of ${room.width} × ${room.height}, `;
  if (world.doorAt(position)) return 'in a doorway, ';
  return floor.rooms.length > 0 ? 'in a corridor, ' : '';
}

export function describeSurroundings(world: World, puzzles: PuzzleConsole): string {
  const { floor, position, sight } = world;
  const away = ({ x, y }: Point): number => Math.abs(x - position.x) + Math.abs(y - position.y);
  const inView = <Thing extends { at: Point }>(things: Thing[]): Thing[] =>
    things.filter(({ at }) => sight.isVisible(at)).sort((a, b) => away(a.at) - away(b.at));
  const landmarks = inView([
    ...allStairs(floor).map((at) => ({ name: 'stairs down', at })),
    ...world
      .knownDoors()
      .flatMap((door) => inView(tilesOfDoor(door).map((at) => ({ name: describeDoor(world, door), at }))).slice(0, 1)),
    ...(floor.links ?? []).map((link) => ({
      name: `${linkName(world, link)} to ${spokenTile(floor, link.to)}`,
      at: link.from,
    })),
  ]);
  const things = inView(
    floor.entities.filter((at) => world.isPresent(at)).map((at) => ({ name: describeEntity(world, puzzles, at), at })),
  );
  const unnamed = things.length - MOST_THINGS_NAMED;
  const doneTo = (name: string): string | undefined => {
    const thing = world.keys.has(name) ? undefined : floor.entities.find(({ type }) => type === name);
    return thing && kindOf(thing).verb[0] !== 'take' ? kindOf(thing).verb[1] : undefined;
  };
  const holdings = Array.from(
    groupBy([...world.held], ([name]) => doneTo(name)),
    ([done, held]) => {
      const names = held.map(([name, count]) => keyName(name) + (isCounted(world, name, count) ? ` × ${count}` : ''));
      return `You ${done ? `have ${done}` : 'carry'}: ${names.join(', ')}.`;
    },
  );

  return [
    `You are ${describePlace(world)}at ${spokenTile(floor, position)}.`,
    ...[...landmarks, ...things.slice(0, MOST_THINGS_NAMED)].map(
      ({ name, at }) => `  ${name}: ${describeOffset(position, at)}`,
    ),
    ...(unnamed > 0 ? [`  and ${unnamed} more`] : []),
    ...holdings,
    ...Array.from(world.switches, ([name, state]) => `The ${switchName(name)} is set to ${spoken(state)}.`),
    ...(floor.goal && !world.holds(floor.goal) ? [`The way down needs ${describeWant(world, floor.goal)}.`] : []),
  ].join('\n');
}

/** Whether it matters how many of the name the player holds. */
export const isCounted = ({ floor, asked }: World, name: string, count: number): boolean =>
  spentTags(floor).has(name) || (asked.has(name) && count > 1);
