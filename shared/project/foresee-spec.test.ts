import { expect, test } from 'vitest';
import type { SourceFile } from '../documents/types';
import { analyseProject, createTypingCache } from './analyse-project';
import { floorSpecFor } from './floor-spec';
import { foreseeSpec } from './foresee-spec';

const TEXT = `keys:
  brass: { carried: true }
level_overrides:
  1:
    progression: { gates: [{ key: brass }] }
  2:
    door_rules: { spawn_ratio: 0.5 } # Few.
  3:
    map: { rows: ['@.a.>'] }
`;
const filesOf = (text: string): SourceFile[] => [{ path: 'levels.yaml', text, encoding: 'utf-8' }];

function foreseen(text: string, level: number) {
  const cache = createTypingCache();
  const before = analyseProject(filesOf(TEXT), cache);
  const spec = foreseeSpec(filesOf(text), cache, before, { templatePath: 'levels.yaml', level });
  expect(analyseProject(filesOf(text), cache)).toEqual(analyseProject(filesOf(text)));
  return spec;
}

test.each([
  [2, '0.5', '0.75'],
  [3, '@.a.>', '@..a.>'],
])('foresees the spec that the whole check gives level %i, with the keys carried in', (level, from, to) => {
  const text = TEXT.replace(from, to);
  const whole = floorSpecFor(analyseProject(filesOf(text)), 'levels.yaml', level);
  expect(whole.carriedIn).toEqual({ brass: 1 });
  expect(foreseen(text, level)).toEqual(whole);
});

test.each([
  ['a comment', 'Few.', 'Fewer.'],
  ['another level', 'key: brass', 'key: iron'],
  ['a wrong value', '0.5', 'half'],
  ['a syntax error', '0.5 }', '0.6'],
])('foresees nothing after %s', (_, from, to) => {
  expect(foreseen(TEXT.replace(from, to), 2)).toBeUndefined();
});
