import { expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { floorSpecFor } from '../project/floor-spec';
import { projectOf } from '../project/testing/projects';
import { isRate, METRIC_NAMES } from '../query/metric-table';
import { planRemoveExpectation } from './expect-edits';
import { formatExpectation, holds, parseExpectation } from './expectations';
import { settingSchema } from './template-schema';

const textOf = (block) => `level_overrides:\n  1:\n    layout: packed\n${block}`;
const projectWith = (entries) => projectOf({ 'levels.yaml': textOf(`    expect: {${entries}}\n`) });

test('the schema offers every metric, a rate as a share', () => {
  const offered = Object.entries(settingSchema(['expect']).properties).map(([name, { $ref }]) => [name, $ref]);
  expect(offered).toEqual(METRIC_NAMES.map((name) => [name, `#/$defs/expected${isRate(name) ? 'Rate' : 'Count'}`]));
});

test.each([
  ['doors', '3', 3, 3, '3'],
  ['doors', ' 1.5 - 4 ', 1.5, 4, '1.5-4'],
  ['doors', '2..4', 2, 4, '2-4'],
  ['doors', '2+', 2, undefined, '2+'],
  ['atRisk', '0-1%', 0, 0.01, '0-1%'],
  ['atRisk', '7%-29%', 0.07, 0.29, '7-29%'],
  ['atRisk', '0.1-0.3', 0.1, 0.3, '10-30%'],
  ['atRisk', '90%+', 0.9, undefined, '90%+'],
])('%s: %s', (metric, text, low, high, written) => {
  const expectation = parseExpectation(metric, text);
  expect([expectation, formatExpectation(expectation)]).toEqual([{ metric, low, high }, written]);
});

test('a mean exactly at either end holds', () => {
  for (let hits = 0; hits <= 1000; hits++)
    expect(holds(parseExpectation('atRisk', `${hits / 10}%`), hits / 1000)).toBe(true);
});

test.each([
  ['doors: 4-2', 'The range of doors runs backwards. Write 2-4.'],
  ['doors: 10%', 'doors takes no % sign. Write 10.'],
  ['doors: many', 'doors must be a mean such as 3, 2-4 or 2+.'],
  ['doors: -1', 'doors must be a mean such as 3, 2-4 or 2+.'],
  ['doors: [2, 4]', expect.stringContaining('a range such as 2-4')],
  ['atRisk: 10-30', 'atRisk is a share of floors, from 0% to 100%. Write 10-30%.'],
  ['atRisk: 120%', 'atRisk is a share of floors, from 0% to 100%.'],
  ['locked_doors: 2', expect.stringContaining('lockedDoors')],
])('%s is an error', (entry, message) => {
  expect(projectWith(entry).diagnostics).toMatchObject([{ severity: 'error', line: 4, message }]);
});

test('a name and expectations are no part of what a floor is made from', () => {
  const project = projectOf({ 'levels.yaml': textOf('    name: Crypt\n    expect: {doors: 2-4}\n') });
  expect(project.templates[0].levels).toMatchObject([
    { name: 'Crypt', expect: [{ metric: 'doors', low: 2, high: 4 }] },
  ]);
  const plain = projectOf({ 'levels.yaml': textOf('') });
  expect(floorSpecFor(project, 'levels.yaml', 1)).toStrictEqual(floorSpecFor(plain, 'levels.yaml', 1));
});

test('the last expectation to go takes its block with it', () => {
  const without = (text, metric) =>
    applyEdits(text, planRemoveExpectation({ path: 'levels.yaml', text, encoding: 'utf-8' }, 1, metric));
  const one = without(textOf('    expect:\n      doors: 1\n      rooms: 2\n'), 'doors');
  expect([one, without(one, 'rooms')]).toEqual([textOf('    expect:\n      rooms: 2\n'), textOf('')]);
});
