import { expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { yamlLines } from '../documents/edit/format-value';
import { forManyLevels } from '../dungeon/testing/specs';
import { readFloor } from '../floor/read-floor';
import { terrainAt } from '../floor/terrain';
import { tangledFloor } from '../floor/testing/random-floors';
import { floorSpecFor } from '../project/floor-spec';
import { projectOf } from '../project/testing/projects';
import { sourceOf } from '../sources/source';
import { resolveLevel } from '../templates/resolve-level';
import { planMapLevel } from './map-level';

const floorIn = (text, level, seed) =>
  sourceOf(floorSpecFor(projectOf({ 'levels.yaml': text }), 'levels.yaml', level))(seed).data();
const asMap = (text, floor, level = floor.level) =>
  applyEdits(text, planMapLevel({ path: 'levels.yaml', text, encoding: 'utf-8' }, floor, level));

const unordered = (things) => things.map((thing) => JSON.stringify(thing, Object.keys(thing).sort())).sort();

/** All but the ids, the corridors' paths and where each door came from. */
const substanceOf = (floor) => ({
  tiles: floor.tiles,
  terrain: floor.tiles.map((row, y) => Array.from(row, (_, x) => terrainAt(floor, { x, y }) ?? '').join()),
  rooms: floor.rooms,
  doors: unordered(floor.doors.map(({ id: _id, connection: _on, origin: _origin, gate: _gate, ...door }) => door)),
  entities: unordered(floor.entities.map(({ id: _id, ...entity }) => entity)),
  links: unordered((floor.links ?? []).map(({ from, to }) => ({ ends: [from.x, from.y, to.x, to.y] }))),
  ends: [floor.start.x, floor.start.y, floor.stairsDown.x, floor.stairsDown.y],
  diagonal: Boolean(floor.diagonal),
});

const SHRINE = {
  type: 'shrine',
  map: {
    rotate: true,
    rows: ['##?####', '#~,a,~#', '?..1..#', '##AA###', '#.1.2.#', '#######'],
    legend: {
      '~': { terrain: 'water', walkable: false },
      ',': { terrain: 'grass' },
      1: { link: 'hop' },
      2: [{ terrain: 'grass' }, { item: 'gem' }, { monster: 'rat' }],
    },
  },
};
const EXTRAS = [
  {},
  {
    room_shapes: { round: 1, cross: 1, pillared: 1, pool: 1, cave: 2 },
    terrain: { patches: [{ type: 'grass', share: 0.4 }] },
  },
  { layout: 'packed', special_rooms: [SHRINE] },
  { special_rooms: [SHRINE], room_shapes: { cave: 1 } },
  {
    progression: { gates: [{ key: 'bronze_key' }, { key: 'small_key', count: 2 }, { lever: 'sluice' }], shortcuts: 1 },
  },
];

test('a generated floor, shaped, drawn or gated, reads back from its map as it was', () => {
  let turn = 0;
  const seen = new Set();
  forManyLevels(20, (random, seed) => {
    const { connectivity, secret_rooms, guaranteed_spawns, trap_rules, door_rules } = resolveLevel(random);
    const level = {
      parameters: { map_width: 56, map_height: 36, max_rooms: 60, min_room_size: 4, max_room_size: 8 },
      connectivity,
      secret_rooms: { target_per_floor: secret_rooms.target_per_floor },
      guaranteed_spawns: random.guaranteed_spawns ?? guaranteed_spawns,
      trap_rules: { ...trap_rules, density: trap_rules.density / 10 },
      door_rules: { ...door_rules, puzzle: undefined },
      ...EXTRAS[turn++ % EXTRAS.length],
    };
    const keys = { small_key: { consumed: true }, blue_key: { consumed: true } };
    const text = yamlLines({ keys, level_overrides: new Map([[3, level]]) }, '  ').join('\n');
    const floor = floorIn(text, 3, seed);
    const back = floorIn(asMap(text, floor), 3, 'another');
    expect(substanceOf(back)).toEqual(substanceOf(floor));
    expect(back.proof.verdict).toBe(floor.proof.verdict);
    for (const { origin } of floor.doors) seen.add(origin);
    for (const { shape } of floor.rooms) seen.add(shape);
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(['cave', 'pool', 'drawn', 'interval', 'secret-room', 'gate', 'shortcut']),
  );
});

test('a floor with drops, one-way doors and levers reads back too', () => {
  const text = 'level_overrides:\n  1: {}\n';
  for (let seed = 0; seed < 25; seed++) {
    const tangled = tangledFloor(seed);
    const floor = {
      ...tangled,
      level: 1,
      doors: tangled.doors.map(({ puzzleId: _id, ...door }) => door),
      entities: tangled.entities.filter(({ kind }) => kind !== 'puzzle'),
    };
    expect(substanceOf(floorIn(asMap(text, floor), 1, '1'))).toEqual(substanceOf(floor));
  }
});

const TEMPLATE = `level_overrides:
  1:
    # Small.
    parameters: &small { map_width: 24, map_height: 16, max_monsters_per_room: 2 }
    door_rules: { spawn_ratio: 1.0 }

  # The second.
  2:
    parameters: { max_rooms: 5 }
`.replaceAll('\n', '\r\n');

test('the settings stay as comments, those of the game stay as they are, and no other level changes', () => {
  const text = asMap(TEMPLATE, floorIn(TEMPLATE, 1, '7'));
  expect(text).toContain('    # # Small.\r\n    # parameters: &small {');
  expect(text).toContain('    parameters:\r\n      max_monsters_per_room: 2\r\n    map:\r\n      rows: |\r\n');
  expect(text.endsWith(TEMPLATE.slice(TEMPLATE.indexOf('\r\n\r\n')))).toBe(true);
  expect(projectOf({ 'levels.yaml': text }).diagnostics).toEqual([]);
});

test('a level whose anchor is in use is refused, and can go into a new one', () => {
  const text = TEMPLATE.replace('{ max_rooms: 5 }', '*small');
  const floor = floorIn(text, 1, '7');
  expect(() => asMap(text, floor)).toThrow('anchor that is used elsewhere');
  const added = asMap(text, floor, 3);
  expect(added.startsWith(text)).toBe(true);
  expect(floorIn(added, 3, '1').tiles).toEqual(floor.tiles);
});

test('later levels count on a carried key for as long as its lock bars the stairs of the map', () => {
  const gated = '    progression: { gates: [{ key: hook }] }\n';
  const text = `keys: { hook: { carried: true } }\nlevel_overrides:\n  1:\n${gated}  2:\n${gated}`;
  const later = floorIn(text, 2, '1');
  expect(later.carriedIn).toEqual({ hook: 1 });
  expect(floorIn(asMap(text, floorIn(text, 1, '7')), 2, '1')).toEqual(later);

  const drawn = (...rows) => text.replaceAll('hook', 'a').replace(/progression.*/, `map: ${JSON.stringify({ rows })}`);
  expect(floorIn(drawn('@aA>'), 2, '1').carriedIn).toEqual({ a: 1 });
  expect(floorIn(drawn('@aA>', '....'), 2, '1').carriedIn).toBeUndefined();
});

test('a door that is several tiles deep is still one door on the map', () => {
  const given = { tiles: ['.....'], start: { x: 0, y: 0 }, stairsDown: { x: 4, y: 0 }, level: 1 };
  const floor = readFloor({ ...given, doors: [{ x: 1, y: 0, width: 3 }] });
  const text = asMap('level_overrides:\n  1: {}\n', floor);
  expect(floorIn(text, 1, '1').doors).toMatchObject([{ x: 1, width: 3 }]);
});
