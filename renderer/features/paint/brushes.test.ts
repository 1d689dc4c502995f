import { expect, it } from 'vitest';
import { nameOf, sampleOf } from './brushes';

it('names and samples a link that leads beyond the scrap that it is sampled in', () => {
  const link = { link: { to: [2, 5] } };
  expect(nameOf(link)).toBe('One-way link');
  expect(sampleOf(link).links).toEqual([{ from: { x: 1, y: 1 }, to: { x: 1, y: 0 } }]);
});
