// Gates, rolled locks and overrides, on top of what is drawn.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canStop } from '../floor/mechanics/doors';
import { proveFloor } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { tangledFloor } from '../floor/testing/random-floors';
import { mustOpen } from '../floor/unavoidable';
import { floorSpecFor } from '../project/floor-spec';
import { levelOne, projectOf, puzzlesJson } from '../project/testing/projects';
import { sourceOf } from './source';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 40);
const PUZZLES = puzzlesJson({ id: 'dial' }, { id: 'bells', prerequisiteId: 'dial' });
const KEYS = 'keys: {small: {consumed: true}}\n';
const projectWith = (level) => {
  const lines = Object.entries(level).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return projectOf({ 'levels.yaml': KEYS + levelOne(lines.join('\n')), 'puzzles.json': PUZZLES });
};
const specWith = (level) => floorSpecFor(projectWith(level), 'levels.yaml', 1);
const errorsOf = (level) => projectWith(level).diagnostics.filter(({ severity }) => severity === 'error');
/** As `verify` finds it, from the JSON alone. */
const verdictOf = (floor, spec) => proveFloor(readFloor(floor.data()), spec.puzzles).proof.verdict;

const GATES = fc.shuffledSubarray(
  [{ key: 'red' }, { key: 'small' }, { lever: 'crank' }, { key: 'boss', reward_of: 'bells' }],
  {
    maxLength: 2,
  },
);
const DOOR_RULES = fc.record({
  spawn_ratio: fc.constantFrom(0, 0.7, 1),
  locked: fc.record({ chance: fc.constantFrom(0.3, 1), key_tag: fc.constantFrom('red', 'small', 'iron') }),
  puzzle: fc.record({ chance: fc.constantFrom(0, 0.4), ids: fc.constant(['dial']) }),
});

test('a gate that would softlock a map is left off it', () => {
  const rows = ['###########', '#@...?....#', '##.####N###', '#....?.a.>#', '###########'];
  const map = { rows, legend: { N: { door: { key_tag: 'a', shortcut: 's' } } } };
  const source = sourceOf(specWith({ map, progression: { gates: [{ key: 'boss' }] }, max_attempts: 3 }));
  for (let seed = 1; seed <= 10; seed++) expect(source(String(seed)).verdict).toBe('completable');
});

test('a map that is completable as drawn stays so, and a gate that is met cannot be walked around', () => {
  const maps = [];
  for (let seed = 0; maps.length < RUNS; seed++) {
    const tangle = tangledFloor(seed);
    const doorways = tangle.doors
      .filter((door) => !canStop(door))
      .map(({ x, y, width = 1, height = 1 }) => ({ x, y, width, height }));
    const plan = { ...tangle, doors: tangle.doors.filter(canStop).map((door, id) => ({ ...door, id })) };
    if (doorways.length > 0 && proveFloor(plan, []).proof.verdict === 'completable') maps.push({ plan, doorways });
  }
  const check = (map, gates, door_rules, seed) => {
    const spec = { ...specWith({ progression: { gates }, door_rules, max_attempts: 4 }), map, keys: undefined };
    const floor = sourceOf(spec)(String(seed));
    expect([floor.verdict, verdictOf(floor, spec)]).toEqual(['completable', 'completable']);
    if (floor.unmet) return;
    gates.forEach((_, index) => expect(mustOpen(floor.data(), ({ gate }) => gate === index, 1)).toBe(true));
  };
  fc.assert(
    fc.property(fc.noBias(fc.constantFrom(...maps)), fc.noBias(GATES), fc.noBias(DOOR_RULES), fc.nat(), check),
    {
      seed: 21,
      numRuns: 3 * RUNS,
      endOnFailure: true,
    },
  );
});

const closet = (key, lock, rest = {}) => ({
  type: 'closet',
  map: { rows: ['##?##', '#k..#', '##L##', '#...#', '#####'], legend: { k: key, L: { door: lock } }, rotate: true },
  ...rest,
});

test('a generated floor can be finished whatever tags its drawn rooms, gates, rolled locks and overrides share', () => {
  const tag = fc.constantFrom('red', 'small', 'iron', 'boss');
  const room = fc.tuple(tag, fc.boolean(), fc.boolean(), fc.constantFrom(0, 1, 2));
  const check = ([[key_tag, hasKey, consumes_key, count], gates, door_rules, byHand], seed, pick) => {
    const level = {
      parameters: { map_width: 44, map_height: 32, min_room_size: 3, max_room_size: 5, max_rooms: 16 },
      special_rooms:
        count > 0 ? [closet(hasKey ? { key: key_tag } : 'floor', { key_tag, consumes_key }, { count })] : [],
      progression: { gates },
      door_rules,
      max_attempts: 20,
    };
    const plain = specWith(level);
    const floor = sourceOf(plain)(String(seed));
    expect([floor.verdict, verdictOf(floor, plain)]).toEqual(['completable', 'completable']);
    const { sites } = floor.insight();
    const { x, y } = sites[pick % sites.length];
    const spec = specWith({ ...level, door_overrides: [{ seed, at: [x, y], key_tag: byHand }] });
    const changed = sourceOf(spec)(String(seed));
    expect([changed.verdict, verdictOf(changed, spec)]).toEqual(['completable', 'completable']);
  };
  fc.assert(fc.property(fc.noBias(fc.tuple(room, GATES, DOOR_RULES, tag)), fc.nat(), fc.nat(), check), {
    seed: 21,
    numRuns: RUNS,
    endOnFailure: true,
  });
});

test("an override that locks the way with a later gate's key is a warning, and strands nobody", () => {
  const level = { progression: { gates: [{ key: 'red' }, { key: 'boss', reward_of: 'dial' }] } };
  const refused = sourceOf(specWith(level))('1')
    .insight()
    .sites.flatMap(({ x, y }) => {
      const project = projectWith({ ...level, door_overrides: [{ seed: 1, at: [x, y], key_tag: 'boss' }] });
      const floor = sourceOf(floorSpecFor(project, 'levels.yaml', 1))('1');
      expect([floor.verdict, floor.unmet]).toEqual(['completable', undefined]);
      return project.diagnostics.filter(({ message }) => message.includes("left unlocked: boss is a gate's key"));
    });
  expect(refused.length).toBeGreaterThan(0);
});

const GIVER = { puzzle: 'dial', grants: 'red' };
test.each([
  [{ special_rooms: [closet(GIVER, {}, { count: 2 })] }, /would stand in 2 rooms/],
  [
    { special_rooms: [closet(GIVER, {}), closet({ puzzle: 'dial' }, {}, { type: 'den' })] },
    /closet, and again in the den/,
  ],
  [{ special_rooms: [closet(GIVER, {})], puzzles: ['bells'] }, /again for this setting/],
  [
    { special_rooms: [closet({ puzzle: 'dial' }, {})], progression: { gates: [{ key: 'a', reward_of: 'dial' }] } },
    /gate/,
  ],
  [{ map: { rows: ['@.P.?.>'], legend: { P: GIVER } }, progression: { gates: [{ puzzle: 'dial' }] } }, /on the map/],
])('a puzzle that gives a key cannot stand twice: %#', (level, message) => {
  expect(errorsOf(level)).toMatchObject([{ code: 'puzzle-twice', message: expect.stringMatching(message) }]);
});

test('a puzzle that gives no key may stand in each copy of a room', () => {
  const spec = specWith({ special_rooms: [closet({ puzzle: 'dial' }, { puzzle: 'dial' }, { count: 2 })] });
  expect(verdictOf(sourceOf(spec)('1'), spec)).toBe('completable');
});

test('the sweep, the JSON and the canvas agree on the sealed rooms of a map', () => {
  const floor = sourceOf(specWith({ map: { rows: ['#########', '#@.>#..##', '#A#######', '#.#######'] } }))('1');
  expect(floor.data().proof.unreachablePatches).toEqual([
    { x: 5, y: 1 },
    { x: 1, y: 3 },
  ]);
  expect([floor.metrics().unreachableRooms, floor.insight().patchesOutOfReach.length]).toEqual([2, 2]);
});

test('a room that is walled over leaves the floor', () => {
  const rooms = [4, 0].map((x) => ({ x, y: 0, width: 3, height: 1 }));
  const { rooms: left, proof } = sourceOf(specWith({ map: { rows: ['@.>####'], rooms } }))('1').data();
  expect([left, proof.unreachableRooms]).toEqual([[{ id: 0, ...rooms[1] }], []]);
});
