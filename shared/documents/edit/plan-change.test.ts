import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from './edits';
import { planChange } from './plan-change';

function changed(path, text, at, before, after) {
  const edits = planChange({ path, text, encoding: 'utf-8' }, at, before, after);
  expect(edits.length).toBeLessThanOrEqual(1);
  return applyEdits(text, edits);
}

test('what is the same keeps its spelling and its comments', () => {
  const text = "door:\n  style: 'oak' # old\n  search_dc: 0x10\n  lever: a\n";
  const before = { style: 'oak', search_dc: 16, lever: 'a' };
  expect(changed('a.yaml', text, ['door'], before, { style: 'iron', search_dc: 16, key_tag: 'red' })).toBe(
    "door:\n  style: 'iron' # old\n  search_dc: 0x10\n  key_tag: red\n",
  );
});

test('an item is taken out of a list, and the others stay as they are written', () => {
  const text = 'steps:\n  - a\n  - b\n  - "c" # last\n';
  expect(changed('a.yaml', text, ['steps'], ['a', 'b', 'c'], ['a', 'c'])).toBe('steps:\n  - a\n  - "c" # last\n');
});

test('any value becomes any other', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, 'a', '', true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'valueOf'), tie('value')),
    ),
  }));
  const arrives = fc.property(value, value, (before, after) => {
    const text = changed('a.json', JSON.stringify({ it: before }, null, 2), ['it'], before, after);
    expect(JSON.parse(text)).toEqual({ it: after });
  });
  fc.assert(arrives, { seed: 26, numRuns: 300 });
});
