import { describe, expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { formatFlow } from '../documents/edit/format-value';
import { allowsType, childSchema, type Schema } from '../documents/schema/schema';
import type { ValuePath } from '../documents/types';
import { diagnose, levelOne, projectOf } from '../project/testing/projects';
import { settingSchema, TEMPLATE_SCHEMA } from './template-schema';

const doors = (rest: string) => `door_rules: {spawn_ratio: 1, ${rest}}`;
const spawn = (list: string, entry: string) => `guaranteed_spawns: {${list}: [{${entry}}]}`;
const room = (entry: string) => `special_rooms: [{${entry}}]`;

/** The level's text, with » before the place to report; the code; part of the message; and the text once fixed. */
const MISTAKES: [string, string, string, string?][] = [
  ['door_rules: {spawn_ratio: »50}', 'out-of-range', 'For 50%, write 0.5', 'spawn_ratio: 0.5}'],
  ['door_rules: {spawn_ratio: »"7%"}', 'wrong-type', 'Write 0.07', 'spawn_ratio: 0.07}'],
  ['door_rules:\n  spawn_ratio: »0,5', 'wrong-type', 'a point, not a comma', 'spawn_ratio: 0.5'],
  ['door_rules: {spawn_ratio: »0,5}', 'misread-number', 'is read as 0', 'spawn_ratio: 0.5}'],
  ['door_rules: {spawn_ratio: »1e-7}', 'wrong-type', 'exponent', 'spawn_ratio: 1.0e-7}'],
  ['door_rules: {spawn_ratio: »yes}', 'wrong-type', 'which YAML reads as true'],
  ['door_rules: {spawn_ratio: ».nan}', 'wrong-type', 'a number from 0 to 1'],
  ['parameters: {max_rooms: »08}', 'wrong-type', 'leading zero', 'max_rooms: 8}'],
  ['parameters: {max_rooms: »020}', 'misread-number', 'as 16', 'max_rooms: 20}'],
  ['parameters: {max_rooms: »12.0}', 'wrong-type', 'whole number', 'max_rooms: 12}'],
  ['parameters: {max_rooms: »10001}', 'over-limit', '10,000 room attempts'],
  ['parameters: {map_height: »1001}', 'over-limit', '1,000 tiles'],
  ['parameters: {min_room_size: »11}', 'clash', 'max_room_size (10 by default)'],
  ['parameters: {max_room_size: »5}', 'clash', 'min_room_size (6 by default)'],
  ['parameters: {map_width: »10}', 'clash', 'max_room_size (10 by default)'],
  ['parameters: {max_room_size: »80}', 'clash', 'map_height (80 by default)'],
  ['parameters: {max_rooms: 4, vault_count: »3}', 'cannot-be-met', 'at most 4 rooms'],
  ['parameters: {max_rooms: 1}\ndoor_rules: {spawn_ratio: »1}', 'cannot-be-met', 'no connection'],
  ['parameters: {»door_rules: {}}', 'misplaced-key', 'directly under the level'],
  ['»max_rooms: 3', 'misplaced-key', 'in parameters'],
  ['»Door-Rules: {}', 'unknown-key', 'door_rules', 'door_rules: {}'],
  ['»spawn_ration: 1', 'unknown-key', 'spawn_ratio, which belongs in door_rules'],
  ['»__proto__: {a: 1}', 'unknown-key', '"__proto__"'],
  ['stairs: {»constructor: 1}', 'unknown-key', '"constructor"'],
  ['stairs: {»up:true}', 'unknown-key', 'a space after its colon', 'up: true'],
  ['stairs: {up: »"no"}', 'wrong-type', 'Quotes make it text', 'up: false'],
  ['stairs: {up: false, restrict_return_levels: »2}', 'no-effect', 'up is false'],
  [doors('locked: »true'), 'wrong-type', 'chance'],
  [doors('secret: »0.3'), 'wrong-type', 'chance', 'secret: { chance: 0.3 }'],
  [doors('»locked: {key_tag: copper_key}'), 'no-effect', 'no chance'],
  [doors('»locked: {chance: 1}'), 'unknown-id', 'default key_tag, iron_key'],
  [doors('locked: {chance: 1, key_tag: »copper}'), 'unknown-id', 'Did you mean copper_key?', 'key_tag: copper_key'],
  [doors('locked: {chance: 1, key_tag: »flail}'), 'skipped-by-yarl', 'only from spells'],
  [doors('locked: {chance: 1, key_tag: copper_key, key_placement: »none}'), 'no-key', 'copper_key'],
  [doors('puzzle: {chance: »1}'), 'no-effect', 'no ids'],
  [doors('puzzle: {chance: 1, ids: [»sundail]}'), 'unknown-puzzle', 'Did you mean sundial?', '[sundial]'],
  [doors('styles: [»grate]'), 'wrong-type', 'type', '[{ type: grate }]'],
  [doors('»styles: []'), 'no-effect', 'wooden_door'],
  [doors('styles: [{type: »chest}]'), 'wrong-kind-of-id', 'is no door'],
  [doors('styles: [{type: »"Wooden Door"}]'), 'unknown-id', 'wooden_door', 'type: "wooden_door"'],
  [doors('styles: [{type: »copper_door}]'), 'style-does-not-lock', 'copper_key'],
  [doors('styles: [{weight: »0.9}]'), 'wrong-type', 'whole number'],
  [room('door_rules: {»secret: {chance: 1}}'), 'no-effect', 'take nothing from the level'],
  [room('door_rules: {spawn_ratio: 1, »styles: [{weight: 0}, {type: grate, weight: 0}]}'), 'zero-weights', 'weight'],
  [room('count: »1-2'), 'wrong-type', 'whole number'],
  [room('count: »30'), 'cannot-be-met', 'start room'],
  [room('count: »0'), 'no-effect', 'count is 0'],
  [room('type: »no'), 'wrong-type', 'reads as false', 'type: "no"'],
  [room('type: »2024-01-31'), 'wrong-type', 'the date', 'type: "2024-01-31"'],
  [room('placement: »Largest'), 'unknown-choice', 'Did you mean largest?', 'placement: largest'],
  [room('metadata: {role: boss, allow_spike: »false}'), 'no-effect', 'role boss'],
  [room('faction: {hostility_matrix: {ghouls: »living}}'), 'wrong-type', 'a list', '[living]'],
  [room('faction: {behavior_mods: {»goul: {}}}'), 'unknown-id', 'ghoul'],
  [room('guaranteed_spawns: {mode: »replace}'), 'no-effect', 'special room'],
  [room(spawn('items', 'type: »relic, count: 1')), 'skipped-by-yarl', 'unique item'],
  [room(spawn('»map_features', 'type: chest, count: 1')), 'skipped-by-yarl', 'map_features'],
  [room(`»${spawn('monsters', 'type: ghoul, count: 82')}`), 'cannot-be-met', 'at most 81 tiles'],
  [room('encounter_budget: {etp_min: »101}'), 'clash', 'etp_max (100 by default)'],
  [spawn('monsters', 'type: ghoul, count: »2 - 4'), 'wrong-type', '2-4', 'count: "2-4"'],
  [spawn('monsters', 'type: ghoul, count: »[2, 4]'), 'wrong-type', '2-4', 'count: "2-4"'],
  [spawn('monsters', 'type: ghoul, count: »"4-2"'), 'backwards-range', '2-4', 'count: "2-4"'],
  [spawn('monsters', 'type: ghoul, count: »0'), 'no-effect', 'ghoul'],
  [spawn('equipment', 'type: »tonic, count: 1'), 'wrong-kind-of-id', 'guaranteed_spawns.items'],
  [spawn('map_features', 'type: »grate, count: 1'), 'wrong-kind-of-id', 'door_rules.styles'],
  ['guaranteed_spawns: {items: [»{count: 1}]}', 'missing-key', 'no type'],
  ['trap_rules: {density: »0.1}', 'no-effect', 'no trap_table'],
  ['trap_rules: {»trap_table: [{id: pit}]}', 'no-effect', 'density (0 by default)'],
  ['trap_rules: {density: 0.1, trap_table: [{»type: pit}]}', 'unknown-key', 'Did you mean id?', '{id: pit}'],
  ['trap_rules: {density: 0.1, trap_table: [{»weight: 2}]}', 'no-effect', 'no id'],
  ['trap_rules: {density: 0.1, »trap_table: [{id: pit, weight: 0}]}', 'zero-weights', 'weight'],
  ['connectivity: {loop_count: »2}', 'no-effect', 'mst_plus_loops'],
  ['connectivity: {min_connectivity: »mst_plus_loops}', 'no-effect', 'loop_count'],
  ['connectivity: {min_connectivity: mst_plus_loops, loop_count: »56}', 'cannot-be-met', '55 loops'],
  ['»secret_rooms: {min_room_size: 4}', 'no-effect', 'target_per_floor'],
  ['secret_rooms: {target_per_floor: 1, min_room_size: »80}', 'cannot-be-met', '120 × 80'],
  ['encounter_budget: {etp_max: »10.5}', 'wrong-type', 'whole number'],
  ['puzzles: [lever, »lever]', 'no-effect', 'each puzzle once'],
  ['stairs:\n  »up true\n  down: true', 'syntax', 'needs a colon'],
  ['stairs:\n  »up:true  # note\n  down: true', 'syntax', 'a space after its colon', 'up: true'],
  ['stairs:\n  »up:true\n\n  # note\n  down: true', 'syntax', 'a space after its colon', 'up: true'],
  ['stairs:\n  »up true  # note\n  down: true', 'syntax', 'needs a colon'],
  ['door_rules:\n  »locked  # note\n    chance: 1', 'syntax', 'needs a colon'],
  ['special_rooms:\n  - »type:hall  # note\n    count: 1', 'syntax', 'a space after its colon', 'type: hall'],
  ['stairs:\n  »up:true\n  down: true', 'syntax', 'a space after its colon', 'up: true'],
  ['stairs:\n  up: true\n    »down: true', 'syntax', 'already has a value'],
  ['stairs: »{up: true\npuzzles: []', 'syntax', 'never closed'],
  ['special_rooms:\n  - type: »"hall\n  - type: "crypt"', 'syntax', 'quote'],
  ['stairs: {}\n»// Later\npuzzles: []', 'syntax', 'starts with #', '# Later'],
  ['stairs:»\t{}', 'tab', 'Use a space', 'stairs: {}'],
];

describe('a mistake gets one diagnostic, at its place', () => {
  test.each(MISTAKES)('%j', (body, code, words, fixed) => {
    const marked = levelOne(body);
    const text = marked.replace('»', '');
    const found = diagnose(text, code.endsWith('yarl') ? 'yarl' : 'none');
    expect(found).toMatchObject([
      { code, span: { start: marked.indexOf('»') }, message: expect.stringContaining(words) },
    ]);
    if (fixed === undefined) return;
    const mended = applyEdits(text, found[0]!.fix!.edits);
    expect(mended).toContain(fixed);
    expect(diagnose(mended)).toEqual([]);
  });
});

test.each([
  'parameters: {max_rooms: null, map_width: ~, vault_count: 007}',
  doors('locked: false, secret: null, puzzle: {}'),
  doors('locked: 0, secret: []'),
  doors('styles: [{type: grate, weight: 0}, {type: wooden_door}], secret: {chance: 0.0}'),
  doors('styles: [{type: copper_door}], locked: {chance: .5, key_tag: copper_key}'),
  `${doors('locked: {chance: 1, key_tag: flail, key_placement: none}')}\n${spawn('items', 'type: flail, count: "1"')}`,
  'door_rules: {styles: [{type: grate}]}\nconnectivity: {door_every_n_tiles: 5}',
  spawn('monsters', 'type: ghoul_king, count: 0-2'),
  room('door_rules: {spawn_ratio: 0}, faction: {hostility_matrix: null, behavior_mods: {ghoul: {anything: [1]}}}'),
  'stairs: {up: no, down: yes}\nencounter_budget: {etp_max: 10.0}\ntrap_rules: {whitelist_rooms: null}',
])('nothing is wrong with %j', (body) => {
  expect(diagnose(levelOne(body))).toEqual([]);
});

describe('every key of a level', () => {
  function* keysUnder(schema: Schema, path: ValuePath): Generator<[ValuePath, Schema]> {
    for (const step of schema.items ? [0] : Object.keys(schema.properties ?? {})) {
      const child = childSchema(TEMPLATE_SCHEMA, schema, step)!;
      yield [[...path, step], child];
      yield* keysUnder(child, [...path, step]);
    }
  }
  const keys = [...keysUnder(settingSchema([])!, [])];

  /** The severities and codes reported for `value` at `path`, on a line of its own. */
  function codesFor(path: ValuePath, value: unknown): string[] {
    const opening = path.map((step) => (step === 0 ? '[' : `{${step}: `)).join('');
    const closing = path.map((step) => (step === 0 ? ']' : '}')).reverse();
    const text = `level_overrides:\n  1: ${opening}\n    ${formatFlow(value, 'yaml')}\n    ${closing.join('')}`;
    const { diagnostics } = projectOf({ 'levels.yaml': text });
    return diagnostics.filter(({ line }) => line === 3).map(({ severity, code }) => `${severity} ${code}`);
  }

  test('is described', () => {
    expect(keys.length).toBeGreaterThan(140);
    expect(keys.filter(([, { description }]) => !description)).toEqual([]);
  });

  test('is tried at room scope too', () => {
    expect(keys.map(([path]) => path.join('.'))).toContain('special_rooms.0.door_rules.locked.chance');
  });

  test('refuses a wrong type, a null, a value out of range and an unknown key', () => {
    for (const [path, schema] of keys) {
      const expectCode = (value: unknown, code: string) =>
        expect(codesFor(path, value), path.join('.')).toContain(
          `${code === 'unknown-key' ? 'warning' : 'error'} ${code}`,
        );
      expectCode(allowsType(schema, 'array') ? 7 : [7], 'wrong-type');
      if (!allowsType(schema, 'null')) expectCode(null, 'empty-value');
      if (schema.minimum !== undefined) expectCode(schema.minimum - 1, 'out-of-range');
      if (schema.maximum !== undefined)
        expectCode(schema.maximum + 1, schema['x-limit'] ? 'over-limit' : 'out-of-range');
      if (schema.enum) expectCode('other', 'unknown-choice');
      const isOurs = path.some((step) =>
        ['map', 'progression', 'generator', 'door_overrides', 'expect'].includes(String(step)),
      );
      if (schema.properties) expectCode({ mystery: 1 }, isOurs ? 'unknown-rule' : 'unknown-key');
    }
  });
});
