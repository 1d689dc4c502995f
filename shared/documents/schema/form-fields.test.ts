import { expect, test } from 'vitest';
import { parseDocument } from '../parse/parse-document';
import { formValueOf, labelOf, refuseNumber, starterFor } from './form-fields';

const SCHEMA = {
  type: 'object',
  required: ['order', 'to'],
  properties: {
    order: { type: 'integer', minimum: 1, maximum: 5 },
    to: { type: 'array', minItems: 2, items: { $ref: '#/$defs/side' } },
    revealDC: { type: 'number' },
  },
  $defs: { side: { type: 'string', enum: ['n', 's'] } },
};

test('labels are made from keys in either style', () => {
  expect(['maxAttempts', 'key_tag', 'revealDC'].map((key) => labelOf(key))).toEqual([
    'Max attempts',
    'Key tag',
    'Reveal DC',
  ]);
});

test('a new value has what its schema requires', () => {
  expect(starterFor(SCHEMA, SCHEMA)).toEqual({ order: 1, to: ['n', 'n'] });
});

test('a number is refused with the rule that it breaks', () => {
  const refusal = 'Give a whole number from 1 up to 5.';
  const answers = ['3', '6', '1.5', '0x2', ''].map((text) => refuseNumber(SCHEMA.properties.order, text));
  expect(answers).toEqual([undefined, refusal, refusal, refusal, refusal]);
  expect(refuseNumber(SCHEMA.properties.revealDC, '-.5')).toBeUndefined();
});

test('JSON keys are read in any letter case, and unknown ones are kept', () => {
  const { root } = parseDocument({ path: 'a.json', text: '{ "Order": 2, "Mine": [1] }', encoding: 'utf-8' });
  expect(formValueOf(SCHEMA, SCHEMA, root)).toEqual({ order: 2, Mine: [1] });
});
