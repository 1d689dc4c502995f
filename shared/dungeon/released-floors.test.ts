// A template that uses no later setting keeps the floors and verdicts of generator version 1, seed for seed.
import { expect, test } from 'vitest';
import HASHES from './fixtures/version-1-hashes.json';
import { hashOfFloors } from './testing/floor-hash';
import { floorOf } from './testing/specs';

const SEEDS = ['0', '1', '42', '4294967296', 'tide', 'é 龍', ...Array.from({ length: 10 }, (_, k) => `${100 + k}`)];

const loops = (loop_count, rest = {}) => ({
  connectivity: { min_connectivity: 'mst_plus_loops', loop_count, ...rest },
});
const size = (map_width, map_height, max_rooms, min_room_size, max_room_size) => ({
  parameters: { map_width, map_height, max_rooms, min_room_size, max_room_size },
});

const LAYOUTS = {
  tree: {},
  loops: loops(4),
  jagged: { ...loops(2, { corridor_style: 'jagged', door_every_n_tiles: 4 }), secret_rooms: { target_per_floor: 2 } },
  organic: {
    ...size(64, 44, 80, 5, 9),
    connectivity: { corridor_style: 'organic' },
    secret_rooms: { target_per_floor: 3, connection_bias: 'dead_end' },
  },
  cramped: { ...size(24, 16, 40, 2, 4), ...loops(6) },
  large: { ...size(140, 90, 200, 4, 12), ...loops(12) },
};

const locks = (key_placement, key_tag = 'red_key', chance = 0.35) => ({ chance, key_tag, key_placement });
const vault = (placement, door_rules, rest = {}) => ({ type: `${placement}_vault`, placement, door_rules, ...rest });

const CONTENTS = {
  bare: {},
  'reachable keys': { door_rules: { spawn_ratio: 0.8, locked: locks('reachable'), secret: { chance: 0.2 } } },
  'keys anywhere': { door_rules: { spawn_ratio: 1, locked: locks('anywhere'), secret: { chance: 0.1 } } },
  'no keys': { door_rules: { spawn_ratio: 0.7, locked: locks('none', 'red_key', 0.15) } },
  'item keys': {
    door_rules: { spawn_ratio: 1, locked: locks('none') },
    guaranteed_spawns: { items: [{ type: 'red_key', count: '1-3' }] },
  },
  'item keys beside a placed one': {
    door_rules: { spawn_ratio: 1, locked: locks('reachable') },
    guaranteed_spawns: { items: [{ type: 'red_key', count: 2 }], monsters: [{ type: 'rat', count: '4-9' }] },
  },
  seals: {
    door_rules: { spawn_ratio: 0.9, locked: locks('reachable'), puzzle: { chance: 0.3, ids: ['lever', 'bells'] } },
    puzzles: ['safe'],
  },
  'risky seals': {
    door_rules: { spawn_ratio: 1, secret: { chance: 0.3 }, puzzle: { chance: 0.2, ids: ['altar', 'sphinx', 'gate'] } },
  },
  'special rooms': {
    door_rules: {
      spawn_ratio: 0.6,
      styles: [{ type: 'oak', weight: 3 }, { type: 'iron' }],
      locked: locks('reachable'),
    },
    special_rooms: [
      vault('largest', { spawn_ratio: 1, locked: locks('reachable', 'gold_key', 1) }, { puzzles: ['bells'] }),
      vault('smallest', { spawn_ratio: 1, secret: { chance: 1, search_dc: 18 } }, { count: 2 }),
      vault('random', { spawn_ratio: 1, locked: locks('anywhere', 'blue_key', 1) }, { min_room_size: 5 }),
      { type: 'lair', guaranteed_spawns: { monsters: [{ type: 'ogre', count: 3 }] }, trap_rules: { density: 0 } },
    ],
    trap_rules: { density: 0.08, trap_table: [{ id: 'pit' }, { id: 'dart', weight: 3 }] },
  },
};

const hashOf = (level) => hashOfFloors(SEEDS.map((seed) => floorOf(level, seed)));

const CASES = Object.entries(LAYOUTS).flatMap(([layoutName, layout]) =>
  Object.entries(CONTENTS).map(([name, contents]) => [`${layoutName}, ${name}`, { ...layout, ...contents }]),
);

test.each(CASES)('%s', (name, level) => expect(hashOf(level)).toBe(HASHES[name]));
