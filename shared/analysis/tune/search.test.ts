import { expect, it } from 'vitest';
import { search } from './search';
import { missOf, parseTarget } from './targets';

const chance = (start) => ({ kind: 'probability', min: 0, max: 1, start });
const whole = (start, min, max) => ({ kind: 'whole', min, max, start });

/** Searches a formula in place of floors. */
async function solve(axes, goals, meansAt) {
  const trialAt = (values) => {
    const means = meansAt(...values);
    return means && { values, misses: means.map((mean, k) => missOf({ value: goals[k] }, mean)) };
  };
  const start = axes.map((axis) => axis.start);
  return (await search(axes, start, async (points) => points.map(trialAt)))?.values;
}

it('proposes the roundest value that meets the target', async () => {
  expect(await solve([chance(0.1)], [5], (x) => [12.45 * x])).toEqual([0.4]);
  expect(await solve([chance(0.1)], [5], (x) => [11.5 * x])).toEqual([0.435]);
  expect(await solve([chance(0.9)], [0.03], (x) => [12 * x])).toEqual([0.0025]);
});

it('meets several targets at once', async () => {
  const means = (ratio, locked, secret) => [20 * ratio, 20 * ratio * locked, 1 - (1 - ratio * secret) ** 5];
  const goals = [14, 5, 0.2];
  const found = await solve([chance(0.2), chance(0.9), chance(0)], goals, means);
  means(...found).forEach((mean, k) => expect(Math.abs(mean / goals[k] - 1)).toBeLessThanOrEqual(0.01));
});

it('leaves a plateau, where no one setting does anything', async () => {
  const [ratio, locked] = await solve([chance(0), chance(0)], [5], (a, b) => [13 * a * b]);
  expect(13 * ratio * locked).toBeCloseTo(5, 1);
});

it('moves as few settings as it can', async () => {
  const weight = { kind: 'number', min: 0, max: 100, start: 7 };
  expect(await solve([weight, chance(0.77), chance(0.1)], [3.85], (_, a, b) => [10 * a * b])).toEqual([7, 0.77, 0.5]);
});

it('finds a whole number, and goes round the values that are not allowed', async () => {
  expect(await solve([whole(30, 1, 600)], [24], (n) => [2 * Math.sqrt(n)])).toEqual([145]);
  expect(await solve([whole(3, 2, 100)], [9], (n) => (n > 10 ? undefined : [n]))).toEqual([9]);
  expect(await solve([whole(3, 2, 100)], [9], () => undefined)).toBeUndefined();
});

it('gives the nearest when the target is out of reach, also at the top of a hump', async () => {
  expect(await solve([chance(0.2)], [15], (x) => [10 * x])).toEqual([1]);
  expect(await solve([chance(0.9)], [5000], (x) => [10 * x])).toEqual([1]);
  expect(await solve([chance(0)], [0.3], (x) => [x * (1 - x)])).toEqual([0.5]);
});

it('takes a target of 0 to mean none at all', async () => {
  expect(await solve([chance(0.6)], [0], (x) => [x * x])).toEqual([0]);
});

it('reads targets', () => {
  expect(['doors=5', 'needsSearch = 7%', 'atRisk=.5'].map((text) => parseTarget(text).value)).toEqual([5, 0.07, 0.5]);
  expect(() => parseTarget('needsSearch=20')).toThrow(/share of floors/);
  expect(() => parseTarget('doors=20%')).toThrow(/is a count/);
  expect(() => parseTarget('dors=2')).toThrow(/Did you mean doors/);
  expect(() => parseTarget('doors=-1')).toThrow(/0 or more/);
});
