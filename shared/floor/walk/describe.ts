import { listed, spoken } from '../../documents/wording';
import type { PuzzleConsole } from '../../puzzles/console/puzzle-console';
import { spentTags } from '../mechanics/doors';
import type { DoorData, EntityData, Point } from '../floor-data';
import { DIRECTION_NAMES } from '../rules/directions';
import { tilesOfDoor } from '../rules/lookup';
import type { Refusal } from '../rules/step';
import { keyName, leverName } from '../mechanics/names';
import { awaitedPuzzle } from './seals';
import type { World } from './world';

/** Of the things in view, a description names the nearest. */
const MOST_THINGS_NAMED = 12;

export const puzzleName = (puzzles: PuzzleConsole, id: string): string => puzzles.service.get(id)?.name ?? id;

export function doorName({ style }: DoorData): string {
  return /door|gate|portcullis|hatch/i.test(style) ? spoken(style) : `${spoken(style)} door`;
}

/** What a door still asks for, as whole sentences. */
export function whyShut(world: World, puzzles: PuzzleConsole, door: DoorData): string {
  const { keyTag = '', puzzleId = '', leverId = '' } = door;
  const { isSealed, isBarred, isLocked } = world.stateOf(door);
  const lock = world.keys.has(keyTag)
    ? `locked, and ${door.consumesKey ? `will use up one ${keyName(keyTag)}` : 'you have its key'}`
    : `locked, and needs ${door.consumesKey ? 'one' : 'the'} ${keyName(keyTag)}`;
  const awaited = awaitedPuzzle(world, puzzles, door);
  const seal = awaited?.hasFailedForGood
    ? `sealed for good, since ${awaited.name} has failed`
    : `sealed until ${puzzleName(puzzles, puzzleId)} is solved`;
  const reasons = [isSealed && seal, isBarred && `barred until the ${leverName(leverId)} is pulled`, isLocked && lock];
  return `The ${doorName(door)} is ${reasons.filter(Boolean).join('. It is also ')}.`;
}

/** Why a step or a link was refused. */
export function describeRefusal(world: World, puzzles: PuzzleConsole, { reason, doorId }: Refusal): string {
  const door = world.lookup.doors.get(doorId ?? NaN);
  if (reason === 'no-diagonals') return 'On this floor you can only step north, east, south or west.';
  if (!door || reason === 'search') return 'A wall is in the way.';
  if (reason === 'one-way')
    return `The ${doorName(door)} only lets you through to the ${DIRECTION_NAMES[door.oneWay!]}.`;
  if (reason === 'shortcut') return `The ${doorName(door)} does not open from this side.`;
  return whyShut(world, puzzles, door);
}

/** Such as "2 north, 5 east". */
function describeOffset(from: Point, to: Point): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const parts = [
    ...(down === 0 ? [] : [`${Math.abs(down)} ${down < 0 ? 'north' : 'south'}`]),
    ...(across === 0 ? [] : [`${Math.abs(across)} ${across < 0 ? 'west' : 'east'}`]),
  ];
  return parts.join(', ') || 'here';
}

function describeDoor(world: World, door: DoorData): string {
  const { isLocked, isSealed, isBarred, isBolted, isClosed } = world.stateOf(door);
  const bars = [isLocked && 'locked', isSealed && 'sealed', isBarred && 'barred'].filter((word) => word !== false);
  const way = door.oneWay
    ? ` (one way, ${DIRECTION_NAMES[door.oneWay]})`
    : isBolted
      ? ` (opens heading ${DIRECTION_NAMES[door.shortcut!]})`
      : '';
  return `${listed(bars) || (isClosed ? 'closed' : 'open')} ${doorName(door)}${way}`;
}

export function describeEntity(world: World, puzzles: PuzzleConsole, entity: EntityData): string {
  if (entity.kind === 'lever') return `${world.isUsed(entity) ? 'pulled ' : ''}${leverName(entity.type)}`;
  if (entity.kind === 'key') return keyName(entity.type);
  return entity.kind === 'puzzle' ? puzzleName(puzzles, entity.type) : spoken(entity.type);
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
    { name: 'stairs down', at: floor.stairsDown },
    ...world
      .knownDoors()
      .flatMap((door) => inView(tilesOfDoor(door).map((at) => ({ name: describeDoor(world, door), at }))).slice(0, 1)),
    ...(floor.links ?? []).map(({ from, to }) => ({ name: `link to ${to.x}, ${to.y}`, at: from })),
  ]);
  const things = inView(
    floor.entities.filter((at) => world.isPresent(at)).map((at) => ({ name: describeEntity(world, puzzles, at), at })),
  );
  const unnamed = things.length - MOST_THINGS_NAMED;
  const keys = Array.from(world.keys, ([tag, count]) => keyName(tag) + (isCounted(world, tag) ? ` × ${count}` : ''));

  return [
    `You are ${describePlace(world)}at ${position.x}, ${position.y}.`,
    ...[...landmarks, ...things.slice(0, MOST_THINGS_NAMED)].map(
      ({ name, at }) => `  ${name}: ${describeOffset(position, at)}`,
    ),
    ...(unnamed > 0 ? [`  and ${unnamed} more`] : []),
    ...(keys.length > 0 ? [`You carry: ${keys.join(', ')}.`] : []),
  ].join('\n');
}

const isCounted = ({ floor }: World, tag: string): boolean => spentTags(floor).has(tag);
