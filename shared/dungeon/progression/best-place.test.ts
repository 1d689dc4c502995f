import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BestPlace } from './best-place';

/** Highest at `peak`, in whole numbers, so that many places tie. */
const hillAt = (peak, steepness) => (total, first, last) => total - steepness * Math.max(first - peak, peak - last, 0);

test('the place is the one that trying every place finds, and the latest of equals', () => {
  const totalsOf = fc.array(fc.oneof(fc.nat(5), fc.constant(-Infinity)), { minLength: 1, maxLength: 200, size: 'max' });
  const questions = fc.array(fc.tuple(fc.integer({ min: 1, max: 220 }), fc.nat(200), fc.nat(2)), { minLength: 1 });
  fc.assert(
    fc.property(totalsOf, questions, (totals, asked) => {
      const best = new BestPlace(totals);
      for (const [end, peak, steepness] of asked) {
        const scoreOf = hillAt(peak, steepness);
        const scores = totals.slice(0, end).map((total, place) => scoreOf(total, place, place));
        best.findBefore(end, scoreOf);
        expect(best.score).toBe(Math.max(...scores));
        if (best.score > -Infinity) expect(best.place).toBe(scores.lastIndexOf(best.score));
      }
    }),
    { seed: 1 },
  );
});

test('few of many places are tried', () => {
  let tries = 0;
  const scoreOf = hillAt(30_000, 1);
  const best = new BestPlace(Array(100_000).fill(0));
  best.findBefore(90_000, (...span) => (tries++, scoreOf(...span)));
  expect(best.place).toBe(30_000);
  expect(tries).toBeLessThan(100);
});
