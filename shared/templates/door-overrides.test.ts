import { expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { planDoorOverride, type DoorChange } from './door-overrides';

const HEAD = 'level_overrides:\n';
const BASE = '  1: &base\n    layout: packed\n';
const listOf = (...xs: number[]) =>
  `    door_overrides:\n${xs.map((x) => `      - { seed: 1, at: [${x}, 2], secret: true }\n`).join('')}`;
const MERGE = '  2:\n    <<: *base\n';

function changed(levels: string, level: number, x: number, change?: DoorChange): string {
  const file = { path: 'levels.yaml', text: HEAD + levels, encoding: 'utf-8' as const };
  return applyEdits(file.text, planDoorOverride(file, level, '1', { x, y: 2 }, change)).slice(HEAD.length);
}
const hidden = (levels: string, level: number) => changed(levels, level, 9, { secret: true });

test('a level that is an alias gets an override of its own', () => {
  expect(hidden(`${BASE}  2: *base\n`, 2)).toBe(BASE + MERGE + listOf(9));
});

test('a level that inherits overrides gets its own copy, to add to or to reset', () => {
  const levels = BASE + listOf(5) + MERGE;
  expect(hidden(levels, 2)).toBe(levels + listOf(5, 9));
  expect(changed(levels, 2, 5)).toBe(`${levels}    door_overrides: []\n`);
});

test('the users of an anchored level keep the overrides that they had', () => {
  expect(hidden(`${BASE}  2: *base\n`, 1)).toBe(`${BASE}${listOf(9)}${MERGE}    door_overrides: []\n`);
  expect(hidden(BASE + listOf(5) + MERGE, 1)).toBe(BASE + listOf(5, 9) + MERGE + listOf(5));
});
