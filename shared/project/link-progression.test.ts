import { expect, test } from 'vitest';
import { idCompletionsAt } from './completion';
import { floorSpecFor } from './floor-spec';
import { levelOne, projectOf, puzzlesJson } from './testing/projects';

const PUZZLES = puzzlesJson({ id: 'sundial' }, { id: 'bells', prerequisiteId: 'sundial' });
const analyse = (text) => projectOf({ 'levels.yaml': text, 'puzzles.json': PUZZLES });
const findings = (text) =>
  analyse(text)
    .diagnostics.filter(({ file }) => file === 'levels.yaml')
    .map(({ code, span, message }) => [code, text.slice(span.start, span.end), message]);
const gates = (list, more = '') => `progression: {gates: [${list}]${more}}`;

test.each([
  [gates('{count: 1}'), 'bad-gate', 'count', /what opens/],
  [gates('{key: red, lever: wheel}'), 'bad-gate', 'wheel', /key and lever/],
  [gates('{key: red, count: 3}'), 'bad-gate', '3', /consumed: true/],
  [gates('{lever: wheel, reward_of: sundial}'), 'bad-gate', 'sundial', /beside key/],
  [gates('{lever: wheel, terrain: water}'), 'bad-gate', 'water', /belongs beside key/],
  [gates('{defeat: guard, of: 5}'), 'bad-gate', '5', /belongs beside collect/],
  [gates('{switch: crystal, count: 2}'), 'bad-gate', '2', /count is for key, collect and defeat/],
  [gates('{collect: gem, count: 3, of: 2}'), 'bad-gate', '2', /only 2 lie about/],
  [gates('{key: gem}, {collect: "gem"}'), 'bad-gate', '"gem"', /Another gate has key: gem/],
  [gates('{key: a, terrain: water}, {key: b, terrain: "water"}'), 'bad-gate', '"water"', /crossed with a/],
  [gates('{key: red}, {key: "red"}'), 'bad-gate', '"red"', /Gate 1 already needs red/],
  [gates('{puzzle: bells}, {puzzle: sundial}'), 'bad-gate', 'sundial', /Gate 1 already needs/],
  [gates('{puzzle: lost}'), 'unknown-puzzle', 'lost', /lost/],
  [`${gates('{key: red, room: thrnoe}')}\nspecial_rooms: [{type: throne}]`, 'bad-gate', 'thrnoe', /mean throne/],
  [gates('{key: red}', ', key_distance: 4-2'), 'backwards-range', '4-2', /Write 2-4/],
  [gates('{key: red}', ', key_distance: 29'), 'cannot-be-met', '29', /need 31 rooms/],
  [`${gates('{key: red}')}\nmap: {rows: ["@.>"]}`, 'cannot-be-met', 'gates', /the map has 0/],
  ['require: rooms > 2 and dors < 4', 'bad-query', 'dors', /mean doors/],
  ['require: >\n  rooms > 2 and\n  doors = 4', 'bad-query', '=', /Write "=="/],
  ['require: "rooms >"', 'bad-query', '>', /query ends/],
  ['require: not unmet', 'bad-query', 'unmet', /cannot ask/],
  ['require: doors > 5 and doors <= 5', 'cannot-be-met', 'doors > 5 and doors <= 5', /whatever/],
  ['require: keysNeeded == 1', 'cannot-be-met', 'keysNeeded == 1', /keysNeeded is at most 0/],
  ['dead_ends: {guaranteed_spawns: {items: [{type: gem, count: 3-1}]}}', 'backwards-range', '3-1', /1-3/],
])('%j is reported where it is written', (body, code, written, message) => {
  expect(findings(levelOne(body))).toEqual([[code, written, expect.stringMatching(message)]]);
});

test('a gate takes the spelling of its puzzle, and brings its prerequisites', () => {
  const spec = floorSpecFor(analyse(levelOne(gates('{key: red, reward_of: Bells}'))), 'levels.yaml', 1);
  expect([spec.settings.progression.gates[0].reward_of, spec.puzzles.length]).toEqual(['bells', 2]);
});

test('a carried key is sure only after a gate, even one on a level with a mistake', () => {
  const needy = '{door_rules: {spawn_ratio: 1, locked: {chance: 1, key_tag: hook, key_placement: none}}}';
  const text = `keys: {hook: {carried: true}}
level_overrides:
  4: ${needy}
  1: {guaranteed_spawns: {items: [{type: hook, count: 1}]}}
  2: ${needy}
  3: {${gates('{key: hook}')}, parameters: {max_rooms: many}}
`;
  const project = analyse(text);
  expect(project.diagnostics.filter(({ severity }) => severity === 'warning')).toMatchObject([
    { code: 'key-left-behind', line: 5, message: expect.stringMatching(/hook.*level 1\./) },
  ]);
  const needs = [
    [2, 'lock', 'chance'],
    [3, 'gate', 'here'],
    [4, 'lock', 'carried'],
  ].map(([level, by, from]) => ({ level, by, from }));
  expect(project.templates[0].keyJourneys).toEqual([{ tag: 'hook', gainedOn: 3, foundOn: [1], neededOn: needs }]);
  const carried = [2, 4, 9].map((level) => floorSpecFor(project, 'levels.yaml', level).carriedIn);
  expect(carried).toEqual([undefined, { hook: 1 }, { hook: 1 }]);
});

test.each([
  ['require: doors > 2 and not needsS|', ['needsSearch'], 'needsS'],
  ['require: "backt| < 9"', ['backtracking'], 'backt'],
  ['require: doors > 2 an|', ['and'], 'an'],
  ['require: doors > 2 |', undefined, undefined],
  ['require: unme|', [], 'unme'],
])('%j is completed', (body, offered, replaced) => {
  const [text, offset] = [levelOne(body).replace('|', ''), levelOne(body).indexOf('|')];
  const found = idCompletionsAt(analyse(text), 'levels.yaml', offset);
  expect([found?.items.map(({ id }) => id), found && text.slice(found.span.start, found.span.end)]).toEqual([
    offered,
    replaced,
  ]);
});
