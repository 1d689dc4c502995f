import { expect, test } from 'vitest';
import { Settings } from './settings';

const read = new Settings(
  new Map(
    Object.entries({
      rule: 'gem >= 2',
      colour: 'deep blue',
      count: 3,
      bow: true,
      blank: '',
      from: 'up, left',
      both: ['a or b', 'c'],
    }),
  ),
);

test.each([
  ['$rule', { has: 'gem', count: 2 }],
  ['$bow', { has: 'bow' }],
  ['$both', { all: [{ any: [{ has: 'a' }, { has: 'b' }] }, { has: 'c' }] }],
  ['$blank', undefined],
  ['$absent', undefined],
  [
    'gem >= $count and tide == $colour',
    {
      all: [
        { has: 'gem', count: 3 },
        { switch: 'tide', is: 'deep blue' },
      ],
    },
  ],
  ['$colour >= $count', { has: 'deep blue', count: 3 }],
  ['"$rule"', { has: '$rule' }],
])('the condition %s reads its fields', (setting, condition) => expect(read.condition(setting)).toEqual(condition));

test('a field that spoils a condition is an error', () => {
  expect(() => read.condition('gem >= $blank')).toThrow('reads $blank, which is empty');
  expect(() => read.condition('$colour')).toThrow('In the condition "deep blue", at character 6');
});

test('headings come from a list or a field, and only an empty field is off', () => {
  expect([['s'], [], '$from', '$blank'].map((setting) => read.headings(setting))).toEqual([
    ['s'],
    [],
    ['n', 'w'],
    undefined,
  ]);
});
