import { expect, test } from 'vitest';
import { choiceOf, edited, valueOf } from './roles';

test.each([
  undefined,
  'wall',
  'door',
  { door: { key_tag: '12', consumes_key: true, search_dc: 12, one_way: '$way' } },
  { key: '$type' },
  { puzzle: 'bells', grants: 'red' },
  { lever: 'wheel' },
  { lever: { opens: '$targets' } },
  { link: { to: '$exit' } },
  { link: { to: '$exit' }, while: 'not boots', forced: true },
  { switch: 'crystal', sets: 'blue' },
  { door: { needs: 'gem >= 2' } },
  { enter: ['s', 'e'], leave: [] },
  { enter: '$from' },
  { terrain: 'water', walkable: false },
])('the controls give back %j as it was', (value) => {
  expect(JSON.stringify(valueOf(choiceOf(value), 'unused'))).toBe(JSON.stringify(value));
});

test('an empty setting is off, unless the role needs it', () => {
  expect(valueOf({ role: 'door', settings: { key_tag: ' ' } }, 'gem')).toBe('door');
  expect(valueOf({ role: 'key', settings: { key: '' } }, 'gem')).toEqual({ key: 'gem' });
});

test('keeps every part of a warp through the controls', () => {
  const warp = { link: { to: ['$x', 4], area: '$map', pixels: true }, forced: true };
  expect(choiceOf(warp).role).toBe('link.area');
  expect(valueOf(choiceOf(warp), '')).toEqual(warp);
});

test('a warp keeps its lock while it is edited, and loses it with its role', () => {
  const [lock, moved] = [{ door: { key_tag: 'red' } }, { link: { to: '$other' } }];
  const entry = [lock, { link: { to: '$twin' } }];
  expect([moved, 'wall', undefined].map((value) => edited(entry, value))).toEqual([[lock, moved], 'wall', undefined]);
});
