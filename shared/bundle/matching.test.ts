import { expect, test } from 'vitest';
import { levelOne, projectOf } from '../project/testing/projects';
import { sourceOf } from '../sources/source';
import { FloorMaker } from './floor-files';
import { searchBatches, withMatchingFloors } from './matching';
import { planBundle } from './plan';
import { MemoryBundle } from './testing/bundles';

const searched = (plan) =>
  withMatchingFloors(
    plan,
    [...searchBatches(plan)].flatMap((keys) => new FloorMaker(plan).matching(keys)),
  );
const planOf = (body, more) =>
  planBundle(projectOf({ 'levels.yaml': levelOne(body) }), {
    target: 'bundle',
    templatePath: 'levels.yaml',
    seeds: { from: 1, to: 30 },
    force: false,
    ...more,
  });

test('where keeps the floors that match, and refuses a level that has none', () => {
  const plan = planOf('door_rules: {spawn_ratio: 0.5}', { where: 'doors >= 11' });
  const [{ spec, seeds }] = plan.levels;
  const matching = seeds.filter((seed) => sourceOf(spec)(seed).data().doors.length >= 11);
  expect(matching).not.toEqual(seeds);
  expect(searched(plan)).toMatchObject({
    levels: [{ seeds: matching }],
    floorCount: matching.length,
  });
  expect(() => searched(planOf('{}', { where: 'doors > 0' }))).toThrow(/No floor of level 1 matches/);
});

test('an unmet floor is exported only by force', () => {
  const project = { 'levels.yaml': levelOne('require: rooms == 1\nmax_attempts: 2') };
  const seeds = { from: 1, to: 2 };
  expect(() => MemoryBundle.of(project, { seeds })).toThrow(/unmet on seeds 1, 2.* require: In 2 attempts/);
  expect(() => MemoryBundle.of(project, { seeds, force: true })).not.toThrow();
});
