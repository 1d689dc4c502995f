// A proof in words, for the window and the command line alike.
import { capitalised, counted, listed, spoken } from '../../documents/wording';
import { arrivingWith } from '../arrivals';
import { opensDoors } from '../mechanics/things';
import type { DoorData, EntityData, FloorData, KeyCounts, Point, ProofStep } from '../floor-data';
import { describeDoorRule } from '../mechanics/doors';
import { keyName, leverName, PLAIN_NAMING } from '../mechanics/names';
import { DIRECTION_NAMES } from '../rules/directions';
import { mightReach } from '../rules/hope';
import { lookupOf } from '../rules/lookup';
import { entitiesOfSteps, opensDoor, stateAfter } from '../rules/proof-steps';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

const byId = (id: string): string => id;
const at = ({ x, y }: Point): string => `at ${x},${y}`;

/** Such as "the closet door at 4,2", after the special room in whose wall it stands. */
function doorPlace({ rooms }: Pick<FloorData, 'rooms'>, door: DoorData): string {
  const special = rooms.find(
    ({ special, x, y, width, height }) =>
      special !== undefined && door.x >= x - 1 && door.x <= x + width && door.y >= y - 1 && door.y <= y + height,
  )?.special;
  return `the ${special === undefined ? '' : `${spoken(special)} `}door ${at(door)}`;
}

/** A step that cannot be taken back. */
interface Mistake {
  text: string;
  /** Where a key is spent: its tag, and the shorter words to use straight after another of that tag. */
  spent?: { tag: string; text: string };
}

function mistakesIn(floor: FloorData, steps: readonly ProofStep[], puzzleName: (id: string) => string): Mistake[] {
  const spent = new Map<string, number>();
  return steps.flatMap((step): Mistake | [] => {
    const { action, subject = '' } = step;
    const door = lookupOf(floor).doorAt(step);
    if (action === 'fail') return { text: `fail ${puzzleName(subject)}` };
    if (action === 'go') {
      const text = door?.oneWay
        ? `go ${DIRECTION_NAMES[door.oneWay]} through ${doorPlace(floor, door)}`
        : `go on to ${step.x},${step.y}`;
      return { text };
    }
    if (!opensDoor(step) || !door) return [];
    if (action !== 'unlock' || !door.consumesKey)
      return door.oneWay && step === steps.at(-1) ? { text: `go through ${doorPlace(floor, door)}` } : [];
    const earlier = spent.get(subject) ?? 0;
    spent.set(subject, earlier + 1);
    const [which, where] = [`the ${ORDINALS[earlier] ?? 'next'}`, `on ${doorPlace(floor, door)}`];
    return { text: `spend ${which} ${keyName(subject)} ${where}`, spent: { tag: subject, text: `${which} ${where}` } };
  });
}

/** The first thing of the walkthrough that these steps certainly put out of reach. */
function costOf(floor: FloorData, steps: readonly ProofStep[], puzzleName: (id: string) => string): string {
  const state = stateAfter(floor, steps);
  const failed = steps.filter(({ action }) => action === 'fail').map(({ subject }) => subject);
  const canUse = (entity: EntityData): boolean =>
    opensDoors(entity) && !(entity.kind === 'puzzle' && failed.includes(entity.type));
  const isInReach = mightReach(floor, state, canUse);
  const entities = entitiesOfSteps(floor, floor.proof.steps);
  const sealed = floor.doors.find((door) => failed.includes(door.puzzleId ?? '') && !isInReach(door));
  if (sealed) return `${doorPlace(floor, sealed)} stays sealed`;
  for (const [index, step] of floor.proof.steps.entries()) {
    if (isInReach(step)) continue;
    const [entity, door] = [entities[index], lookupOf(floor).doorAt(step)];
    if (door && opensDoor(step) && !state.openedDoors.includes(door.id)) return `${doorPlace(floor, door)} stays shut`;
    if (!entity || state.usedEntities.includes(entity.id)) continue;
    const { kind, type } = entity;
    const name = kind === 'puzzle' ? puzzleName(type) : `the ${kind === 'lever' ? leverName(type) : keyName(type)}`;
    return `${name} ${at(entity)} is out of reach`;
  }
  return 'the stairs are out of reach';
}

/** Such as "the red key and 2 small keys". */
export const describeKeys = (keys: KeyCounts): string =>
  listed(
    Object.entries(keys).map(([tag, count]) => (count > 1 ? counted(count, keyName(tag)) : `the ${keyName(tag)}`)),
  );

/** Of a long run of mistakes, the last ones are those that tell. */
const MOST_MISTAKES = 4;

/**
 * A way to lose as one sentence: "Spend the first small key on the closet door at 4,2, and the
 * hall door at 9,2 stays shut."
 */
export function describeStranding(floor: FloorData, stranding: readonly ProofStep[], puzzleName = byId): string {
  const mistakes = mistakesIn(floor, stranding, puzzleName);
  const last = stranding.at(-1)!;
  const recent: Mistake[] =
    mistakes.length > 0 ? mistakes.slice(-MOST_MISTAKES) : [{ text: `go on to ${last.x},${last.y}` }];
  const told = recent.map(({ text, spent }, index) =>
    spent && spent.tag === recent[index - 1]?.spent?.tag ? spent.text : text,
  );
  const lead =
    mistakes.length > told.length ? `after ${counted(mistakes.length - told.length, 'earlier choice')}, ` : '';
  const { assumedKeys } = floor.proof;
  const arrival = assumedKeys ? `bring ${describeKeys(assumedKeys)} from an earlier level, then ` : '';
  const cost = costOf(arrivingWith(floor, assumedKeys), stranding, puzzleName);
  return capitalised(`${arrival}${lead}${told.join(', then ')}, and ${cost}.`);
}

/** Such as "The red key is nowhere on this floor." Empty for a door whose key and lever are somewhere. */
export function describeLack(floor: Pick<FloorData, 'entities' | 'carriedIn'>, { keyTag, leverId }: DoorData): string {
  const has = (kind: EntityData['kind'], type: string) =>
    floor.entities.some((entity) => entity.kind === kind && entity.type === type);
  const hasKey = (tag: string) =>
    has('key', tag) || floor.entities.some(({ grants }) => grants === tag) || (floor.carriedIn?.[tag] ?? 0) > 0;
  const lacking = [
    ...(keyTag === undefined || hasKey(keyTag) ? [] : [keyName(keyTag)]),
    ...(leverId === undefined || has('lever', leverId) ? [] : [leverName(leverId)]),
  ];
  return lacking.map((name) => `The ${name} is nowhere on this floor.`).join(' ');
}

/** The doors that block a softlocked floor, each with a sentence. */
export function describeBlockers(
  floor: FloorData,
  blockedBy: readonly number[],
  puzzleName = byId,
): { door: DoorData; text: string }[] {
  const { assumedKeys } = floor.proof;
  const arrival = assumedKeys ? `for a player who brings ${describeKeys(assumedKeys)}, ` : '';
  return blockedBy.map((id) => {
    const door = lookupOf(floor).doors.get(id)!;
    const rule = `${doorPlace(floor, door)} ${describeDoorRule(door, { ...PLAIN_NAMING, puzzle: puzzleName }) || 'is out of reach'}.`;
    return { door, text: `${capitalised(arrival + rule)} ${describeLack(floor, door)}`.trimEnd() };
  });
}
