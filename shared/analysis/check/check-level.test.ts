import { expect, test } from 'vitest';
import { floorSpecFor } from '../../project/floor-spec';
import { projectOf } from '../../project/testing/projects';
import { isSameOnEverySeed } from '../../sources/same-on-every-seed';
import { sourceOf } from '../../sources/source';
import { holds, parseExpectation } from '../../templates/expectations';
import { Histogram } from '../histogram';
import { localPool, specOf } from '../testing/local-pool';
import { checkLevel } from './check-level';
import { formatFigure } from './figure';
import { tilesChanged } from './floor-changes';
import { suggestExpectation } from './suggest';

const SEEDS = Array.from({ length: 60 }, (_, k) => String(k + 1));
const locks = (chance, key_placement) => specOf({ door_rules: { spawn_ratio: 1, locked: { chance, key_placement } } });
const drawn = (row, rest = '') => {
  const text = `level_overrides:\n  1: {map: {rows: ["${row}"], legend: {"?": doorway}}, ${rest}}\n`;
  return floorSpecFor(projectOf({ 'levels.yaml': text }), 'levels.yaml', 1);
};

async function check(level, count = SEEDS.length) {
  const { pool, log } = localPool(2);
  const figures = await checkLevel({ pins: [], ...level }, { pool, seeds: { first: 1, count } });
  const floors = log.tasks.reduce((sum, { specs, seeds }) => sum + specs.length * seeds.count, 0);
  return { ...figures, floors, failures: figures.outcomes.filter(({ ok }) => !ok) };
}

test('a softlock fails unless it is expected, and the first such seeds are named', async () => {
  const spec = locks(0.5, 'anywhere');
  const lost = SEEDS.filter((seed) => sourceOf(spec)(seed).verdict === 'softlocked');
  expect((await check({ spec })).failures).toMatchObject([
    { metric: 'softlocked', mean: lost.length / SEEDS.length, seeds: lost.slice(0, 5) },
  ]);
  expect((await check({ spec, expect: [parseExpectation('softlocked', '0-100%')] })).failures).toEqual([]);
});

test.each([
  ['0-1', Math.max],
  ['20+', Math.min],
])('a mean outside %s names the floor farthest out on its side', async (range, farthest) => {
  const spec = locks(0.5, 'reachable');
  const count = (seed) => sourceOf(spec)(seed).metrics().lockedDoors;
  const { failures } = await check({ spec, expect: [parseExpectation('lockedDoors', range)] });
  expect(count(failures[0].seeds[0])).toBe(farthest(...SEEDS.map(count)));
});

test('a lost pin fails a level whose range is sound, and moves no mean', async () => {
  const spec = locks(0.2, 'anywhere');
  const lost = SEEDS.map((seed) => `pin ${seed}`).find((seed) => sourceOf(spec)(seed).verdict === 'softlocked');
  const first = Number(SEEDS.find((seed) => sourceOf(spec)(seed).verdict === 'completable'));
  const tools = { pool: localPool().pool, seeds: { first, count: 1 } };
  const { outcomes } = await checkLevel({ spec, pins: [{ seed: lost }] }, tools);
  expect(outcomes.filter(({ ok }) => !ok)).toMatchObject([{ metric: 'softlocked', mean: 0, seeds: [lost] }]);
});

test('a comparison counts the seeds that changed, and finds the pins that did', async () => {
  const [before, spec] = [locks(0.2, 'reachable'), locks(0.3, 'reachable')];
  const differs = (seed) => sourceOf(spec)(seed).metrics().lockedDoors !== sourceOf(before)(seed).metrics().lockedDoors;
  const { comparison } = await check({ spec, before, pins: SEEDS.map((seed) => ({ seed })) });
  expect(comparison.seedsChanged).toBe(SEEDS.filter(differs).length);
  expect(comparison.pins.map(({ seed }) => seed)).toEqual(SEEDS.filter(differs));
  expect(comparison.changes.lockedDoors.mean).toBeGreaterThan(0);
});

test('a level that has not changed is swept once', async () => {
  const result = await check({ spec: specOf(), before: specOf() });
  expect(result).toMatchObject({ floors: SEEDS.length, comparison: { isChanged: false, seedsChanged: 0 } });
});

test('a plain map is proved once, and stands for every seed', async () => {
  const [before, spec] = [drawn('@...>'), drawn('@..>#')];
  expect(await check({ spec, before }, 1000)).toMatchObject({
    floors: 2,
    comparison: { seedsChanged: 1000, changes: { pathLength: { mean: -1, margin: 0, seedsChanged: 1000 } } },
  });
  expect(tilesChanged(sourceOf(before)('1').data(), sourceOf(spec)('1').data()).map(({ x }) => x)).toEqual([3, 4]);
});

test.each([
  'door_rules: {spawn_ratio: 0.5}',
  'trap_rules: {density: 0.5}',
  'guaranteed_spawns: {items: [{type: a, count: 1}]}',
  'dead_ends: {guaranteed_spawns: {items: [{type: gem, count: 1}]}}',
  'progression: {gates: [{collect: gem}]}',
])('a map with %s is not the same on every seed', (setting) =>
  expect(isSameOnEverySeed(drawn('@..?..>', setting))).toBe(false),
);

test('a mean that misses is never shown inside its range', () => {
  expect(formatFigure(parseExpectation('doors', '2-4'), 4.001)).toBe('4.001');
  expect(formatFigure(parseExpectation('atRisk', '10-30%'), 0.30004)).toBe('30.004%');
  expect(formatFigure(parseExpectation('doors', '2-4'), 3.001)).toBe('3.00');
});

test.each([
  ['doors', [3, 3], { low: 3, high: 3 }],
  ['backtracking', [20, 83], { low: 45, high: 58 }],
  ['needsSearch', [0, 0, 0, 1], { low: 0.18, high: 0.32 }],
])('a suggestion for %s is round, and holds', (metric, values, range) => {
  const histogram = new Histogram();
  for (const value of values) histogram.add(value);
  const suggestion = suggestExpectation(metric, histogram);
  expect([suggestion, holds(suggestion, histogram.mean)]).toEqual([{ metric, ...range }, true]);
});
