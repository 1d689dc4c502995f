import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../floor/condition';
import { conditionText, parseCondition } from './condition-text';

const [gem, idol, blue] = [{ has: 'gem' }, { has: 'idol' }, { switch: 'crystal', is: 'blue' }];

test.each([
  ['gem', gem],
  ['gem >= 3', { has: 'gem', count: 3 }],
  ['crystal == blue', blue],
  ['crystal != blue', { not: blue }],
  ['gem or idol AND not crystal == blue', { any: [gem, { all: [idol, { not: blue }] }] }],
  ['(gem or idol) and gem', { all: [{ any: [gem, idol] }, gem] }],
  [`big-key or "big key" or 'all'`, { any: [{ has: 'big-key' }, { has: 'big key' }, { has: 'all' }] }],
  ['tide == 2', { switch: 'tide', is: '2' }],
])('%s', (text, condition) => expect(parseCondition(text, { tide: ['1', '2'] })).toEqual(condition));

test('each comparison of a count means what it says', () => {
  const meanings = { '<': [0], '<=': [0, 1], '==': [1], '!=': [0, 2], '>=': [1, 2], '>': [2] };
  const holdingFor = (text) => [0, 1, 2].filter((held) => holds(parseCondition(text), { count: () => held }));
  for (const [comparator, held] of Object.entries(meanings)) expect(holdingFor(`gem ${comparator} 1`)).toEqual(held);
  expect([holdingFor('gem == 0'), holdingFor('gem != 0')]).toEqual([[0], [1, 2]]);
});

test.each([
  ['gem >=', 'Expected a number after >=, but the condition ends.', 6],
  ['gem >= 1.5', '1.5 is not a whole number', 7],
  ['gem && idol', 'Write "and" in place of "&&".', 4],
  ['crystal = blue', 'Write "==" in place of "=".', 8],
  ['gem or big.key', 'A name with "." in it must be in quotes.', 7],
  ['big key', 'Expected "and" or "or", but found "key".', 4],
  ['gem or "idol', 'This quote is never closed.', 7],
  ['all', 'Expected a name after all', 3],
  ['', 'Expected a name', 0],
  [`${'not '.repeat(33)}gem`, 'may nest 32 levels', 0],
])('%j is refused', (text, words, start) => {
  const refusal = { message: expect.stringContaining(words), span: expect.objectContaining({ start }) };
  expect(() => parseCondition(text)).toThrow(expect.objectContaining(refusal));
});

test('any condition is printed as text that parses to it', () => {
  const name = fc.oneof(
    fc.constantFrom('gem', 'all', 'Not', '2', 'a"b\\', '$x'),
    fc.string({ minLength: 1, unit: 'binary' }),
  );
  const plain = { noNullPrototype: true };
  const { condition } = fc.letrec((tie) => {
    const parts = fc.array(tie('condition'), { minLength: 2, maxLength: 3 });
    const forms = [{ has: name }, { has: name, count: fc.nat(9) }, { switch: name, is: name }];
    const joins = [{ not: tie('condition') }, { all: parts }, { any: parts }];
    return { condition: fc.oneof({ maxDepth: 4 }, ...[...forms, ...joins].map((form) => fc.record(form, plain))) };
  });
  const readsBack = fc.property(condition, (one) => {
    expect(parseCondition(conditionText(one))).toEqual(one);
  });
  fc.assert(readsBack, { seed: 1, numRuns: 300 });
});
