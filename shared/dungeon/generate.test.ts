import { describe, expect, it } from 'vitest';
import { leadsToStairs } from '../floor/proof/check-walkthrough';
import { proveFloor } from '../floor/prove-floor';
import { InputError } from '../input-error';
import {
  DUNGEON_GENERATOR_VERSION,
  furnishFloor,
  generateFloor,
  generateLayout,
  layoutKey,
  toFloorData,
} from './generate';
import { explainFloor } from './insight';
import { hashOfFloors } from './testing/floor-hash';
import { floorOf, floorsOf, forManyLevels, PUZZLES, specOf } from './testing/specs';
import { faultsOf, judge, playOut, stepsFromStart } from './testing/tile-checker';

describe('any level', () => {
  it('keeps the layout rules, and has the proof that its tiles give', () => {
    const verdicts = new Set();
    forManyLevels(300, (level, seed) => {
      const floor = floorOf(level, seed);
      expect(faultsOf(floor)).toEqual([]);
      expect(floor.proof).toMatchObject(judge(floor, PUZZLES));
      const { steps, ...findings } = floor.proof;
      expect(proveFloor(floor, PUZZLES).proof).toMatchObject(findings);
      expect(leadsToStairs(steps, floor, PUZZLES)).toBe(findings.verdict !== 'softlocked');
      verdicts.add(floor.proof.verdict);
    });
    expect(verdicts).toEqual(new Set(['completable', 'at-risk', 'softlocked']));
  });

  it('has every room within reach when keys are reachable, unless a shortfall says why not', () => {
    forManyLevels(300, (level, seed) => {
      const spec = specOf(level);
      for (const { door_rules } of [spec.settings, ...spec.settings.special_rooms]) {
        if (door_rules) door_rules.locked.key_placement = 'reachable';
      }
      const floor = generateFloor(spec, seed);
      const noSpace = floor.shortfalls.some(({ what }) => /within reach|on the floor/.test(what));
      if (!noSpace) expect(floor.proof.unreachableRegions).toEqual([]);
    });
  });

  it('has a walkthrough that fetches nothing in vain, and metrics that its tiles give', () => {
    forManyLevels(200, (level, seed) => {
      const floor = generateFloor(specOf(level), seed);
      const data = toFloorData(floor);
      const { metrics, route, barriers } = explainFloor(floor);
      expect(metrics.pathLength).toBe(stepsFromStart(data, false)[data.stairsDown.y * data.width + data.stairsDown.x]);
      for (const { doorIds, roomsBehind } of barriers) {
        const steps = stepsFromStart(
          data,
          true,
          doorIds.map((id) => data.doors[id]),
        );
        expect(roomsBehind).toEqual(data.rooms.filter(({ x, y }) => steps[y * data.width + x] < 0).map(({ id }) => id));
      }
      if (metrics.softlocked) return;

      expect(route.length - 1).toBe(metrics.pathLength + metrics.backtracking);
      const jumps = route
        .slice(1)
        .filter(
          ([x, y], at) => Math.abs(x - route[at][0]) + Math.abs(y - route[at][1]) !== 1 || data.tiles[y][x] !== '.',
        );
      expect(jumps).toEqual([]);
      const gains = data.proof.steps.flatMap(({ action, subject }) =>
        action === 'take-key'
          ? `key:${subject}`
          : action === 'solve'
            ? `puzzle:${subject}`
            : action === 'search'
              ? 'search'
              : [],
      );
      expect(metrics.keysNeeded).toBe(gains.filter((gain) => gain.startsWith('key:')).length);
      for (const spared of new Set(gains)) {
        expect(playOut(data, PUZZLES, (gain) => gain !== spared && gains.includes(gain))(data.stairsDown)).toBe(false);
      }
    });
  });
});

describe('seeds', () => {
  it('gives each text and each level a floor of its own', () => {
    const seeds = [
      '0',
      '00',
      '-0',
      '1',
      '1.0',
      ' 1',
      '4294967297',
      'ab',
      'ba',
      'a\0',
      '\u00e9',
      'e\u0301',
      '🗝',
      'x'.repeat(5000),
    ];
    const floors = [
      ...seeds.map((seed) => floorOf({}, seed)),
      toFloorData(generateFloor({ ...specOf({}), level: 4 }, '1')),
    ];
    expect(new Set(floors.map(({ tiles }) => tiles.join())).size).toBe(floors.length);
  });

  // When this fails, a seed has come to mean another floor: raise the version and add its hash.
  const HASHES = new Map([[1, 'f1a38da80b59540d']]);

  it('means the same floors for as long as the generator version stays', () => {
    const floors = [];
    for (const corridor_style of ['orthogonal', 'jagged', 'organic']) {
      for (const parameters of [{}, { map_width: 50, map_height: 30, min_room_size: 2, max_rooms: 300 }]) {
        const level = {
          parameters,
          connectivity: { min_connectivity: 'mst_plus_loops', loop_count: 12, corridor_style, door_every_n_tiles: 6 },
          secret_rooms: { target_per_floor: 2, connection_bias: 'dead_end' },
          special_rooms: [
            {
              type: 'vault',
              count: 2,
              puzzles: ['altar'],
              door_rules: { spawn_ratio: 1, locked: { chance: 1, key_tag: 'gold_key', key_placement: 'anywhere' } },
            },
          ],
          door_rules: {
            spawn_ratio: 0.8,
            styles: [{ type: 'oak' }, { type: 'iron' }],
            locked: { chance: 0.4 },
            secret: { chance: 0.2 },
            puzzle: { chance: 0.2, ids: ['lever', 'bells'] },
          },
          guaranteed_spawns: { monsters: [{ type: 'rat', count: '2-9' }] },
          trap_rules: { density: 0.05, trap_table: [{ id: 'pit' }, { id: 'dart' }] },
        };
        floors.push(...floorsOf(level, 8));
      }
    }
    expect(hashOfFloors(floors)).toBe(HASHES.get(DUNGEON_GENERATOR_VERSION));
  });
});

describe('a kept layout', () => {
  it('can be furnished again and again, with the same floors as fresh ones', () => {
    const plain = specOf({});
    const furnished = specOf({
      door_rules: { spawn_ratio: 1, locked: { chance: 0.5 } },
      special_rooms: [{ type: 'vault' }],
      connectivity: { door_every_n_tiles: 3 },
    });
    expect(layoutKey(furnished)).toBe(layoutKey(plain));
    const layout = generateLayout(plain, '7');
    for (const spec of [furnished, plain, furnished]) {
      expect(toFloorData(furnishFloor(layout, spec))).toEqual(toFloorData(generateFloor(spec, '7')));
    }
  });

  it('has another key after any edit of the geometry', () => {
    const levels = [
      {},
      ...['max_rooms', 'min_room_size', 'max_room_size', 'map_width', 'map_height'].map((key) => ({
        parameters: { [key]: 9 },
      })),
      { connectivity: { corridor_style: 'jagged' } },
      { connectivity: { min_connectivity: 'mst_plus_loops', loop_count: 1 } },
      ...[{}, { min_room_size: 7 }, { connection_bias: 'dead_end' }].map((rest) => ({
        secret_rooms: { target_per_floor: 1, ...rest },
      })),
    ];
    expect(new Set(levels.map((level) => layoutKey(specOf(level)))).size).toBe(levels.length);
  });
});

describe('extremes', () => {
  it.each([
    [{ max_rooms: 0 }, /max_rooms is 0/],
    [{ max_rooms: 10_001 }, /10,000/],
    [{ map_width: 1001 }, /1,000 × 1,000/],
    [{ min_room_size: 1 }, /no floor/],
    [{ min_room_size: 12 }, /larger than max_room_size 10/],
    [{ map_height: 6 }, /no room of min_room_size 6 fits/],
    [{ map_width: 3, map_height: 3, min_room_size: 2 }, /no tile for the stairs/],
  ])('refuses %o', (parameters, reason) => {
    expect(() => floorOf({ parameters }, 1)).toThrow(InputError);
    expect(() => floorOf({ parameters }, 1)).toThrow(reason);
  });

  it('finds space for the stairs in a lone room of one tile', () => {
    for (const floor of floorsOf(
      { parameters: { max_rooms: 1, min_room_size: 2, max_room_size: 2, map_width: 4, map_height: 3 } },
      8,
    )) {
      expect(faultsOf(floor)).toEqual([]);
    }
  });

  it('makes the largest floor with every count at its limit', () => {
    const floor = generateFloor(
      specOf({
        parameters: { map_width: 1000, map_height: 1000, max_rooms: 10_000 },
        connectivity: { min_connectivity: 'mst_plus_loops', loop_count: 10_000, door_every_n_tiles: 1 },
        secret_rooms: { target_per_floor: 10_000 },
        special_rooms: [{ type: 'cell', count: 10_000, door_rules: { spawn_ratio: 1, locked: { chance: 0.5 } } }],
        guaranteed_spawns: { items: [{ type: 'iron_key', count: 10_000 }] },
      }),
      '1',
    );
    expect(floor.layout.openRoomCount).toBeGreaterThan(3000);
    expect(floor.proof).toMatchObject({ verdict: 'completable', unreachableRegions: [] });
    expect(floor.entities).toHaveLength(10_001);
  });
});
