import { expect, test } from 'vitest';
import { MAX_LISTED } from '../documents/limits';
import { sourceFile } from '../documents/testing/source-file';
import { fixProject } from './fix-project';
import { floorSpecFor } from './floor-spec';
import { causesFirst } from './listed-diagnostics';
import { levelOne, projectOf, puzzlesJson } from './testing/projects';

const MANY = MAX_LISTED + 50;
const levels = (body: string, first = 1) =>
  Array.from({ length: MANY }, (_, k) => `  ${first + k}: ${body}\n`).join('');

test.each(['{stairs: 7}', '{stairs: {up: true, up: false}}', '{puzzles: [lost]}'])(
  'levels with %s are refused, listed or not',
  (body) => {
    const project = projectOf({
      'a.yaml': `level_overrides:\n${levels(body)}`,
      'puzzles.json': puzzlesJson({ id: 'a' }),
    });
    expect(project.diagnostics.filter(({ severity }) => severity === 'error')).toHaveLength(MAX_LISTED);
    expect(project.diagnostics[0]).toMatchObject({
      code: 'too-many-problems',
      message: expect.stringContaining(' 50 more'),
    });
    expect(project.templates[0].levels.filter(({ settings }) => settings)).toEqual([]);
    expect(() => floorSpecFor(project, 'a.yaml', MANY)).toThrow(`a.yaml:${MANY + 1}:`);
    expect(() => floorSpecFor(project, 'a.yaml', MANY + 1)).toThrow('may hide it');
  },
);

test('only the sound puzzle among a flood of faulty ones is defined', () => {
  const faulty = Array.from({ length: MANY }, (_, k) => ({ id: `p${k}`, difficulty: 9 }));
  const { diagnostics, puzzleFiles } = projectOf({ 'puzzles.json': puzzlesJson(...faulty, { id: 'sound' }) });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toHaveLength(MAX_LISTED);
  expect(puzzleFiles[0].puzzles.flatMap(({ definition }) => definition?.id ?? [])).toEqual(['sound']);
});

test('a flood of warnings does not hide an error', () => {
  const { diagnostics } = projectOf({ 'a.yaml': `level_overrides:\n${levels('{zzz: 1}')}  9999: {stairs: 7}` });
  expect(diagnostics.at(-1)).toMatchObject({ severity: 'error', line: MANY + 2 });
});

test('fixes reach what is not listed, even behind mistakes of the same code that have none', () => {
  const text = (rooms: string) =>
    `level_overrides:\n${levels('{stairs: 7}')}${levels(`{parameters: {max_rooms: ${rooms}}}`, 2000)}`;
  expect(fixProject([sourceFile('a.yaml', text('"12"'))], new Set(['a.yaml']))[0].file.text).toBe(text('12'));
});

test('every item of a long list is checked, and read', () => {
  const text = (last: string) =>
    `level_overrides:\n  1:\n    door_rules:\n      styles:\n${'      - {type: a}\n'.repeat(299)}      - {type: b, weight: ${last}}`;
  const { styles } = floorSpecFor(projectOf({ 'a.yaml': text('3') }), 'a.yaml', 1).settings.door_rules;
  expect([styles.length, styles.at(-1)]).toEqual([300, { type: 'b', weight: 3 }]);
  expect(() => floorSpecFor(projectOf({ 'a.yaml': text('-3') }), 'a.yaml', 1)).toThrow(/a\.yaml:304:\d+ error weight/);
});

test('a cause is listed before its effects', () => {
  const { diagnostics } = projectOf({ 'levels.yaml': levelOne('puzzles: [dial]'), 'puzzles.json': '{"puzzles": [' });
  expect(causesFirst(diagnostics).map(({ code }) => code)).toEqual(['syntax', 'unusable-puzzle']);
});

test('a block that is empty for want of an indent is blamed on the line that lacks it', () => {
  const { diagnostics } = projectOf({ 'levels.yaml': levelOne('door_rules:\nspawn_ratio: 1') });
  expect(new Set(diagnostics.map(({ line }) => line))).toEqual(new Set([4]));
});
