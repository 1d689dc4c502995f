import { describe, expect, test } from 'vitest';
import { specOf } from '../dungeon/testing/specs';
import { canStop } from '../floor/mechanics/doors';
import { proveFloor, provePlan } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { tangledFloor } from '../floor/testing/random-floors';
import { readMap } from '../maps/read-map';
import { readText } from '../maps/readers/read-text';
import { sourceOf } from './source';

const drawn = (rows, options = {}) => readMap(() => readText('map.txt', rows), options).map;
const sourceFor = (map, level = {}, more = {}) => sourceOf({ ...specOf(level), map, ...more });
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));
const locks = (chance, locked = {}) => ({ spawn_ratio: 1, locked: { chance, key_tag: 'brass', ...locked } });
const spent = (tag) => ({ keys: [{ tag, consumed: true }] });
const keysOf = ({ entities }) => entities.filter(({ kind }) => kind === 'key');

const HALLS = [
  '#################',
  '#@..#...#...#...#',
  '#...?.a.?...A..>#',
  '#...#...#...#...#',
  '##?#######?######',
  '#...#####...#...#',
  '#...?...?...#...#',
  '#################',
];

describe('a map as a source', () => {
  test('gives the map as it is drawn where nothing is rolled', () => {
    const map = drawn(HALLS);
    const floor = sourceFor(map, { door_rules: { spawn_ratio: 0 } })('x').data();
    expect(floor).toEqual({ ...map.plan, level: 3, seed: 'x', proof: proveFloor(map.plan, []).proof });
  });

  test('gives each seed its own proof and metrics, whether or not it adds a door', () => {
    const trap_rules = { density: 0.2, trap_table: [{ id: 'pit', weight: 1 }] };
    const source = sourceFor(drawn(HALLS), { door_rules: { ...locks(0.5), spawn_ratio: 0.1 }, trap_rules });
    const floors = seeds(20).map(source);
    for (const floor of floors)
      expect({ proof: floor.data().proof, metrics: floor.metrics() }).toEqual(proveFloor(floor.data(), []));
    const asDrawn = floors.map((floor) => floor.metrics()).filter(({ doors }) => doors === 1);
    expect(new Set(asDrawn.map(({ traps }) => traps)).size).toBeGreaterThan(1);
    expect(asDrawn.length).toBeLessThan(floors.length);
  });

  test('rolls at the set rates, and a higher chance only adds locks', () => {
    const [few, many] = [0.3, 0.6].map((chance) => sourceFor(drawn(HALLS), { door_rules: locks(chance) }));
    const lockedIn = (floor) =>
      floor.data().doors.flatMap(({ x, y, keyTag }) => (keyTag === 'brass' ? `${x},${y}` : []));
    let hits = 0;
    for (const seed of seeds(80)) {
      expect(lockedIn(many(seed))).toEqual(expect.arrayContaining(lockedIn(few(seed))));
      const tally = few(seed)
        .insight()
        .tallies.find(({ label }) => label === 'locked');
      expect(tally).toMatchObject({ hits: lockedIn(few(seed)).length, trials: 6 });
      hits += tally.hits;
    }
    expect(hits / 480).toBeCloseTo(0.3, 1);
  });

  test('puts spawns and traps on free tiles of the rooms that can be come to', () => {
    const source = sourceFor(drawn(HALLS), {
      guaranteed_spawns: { monsters: [{ type: 'orc', count: 5 }] },
      trap_rules: { density: 1, trap_table: [{ id: 'pit', weight: 1 }] },
    });
    const floor = source('1').data();
    const places = [...floor.entities, floor.start, floor.stairsDown].map(({ x, y }) => `${x},${y}`);
    expect(floor.entities.filter(({ type }) => type === 'orc')).toHaveLength(5);
    // Four rooms of nine tiles and two of six: none in the passage, and none in the walled-off room.
    expect(new Set(places).size).toBe(48);
    expect(places).toHaveLength(48);
    expect(() => readFloor(floor)).not.toThrow();
  });

  test('leaves a key on each side of a drop that has locks on both, and only then', () => {
    const options = { legend: { '}': { door: { one_way: 'e' } } } };
    const keysFor = (row) => {
      const rows = [row.replace(/[^#]/g, '#'), row, row.replace(/[?}]/g, '#').replace(/[@>]/g, '.')];
      const floor = sourceFor(drawn(rows, options), { door_rules: locks(1) })('1');
      expect(floor.verdict).toBe('completable');
      return keysOf(floor.data()).map(({ x }) => (x < row.indexOf('}') ? 'before' : 'after'));
    };
    expect(keysFor('#@..?...}...?..>#')).toEqual(['before', 'after']);
    expect(keysFor('#@......}...?..>#')).toEqual(['after']);
  });

  test('places no second key where the map’s own comes in time, and spends a tag at the map’s locks too', () => {
    const rows = ['###########', '#@.a.?.A.>#', '#....#.#..#', '###########'];
    const level = { door_rules: locks(1, { key_tag: 'a' }) };
    expect(keysOf(sourceFor(drawn(rows), level)('1').data())).toHaveLength(1);
    const floor = sourceFor(drawn(rows), level, spent('a'))('1').data();
    expect(floor.doors.map(({ consumesKey }) => consumesKey)).toEqual([true, true]);
    expect([keysOf(floor).length, floor.proof.verdict]).toEqual([2, 'completable']);
  });

  test('lets anywhere and none softlock it', () => {
    const verdicts = (key_placement) => {
      const source = sourceFor(drawn(HALLS), { door_rules: locks(1, { key_placement }) });
      return new Set(seeds(40).map((seed) => source(seed).verdict));
    };
    expect(verdicts('anywhere')).toEqual(new Set(['completable', 'softlocked']));
    expect(verdicts('none')).toEqual(new Set(['softlocked']));
  });
});

describe('a tangle of levers, drops and spent keys that can always be finished as drawn', () => {
  const maps = [];
  for (let seed = 0; maps.length < 70; seed++) {
    const tangle = tangledFloor(seed);
    const doorways = tangle.doors
      .filter((door) => !canStop(door))
      .map(({ x, y, width = 1, height = 1 }) => ({ x, y, width, height }));
    const plan = { ...tangle, doors: tangle.doors.filter(canStop).map((door, id) => ({ ...door, id })) };
    if (doorways.length > 0 && provePlan(plan, []).proof.verdict === 'completable') maps.push({ plan, doorways });
  }
  const floorsWith = (door_rules, more) =>
    maps.map((map, seed) => sourceFor(map, { door_rules }, { ...more, puzzles: [] })(String(seed)));

  test.each([
    ['kept keys', locks(0.7), {}],
    ['spent keys', locks(0.7), spent('brass')],
    ['secret doors', { ...locks(0.5), secret: { chance: 0.4 } }, {}],
  ])('stays so with %s, while its small rooms have a tile for each key', (_, rules, more) => {
    const roomy = floorsWith(rules, more).filter(
      (floor) => !floor.shortfalls().some(({ why }) => why.startsWith('Every tile')),
    );
    expect(roomy.length).toBeGreaterThan(60);
    for (const floor of roomy) expect(proveFloor(readFloor(floor.data()), []).proof.verdict).toBe('completable');
  });

  test.each([
    ['red', {}],
    ['small', spent('small')],
  ])('takes off the rolled locks whose %s key would do harm at a drawn one, and says so', (key_tag, more) => {
    const floors = floorsWith(locks(0.7, { key_tag }), more);
    for (const floor of floors) expect(proveFloor(readFloor(floor.data()), []).proof.verdict).toBe('completable');
    expect(floors.some((floor) => floor.shortfalls().some(({ why }) => why.includes('left unlocked')))).toBe(true);
  });
});

describe('the insight of a map', () => {
  test('tells what lies behind a door, and where its key is', () => {
    const { sites, patches, barriers } = sourceFor(drawn(HALLS), { door_rules: locks(0) })('1').insight();
    expect(sites[0]).toMatchObject({ origin: 'map', keyAt: { x: 6, y: 2 }, roomsBehind: barriers[0].roomsBehind });
    expect(sites[0].roomsBehind.map((patch) => patches[patch])).toEqual([
      { x: 13, y: 1, width: 3, height: 3, runs: [13, 1, 3, 13, 2, 3, 13, 3, 3], isPassage: false },
    ]);
  });

  test('shows the way round a lock', () => {
    const rows = ['#######', '#@aA.>#', '##.#.##', '##...##', '#######'];
    const { waysRound } = sourceFor(drawn(rows))('1').insight();
    expect(waysRound.map(({ doorId, route }) => [doorId, route.join(' ')])).toEqual([
      [0, '2,1 2,2 2,3 3,3 4,3 4,2 4,1'],
    ]);
  });
});
