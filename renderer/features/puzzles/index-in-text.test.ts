import { expect, test } from 'vitest';
import { sourceFile } from '../../../shared/documents/testing/source-file';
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
  expect(indexInText(sourceFile('puzzles.json', text), puzzles(listed), index)).toBe(expected);
});
