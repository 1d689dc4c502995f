import { expect, test } from 'vitest';
import { TEMPLATE_SCHEMA, settingSchema } from '../../templates/template-schema';
import { anchorFor, hoverAt } from './hover';

const TEXT = `usual: &usual {spawn_ratio: 1}
level_overrides:
  1:
    layout: packed # layout
    door_rules: *usual
    special_rooms:
      - "count": 2
    mystery: [
`;
const hover = (word: string) => hoverAt(TEMPLATE_SCHEMA, TEXT, TEXT.indexOf(word) + 1)?.paragraphs;

test('a key is described in a list, in quotes, in a shared block, and in text that does not parse', () => {
  expect(hover('count')).toEqual([settingSchema(['special_rooms', 0, 'count'])!.description]);
  expect(hover('spawn_ratio')).toEqual([settingSchema(['door_rules', 'spawn_ratio'])!.description]);
});

test('a key lists its choices, and a value only its own', () => {
  expect(hover('layout')!.slice(1)).toEqual([
    expect.stringMatching(/^`scattered`/),
    expect.stringMatching(/^`packed`/),
  ]);
  expect(hover('packed')!.slice(1)).toEqual([expect.stringMatching(/^`packed`/)]);
});

test('a comment and an unknown key have none', () => {
  expect([hover('# layout'), hover('mystery')]).toEqual([undefined, undefined]);
});

test('an alias leads to its anchor', () => {
  expect(anchorFor(TEXT, TEXT.indexOf('*usual') + 2)).toEqual({ start: 7, end: 13 });
});
