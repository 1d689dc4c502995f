import { expect, test } from 'vitest';
import { floorSpecFor } from './floor-spec';
import { judgeLevel, withProofs } from './level-verdicts';
import { levelOne, projectOf, puzzlesJson } from './testing/projects';

const projectWith = (body: string) =>
  projectOf({
    'levels.yaml': `keys: {a: {consumed: true}}\n${levelOne(body)}`,
    'puzzles.json': puzzlesJson({ id: 'dial' }),
  });
const warningsOf = (body: string) =>
  withProofs(projectWith(body)).diagnostics.filter(({ code }) => code === 'not-completable');
const asking = (name: string) => `map: {rows: ["@...1.>"], legend: {1: {door: {needs: ${name}}}}}`;

test.each([
  ['map: {rows: ["@.A.a>"]}', 'is softlocked: no play reaches the stairs. The door at 2,0 needs one "a" key.'],
  ['map: {rows: [".A.@a.A.>"]}', 'is at risk: a player can lose the stairs for good. Spend the first "a" key'],
  ['map: {rows: ["@.#>"]}', 'is softlocked'],
  ['map: {rows: ["@.?.A.a>"]}', 'is softlocked'],
  ['map: {rows: ["@...A.a>"]}\npuzzles: [dial]\nguaranteed_spawns: {monsters: [{type: orc, count: 1}]}', 'softlocked'],
])('%j is warned of on its own line', (body, words) => {
  expect(warningsOf(body)).toMatchObject([{ line: 3, severity: 'warning', message: expect.stringContaining(words) }]);
});

test.each([
  'map: {rows: ["@a.A.>"]}',
  'map: {rows: ["@..A..>"]}\nguaranteed_spawns: {items: [{type: a, count: 0-1}]}',
  `${asking('gem')}\nguaranteed_spawns: {items: [{type: gem, count: 0-1}]}`,
  'map: {rows: ["@....>"], goal: orc}\nguaranteed_spawns: {monsters: [{type: orc, count: 0-1}]}',
  'map: {rows: ["@.?.A.a>"]}\ndoor_rules: {spawn_ratio: 0.5}',
  'door_rules: {spawn_ratio: 1, locked: {chance: 1, key_placement: none}}',
])('%j is sound, or differs by seed', (body) => {
  expect(warningsOf(body)).toEqual([]);
});

test('a verdict names its seed only where another could differ', () => {
  const verdictOf = (body: string) => judgeLevel(floorSpecFor(projectWith(body), 'levels.yaml', 1), '7');
  expect(verdictOf('map: {rows: ["@a.A.>"]}')).toEqual({ verdict: 'completable', unmet: false });
  expect(verdictOf('require: rooms > 900\nmax_attempts: 2')).toEqual({
    verdict: 'completable',
    unmet: true,
    seed: '7',
  });
});

test.each([
  [`${asking('gem')}\nguaranteed_spawns: {items: [{type: gem, count: 1}]}`, '7'],
  [`${asking('dial')}\npuzzles: [dial]`, '7'],
  [`${asking('not gem')}\nguaranteed_spawns: {items: [{type: oil, count: 1}]}\npuzzles: [dial]`, undefined],
])('what is placed by seed matters only if a condition asks for it: %j', (body, seed) => {
  const verdict = judgeLevel(floorSpecFor(projectWith(body), 'levels.yaml', 1), '7');
  expect([verdict?.verdict, verdict?.seed]).toEqual([expect.any(String), seed]);
});
