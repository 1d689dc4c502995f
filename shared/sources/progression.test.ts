import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PUZZLES, specOf } from '../dungeon/testing/specs';
import { contains, roomOf } from '../dungeon/testing/tile-checker';
import { proveFloor } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { floorSpecFor } from '../project/floor-spec';
import { levelOne, projectOf, puzzlesJson } from '../project/testing/projects';
import { sourceOf } from './source';
import { gateFaults, verdictOfEveryOrder } from './testing/gate-checker';

const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed + 1));
const floorsOf = (spec, count) => seeds(count).map(sourceOf(spec));
const specIn = (text, level = 1) => floorSpecFor(projectOf({ 'levels.yaml': text }), 'levels.yaml', level);
const gated = (gates, level = {}, more = {}) => ({
  ...specOf({ ...level, progression: { gates, ...more } }),
  keys: [{ tag: 'small', consumed: true }],
});

test('gates hold, and no order of play strands the player, whatever the door rules', () => {
  const [bells, safe] = PUZZLES.map(({ id }) => id);
  const gates = fc.shuffledSubarray(
    [
      { key: 'red' },
      { key: 'small', count: 2 },
      { lever: 'wheel', room: 'hall' },
      { puzzle: PUZZLES[3].id },
      { key: 'boss', reward_of: bells },
    ],
    { minLength: 1, maxLength: 3 },
  );
  const chance = fc.constantFrom(0, 0.3, 1);
  const doorRules = fc.record({
    spawn_ratio: fc.constantFrom(0.3, 0.6),
    locked: fc.record({
      chance,
      key_tag: fc.constantFrom('red', 'small', 'boss', 'iron'),
      key_placement: fc.constantFrom('reachable', 'reachable', 'anywhere', 'none'),
    }),
    secret: fc.record({ chance }),
    puzzle: fc.record({ chance, ids: fc.subarray([bells, safe, 'sphinx', 'lever'], { maxLength: 1 }) }),
  });
  const level = fc.record({
    parameters: fc.constant({ map_width: 34, map_height: 26, min_room_size: 3, max_room_size: 5, max_rooms: 16 }),
    layout: fc.constantFrom('scattered', 'packed'),
    room_shapes: fc.constantFrom({}, { round: 1, cave: 1 }),
    connectivity: fc.record({ min_connectivity: fc.constant('mst_plus_loops'), loop_count: fc.constantFrom(0, 1, 3) }),
    secret_rooms: fc.record({ target_per_floor: fc.constantFrom(0, 1), min_room_size: fc.constant(3) }),
    special_rooms: fc.constant([{ type: 'hall' }]),
    door_rules: doorRules,
  });
  const more = fc.record({ shortcuts: fc.constantFrom(0, 1), key_distance: fc.constantFrom(0, 1) });
  const check = (spec, seed) => {
    const floor = sourceOf(spec)(seed);
    expect(floor.unmet).toBeUndefined();
    expect(gateFaults(floor.data(), spec)).toEqual([]);
    expect([floor.verdict, verdictOfEveryOrder(floor.data(), spec)]).toEqual(['completable', 'completable']);
    expect(floor.insight().sites.filter(({ doorId }) => doorId !== undefined)).toHaveLength(floor.data().doors.length);
  };
  fc.assert(
    fc.property(fc.noBias(fc.tuple(gates, level, more)), fc.nat(), (given, seed) =>
      check(gated(...given), String(seed)),
    ),
    { seed: 15, numRuns: Number(process.env.PROPERTY_RUNS ?? 40), endOnFailure: true },
  );
});

test('a whole campaign can be written, and holds', () => {
  const text = `keys:
  small_key: {consumed: true}
  hookshot: {carried: true}
level_overrides:
  1:
    progression: {gates: [{key: bronze_key}]}
  2:
    progression: {gates: [{key: small_key, count: 3}, {key: hookshot}, {key: boss_key, room: lair}]}
    special_rooms: [{type: lair, guaranteed_spawns: {monsters: [{type: warden, count: 1}]}}]
  3:
    progression: {gates: [{key: bronze_key}], shortcuts: 1}
  4:
    progression: {gates: [{lever: sluice_wheel}, {puzzle: mains}]}
  5:
    progression: {gates: [{key: hookshot}]}
`;
  const project = projectOf({
    'levels.yaml': text,
    'puzzles.json': puzzlesJson({ id: 'mains', conduitData: { size: 5 } }),
  });
  expect(project.diagnostics).toEqual([]);
  for (const level of [1, 2, 3, 4, 5]) {
    const spec = floorSpecFor(project, 'levels.yaml', level);
    for (const floor of floorsOf(spec, 5).map((one) => one.data())) {
      expect(gateFaults(floor, spec)).toEqual([]);
      expect(proveFloor(readFloor(floor), spec.puzzles).proof.verdict).toBe('completable');
      expect(floor.carriedIn).toEqual(level > 2 ? { hookshot: 1 } : undefined);
    }
  }
});

test('editing gates moves no room, and a key keeps its distance', () => {
  const plain = floorsOf(specOf({}), 20);
  floorsOf(gated([{ key: 'red' }, { lever: 'wheel' }], {}, { key_distance: '3-4' }), 20).forEach((floor, at) => {
    expect(floor.data().tiles).toEqual(plain[at].data().tiles);
    expect([3, 4]).toContain(floor.metrics().keyDistance);
  });
});

test.each([
  ['one way in', '#######'],
  ['a way through', '###?###'],
])('a gate may lead into a drawn room with %s', (_, bottom) => {
  const rows = JSON.stringify(['###?###', '#.....#', '#.....#', '#.....#', bottom]);
  const spec = specIn(
    levelOne(`progression: {gates: [{key: red}, {key: boss, room: lair}]}
special_rooms: [{type: lair, map: {rotate: true, rows: ${rows}}}]`),
  );
  for (const floor of floorsOf(spec, 10))
    expect([floor.verdict, ...gateFaults(floor.data(), spec)]).toEqual(['completable']);
});

describe('on a map', () => {
  const ROWS = [
    '#####################',
    '#...#...#...#...#...#',
    '#.@.?...?...?...?.>.#',
    '#...#...#...#...#...#',
    '##?###?###?###?######',
    '#...#...#...#...#####',
    '#...?...#...#...#####',
    '#####################',
  ];
  const mapped = (rest, rows = ROWS) => specIn(levelOne(`map: {rows: ${JSON.stringify(rows)}}\n${rest}`));

  test('gates and shortcuts take doorways, and door rules roll on the rest', () => {
    const spec = mapped(`progression: {gates: [{key: red}, {lever: wheel}, {key: blue}], shortcuts: 1}
door_rules: {spawn_ratio: 0.7, locked: {chance: 0.5}}`);
    for (const floor of floorsOf(spec, 15)) {
      expect([verdictOfEveryOrder(floor.data(), spec), ...gateFaults(floor.data(), spec)]).toEqual(['completable']);
      const gates = floor.insight().sites.filter(({ gate }) => gate);
      expect(gates.map(({ doorId }) => floor.data().doors[doorId].gate)).toEqual(
        gates.map(({ rulesPath }) => rulesPath[2]),
      );
      expect(gates.every(({ keyAt, leverAt }) => keyAt ?? leverAt)).toBe(true);
    }
  });

  test('a doorway that can be walked around by an open gap holds no gate', () => {
    const rows = ['#######', '#..#..#', '#@.?.>#', '#.....#', '#######'];
    expect(floorsOf(mapped('progression: {gates: [{key: red}]}', rows), 1)[0].unmet.why).toMatch(/0 doorways/);
  });

  test.each([
    [
      'a link',
      { legend: { 1: { link: 'hop' } } },
      ['#############', '#.1.#.1.#...#', '#.@.?...?.>.#', '#...#...#...#'],
    ],
    [
      'a drop',
      { legend: { 1: { link: { to: [6, 1] } } } },
      ['#############', '#.1.#...#...#', '#.@.?...?.>.#', '#...#...#...#'],
    ],
    [
      'a diagonal step',
      { diagonal: true },
      ['#############', '#...#...#...#', '#.@.?...?.>.#', '#...#...#...#', '####.########'],
    ],
  ])('a doorway that %s leads round holds no gate', (_, options, rows) => {
    const spec = (gates) =>
      specIn(levelOne(`map: ${JSON.stringify({ rows, ...options })}\nprogression: {gates: ${gates}}`));
    for (const floor of floorsOf(spec('[{key: red}]'), 6)) {
      expect(floor.data().doors.filter(({ gate }) => gate === 0)).toMatchObject([{ x: 8, y: 2 }]);
      expect([floor.verdict, floor.metrics().keysNeeded]).toEqual(['completable', 1]);
    }
    expect(floorsOf(spec('[{key: red}, {key: blue}]'), 1)[0].unmet.why).toMatch(/1 doorway/);
  });

  test('a carried key is needed where its lock cannot be walked around', () => {
    const needed = (...rows) => sourceOf({ ...mapped('', rows), carriedIn: { a: 1, b: 1 } })('1').metrics().keysNeeded;
    expect([needed('@.A>'), needed('@.A>', '....')]).toEqual([1, 0]);
    expect(sourceOf({ ...gated([{ key: 'a' }]), carriedIn: { a: 1 } })('1').metrics().keysNeeded).toBe(1);
  });

  test('a key lies after a drop that comes before its door', () => {
    const rows = ['#############', '#...#...#...#', '#.@.v...?.>.#', '##?##########', '#...#########', '#...#########'];
    const spec = specIn(
      levelOne(
        `map: {rows: ${JSON.stringify(rows)}, legend: {v: {door: {one_way: e}}}}\nprogression: {gates: [{key: red}]}`,
      ),
    );
    expect(floorsOf(spec, 3).map((floor) => [floor.verdict, floor.metrics().attempts])).toEqual(
      seeds(3).map(() => ['completable', 1]),
    );
  });
});

describe('attempts', () => {
  const level = { door_rules: { spawn_ratio: 0.7, locked: { chance: 0.2 } } };

  test('keep the seed, and change only the floors that miss require', () => {
    const loose = floorsOf(specOf(level), 30);
    floorsOf(specOf({ ...level, require: 'keysNeeded == 1' }), 30).forEach((floor, at) => {
      const [data, metrics] = [floor.data(), floor.metrics()];
      expect(metrics).toMatchObject({ keysNeeded: 1, unmet: 0, attempts: (data.attempt ?? 0) + 1 });
      if (loose[at].metrics().keysNeeded === 1) expect(data).toEqual(loose[at].data());
      else expect(data).toMatchObject({ seed: loose[at].data().seed, attempt: expect.any(Number) });
    });
  });

  test.each([
    [specOf({ require: 'rooms > 29', max_attempts: 5 }), 'require', /In 5 attempts, rooms was \d+ to \d+/],
    [gated([{ key: 'small', count: 28 }], { max_attempts: 5 }), 'progression.gates', /Raise max_rooms/],
    [
      gated([{ key: 'red' }], { max_attempts: 5 }, { key_distance: 28 }),
      'progression.key_distance',
      /Lower key_distance/,
    ],
    [
      gated([], { max_attempts: 5, parameters: { max_rooms: 2 } }, { shortcuts: 1 }),
      'progression.shortcuts',
      /fewer shortcuts/,
    ],
    [
      gated([{ key: 'red', room: 'hall' }], { max_attempts: 5, special_rooms: [{ type: 'hall', min_room_size: 11 }] }),
      'progression.gates.0.room',
      /Lower its min_room_size/,
    ],
  ])('that all fail blame a setting: %#', (spec, path, advice) => {
    const [floor] = floorsOf(spec, 1);
    expect(floor.metrics()).toMatchObject({ unmet: 1, attempts: 5 });
    expect(floor.data().attempt).toBeUndefined();
    expect(floor.insight().shortfalls[0]).toMatchObject({
      path: expect.toSatisfy((own) => own.join('.') === path),
      why: expect.stringMatching(advice),
    });
  });
});

test('each secret room and each dead end gets the spawns of its block', () => {
  const spawn = (type) => ({ guaranteed_spawns: { items: [{ type, count: 1 }] } });
  const spec = specOf({ secret_rooms: { target_per_floor: 2, ...spawn('gem') }, dead_ends: spawn('coin') });
  for (const floor of floorsOf(spec, 10).map((one) => one.data())) {
    const roomsWith = (type) => floor.entities.filter((one) => one.type === type).map((one) => roomOf(floor, one));
    const open = floor.connections.filter(({ to }) => !floor.rooms[to].secret).flatMap(({ from, to }) => [from, to]);
    const isEnd = (room) => open.filter((id) => id === room.id).length === 1;
    const isPlain = (room) => !contains(room, floor.start) && !contains(room, floor.stairsDown);
    expect(roomsWith('gem')).toEqual(floor.rooms.filter(({ secret }) => secret));
    expect(roomsWith('coin')).toEqual(floor.rooms.filter(isEnd).filter(isPlain));
  }
});

test.each([
  ['?.>.?', 'the stairs'],
  ['?...#', 'only one doorway'],
])('a gate after the drawn room %s is told to go before it', (row, trait) => {
  const room = `special_rooms: [{type: hall, map: {rows: ["#####", "#...#", "${row}", "#...#", "#####"]}}]`;
  const unmetWith = (gates) => floorsOf(specIn(levelOne(`${room}\nprogression: {gates: [${gates}]}`)), 1)[0].unmet;
  const { why, path } = unmetWith('{key: red, room: hall}, {key: blue}');
  expect(why).toContain(`No gate can follow the drawn hall, a room with ${trait}. Put the gate that leads there last`);
  expect(path).toEqual(['progression', 'gates', 0, 'room']);
  const onMap = `${room}\nmap: {rows: ["@.?.>"]}\nprogression: {gates: [{key: red, room: hall}, {key: blue}]}`;
  expect(floorsOf(specIn(levelOne(onMap)), 1)[0].unmet.why).toContain('Mark more doorways');
  expect(unmetWith('{key: blue}, {key: red, room: hall}')).toBeUndefined();
});
