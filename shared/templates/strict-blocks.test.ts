import { describe, expect, test } from 'vitest';
import { formatFlow } from '../documents/edit/format-value';
import { childSchema, type Schema } from '../documents/schema/schema';
import { sourceFile } from '../documents/testing/source-file';
import type { ValuePath } from '../documents/types';
import { InputError } from '../input-error';
import { floorSpecFor } from '../project/floor-spec';
import { levelOne, projectOf, puzzlesJson } from '../project/testing/projects';
import { sourceOf } from '../sources/source';
import { readLegendFile } from './map-settings';
import { TEMPLATE_SCHEMA } from './template-schema';

const MAP = levelOne('map: {rows: [".A.@a.A.>"]}');
const specOf = (text: string, level = 1) => floorSpecFor(projectOf({ 'levels.yaml': text }), 'levels.yaml', level);

test.each([
  ['keys: {a: {consume: true}}', 'Did you mean consumed?'],
  ['spent: &spent {consume: true}\nkeys: {a: *spent}', 'Did you mean consumed?'],
  ['spent: &spent {consumed: 7}\nkeys: {a: {<<: *spent}}', 'true or false'],
  ['spent: &spent {consumed: true, consumed: false}\nkeys: {a: *spent}', 'duplicate-key'],
  ['keys: {a: {consumed: true}}\nkeys: {b: {}}', 'duplicate-key'],
  ['kyes: {a: {consumed: true}}', 'Did you mean keys?'],
])('%j stops the levels that are named, and the others', (top, words) => {
  for (const level of [1, 2]) expect(() => specOf(`${top}\n${MAP}`, level)).toThrow(words);
});

test.each([
  ['progression: {gates: [{kye: red}]}', 'Did you mean key?'],
  ['progresion: {gates: [{key: red}]}', 'Did you mean progression?'],
  ['gates: [{key: red}]', 'belongs in progression'],
  ['keys: {a: {consumed: true}}', 'belongs at the top'],
  ['map: {rows: ["@D>"], legend: {D: {door: {keytag: a}}}}', 'Did you mean key_tag?'],
  ['special_rooms: [{map: {rows: ["."], rotated: true}}]', 'Did you mean rotate?'],
])('%j stops its level', (body, words) => {
  expect(() => specOf(levelOne(body))).toThrow(words);
});

test.each([`maps: {music: crypt}`, 'keys: [red, blue]', 'door_rule: {spawn_ratio: 1}'])(
  "%j may be the game's, and stops nothing",
  (body) => expect(specOf(levelOne(body)).level).toBe(1),
);

test('a legend file is told of its own keys only', () => {
  const read = (text: string) => () => readLegendFile(sourceFile('legend.yaml', text));
  expect(read('legend: {}\nkeys: {a: {consumed: true}}')).toThrow(/error The key "keys" is unknown\./);
  expect(read('legend: {D: {door: {diagonal: true}}}')).toThrow('belongs at the top of the file');
});

describe('whatever is written anywhere in a template', () => {
  function* placesUnder(schema: Schema, path: ValuePath): Generator<ValuePath> {
    const free =
      typeof schema.additionalProperties === 'object'
        ? [path[0] === 'level_overrides' && path.length === 1 ? '1' : 'a']
        : [];
    for (const step of [...Object.keys(schema.properties ?? {}), ...free, ...(schema.items ? [0] : [])]) {
      yield [...path, step];
      if (path.length < 8) yield* placesUnder(childSchema(TEMPLATE_SCHEMA, schema, step)!, [...path, step]);
    }
  }
  const VALUES = [null, false, 0, '', 'a', '$a', [], [{}], [0, 0], {}, { mystery: 1 }];
  const puzzles = puzzlesJson({ id: 'a' });

  /** With what makes the place matter: doors to roll, a map that uses the legend's entry, and so on. */
  function templateWith(path: ValuePath, value: unknown): string {
    const beside: Record<string, object> = {
      '': { level_overrides: { 1: { map: { rows: ['@aA>'] } } } },
      1: path[2] === 'parameters' ? {} : { parameters: { max_rooms: 6, map_width: 40, map_height: 30 } },
      door_rules: { spawn_ratio: 1 },
      locked: { chance: 1 },
      map: path.includes('file') ? {} : { rows: ['#?###', '?@a>#', '#####'] },
    };
    const whole = path.reduceRight(
      (inner, step, depth) => (step === 0 ? [inner] : { ...beside[path[depth - 1] ?? ''], [step]: inner }),
      value,
    );
    return formatFlow(whole, 'yaml').replace(/["']1["']:/, '1:');
  }

  test('it gives a floor, or is refused in words', () => {
    const failures: string[] = [];
    let floors = 0;
    for (const path of placesUnder(TEMPLATE_SCHEMA, [])) {
      for (const text of VALUES.map((value) => templateWith(path, value))) {
        try {
          const project = projectOf({ 'levels.yaml': text, 'puzzles.json': puzzles });
          const floor = sourceOf(floorSpecFor(project, 'levels.yaml', 1))('1');
          floor.insight();
          if (JSON.stringify(floor.data()).includes('undefined')) failures.push(`${text} has undefined in its floor`);
          floors++;
        } catch (error) {
          if (!(error instanceof InputError)) failures.push(`${text} ${String(error)}`);
        }
      }
    }
    expect(failures).toEqual([]);
    expect(floors).toBeGreaterThan(300);
  }, 180_000);
});
