// Using a thing, and the words for what comes of it.
import { counted, listed, spoken } from '../../documents/wording';
import type { PuzzleConsole } from '../../puzzles/console/puzzle-console';
import type { DoorData, EntityData } from '../floor-data';
import { clausesOf } from '../mechanics/doors';
import { keyName } from '../mechanics/names';
import { kindOf } from '../mechanics/things';
import { switchState } from '../rules/play-state';
import { describeRefusal } from './describe';
import type { World } from './world';

/** What `use` acts on. A puzzle with no definition can always be solved, and a solved one may stand in a second place. */
export function usableHere(world: World, { service }: PuzzleConsole): EntityData[] {
  const needsNoPlay = (entity: EntityData): boolean =>
    entity.kind === 'puzzle' && !world.isUsed(entity) && (service.get(entity.type)?.state ?? 'Solved') === 'Solved';
  return [...world.usableAt(world.position), ...world.entitiesAt(world.position).filter(needsNoPlay)];
}

/** The command that uses this one of the things on its tile. */
export function commandToUse({ lookup }: World, thing: EntityData): string {
  const alike = lookup.entitiesAt(thing).filter(({ type }) => type === thing.type);
  return `use ${alike.length > 1 || /,|\s\s|^\s|\s$/.test(thing.type) ? `#${thing.id}` : thing.type}`;
}

/** Gives the lines that tell of it, and whether it was used. */
export function applyThing(
  world: World,
  puzzles: PuzzleConsole,
  thing: EntityData,
): { lines: string[]; used: boolean } {
  const { id: entityId, kind, type, grants } = thing;
  const { opens, verb, name } = kindOf(thing);
  const waits = (door: DoorData): boolean =>
    clausesOf(door).some(({ need }) => need?.kind === opens && need?.subject === type) && world.asks(door, opens!);
  const waiting = opens === 'lever' || opens === 'puzzle' ? world.floor.doors.filter(waits) : [];
  const lowered = world.loweredBarriers();
  const refusal = world.make({ action: kind === 'puzzle' ? 'solve' : 'use', entityId });
  if (refusal) return { lines: [describeRefusal(world, puzzles, refusal)], used: false };

  const lines: string[] = [];
  if (kind === 'switch')
    lines.push(`You set the ${name(type)} to ${spoken(switchState(world.floor, world.play, type))}.`);
  else if (kind !== 'puzzle') lines.push(`You ${verb[0]} the ${name(type)}.`);
  else if (!puzzles.service.get(type)) lines.push(`You solve ${type}.`);
  if (grants !== undefined) lines.push(`You are given the ${keyName(grants)}.`);
  return { lines: [...lines, ...release(world, waiting, thing), ...barrierNews(world, lowered)], used: true };
}

/** Swings open the doors that waited for nothing else. */
function release(world: World, waiting: DoorData[], { kind }: EntityData): string[] {
  const opened = waiting.filter((door) => world.isFree(door) && !world.isBarrier(door));
  const locked = waiting.filter((door) => world.asks(door, 'key') && !world.asks(door, 'search')).length;
  const [adjective, noun] = kind === 'lever' ? ['barred', 'bar'] : ['sealed', 'seal'];
  for (const door of opened) world.setClosed(door, false);
  return [
    opened.length === 1 && `A ${adjective} door swings open.`,
    opened.length > 1 && `${opened.length} ${adjective} doors swing open.`,
    locked > 0 && `The ${noun} lifts from ${counted(locked, 'locked door')}.`,
  ].filter((line) => line !== false);
}

/** Such as "2 barriers sink and 1 barrier rises." */
function barrierNews(world: World, before: ReadonlySet<DoorData>): string[] {
  const after = world.loweredBarriers();
  const tell = (these: ReadonlySet<DoorData>, without: ReadonlySet<DoorData>, verb: string): string[] => {
    const { length } = [...these].filter((door) => !without.has(door));
    return length === 0 ? [] : [`${counted(length, 'barrier')} ${verb}${length === 1 ? 's' : ''}`];
  };
  const news = [...tell(after, before, 'sink'), ...tell(before, after, 'rise')];
  return news.length > 0 ? [`${listed(news)}.`] : [];
}
