import { defineCodes } from '../../documents/report';

/** An example file. Each puzzle is its id, its type and any more keys. */
function withPuzzles(...puzzles: [id: string, type: string, ...more: string[]][]): Record<string, string> {
  const entries = puzzles.map(([id, type, ...more]) =>
    [`  { "id": "${id}", "name": "The ${id || 'dial'}", "description": "", "type": "${type}"`, ...more].join(',\n    '),
  );
  return { 'puzzles.json': `{ "puzzles": [\n${entries.map((entry) => `${entry} }`).join(',\n')}\n] }\n` };
}

const inPuzzle = (...more: string[]) => withPuzzles(['dial', 'Logic', ...more]);

export const PUZZLE_CODES = defineCodes({
  'not-a-puzzle-file': {
    severity: 'info',
    summary: 'A `puzzles.json` holds flavour text, under `category` and `pools`, and no puzzles.',
    example: { 'puzzles.json': '{ "category": "puzzles", "pools": {} }\n' },
  },
  'schema-path': {
    severity: 'info',
    summary: '`$schema` starts with `../schemas/`, which misses a `schemas` folder beside the file.',
    example: { 'puzzles.json': '{ "$schema": "../schemas/puzzles.schema.json", "puzzles": [] }\n' },
  },
  'needless-null': {
    severity: 'warning',
    summary:
      'An optional text, list or block of a puzzle is `null`. The game takes that, but a strict reader does not.',
    example: inPuzzle('"rewardId": null'),
  },
  'blank-text': {
    severity: 'error',
    summary: "A puzzle's id, name, question or hint is blank.",
    example: withPuzzles(['', 'Logic']),
  },
  'awkward-puzzle-id': {
    severity: 'warning',
    summary: "A puzzle's id has a line break, or a space at its start or end.",
    example: withPuzzles(['dial ', 'Logic']),
  },
  'beyond-32-bits': {
    severity: 'error',
    summary: 'A number of a puzzle is too large for the game to load.',
    example: inPuzzle('"maxAttempts": 9999999999'),
  },
  'duplicate-puzzle-id': {
    severity: 'error',
    summary: 'Two puzzles have the same id, in any letter case.',
    example: withPuzzles(['dial', 'Logic'], ['Dial', 'Logic']),
  },
  'unknown-prerequisite': {
    severity: 'error',
    summary: '`prerequisiteId` names no puzzle of the file.',
    example: withPuzzles(['lever', 'Logic'], ['dial', 'Logic', '"prerequisiteId": "levr"']),
  },
  'prerequisite-case': {
    severity: 'warning',
    summary: '`prerequisiteId` differs in letter case from the id that it names.',
    example: withPuzzles(['lever', 'Logic'], ['dial', 'Logic', '"prerequisiteId": "Lever"']),
  },
  'prerequisite-cycle': {
    severity: 'error',
    summary: 'A puzzle waits for itself, directly or through others, so it never unlocks.',
    example: withPuzzles(
      ['lever', 'Logic', '"prerequisiteId": "dial"'],
      ['dial', 'Logic', '"prerequisiteId": "lever"'],
    ),
  },
  'no-attempts': {
    severity: 'error',
    summary: '`maxAttempts` is 0, so the puzzle can never be started.',
    example: inPuzzle('"maxAttempts": 0'),
  },
  'acts-as-another-value': {
    severity: 'warning',
    summary: '`maxAttempts` or `resetDelay` is below -1, which acts as -1; or `resetDelay` is 0, which acts as 1.',
    example: inPuzzle('"maxAttempts": 3, "resetDelay": 0'),
  },
  'idle-puzzle-setting': {
    severity: 'warning',
    summary: "The puzzle's other settings leave this one without effect, such as a delay on a puzzle that never fails.",
    example: inPuzzle('"resetDelay": 4'),
  },
  'fails-for-good': {
    severity: 'warning',
    summary:
      'A puzzle has limited attempts and cannot reset. The message names the puzzles and rewards that this strands.',
    example: inPuzzle('"maxAttempts": 2, "canReset": false, "rewardId": "ledger"'),
  },
  'no-solution-data': {
    severity: 'info',
    summary: 'A puzzle has no data block, so a playtest decides it with `pass` and `fail`.',
    example: inPuzzle(),
  },
  'wrong-data-block': {
    severity: 'error',
    summary: "A data block does not suit the puzzle's type, or the puzzle has two.",
    example: inPuzzle('"combinationData": { "solution": "418" }'),
  },
  'empty-solution': {
    severity: 'error',
    summary: 'A solution, a step or an answer is empty, or a list of them is.',
    example: inPuzzle('"logicData": { "acceptedAnswers": [] }'),
  },
  'untypeable-solution': {
    severity: 'error',
    summary:
      'No reply can match a solution: it has a symbol that the puzzle lacks, a line break, or spaces at its ends.',
    example: withPuzzles(['dial', 'Combination', '"combinationData": { "solution": "4-1-8" }']),
  },
  'pattern-size': {
    severity: 'error',
    summary: '`targetPattern` does not have `gridWidth` × `gridHeight` cells, or an element is not one character.',
    example: withPuzzles([
      'floor',
      'Pattern',
      '"patternData": { "targetPattern": "#.#", "gridWidth": 2, "gridHeight": 2 }',
    ]),
  },
  'impossible-board': {
    severity: 'error',
    summary: 'No Conduit board can meet the options of `conduitData`. The message says what would work.',
    example: inPuzzle('"conduitData": { "difficulty": "hard", "branchBudget": 2 }'),
  },
  'unusable-board': {
    severity: 'error',
    summary: 'The file that `conduitData.board` names is missing, is no board, or has errors.',
    example: inPuzzle('"conduitData": { "board": "boards/pump.json" }'),
  },
  'hint-order': {
    severity: 'error',
    summary: 'The hints are not numbered from 1 without gaps or repeats.',
    example: inPuzzle('"hasHints": true, "hints": [{ "order": 2, "text": "Look up." }]'),
  },
  'check-without-attribute': {
    severity: 'error',
    summary: 'A hint has a `revealDC` and no `revealAttribute`.',
    example: inPuzzle('"hasHints": true, "hints": [{ "order": 1, "text": "Look up.", "revealDC": 12 }]'),
  },
  'unknown-attribute': {
    severity: 'warning',
    summary: '`revealAttribute` is not might, fortitude, will, wits or finesse.',
    example: inPuzzle(
      '"hasHints": true',
      '"hints": [{ "order": 1, "text": "Look up.", "revealDC": 12, "revealAttribute": "luck" }]',
    ),
  },
  'hints-switched-off': {
    severity: 'warning',
    summary: 'A puzzle has `hints`, but `hasHints` is not `true`.',
    example: inPuzzle('"hints": [{ "order": 1, "text": "Look up." }]'),
  },
  'no-hint-text': {
    severity: 'info',
    summary: 'A puzzle with solution data says `hasHints`, but has no `hints`.',
    example: inPuzzle('"hasHints": true, "logicData": { "acceptedAnswers": ["left"] }'),
  },
});
