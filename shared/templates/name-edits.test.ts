import { expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { floorSpecFor } from '../project/floor-spec';
import { projectOf } from '../project/testing/projects';
import { planLevelName } from './name-edits';
import { PROGRESSION_CODES } from './progression-codes';

const HEAD = 'level_overrides:\n  1: &base\n    name: Gate\n    layout: packed\n';

function named(level, name) {
  const text = HEAD + level;
  return applyEdits(text, planLevelName({ path: 'levels.yaml', text, encoding: 'utf-8' }, 2, name));
}

test.each([
  ['  2: # two\n    # why\n    layout: packed\n', '  2: # two\n    name: Crypt\n    # why\n    layout: packed\n'],
  ['  2:\r\n    layout: packed\r\n', '  2:\r\n    name: Crypt\r\n    layout: packed\r\n'],
  ['  2: {layout: packed}\n', '  2: {name: Crypt, layout: packed}\n'],
  ['  2: {}\n', '  2: { name: Crypt }\n'],
  ["  2:\n    name: 'Old' # kept\n", "  2:\n    name: 'Crypt' # kept\n"],
  ['  2: *base\n', '  2: { name: Crypt, <<: *base }\n'],
  ['  2:\n    <<: *base\n', '  2:\n    name: Crypt\n    <<: *base\n'],
])('names %j, and no other level', (before, after) => {
  expect(named(before, 'Crypt')).toBe(HEAD + after);
});

test.each(['1984', 'no', 'a: b # c', '"Ünï" {x}, *y'])('the name %s stays text', (name) => {
  const project = projectOf({ 'levels.yaml': named('  2: {layout: packed}\n', name) });
  expect([project.diagnostics, project.templates[0].levels[1].name]).toEqual([[], name]);
});

test.each(['  2:\n    name: Old\n    layout: packed\n', '  2:\n    <<: *base\n'])(
  'a blank name unnames %j',
  (level) => {
    const { levels } = projectOf({ 'levels.yaml': named(level, ' ') }).templates[0];
    expect(levels.map(({ name }) => name)).toEqual(['Gate', undefined]);
  },
);

test('a level with errors keeps its name, on one line', () => {
  const project = projectOf({ 'levels.yaml': 'level_overrides:\n  2: {name: "Bell\\nCrypt", layout: 7}\n' });
  expect(() => floorSpecFor(project, 'levels.yaml', 2)).toThrow('Level 2 (Bell Crypt) has errors');
});

test('a message about another level gives its name', () => {
  const text = PROGRESSION_CODES['key-left-behind'].example['levels.yaml'].replace('  1:\n', '$&    name: Dock\n');
  expect(projectOf({ 'levels.yaml': text }).diagnostics[0].message).toContain('level 1 (Dock)');
});
