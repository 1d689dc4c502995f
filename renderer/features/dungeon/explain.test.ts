import { describe, expect, test } from 'vitest';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { marksOf } from '../../../shared/picture/floor/marks';
import { smallFloor } from '../../../shared/picture/testing/small-floor';
import { readSetting } from '../../../shared/templates/setting-paths';
import { explain } from './explain';
import { obstaclesOf } from './obstacles';
import { effectiveSettings, notPreviewed } from './inspector/effective-settings';
import { lockWashes } from '../floor-view/overlays/regions';
import { landmarksOf, subjectAt } from '../floor-view/subjects';
import { discsOf } from '../floor-view/canvas/target-discs';
import { previewOf } from './testing/preview-of';
import { rollAgainst } from '../floor-view/wording';

const everything = () => true;
const explainAt = (preview, tile) => explain(preview, subjectAt(preview, tile, everything));
const factsOf = ({ facts }) => Object.fromEntries(facts.map(({ label, text }) => [label, text]));

const busyLevel = {
  door_rules: { spawn_ratio: 0.6, locked: { chance: 0.4 }, secret: { chance: 0.3 } },
  connectivity: { min_connectivity: 'mst_plus_loops', loop_count: 2, door_every_n_tiles: 5 },
  secret_rooms: { target_per_floor: 1 },
  special_rooms: [{ type: 'vault', door_rules: { spawn_ratio: 1, locked: { chance: 1, key_tag: 'gold_key' } } }],
  guaranteed_spawns: { monsters: [{ type: 'orc', count: '2-4' }] },
  trap_rules: { density: 0.02, trap_table: [{ id: 'pit' }] },
};

test.each(['1', '2', '3'])('everything on the floor of seed %s is explained by settings that exist', (seed) => {
  const preview = previewOf(busyLevel, seed);
  const { floor, spec } = preview;
  for (const tile of [...landmarksOf(preview), ...floor.entities, ...floor.rooms, floor.start, floor.stairsDown]) {
    const { title, path, facts } = explainAt(preview, tile);
    expect([title, ...facts.map(({ text }) => text)].join()).not.toMatch(/undefined|NaN/);
    for (const named of [path, ...facts.flatMap((fact) => (fact.path ? [fact.path] : []))]) {
      expect(readSetting(spec.settings, named), named.join('.')).toBeDefined();
    }
  }
});

test('a special room’s locked door names that room’s rule, and where its key lies', () => {
  const preview = previewOf(busyLevel);
  const key = preview.floor.entities.find(({ type }) => type === 'gold_key');
  const explanation = explainAt(
    preview,
    preview.floor.doors.find(({ origin }) => origin === 'room'),
  );
  expect(explanation.path).toEqual(['special_rooms', 0, 'door_rules', 'locked', 'chance']);
  expect(factsOf(explanation).Rule).toContain('vault');
  expect(factsOf(explanation).Key).toContain(`at ${key.x}, ${key.y}`);
});

test('the ratio that a doorless entrance names is the least that gives it a door', () => {
  const bare = previewOf({});
  for (const site of bare.insight.sites.slice(0, 5)) {
    const ratio = Number(/of ([\d.]+):/.exec(factsOf(explainAt(bare, site)).With)[1]);
    const hasDoor = (spawn_ratio) =>
      Boolean(subjectAt(previewOf({ door_rules: { spawn_ratio } }), site, everything).door);
    expect([hasDoor(ratio - 0.01), hasDoor(ratio)]).toEqual([false, true]);
  }
});

test('a roll never reads as if it went the other way', () => {
  expect(rollAgainst(0.4999, 0.5)).toBe('0.49 < 0.5');
  expect(rollAgainst(0.1255, 0.125)).toBe('0.125 ≥ 0.125');
});

describe('with every door locked and no key', () => {
  const preview = previewOf({ door_rules: { spawn_ratio: 1, locked: { chance: 1, key_placement: 'none' } } });
  const { doors, rooms } = preview.floor;

  test('the missing key is named, with its setting', () => {
    const text = `This floor lacks the key iron_key, so ${doors.length} doors can never open.`;
    expect(obstaclesOf(preview)).toEqual([{ text, path: ['door_rules', 'locked', 'key_placement'] }]);
  });

  test('every room but the first is washed, deeper with each lock', () => {
    const depths = new Map(lockWashes(preview).map(({ zone, depth }) => [zone.id, depth]));
    expect(depths.size).toBe(rooms.length - 1);
    for (const { from, to } of preview.floor.connections) expect(depths.get(to)).toBe((depths.get(from) ?? 0) + 1);
  });
});

test('a key that is out of reach leads to the rule that placed it, whichever door comes first', () => {
  const locks = (key_placement) => ({ spawn_ratio: 1, locked: { chance: 1, key_placement } });
  const level = { door_rules: locks('none'), special_rooms: [{ type: 'vault', door_rules: locks('anywhere') }] };
  const obstacles = ['1', '2', '3', '4'].flatMap((seed) => obstaclesOf(previewOf(level, seed)));
  expect(obstacles.length).toBeGreaterThan(1);
  for (const { text, path } of obstacles) {
    expect([text, path.slice(0, 3)]).toEqual([
      expect.stringContaining('cannot reach'),
      ['special_rooms', 0, 'door_rules'],
    ]);
  }
});

test('zoomed out, a key steps aside for a door, and a click hits each where it is drawn', () => {
  const floor = smallFloor({ entities: [{ id: 0, kind: 'key', type: 'iron_key', x: 5, y: 3 }] });
  const marks = marksOf(floor, looksFrom()).filter(({ sprite }) => sprite.kind === 'door' || sprite.kind === 'key');
  const meant = (x, scale) =>
    discsOf(marks, [], scale, 1).findLast((disc) => Math.hypot(disc.x - x * scale, disc.y - 3.5 * scale) <= disc.radius)
      ?.tile.x ?? Math.floor(x);
  expect([2.5, 5.5, 8.5, 12.5].map((x) => meant(x, 3.5))).toEqual([5, 6, 6, 12]);
  expect([2.5, 5.5, 6.5, 8.5].map((x) => meant(x, 32))).toEqual([2, 5, 6, 8]);
});

test('each setting says where it came from, and the game’s own keys are listed apart', () => {
  const written = {
    'door_rules.spawn_ratio': { line: 4 },
    'door_rules.locked.chance': { line: 2, anchor: 'locks' },
    stairs: { line: 8 },
    'stairs.up': { line: 9 },
    'parameters.vault_count': { line: 11 },
  };
  const rows = effectiveSettings(previewOf(busyLevel).spec.settings, written).flatMap((block) => block.rows);
  expect(rows.map(({ name, value, source }) => `${name} ${value} (${source})`)).toEqual(
    expect.arrayContaining([
      'spawn_ratio 0.6 (line 4)',
      'locked.chance 0.4 (&locks, line 2)',
      'map_width 120 (default)',
      'monsters.0.count 2-4 (default)',
      'trap_rules the level’s (level)',
    ]),
  );
  expect(notPreviewed(written).map(({ name }) => name)).toEqual(['stairs', 'parameters.vault_count']);
});
