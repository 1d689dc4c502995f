import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { sourceFile, sourceFiles } from '../documents/testing/source-file';
import { DEFAULT_SETTINGS } from '../templates/resolve-level';
import { ALL_CODES } from './all-codes';
import { analyseProject, createAnalysisCache } from './analyse-project';
import { idCompletionsAt } from './completion';
import { catalogueFor, floorSpecFor } from './floor-spec';
import { withProofs } from './level-verdicts';
import { readFile, writtenIn } from './read-file';
import { diagnosticsForNamed } from './named-file';
import { CATALOGUE, diagnose, levelOne, projectOf, puzzlesJson } from './testing/projects';
import type { Project } from './types';

const usableLevels = ({ templates }: Project) =>
  templates[0]!.levels.filter(({ settings }) => settings).map(({ level }) => level);
const codesOf = (texts: Record<string, string>) => projectOf(texts).diagnostics.map(({ code }) => code);

describe('the catalogue of codes', () => {
  const kinds = Object.values(ALL_CODES).flatMap((group) => Object.values(group));

  test('has no code twice', () => {
    expect(new Set(kinds.map(({ code }) => code)).size).toBe(kinds.length);
  });

  test.each(kinds.filter(({ example }) => example))(
    'the example of $code produces it',
    ({ code, severity, example }) => {
      const file = Object.keys(example)[0];
      expect(withProofs(projectOf(example as Record<string, string>)).diagnostics).toContainEqual(
        expect.objectContaining({ code, severity, file }),
      );
    },
  );
});

describe('files', () => {
  test('are recognised by content, and those that are none of ours are left alone', () => {
    const project = projectOf({
      'a.yml': 'level_overrides: {}',
      'riddles.json': '{"Puzzles": []}',
      'bestiary.yaml': CATALOGUE,
      'portcullis.json': '{"formatVersion": 1}',
      'tsconfig.json': '// Strict\n{"a": 1, "a": 2,}',
      'empty.yaml': '',
      'broken.yaml': 'level_overrides: [',
    });
    expect(project.files.map(({ kind }) => kind)).toEqual([
      'template',
      'puzzles',
      'catalogue',
      'pins',
      'other',
      'other',
      'broken',
    ]);
    expect(project.diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([{ file: 'broken.yaml' }]);
    expect(diagnosticsForNamed(project, 'tsconfig.json')).toMatchObject([{ code: 'unknown-file', severity: 'error' }]);
  });

  test('are found beside a template, and not in other folders', () => {
    const template = levelOne('guaranteed_spawns: {monsters: [{type: rat, count: 1}]}');
    const project = projectOf({ 'a/levels.yaml': template, 'a/entities.yaml': CATALOGUE, 'levels.yaml': template });
    expect(project.diagnostics).toMatchObject([{ file: 'a/levels.yaml', code: 'unknown-id' }]);
    expect(catalogueFor(project, 'levels.yaml')).toEqual([]);
    expect(catalogueFor(project, 'a/levels.yaml')).toContainEqual(
      expect.objectContaining({ id: 'ghoul_king', glyph: 'g', colour: [200, 40, 40] }),
    );
  });

  test('that have not changed are not read again, but their ids are checked again', () => {
    const cache = createAnalysisCache();
    const template = { 'levels.yaml': levelOne('trap_rules: {density: 1, trap_table: [{id: snare}]}') };
    const before = analyseProject(sourceFiles({ ...template, 'entities.yaml': CATALOGUE }), cache);
    const after = analyseProject(
      sourceFiles({ ...template, 'entities.yaml': `${CATALOGUE}  snare: {char: ^}\n` }),
      cache,
    );
    expect(after.templates[0]!.levels[0]).toBe(before.templates[0]!.levels[0]);
    expect([before.diagnostics.length, after.diagnostics.length]).toEqual([1, 0]);
  });

  test('give the same levels however they are saved', () => {
    const clean = levelOne('door_rules:\n  spawn_ratio: 0.5\n  secret:\n    chance: 0.25');
    const forms = [
      clean.replaceAll('\n', '\r\n'),
      clean.replaceAll('\n', '\r'),
      `---\n${clean.trimEnd()}`,
      '{level_overrides: {1: {"door_rules": {spawn_ratio: .5, secret: {chance: 2.5e-1}}}}}',
      `shared:\n  rare: &rare {chance: 0.25}\nbase: &base {spawn_ratio: 0.5, secret: *rare}\n${levelOne('door_rules: {<<: *base}')}`,
    ];
    const specOf = (text: string) => floorSpecFor(projectOf({ 'a.yaml': text }), 'a.yaml', 1);
    expect(specOf(clean).settings.door_rules).toMatchObject({
      spawn_ratio: 0.5,
      secret: { chance: 0.25, search_dc: 12 },
    });
    for (const form of forms) expect([specOf(form), diagnose(form)]).toEqual([specOf(clean), []]);
  });
});

describe('an error in one level', () => {
  test('leaves the others, and reaches every level that shares it', () => {
    const project = projectOf({
      'a.yaml': `level_overrides:
  1: {door_rules: &bad {spawn_ratio: 7}}
  2: {door_rules: *bad}
  3: {door_rules: {<<: *bad}}
  4: {door_rules: {<<: *bad, spawn_ratio: 1}}
  5: {stairs: &twice {up: true, up: false}}
  6: {stairs: {<<: *twice}}
  7: {}
  "8": {}
  9: {}
  9: {}
`,
    });
    expect(usableLevels(project)).toEqual([4, 7]);
    expect(project.diagnostics.map(({ line }) => line)).toEqual([2, 6, 9, 11]);
    expect(() => floorSpecFor(project, 'a.yaml', 3)).toThrow(/^Level 3 has errors:\na\.yaml:2:38 error spawn_ratio/);
    expect(() => floorSpecFor(project, 'a.yaml', 6)).toThrow(/a\.yaml:6:/);
    expect(floorSpecFor(project, 'a.yaml', 20).settings).toEqual(DEFAULT_SETTINGS);
  });

  test.each(['level_overides:\n  1: {}', '1: {stairs: {}}', 'level_overrides:\n  one: {}', 'level_overrides:', 'a: ['])(
    'that may be hidden by %j is refused, and not given the defaults',
    (text) => expect(() => floorSpecFor(projectOf({ 'a.yaml': text }), 'a.yaml', 1)).toThrow(/a\.yaml:\d+:\d+ error/),
  );
});

test('a level says where each setting is written, and through which anchor', () => {
  const text =
    'level_overrides:\n  1:\n    door_rules: &usual\n      spawn_ratio: 0.5\n  2:\n    door_rules:\n      <<: *usual\n      styles: [{weight: 2}]\n';
  const written = writtenIn(readFile(sourceFiles({ 'a.yaml': text })[0]), 2);
  const start = text.indexOf('0.5');
  expect(written['door_rules.spawn_ratio']).toEqual({ span: { start, end: start + 3 }, line: 4, anchor: 'usual' });
  expect(written['door_rules.styles.0.weight']).toEqual({ span: expect.anything(), line: 8 });
});

describe('puzzles', () => {
  const puzzles = puzzlesJson(
    { id: 'a' },
    { id: 'b', prerequisiteId: 'A' },
    { id: 'c', maxAttempts: 0 },
    { id: 'd', prerequisiteId: 'c' },
  );
  const text = 'level_overrides:\n  1: {puzzles: ["B"]}\n  2: {puzzles: [d]}\n';
  const project = projectOf({ 'a.yaml': text, 'puzzles.json': puzzles });

  test('come with their prerequisites, spelt as their file spells them', () => {
    expect(floorSpecFor(project, 'a.yaml', 1)).toMatchObject({
      settings: { puzzles: ['b'] },
      puzzles: [{ id: 'a' }, { id: 'b' }],
    });
    const start = text.indexOf('B');
    expect(project.puzzleMentions[0]).toEqual({
      puzzlesPath: 'puzzles.json',
      id: 'b',
      file: 'a.yaml',
      span: { start, end: start + 1 },
      role: 'level',
      level: 1,
    });
  });

  test('with errors stop the levels that need them', () => {
    expect(() => floorSpecFor(project, 'a.yaml', 2)).toThrow(/"d" needs "c", which has errors/);
  });
});

describe('limits', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  const aliasLists = (count: number) =>
    Array.from(
      { length: count },
      (_, k) =>
        `a${k}: &a${k} [${Array(10)
          .fill(k === 0 ? 'x' : `*a${k - 1}`)
          .join()}]`,
    ).join('\n');

  test.each(['levels.yaml', 'puzzles.json'])('%s may nest 100 deep and no more', (name) => {
    expect(
      [100, 101, 50_000].map((depth) => codesOf({ [name]: nested(depth) }).filter((code) => code === 'too-deep')),
    ).toEqual([[], ['too-deep'], ['too-deep']]);
  });

  test('nesting counts in blocks and through aliases, but not through merge keys', () => {
    const chain = (link: (k: number) => string) =>
      `a0: &a0 {}\n${Array.from({ length: 150 }, (_, k) => `a${k + 1}: &a${k + 1} ${link(k)}`).join('\n')}`;
    expect(codesOf({ 'levels.yaml': `${'- '.repeat(5000)}x` })).toEqual(['too-deep']);
    expect(codesOf({ 'levels.yaml': chain((k) => `[*a${k}]`) })).toEqual(['too-deep']);
    expect(codesOf({ 'levels.yaml': chain((k) => `{<<: *a${k}}`) })).toEqual([]);
  });

  test('values are counted with aliases expanded', () => {
    expect([5, 7, 40].map((count) => codesOf({ 'levels.yaml': aliasLists(count) }))).toEqual([
      [],
      ['too-many-values'],
      ['too-many-values'],
    ]);
  });
});

test('no text makes the validator throw, point outside the file or offer a fix that does not apply', () => {
  const template = `version: "1.0"\nbase: &base {spawn_ratio: 0.5}\n${levelOne(`parameters: {max_rooms: 12}
puzzles: [lever]
door_rules:
  <<: *base
  styles:
    - type: grate # Iron
      weight: 2
  locked: {chance: 0.5, key_tag: 'copper_key'}
special_rooms:
  - type: |
      hall
    faction: {behavior_mods: {ghoul: {a: 1}}}
    trap_rules: {density: 0.1, trap_table: [{id: pit}]}
    guaranteed_spawns:
      monsters: [{type: ghoul, count: 2-4}]`)}`;
  const originals = {
    'levels.yaml': template,
    'entities.yaml': CATALOGUE,
    'puzzles.json': puzzlesJson({ id: 'lever' }),
    'portcullis.json': '{"formatVersion": 1, "pins": [{"seed": "1"}]}',
  };
  const piece = fc.oneof(
    fc.constantFrom(
      ...'\n\r\t :,-?[]{}#&*!|>%"\'\\/0\u00a0\ufeff'.split(''),
      '',
      ': ',
      '- ',
      'null',
      '*base',
      '<<: ',
      '---\n',
      '__proto__',
      '1e999',
      '!!set ',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { minLength: 1, maxLength: 4 });
  const cache = createAnalysisCache();

  const property = fc.property(
    fc.constantFrom('levels.yaml', 'levels.yaml', ...Object.keys(originals)),
    splices,
    (path, changes) => {
      let text = originals[path as keyof typeof originals];
      for (const [at, length, added] of changes)
        text = text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + length);
      const project = analyseProject(sourceFiles({ ...originals, [path]: text }), cache);
      idCompletionsAt(project, path, changes[0]![0] % (text.length + 1));
      for (const { span, message, fix } of diagnosticsForNamed(project, path)) {
        expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
        expect(message).not.toMatch(/undefined|NaN|\[object|\n/);
        if (fix) expect(applyEdits(text, fix.edits)).not.toBe(text);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 600 });
  expect(analyseProject([sourceFile('a.yaml', template)]).templates).toHaveLength(1);
});

test('a long file whose blocks end in comments, or start at the margin, is read', () => {
  const many = (block: (k: number) => string) => Array.from({ length: 3000 }, (_, k) => block(k + 1)).join('');
  const commented = `level_overrides:\n${many((k) => `  ${k}:\n    stairs:\n      up: true\n      # A note\n`)}`;
  expect(usableLevels(projectOf({ 'a.yaml': commented }))).toHaveLength(3000);
  expect(codesOf({ 'entities.yaml': many((k) => `section_${k}:\n  rat_${k}: {char: r}\n`) })).toEqual([]);
});
