import { describe, expect, test } from 'vitest';
import { GATE, SAFE, SPHINX } from '../../puzzles/testing/definitions';
import { firstContradiction } from '../contradictions';
import { judgePlan } from '../prove-floor';
import { EveryOrder } from '../testing/every-order';
import { knottedFloor, planOf, SMALL, tangledFloor } from '../testing/random-floors';
import { cursedHoard } from '../testing/warrens';
import { applyEdits } from './edits';
import { findRepairs, repairsOf } from './repairs';
import { safePlacesFor } from './safe-places';

const PUZZLES = [GATE, SAFE, SPHINX];
const RUNS = Number(process.env.PROPERTY_RUNS ?? 24);

/** Three rooms in a row, with doorways at 4,2 and 8,2. */
const hall = (rest) =>
  planOf({
    tiles: ['#############', '#...#...#...#', '#...........#', '#...#...#...#', '#############'],
    start: { x: 1, y: 2 },
    stairsDown: { x: 11, y: 2 },
    ...rest,
  });
const door = (x, rule) => ({ x, y: 2, ...rule });
const key = (x, y) => ({ kind: 'key', type: 'small', x, y });
const summaries = (plan) => repairsOf(plan, PUZZLES).map(({ summary }) => summary);

describe('a repair', () => {
  test('moves a key before it adds one, and removes a lock last', () => {
    expect(summaries(hall({ doors: [door(4, {}), door(8, SMALL)], entities: [key(10, 1)] }))).toEqual([
      'Move the small key at 10,1 to 7,1, before the door at 8,2.',
      'Add a small key at 7,1, before the door at 8,2.',
      'Remove the lock from the door at 8,2.',
    ]);
  });

  test('leads back from a dead end, by the way in or by a link', () => {
    const stairsDown = { x: 3, y: 3 };
    expect(summaries(hall({ stairsDown, doors: [door(8, { oneWay: 'e' })] }))).toEqual([
      'Make the door at 8,2 two-way.',
      'Add a way back from 9,1 to 7,1.',
    ]);
    expect(summaries(hall({ stairsDown, blockedSteps: [{ x: 9, y: 2, heading: 'w' }] }))[0]).toBe(
      'Make the ledge at 9,2 two-way.',
    );
  });

  test('adds the lever or the switch that is missing', () => {
    expect(summaries(hall({ doors: [door(4, { leverId: 'wheel' })] }))[0]).toBe(
      'Add a wheel at 3,1, before the door at 4,2.',
    );
    expect(summaries(hall({ doors: [door(4, { while: { switch: 'tide', is: 'on' } })] }))[0]).toBe(
      'Add a tide switch at 3,1, before the door at 4,2.',
    );
  });

  test('adds what a condition asks for, with no article before a plural', () => {
    expect(summaries(hall({ doors: [door(4, { needs: { has: 'flippers' } })] }))[0]).toBe(
      'Add flippers at 3,1, before the door at 4,2.',
    );
  });

  test('takes several edits where one will not do, and none where walls are at fault', () => {
    const [first] = repairsOf(hall({ doors: [door(4, SMALL), door(8, SMALL)] }), []);
    expect(first!.edits.map(({ kind }) => kind)).toEqual(['add-key', 'add-key']);
    expect(summaries(planOf({ tiles: ['.#.'], start: { x: 0, y: 0 }, stairsDown: { x: 2, y: 0 } }))).toEqual([]);
  });

  test('names the tiles of a world by their areas', () => {
    const areas = [
      { name: 'hall', x: 0, y: 0, width: 8, height: 5 },
      { name: 'vault', x: 8, y: 0, width: 5, height: 5 },
    ];
    expect(summaries(hall({ areas, doors: [door(4, SMALL)], entities: [key(10, 1)] }))[0]).toBe(
      'Move the small key at 2,1 in vault to 3,1 in hall, before the door at 4,2 in hall.',
    );
  });

  test('is given up, and never guessed, once the count of work is used up', () => {
    expect([...findRepairs(hall({ doors: [door(4, SMALL)] }), [], 100)]).toEqual([]);
    for (const { floor } of findRepairs(cursedHoard(30), [], 500_000)) expect(floor.proof.verdict).toBe('completable');
  });
});

describe('on random floors', () => {
  const isSound = (plan) => new EveryOrder(plan, PUZZLES).explore().verdict === 'completable';
  const canBeWalked = ({ tiles, start, stairsDown }) => isSound(planOf({ tiles, start, stairsDown }));
  const floors = Array.from({ length: RUNS }, (_, seed) => [tangledFloor(seed), knottedFloor(seed)]).flat();

  test('most lost floors get repairs, which hold for a player who tries every order', () => {
    const lost = floors.filter((plan) => judgePlan(plan, PUZZLES) !== 'completable' && canBeWalked(plan));
    const repaired = lost.filter((plan) => {
      const repairs = repairsOf(plan, PUZZLES);
      const lengths = repairs.map(({ edits }) => edits.length);
      expect(lengths).toEqual(
        lengths
          .filter((length) => length <= 3)
          .sort((a, b) => a - b)
          .slice(0, 3),
      );
      for (const { summary, edits, floor } of repairs) {
        const { proof: _proof, ...mended } = floor;
        expect(mended).toEqual(applyEdits(plan, edits));
        expect(mended).toMatchObject({ start: plan.start, stairsDown: plan.stairsDown, tiles: plan.tiles });
        expect(firstContradiction(mended)).toBeUndefined();
        expect(isSound(mended), summary).toBe(true);
      }
      return repairs.length > 0;
    });
    expect(repaired.length / lost.length).toBeGreaterThanOrEqual(0.85);
  });

  test('the safe places of a thing are just those where it leaves the floor completable', () => {
    for (const plan of floors.filter(({ entities }) => entities.length > 0).slice(0, RUNS / 2)) {
      const [thing, ...others] = plan.entities;
      const safe = safePlacesFor(plan, PUZZLES, [thing!]);
      for (let room = 0; room < 9; room++) {
        const [x, y] = [1 + 3 * (room % 3), 2 + 3 * Math.floor(room / 3)];
        if (plan.links?.some(({ from }) => from.x === x && from.y === y)) continue;
        const moved = { ...plan, entities: [{ ...thing, x, y }, ...others] };
        expect(safe.includes(y * plan.width + x)).toBe(isSound(moved));
      }
    }
  });
});
