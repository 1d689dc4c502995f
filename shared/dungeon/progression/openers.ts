// The things that open a plan's gates.
import type { Pickup } from '../../floor/graph/play-graph';
import { mapped } from '../../floor/lists';
import { canFailForGood, type PuzzleDefinition } from '../../puzzles/definition';
import { subjectOf } from '../../random/streams';
import { OPENER_KINDS, openerOf } from '../../templates/progression-settings';
import type { FloorSpec } from '../../templates/spec';
import type { Door, Moat } from '../floor';
import { PLINTHS, type Contents, type Thing } from '../furnish/contents';
import type { Gated } from '../furnish/site';
import { DRAWS } from './appeal';
import type { Plan, PlannedLock } from './plan';
import { withStandIns } from './stand-ins';

/** The puzzle that the floor holds for the lock, if any. */
export const puzzleOf = ({ gate, wants }: PlannedLock): string | undefined =>
  wants === 'nothing' ? undefined : (gate.puzzle ?? gate.reward_of);

/** The puzzle, and then all that must be solved before it. */
export function withPrerequisites(id: string | undefined, puzzles: readonly PuzzleDefinition[]): string[] {
  const chain: string[] = [];
  for (let link = id; link !== undefined && !chain.includes(link);) {
    chain.push(link);
    link = puzzles.find((puzzle) => puzzle.id === link)?.prerequisiteId;
  }
  return chain;
}

/** Whether the puzzle, or one that must be solved before it, can fail for good. */
export function isRisky(id: string | undefined, puzzles: readonly PuzzleDefinition[]): boolean {
  const needed = withPrerequisites(id, puzzles);
  return puzzles.some((puzzle) => needed.includes(puzzle.id) && canFailForGood(puzzle));
}

/** Whether the gates themselves ask for a puzzle that can fail for good. */
export const hasRiskyGate = ({ locks }: Plan, { puzzles }: FloorSpec): boolean =>
  locks.some((lock) => isRisky(puzzleOf(lock), puzzles));

/** @param doors Those of `doorsOf`, once they know whether they use up their keys. */
export function placeOpeners(
  plan: Plan,
  doors: readonly Door[],
  moats: readonly Moat[],
  spec: FloorSpec,
  contents: Contents,
): Gated {
  const { stream, route } = plan.task;
  for (const { cutOff } of moats) if (cutOff) contents.keepClear(cutOff.room, cutOff.tiles);
  const put = (thing: Thing, room: number, copy: number): Pickup => {
    const subject = subjectOf(thing.type) + copy;
    const scattered =
      contents.countIn(room) >= PLINTHS && (thing.kind === 'item' || thing.kind === 'monster')
        ? contents.nextOffPlinths(room, stream.pick(subject, DRAWS.tile, contents.boundsArea(room)))
        : undefined;
    const tile = scattered ?? contents.freePlinth(room, stream.pick(subject, DRAWS.plinth, PLINTHS));
    contents.add(thing, room, tile);
    return { kind: thing.kind, type: thing.type, grants: thing.grants, region: room, tile };
  };

  const openers = mapped(plan.locks, ({ gate, index, copy, grants, keyRooms }) => {
    const setting = ['progression', 'gates', index];
    const { kind, subject } = openerOf(gate);
    const thing: Thing =
      gate.reward_of === undefined
        ? { kind: OPENER_KINDS[kind], type: subject, grants, setting }
        : { kind: 'puzzle', type: gate.reward_of, grants: subject, setting };
    return mapped(keyRooms, (room, at) => put(thing, room, copy + at));
  });

  // A puzzle's prerequisites stand on the way to it. Where no room has space, the proof finds them missing.
  const prerequisites: Pickup[] = [];
  for (const lock of plan.locks) {
    if (puzzleOf(lock) === undefined) continue;
    const way: number[] = [];
    for (let room = lock.keyRooms[0]; room !== undefined; room = route.tree.waysIn[room]?.from) way.push(room);
    withPrerequisites(puzzleOf(lock), spec.puzzles).forEach((type, step) => {
      const isIt = (pickup: Pickup) => pickup.kind === 'puzzle' && pickup.type === type;
      if (prerequisites.some(isIt) || openers.some((placed) => placed.some(isIt))) return;
      const rooms = [...way.slice(step), ...way.slice(0, step).reverse()];
      const free = rooms.filter(
        (room) => contents.countIn(room) < route.tree.capacityOf(room) && contents.hasSpace(room),
      );
      const room = free.find((one) => plan.stretchOf(one) === plan.stretchOf(way[0]!)) ?? free[0];
      if (room !== undefined)
        prerequisites.push(put({ kind: 'puzzle', type, setting: ['progression', 'gates', lock.index] }, room, 0));
    });
  }

  return (playfield) => withStandIns(playfield, plan, { doors, moats, openers, prerequisites });
}
