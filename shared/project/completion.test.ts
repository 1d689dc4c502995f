import { expect, test } from 'vitest';
import { idCompletionsAt, idHoverAt, pathPlaceAt } from './completion';
import { CATALOGUE, levelOne, projectOf, puzzlesJson } from './testing/projects';

/** The cursor is at the bar. */
function at(marked: string) {
  const text = marked.replace('|', '');
  const project = projectOf({ 'a.yaml': text, 'entities.yaml': CATALOGUE, 'puzzles.json': puzzlesJson({ id: 'no' }) });
  return { text, place: [project, 'a.yaml', marked.indexOf('|')] as const };
}

test.each([
  ['door_rules:\n  styles:\n    - type: |', '', 'wooden_door'],
  ['door_rules:\n  styles:\n  - weight: 1\n    type: gr|a # Iron', 'gra', 'wooden_door'],
  ['door_rules: {spawn_ratio: 1, locked: {chance: 1, key_tag: "co|', 'co', 'copper_key'],
  ['door_rules: {puzzle: {ids: [a, |]}}', '', '"no"'],
  ['special_rooms:\n  - puzzles:\n      - "|"', '', 'no'],
  ['guaranteed_spawns:\n  items: []\n  monsters: [{type: x, count: 1},\n    {type: |gh}]', 'gh', 'ghoul'],
  ['guaranteed_spawns:\n  map_features:\n    - type: |\n      count: 1', '', 'chest'],
  ['trap_rules:\n  trap_table:\n    - id: p|', 'p', 'pit'],
  ['progression:\n  gates:\n    - key: a\n      room: |\nspecial_rooms: [{type: hall}]', '', 'hall'],
  ['special_rooms: [{type: hall}]\nprogression: {gates: [{key: a, room: h|}]}', 'h', 'hall'],
])('in %j, %j is completed', (body, replaced, first) => {
  for (const lineBreak of ['\n', '\r\n']) {
    const { text, place } = at(levelOne(body).replaceAll('\n', lineBreak));
    const { span, items } = idCompletionsAt(...place)!;
    expect([text.slice(span.start, span.end), items[0]!.insertText]).toEqual([replaced, first]);
  }
});

test.each([
  'special_rooms:\n  - type: |',
  'door_rules:\n  styles:\n    - |',
  'door_rules:\n  styles:\n    - ty|pe: grate',
  'door_rules:\n  locked:\n    key_tag: copper_key # a|',
  'door_rules:\n  locked:\n    key_tag:\n    |',
  'puzzles: []\nstairs: |',
])('no id is offered in %j', (body) => {
  expect(idCompletionsAt(...at(levelOne(body)).place)).toBeUndefined();
});

test('hover gives the glyph and colour, inherited ones too, in a shared block as well', () => {
  const { place } = at('pack: &pack\n  monsters: [{type: "ghoul_|king", count: 1}]\nlevel_overrides: {}');
  expect(idHoverAt(...place)).toMatchObject({
    id: 'ghoul_king',
    glyph: 'g',
    colour: [200, 40, 40],
    description: 'Crowned.',
  });
});

test('under keys, the tags of the locks are offered, less those that are there', () => {
  const locks = 'door_rules: {locked: {key_tag: "small"}}\nspecial_rooms: [{door_rules: {locked: {key_tag: boss}}}]';
  const { place } = at(`keys:\n  boss: {}\n  sm|\n${levelOne(locks)}`);
  expect(idCompletionsAt(...place)!.items.map(({ insertText }) => insertText)).toEqual(['small:']);
});

test.each([
  ['tileset: |', ['tileset', '', '"../art/a b"']],
  [levelOne('tileset: "ar|t/c"'), ['tileset', 'art/c', '../art/a b']],
  [levelOne('map:\n  file: maps/|'), ['map', 'maps/', '"../art/a b"']],
  [levelOne('special_rooms: [{map: {file: |}}]'), ['map', '', '"../art/a b"']],
  [levelOne('parameters: {tileset: |}'), undefined],
  [levelOne('map: {rows: |}'), undefined],
])('in %j, a path is completed as %j', (marked, expected) => {
  const text = marked.replace('|', '');
  const place = pathPlaceAt({ path: 'levels/a.yaml', text }, marked.indexOf('|'));
  expect(place && [place.kind, text.slice(place.span.start, place.span.end), place.textOf('art/a b')]).toEqual(
    expected,
  );
});

test('a gate is offered the switches that the template declares', () => {
  const { place } = at(`switches: {tide: [low, high]}\n${levelOne('progression: {gates: [{switch: |}]}')}`);
  expect(idCompletionsAt(...place)!.items.map(({ insertText }) => insertText)).toEqual(['tide']);
});
