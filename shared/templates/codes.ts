import { inLevel } from '../documents/codes';
import { defineCodes } from '../documents/report';

const FOR_YARL = { 'portcullis.json': '{ "formatVersion": 1, "game": "yarl" }\n' };

const withCatalogue = (...lines: string[]) => ({
  ...inLevel(...lines),
  'entities.yaml': 'monsters:\n  orc: {char: o}\nmap_features:\n  gold_door: {required_key: gold_key}\n',
});

export const TEMPLATE_CODES = defineCodes({
  'levels-not-found': {
    severity: 'error',
    summary: 'The file has levels, but not under `level_overrides`, so the game loads none.',
    example: { 'levels.yaml': 'level_overides:\n  1:\n    parameters: {max_rooms: 12}\n' },
  },
  'level-number': {
    severity: 'error',
    summary: 'A level is under a key that is quoted, or is no whole number, so the game never uses it.',
    example: { 'levels.yaml': 'level_overrides:\n  "2":\n    parameters: {max_rooms: 12}\n' },
  },
  clash: {
    severity: 'error',
    summary: 'Two settings contradict each other. One of them may be a default.',
    example: inLevel('parameters: {min_room_size: 12}'),
  },
  'backwards-range': {
    severity: 'error',
    summary: 'A range of counts has its larger number first.',
    example: inLevel('guaranteed_spawns:', '  monsters:', '    - {type: orc, count: 4-2}'),
  },
  'bad-expectation': {
    severity: 'error',
    summary: 'An entry of `expect` is not a range that its metric can have.',
    example: inLevel('expect: {needsSearch: 10-30}'),
  },
  'zero-weights': {
    severity: 'error',
    summary: 'Every weight of a list is 0, so nothing can be drawn.',
    example: inLevel('door_rules:', '  spawn_ratio: 1', '  styles:', '    - {type: iron_door, weight: 0}'),
  },
  'no-effect': {
    severity: 'warning',
    summary: 'The other settings leave this one without effect.',
    example: inLevel('door_rules:', '  locked: {chance: 0.5}'),
  },
  'stray-override': {
    severity: 'warning',
    summary:
      'An entry of `door_overrides` is not applied: its seed has no such door, or its lock could strand the player.',
    example: inLevel('door_overrides: [{seed: 1, at: [0, 0], locked: true}]'),
  },
  'not-completable': {
    severity: 'warning',
    summary: 'A level that is the same on every seed is softlocked, at risk or undecided.',
    example: inLevel('map: {rows: ["@.A.a>"]}'),
  },
  'cannot-be-met': {
    severity: 'warning',
    summary: 'No floor with these sizes and counts can hold what is asked for.',
    example: inLevel('special_rooms:', '  - {type: hall, min_room_size: 14}'),
  },
  'style-without-type': {
    severity: 'warning',
    summary: 'A door style holds only a weight, which usually comes of a dash too many.',
    example: inLevel('door_rules:', '  spawn_ratio: 1', '  styles:', '    - type: iron_door', '    - weight: 3'),
  },
  'no-key': {
    severity: 'warning',
    summary: 'Doors are locked, but nothing places their key.',
    example: inLevel('door_rules:', '  spawn_ratio: 1', '  locked: {chance: 0.5, key_placement: none}'),
  },
  'curly-quotes': {
    severity: 'warning',
    summary: 'An id has typographic quotes, which YAML takes as part of it.',
    example: inLevel('door_rules:', '  spawn_ratio: 1', '  styles:', '    - type: “iron_door”'),
  },
  'unknown-id': {
    severity: 'warning',
    summary: 'An entity id, or the default that stands in for one, is not in `entities.yaml`.',
    example: withCatalogue('guaranteed_spawns:', '  monsters:', '    - {type: ork, count: 2}'),
  },
  'wrong-kind-of-id': {
    severity: 'warning',
    summary: 'An entity id is in `entities.yaml`, but is not a kind of thing that this key takes.',
    example: withCatalogue('guaranteed_spawns:', '  items:', '    - {type: orc, count: 2}'),
  },
  'skipped-by-yarl': {
    severity: 'warning',
    summary: 'The preview shows this, but the generator of the game Yarl would leave it out.',
    example: { ...inLevel('guaranteed_spawns:', '  monsters:', '    - {type: dragon_lord, count: 1}'), ...FOR_YARL },
  },
  'differs-in-yarl': {
    severity: 'info',
    summary: 'The generator of the game Yarl does something else with this than the preview does.',
    example: { 'levels.yaml': 'level_overrides:\n  1:\n    parameters: {map_width: 60}\n  2: {}\n', ...FOR_YARL },
  },
  'style-does-not-lock': {
    severity: 'info',
    summary: 'A door style has a `required_key` in `entities.yaml`, but only `locked` locks a door.',
    example: withCatalogue('door_rules:', '  spawn_ratio: 1', '  styles:', '    - type: gold_door'),
  },
  'no-way-down': {
    severity: 'info',
    summary: 'The stairs refuse descent, which the verdict does not take into account.',
    example: inLevel('stairs: {down: false}'),
  },
  'unknown-puzzle': {
    severity: 'error',
    summary: 'A level names a puzzle that the `puzzles.json` beside it does not have.',
    example: { ...inLevel('puzzles: [sundial]'), 'puzzles.json': '{ "puzzles": [] }\n' },
  },
  'puzzle-id-case': {
    severity: 'warning',
    summary: 'A level spells the id of a puzzle in another letter case than the puzzle does.',
    example: {
      ...inLevel('puzzles: [Sundial]'),
      'puzzles.json':
        '{ "puzzles": [{ "id": "sundial", "name": "Sundial", "description": "Brass.", "type": "Logic" }] }\n',
    },
  },
  'unusable-puzzle': {
    severity: 'error',
    summary: 'A level names a puzzle that has errors, or its `puzzles.json` cannot be read.',
    example: { ...inLevel('puzzles: [sundial]'), 'puzzles.json': '{ "puzzles": [\n' },
  },
});
