import { expect, test } from 'vitest';
import { proveFloor } from '../prove-floor';
import { readFloor } from '../read-floor';
import { describeStranding } from './stranding';
import { keyName } from '../mechanics/names';

test.each([
  ['a', '"a" key'],
  ['red', 'red key'],
  ['2', '2 key'],
  ['iron_key', 'iron key'],
  ['silver_chalice', 'silver chalice'],
  ['torch', 'torch'],
])('the tag %s is spoken as %s', (tag, name) => {
  expect(keyName(tag)).toBe(name);
});

test('a run of spent keys is told briefly, and only its end', () => {
  const plan = readFloor({
    tiles: ['.'.repeat(14)],
    doors: [1, 3, 5, 7, 9, 12].map((x) => ({ x, y: 0, keyTag: 'small_key', consumesKey: true })),
    carriedIn: { small_key: 5 },
    start: { x: 10, y: 0 },
    stairsDown: { x: 13, y: 0 },
  });
  const { proof } = proveFloor(plan, []);
  expect(describeStranding({ ...plan, proof }, proof.stranding)).toBe(
    'After 1 earlier choice, spend the second small key on the door at 7,0, then the third on the door at 5,0, ' +
      'then the fourth on the door at 3,0, then the fifth on the door at 1,0, and the door at 12,0 stays shut.',
  );
});
