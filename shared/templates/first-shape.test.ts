import { expect, it } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { planOwnSetting, withOwnSetting } from './own-door-rules';
import { DEFAULT_SETTINGS } from './resolve-level';

function withRound(shapes: string): string {
  const file = {
    path: 'levels.yaml',
    text: `level_overrides:\n  1:\n    room_shapes: ${shapes}\n`,
    encoding: 'utf-8' as const,
  };
  const { edits, valueSpan } = planOwnSetting(file, ['level_overrides', 1, 'room_shapes', 'round'], 1);
  const text = applyEdits(file.text, edits);
  expect(text.slice(valueSpan.start - 7, valueSpan.end)).toBe('round: 1');
  return text.split('room_shapes: ')[1]!.trim();
}

it('gives the rectangles a weight along with the first shape, so that few rooms change', () => {
  expect(withRound('{ cave: 0 }')).toBe('{ cave: 0, rect: 10, round: 1 }');
  expect(withOwnSetting(DEFAULT_SETTINGS, ['room_shapes', 'round'], 1).room_shapes).toMatchObject({
    rect: 10,
    round: 1,
  });
});

it('adds no rectangles to a level that has chosen its shapes', () => {
  expect(withRound('{ cave: 2 }')).toBe('{ cave: 2, round: 1 }');
});
