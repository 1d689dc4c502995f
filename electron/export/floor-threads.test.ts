import { expect, test } from 'vitest';
import { InputError } from '../../shared/input-error';
import { FloorThreads } from './floor-threads';

test('results come in order, up to the first floor that is refused', async () => {
  const maker = {
    double(seed) {
      if (seed >= 3) throw new InputError(`Seed ${seed} is at fault.`);
      return 2 * seed;
    },
  };
  const results = [];
  const run = async () => {
    for await (const result of new FloorThreads(4, maker).map('double', [1, 2, 3, 4])) results.push(result);
  };
  await expect(run()).rejects.toEqual(new InputError('Seed 3 is at fault.'));
  expect(results).toEqual([2, 4]);
});
