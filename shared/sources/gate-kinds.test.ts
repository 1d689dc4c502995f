// Gates of terrain, collection, combat and switches, held against the tile-by-tile player.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { specOf } from '../dungeon/testing/specs';
import { contains } from '../dungeon/testing/tile-checker';
import type { FloorData } from '../floor/floor-data';
import { proveFloor } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { guardedTerrainAt } from '../floor/terrain';
import { EveryOrder } from '../floor/testing/every-order';
import { floorSpecFor } from '../project/floor-spec';
import { levelOne, projectOf } from '../project/testing/projects';
import { bypassedGate, missingProgression } from './program/own-gates';
import { sourceOf } from './source';

const MOAT = { key: 'flippers', terrain: 'water' };
const GEMS = { collect: 'gem', count: 2, of: 3 };
const GUARDS = { defeat: 'guard', count: 2 };
const CRYSTAL = { switch: 'crystal' };
const ROOMY = { parameters: { map_width: 70, map_height: 50, max_rooms: 60 } };

const gated = (gates, level = {}, more = {}) => ({
  ...specOf({ ...level, progression: { gates, ...more } }),
  keys: [{ tag: 'small', consumed: true }],
  switches: { crystal: ['red', 'blue'], dial: ['one', 'two', 'three'] },
});
const floorsOf = (spec, count: number): FloorData[] =>
  Array.from({ length: count }, (_, seed) => sourceOf(spec)(String(seed + 1)).data());
const specIn = (text: string, level = 1) => floorSpecFor(projectOf({ 'levels.yaml': text }), 'levels.yaml', level);
const shareOf = (floors: FloorData[], holds) => floors.filter(holds).length / floors.length;

function expectToHold(spec, seed: string): void {
  const sourced = sourceOf(spec)(seed);
  const [floor, { entityPaths, sites, route }] = [sourced.data(), sourced.insight()];
  const verdictWithout = (gone) =>
    new EveryOrder({ ...floor, entities: floor.entities.filter((one) => !gone.includes(one)) }, spec.puzzles).explore()
      .verdict;
  expect([sourced.unmet, sourced.verdict, verdictWithout([])]).toEqual([undefined, 'completable', 'completable']);
  const player = new EveryOrder(floor, spec.puzzles);
  const end = player.follow(floor.proof.steps);
  expect(player.wins(end)).toBe(true);
  expect(route.at(-1)).toEqual([floor.stairsDown.x, floor.stairsDown.y]);
  expect(sites.filter(({ doorId }) => doorId !== undefined)).toHaveLength(floor.doors.length);
  expect(floor.entities.filter((entity) => guardedTerrainAt(floor, entity))).toEqual([]);
  const { proof, metrics } = proveFloor(readFloor(floor), spec.puzzles);
  const { doors, conditions, pathLength } = sourced.metrics();
  expect([proof.verdict, metrics]).toMatchObject(['completable', { doors, conditions, pathLength }]);
  expect(missingProgression(floor, spec) ?? bypassedGate(floor, spec)).toBeUndefined();

  spec.settings.progression.gates.forEach((gate, index) => {
    const own = floor.entities.filter((_, id) => entityPaths[id]!.join() === `progression,gates,${index}`);
    if (gate.terrain) expect(verdictWithout(own)).toBe('softlocked');
    if (gate.defeat) expect([own.length, verdictWithout(own.slice(-1))]).toEqual([gate.count, 'softlocked']);
    if (gate.collect)
      expect([verdictWithout(own.slice(0, 1)), verdictWithout(own.slice(1))]).toEqual(['completable', 'softlocked']);
    if (gate.switch) {
      expect(verdictWithout(own)).toBe('softlocked');
      expect(floor.proof.steps.filter(({ subject }) => subject === gate.switch).length).toBeGreaterThan(1);
    }
  });
}

const chance = fc.constantFrom(0, 0.3, 1);
const doorRules = fc.record({
  spawn_ratio: fc.constantFrom(0.3, 0.6),
  locked: fc.record({
    chance,
    key_tag: fc.constantFrom('flippers', 'small', 'iron'),
    key_placement: fc.constantFrom('reachable', 'reachable', 'anywhere', 'none'),
  }),
  secret: fc.record({ chance }),
  puzzle: fc.record({ chance: fc.constantFrom(0, 0.3), ids: fc.subarray(['safe', 'sphinx'], { maxLength: 1 }) }),
});
const spawns = fc.constantFrom({}, { monsters: [{ type: 'guard', count: 1 }] });
const runs = (usual: number) => ({ seed: 27, numRuns: Number(process.env.PROPERTY_RUNS ?? usual), endOnFailure: true });

test('they hold on generated floors, whatever else the level has', () => {
  const gates = fc.shuffledSubarray(
    [
      MOAT,
      GEMS,
      GUARDS,
      CRYSTAL,
      { switch: 'dial' },
      { key: 'boots', terrain: 'lava', reward_of: 'bells' },
      { key: 'small' },
    ],
    { minLength: 1, maxLength: 3 },
  );
  const level = fc.record({
    parameters: fc.constant({ map_width: 36, map_height: 26, min_room_size: 4, max_room_size: 6, max_rooms: 14 }),
    layout: fc.constantFrom('scattered', 'packed'),
    room_shapes: fc.constantFrom({}, {}, { round: 1, cave: 1, pool: 1 }),
    connectivity: fc.record({
      min_connectivity: fc.constant('mst_plus_loops'),
      loop_count: fc.constantFrom(0, 1, 2),
      door_every_n_tiles: fc.constantFrom(0, 3),
    }),
    secret_rooms: fc.record({ target_per_floor: fc.constantFrom(0, 1), min_room_size: fc.constant(3) }),
    trap_rules: fc.constantFrom({}, { density: 1, trap_table: [{ id: 'pit' }] }),
    guaranteed_spawns: spawns,
    door_rules: doorRules,
  });
  const more = fc.record({ shortcuts: fc.constantFrom(0, 1) });
  fc.assert(
    fc.property(fc.noBias(fc.tuple(gates, level, more)), fc.nat(), (given, seed) =>
      expectToHold(gated(...given), String(seed)),
    ),
    runs(12),
  );
});

describe('on a map', () => {
  const ROWS = [
    '#####################',
    '#..#..#..#..#..#..###',
    '#..#..?..#..#..#..###',
    '#?##?##?##?##?##?####',
    '#@.?..?..?..?..?..?>#',
    '#..#..?..#..#..#..###',
    '#####################',
  ];
  const onMap = (rows: string[], gates, level = {}) => {
    const { map } = specIn(levelOne(`map: {rows: ${JSON.stringify(rows)}}`));
    return { ...gated(gates, level), map };
  };

  test('they hold on its doorways', () => {
    const gates = fc.shuffledSubarray([MOAT, GEMS, GUARDS, CRYSTAL], { minLength: 1, maxLength: 3 });
    const level = fc.record({ door_rules: doorRules, guaranteed_spawns: spawns });
    fc.assert(
      fc.property(fc.noBias(fc.tuple(gates, level)), fc.nat(), (given, seed) =>
        expectToHold(onMap(ROWS, ...given), String(seed)),
      ),
      runs(12),
    );
  });

  test('a gate stands before all of its stairs', () => {
    const rows = ROWS.with(1, '#..#..#..#>.#..#..###');
    for (let seed = 1; seed <= 5; seed++) expectToHold(onMap(rows, [MOAT, GUARDS]), String(seed));
  });
});

test('a carried key crosses the moats of later levels', () => {
  const level = '{progression: {gates: [{key: flippers, terrain: water}]}}';
  const [floor] = floorsOf(
    specIn(`keys: {flippers: {carried: true}}\nlevel_overrides: {1: ${level}, 2: ${level}}\n`, 2),
    1,
  );
  expect(floor).toMatchObject({ carriedIn: { flippers: 1 }, entities: [], proof: { verdict: 'completable' } });
  expect(new EveryOrder({ ...floor!, carriedIn: {} }).explore().verdict).toBe('softlocked');
});

test('a later gate asks for its items on top of all that lie before', () => {
  const [floor] = floorsOf(gated([GEMS, GEMS], ROOMY), 1);
  expect(floor!.doors.flatMap(({ needs }) => needs ?? [])).toEqual([2, 5].map((count) => ({ has: 'gem', count })));
});

describe('how they play', () => {
  const roomOf = (floor: FloorData, tile) => floor.rooms.find((room) => contains(room, tile))!;

  test('a moat nearly always lies across a room', () => {
    const isInRoom = (floor: FloorData) => floor.terrain!.some((row, y) => roomOf(floor, { x: row.indexOf('~'), y }));
    expect(shareOf(floorsOf(gated([MOAT], ROOMY), 40), isInRoom)).toBeGreaterThan(0.9);
  });

  test('items have a room each, and monsters the room before their door', () => {
    for (const floor of floorsOf(gated([{ collect: 'gem', count: 3, of: 5 }, GUARDS], ROOMY), 20)) {
      const roomsOf = (kind) =>
        new Set(floor.entities.filter((one) => one.kind === kind).map((one) => roomOf(floor, one).id));
      expect(roomsOf('item').size).toBe(5);
      const door = floor.doors.find(({ gate }) => gate === 1)!;
      expect([...roomsOf('monster')]).toEqual([floor.connections[door.connection]!.from]);
    }
  });

  test('a switch also opens or shuts side rooms', () => {
    const hasSideBarrier = ({ doors }: FloorData) => doors.some((door) => door.while && door.gate === undefined);
    expect(shareOf(floorsOf(gated([CRYSTAL], ROOMY), 40), hasSideBarrier)).toBeGreaterThan(0.5);
  });
});

test.each([
  [
    MOAT,
    (floor) => ({
      terrainRules: { water: { while: { any: [floor.terrainRules.water.while, { not: { has: 'x' } }] } } },
    }),
    /crossing water with flippers/,
  ],
  [
    GEMS,
    (floor) => ({ doors: floor.doors.map((door) => ({ ...door, needs: { has: 'gem' } })) }),
    /collecting 2 of gem/,
  ],
  [GUARDS, (floor) => ({ doors: floor.doors.map((door) => ({ ...door, needs: undefined })) }), /defeating 2 of guard/],
  [CRYSTAL, (floor) => ({ doors: floor.doors.filter((door) => door.while?.is !== 'red') }), /using crystal twice/],
])('a program’s floor that lets the player off %j is unmet', (gate, spoil, why) => {
  const spec = gated([gate], { ...ROOMY, door_rules: { spawn_ratio: 0 } });
  const [floor] = floorsOf(spec, 1);
  expect(bypassedGate({ ...floor!, ...spoil(floor) }, spec)?.why).toMatch(why);
  expect(missingProgression({ ...floor!, entities: [], terrainRules: undefined }, spec)?.got).toBe(0);
});
