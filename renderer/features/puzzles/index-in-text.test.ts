import { expect, test } from 'vitest';
import { indexInText } from './index-in-text';

const puzzles = (ids: string) => ids.split('').map((id) => ({ id }));

test.each([
  ['abc', 1, 'abc', 1],
  ['abc', 1, 'bc', 0],
  ['bc', 0, 'abc', 1],
  ['abc', 1, 'ac', undefined],
  ['abc', 1, 'azc', 1],
  ['abc', 1, 'acz', undefined],
  ['abb', 2, 'bb', 1],
  ['abb', 1, 'ab', undefined],
])('of %s, puzzle %i is found in %s at %s', (listed, index, written, expected) => {
  const text = JSON.stringify({ puzzles: puzzles(written) });
  expect(indexInText({ path: 'puzzles.json', text, encoding: 'utf-8' }, puzzles(listed), index)).toBe(expected);
});
