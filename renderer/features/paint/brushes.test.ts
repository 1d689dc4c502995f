import { expect, test } from 'vitest';
import { namesFrom, ruleGroups } from './brushes';

test.each([
  [{}, 'crystal == on'],
  [{ crystal: ['red', 'blue'] }, 'crystal == blue'],
  [{ crystal: ['low', 'high tide'], eye: ['shut', 'open'] }, 'crystal == "high tide"'],
])('with the switches %j, a barrier is painted to open while %s', (switches, condition) => {
  const swatches = ruleGroups(namesFrom(), switches, false).flatMap((group) => group.swatches);
  expect(swatches.find(({ label }) => label === 'Barrier').value).toEqual({ door: { while: condition } });
});
