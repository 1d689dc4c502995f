import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelOne, projectOf } from '../project/testing/projects';
import { arrivingWith } from './arrivals';
import { proveFloor } from './prove-floor';
import { describeStranding } from './text/stranding';
import { EveryOrder } from './testing/every-order';
import { mustOpen } from './unavoidable';
import { strandingCommands } from './walk/replay';
import { Walk } from './walk/walk';

const LEGEND = {
  S: { door: { key_tag: 's', consumes_key: true } },
  T: { door: { key_tag: 't', consumes_key: true } },
  v: { door: { one_way: 'w' } },
};
const planOf = (...rows) =>
  projectOf({ 'levels.yaml': levelOne(`map: ${JSON.stringify({ rows, legend: LEGEND })}`) }).templates[0].levels[0].map
    .plan;
const proved = (plan) => ({ ...plan, proof: proveFloor(plan, []).proof });

test('a key that may be carried in opens a way to lose, which names it and can be replayed', () => {
  const plan = planOf('.S.A.B.@s.S.ab>');
  expect(proved({ ...plan, mayCarryIn: { a: 1 } }).proof.verdict).toBe('completable');
  const floor = proved({ ...plan, mayCarryIn: { a: 1, b: 1, unused: 1 } });
  const { verdict, assumedKeys, stranding, steps } = floor.proof;
  expect([verdict, assumedKeys, steps]).toEqual(['at-risk', { a: 1, b: 1 }, proved(plan).proof.steps]);
  expect(describeStranding(floor, stranding)).toMatch(
    /^Bring the "a" key and the "b" key from an earlier level, then spend/,
  );
  const walk = new Walk(arrivingWith(floor, assumedKeys), [], {});
  for (const command of strandingCommands(walk, stranding)) walk.run(command);
  expect(walk.lost).toBeTruthy();
});

test('the verdict is the worst of those that a tile-by-tile player gets with each set of keys', () => {
  const side = fc.array(fc.constantFrom(...'SSTAsstt'.split('')), { maxLength: 4 });
  const counts = fc.record({ a: fc.nat(1), s: fc.nat(2), t: fc.nat(1) });
  let harmed = 0;
  const check = (left, isDrop, right, { a, s, t }) => {
    const plan = planOf(`.${[...(isDrop ? ['v'] : []), ...left, '@', 's', ...right].join('.')}.>`);
    const verdicts = [];
    for (let i = 0; i <= a; i++)
      for (let j = 0; j <= s; j++)
        for (let k = 0; k <= t; k++)
          verdicts.push(new EveryOrder({ ...plan, carriedIn: { a: i, s: j, t: k } }, []).explore().verdict);
    const worst = ['softlocked', 'at-risk', 'completable'].find((verdict) => verdicts.includes(verdict));
    if (worst !== verdicts[0]) harmed++;
    expect(proved({ ...plan, mayCarryIn: { a, s, t } }).proof.verdict).toBe(worst);
  };
  fc.assert(fc.property(side, fc.boolean(), side, counts, check), { seed: 21, numRuns: 100 });
  expect(harmed).toBeGreaterThan(0);
});

test.each([
  [['@s.S.>'], 1, true],
  [['@s.S.>', '......'], 1, false],
  [['@s.S.>', '..#S..'], 1, true],
  [['@ss.S.S.>'], 2, true],
  [['.S.@ss.S.>'], 2, false],
])('on %j, a player must open %i locks: %s', (rows, count, must) => {
  expect(mustOpen(planOf(...rows), ({ keyTag }) => keyTag === 's', count)).toBe(must);
});
