import { expect, test } from 'vitest';
import { analyseProject, createTypingCache } from '../../../shared/project/analyse-project';
import { LevelRevisions } from './level-revisions';

const TEXT = `keys:
  brass: { carried: true }
level_overrides:
  1:
    door_rules: { spawn_ratio: 0.5 } # Few.
  2:
    map: { rows: ['@.a.>'] }
  3:
    progression: { gates: [{ key: iron }] }
`;

function levelsChangedBy(from: string, to: string): number[] {
  const [revisions, cache] = [new LevelRevisions(), createTypingCache()];
  const [before, after] = [TEXT, TEXT.replace(from, to)].map((text) => {
    revisions.take(analyseProject([{ path: 'levels.yaml', text, encoding: 'utf-8' }], cache));
    return [1, 2, 3].map((level) => revisions.of('levels.yaml', level));
  });
  return [1, 2, 3].filter((_, index) => before![index] !== after![index]);
}

test.each([
  ['a comment', 'Few.', 'Few doors.', []],
  ['a setting', '0.5', '0.75', [1]],
  ['a map', '@.a.>', '@..a.>', [2]],
  ['the key rules', 'carried: true', 'consumed: true', [1, 2, 3]],
  ['where a carried key is gained', 'key: iron', 'key: brass', [1, 2, 3]],
])('an edit of %s gives new revisions to the levels that it may change', (_, from, to, levels) => {
  expect(levelsChangedBy(from, to)).toEqual(levels);
});
