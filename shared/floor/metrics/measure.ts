import type { DoorRule, EntityKind } from '../floor-data';
import { exitsOf } from '../graph/play-graph';
import { barsTheStairs } from '../proof/barriers';
import type { ProvedPlayfield } from '../proof/prove';
import { keyDistanceOf } from './key-distance';
import { idleLocksOf } from './idle-locks';
import type { Metrics } from './names';

/** The metrics that the source of a floor knows best. */
export type Shape = Pick<
  Metrics,
  'rooms' | 'connections' | 'loops' | 'secretRooms' | 'unreachableRooms' | 'pathLength' | 'floorShare'
>;

/**
 * The keys that the walkthrough takes, and those carried in that it cannot do without. Where there is no walkthrough,
 * those of the locks on the shortest way to the stairs.
 */
export function keysNeeded(proved: ProvedPlayfield): string[] {
  const { playfield, obstacles, proof } = proved;
  const tags: string[] = [];
  const isLockTag = (tag: string): boolean => playfield.doors.some(({ keyTag }) => keyTag === tag);
  for (const { goal } of proof.legs()) {
    if (goal.kind === 'key') tags.push(goal.type);
    if ('grants' in goal && goal.grants !== undefined && (goal.kind === 'puzzle' || isLockTag(goal.grants)))
      tags.push(goal.grants);
  }
  if (proof.legs().length > 0) {
    for (const tag in playfield.carriedIn) if (!tags.includes(tag) && barsTheStairs(proved, tag)) tags.push(tag);
    return tags;
  }
  const ports = playfield.directWay?.() ?? playfield.graph.findLeg(playfield.start, exitsOf(playfield))?.ports ?? [];
  const locks = ports.flatMap((port) => obstacles.beyond[port] ?? []).sort((a, b) => a.index - b.index);
  for (const { door, spends } of locks) {
    if (door.keyTag !== undefined && (spends || !tags.includes(door.keyTag))) tags.push(door.keyTag);
  }
  return tags;
}

function countDoors(doors: readonly DoorRule[]) {
  const counts = { locked: 0, secret: 0, sealed: 0, shortcuts: 0 };
  for (const { keyTag, searchDc, puzzleId, shortcut } of doors) {
    if (keyTag !== undefined) counts.locked++;
    if (searchDc !== undefined) counts.secret++;
    if (puzzleId !== undefined) counts.sealed++;
    if (shortcut !== undefined) counts.shortcuts++;
  }
  return counts;
}

export function countTraps(entities: readonly { kind: EntityKind }[]): number {
  let traps = 0;
  for (const { kind } of entities) if (kind === 'trap') traps++;
  return traps;
}

export function measure(proved: ProvedPlayfield, entities: readonly { kind: EntityKind }[], shape: Shape): Metrics {
  const { playfield, proof } = proved;
  const doors = countDoors(playfield.doors);
  const idle = idleLocksOf(proved);
  let [walked, switchUses] = [0, 0];
  for (const { length, goal } of proof.legs()) {
    walked += length;
    if (goal.kind === 'switch') switchUses++;
  }
  return {
    rooms: shape.rooms,
    connections: shape.connections,
    doors: playfield.doors.length,
    lockedDoors: doors.locked,
    secretDoors: doors.secret,
    puzzleDoors: doors.sealed,
    keysNeeded: keysNeeded(proved).length,
    pathLength: shape.pathLength,
    backtracking: proof.legs().length === 0 ? 0 : walked - shape.pathLength,
    softlocked: Number(proof.verdict === 'softlocked'),
    atRisk: Number(proof.verdict === 'at-risk'),
    needsSearch: Number(proof.needsSearch),
    loops: shape.loops,
    secretRooms: shape.secretRooms,
    unreachableRooms: shape.unreachableRooms,
    traps: countTraps(entities),
    bypassedLocks: idle.bypassed.length,
    pointlessLocks: idle.bypassed.length + idle.repeated.length,
    keyDistance: keyDistanceOf(proved),
    shortcuts: doors.shortcuts,
    floorShare: shape.floorShare,
    undecided: Number(proof.verdict === 'undecided'),
    unmet: 0,
    attempts: 1,
    conditions: playfield.conditions?.length ?? 0,
    switchUses,
  };
}
