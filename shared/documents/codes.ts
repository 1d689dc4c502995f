import { defineCodes } from './report';

/** An example template whose level 1 holds these lines. */
export const inLevel = (...lines: string[]): Record<string, string> => ({
  'levels.yaml': `level_overrides:\n  1:\n${lines.map((line) => `    ${line}\n`).join('')}`,
});

/** What can be wrong with any file. */
export const DOCUMENT_CODES = defineCodes({
  'file-too-large': { severity: 'error', summary: 'The file is over 5 MB.' },
  'not-text': {
    severity: 'error',
    summary: 'The bytes are not UTF-8 text. The file is never written.',
  },
  'utf-16': {
    severity: 'error',
    summary: 'The file is UTF-16, which the game cannot read. It still opens, and the fix saves it as UTF-8.',
  },
  'too-deep': {
    severity: 'error',
    summary: 'Blocks and lists are nested more than 100 deep.',
  },
  'too-many-values': {
    severity: 'error',
    summary: 'The file holds more than 1,000,000 keys and values once its aliases are expanded.',
  },
  syntax: {
    severity: 'error',
    summary: 'The text is not YAML as PyYAML reads it, or not JSON.',
    example: inLevel('door_rules: {spawn_ratio: 0.5'),
  },
  tab: {
    severity: 'error',
    summary: 'YAML has a tab outside quotes and comments.',
    example: inLevel('parameters:', '\tmax_rooms: 12'),
  },
  'odd-character': {
    severity: 'error',
    summary: 'A control character, or a no-break space where YAML needs a plain one.',
    example: inLevel('parameters:', '  max_rooms:\u00a012'),
  },
  'merge-conflict': {
    severity: 'error',
    summary: 'The markers of a merge conflict are still in the file.',
    example: { 'levels.yaml': `${'<'.repeat(7)} HEAD\nlevel_overrides: {}\n` },
  },
  'bad-alias': {
    severity: 'error',
    summary: 'An alias has no anchor or contains itself, an anchor is repeated, or a merge key is given no block.',
    example: inLevel('special_rooms: &rooms [*rooms]'),
  },
  'duplicate-key': {
    severity: 'error',
    summary: 'A block has the same key twice, and the game would drop the first.',
    example: inLevel('parameters: {max_rooms: 12}', 'parameters: {map_width: 60}'),
  },
  'json-comment': {
    severity: 'warning',
    summary: 'JSON has a comment, which only a lenient reader takes.',
    example: { 'puzzles.json': '// The crypt\n{ "puzzles": [] }\n' },
  },
  'json-trailing-comma': {
    severity: 'warning',
    summary: 'JSON has a comma before a closing bracket, which only a lenient reader takes.',
    example: { 'puzzles.json': '{ "puzzles": [], }\n' },
  },
  'letter-case': {
    severity: 'warning',
    summary: 'A JSON key or choice is in another letter case, which only a lenient reader takes.',
    example: { 'portcullis.json': '{ "FormatVersion": 1, "pins": [] }\n' },
  },
  'unknown-key': {
    severity: 'warning',
    summary: 'The key is not part of the format, and is ignored.',
    example: inLevel('door_rule: {spawn_ratio: 0.5}'),
  },
  'misplaced-key': {
    severity: 'warning',
    summary: 'The key belongs in another block, and is ignored here.',
    example: inLevel('door_rules: {spawn_ratio: 0.5}', 'locked: {chance: 0.2}'),
  },
  'unknown-rule': {
    severity: 'error',
    summary:
      'A block that only Portcullis reads, such as `keys`, `map` or `progression`, has an unknown key, or is itself misspelt or misplaced. To ignore it could make a verdict false.',
    example: inLevel('progression: {gates: [{kye: red}]}'),
  },
  'missing-key': {
    severity: 'error',
    summary: 'A key that has no default is left out.',
    example: inLevel('guaranteed_spawns:', '  monsters:', '    - type: orc'),
  },
  'empty-value': {
    severity: 'error',
    summary: 'A key has nothing after it, or null, where a value is needed.',
    example: inLevel('door_rules:'),
  },
  'wrong-type': {
    severity: 'error',
    summary: 'The value is of another kind than the key takes.',
    example: inLevel('door_rules:', '  spawn_ratio: 50%'),
  },
  'out-of-range': {
    severity: 'error',
    summary: 'A number is too small or too large for its key.',
    example: inLevel('door_rules:', '  spawn_ratio: 50'),
  },
  'over-limit': {
    severity: 'error',
    summary: 'A map side is over 1,000 tiles, or a count or the room attempts are over 10,000.',
    example: inLevel('parameters: {map_width: 5000}'),
  },
  'unknown-choice': {
    severity: 'error',
    summary: 'The value is none of those that the key takes.',
    example: inLevel('connectivity: {corridor_style: wavy}'),
  },
  'invalid-value': {
    severity: 'error',
    summary: 'The value is of the right kind, but blank or in a form that the key does not take.',
    example: inLevel('door_rules:', '  spawn_ratio: 1', '  locked: {chance: 1, key_tag: ""}'),
  },
  'misread-number': {
    severity: 'error',
    summary: 'The number is not what it looks like: PyYAML reads it as octal or in base 60, or ends it at a comma.',
    example: inLevel('parameters: {max_rooms: 010}'),
  },
  'unknown-file': {
    severity: 'error',
    summary: 'A file named on the command line is of no kind that Portcullis reads.',
  },
});
