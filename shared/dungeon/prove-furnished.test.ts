import { expect, test } from 'vitest';
import { proveFloor } from '../floor/prove-floor';
import { analyseProject } from '../project/analyse-project';
import { floorSpecFor } from '../project/floor-spec';
import { generateFloor, toFloorData } from './generate';
import { measureFloor } from './metrics';

const SEEDS = Number(process.env.PROPERTY_RUNS ?? 120);
const HALL = ['####?####', '#~....~.#', '?..#.#..+', '#~.....~#', '#..#..m.#', '####?####'];
const THRONE = ['#######', '#.~~~.#', '?..~.>#', '#.....#', '#######'];
const legend = { '~': { terrain: 'water', walkable: false }, m: { monster: 'rat' } };
const drawn = (type, rows, rest = {}) => ({ type, map: { rows, rotate: true, legend }, ...rest });
const loops = (loop_count) => ({ min_connectivity: 'mst_plus_loops', loop_count });
const locks = (key_tag, key_placement) => ({
  spawn_ratio: 0.7,
  locked: { chance: 0.35, key_tag, key_placement },
  secret: { chance: 0.15 },
});

const LEVELS = {
  'gates and a shortcut': {
    special_rooms: [drawn('throne', THRONE)],
    progression: { gates: [{ key: 'small', count: 2 }, { lever: 'wheel' }], shortcuts: 1 },
    door_rules: locks('iron', 'reachable'),
  },
  'spent keys among loops': {
    special_rooms: [drawn('hall', HALL, { count: 2 })],
    connectivity: loops(3),
    door_rules: locks('small', 'reachable'),
  },
  'a choice of keys': {
    special_rooms: [drawn('hall', HALL), { type: 'vault', count: 2, door_rules: locks('gold', 'anywhere') }],
    connectivity: loops(5),
    door_rules: locks('iron', 'anywhere'),
    guaranteed_spawns: { items: [{ type: 'iron', count: 2 }] },
  },
};

function specOf(level) {
  const parameters = { map_width: 52, map_height: 40, max_rooms: 40 };
  const text = `keys: {small: {consumed: true}}\nlevel_overrides: {1: ${JSON.stringify({ parameters, ...level })}}`;
  return floorSpecFor(analyseProject([{ path: 'levels.yaml', text, encoding: 'utf-8' }]), 'levels.yaml', 1);
}

const CASES = Object.keys(LEVELS).flatMap((name) => ['scattered', 'packed'].map((layout) => [name, layout]));

test.each(CASES)('a floor with drawn rooms has the proof and metrics of its tiles: %s, %s', (name, layout) => {
  const spec = specOf({ ...LEVELS[name], layout, room_shapes: { rect: 2, pillared: 1, cave: 1 } });
  let fromRooms = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const floor = generateFloor(spec, String(seed));
    if (floor.byTiles || floor.layout.drawnRooms.size === 0) continue;
    fromRooms++;
    const data = toFloorData(floor);
    expect({ proof: data.proof, metrics: measureFloor(floor) }, `seed ${seed}`).toEqual(proveFloor(data, []));
  }
  expect(fromRooms).toBeGreaterThan(SEEDS / 10);
  // Gates leave no choice of keys, so there the rooms may do for every seed.
  if (name !== 'gates and a shortcut') expect(fromRooms).toBeLessThan(SEEDS);
});
