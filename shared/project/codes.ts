import { defineCodes } from '../documents/report';

/** The entity catalogue, the pins, and the files themselves. */
export const PROJECT_CODES = defineCodes({
  'cannot-read': {
    severity: 'error',
    summary: 'The system refuses to read a file of the project.',
  },
  'empty-template': {
    severity: 'warning',
    summary: 'A file that is named as a level template is empty.',
    example: { 'levels.yaml': '' },
  },
  'catalogue-repeat': {
    severity: 'warning',
    summary:
      '`entities.yaml` has the same key twice in a block. It blocks nothing, as Portcullis only reads that file.',
    example: { 'entities.yaml': 'monsters:\n  orc: {char: o}\n  orc: {char: O}\n' },
  },
  'bad-extends': {
    severity: 'warning',
    summary: 'An entity extends one that its section does not have, or itself.',
    example: { 'entities.yaml': 'monsters:\n  orc: {char: o}\n  orc_chief: {extends: ork}\n' },
  },
  'puzzle-twice': {
    severity: 'error',
    summary: 'A drawn puzzle would stand twice on a floor, and gives a key. A puzzle is solved only once.',
    example: {
      'levels.yaml': `level_overrides:
  1:
    special_rooms:
      - type: vault
        count: 2
        map: {rows: ['#?#', '#P#', '#.#', '###'], legend: {P: {puzzle: dial, grants: red}}}
`,
    },
  },
  'ids-unchecked': {
    severity: 'info',
    summary: 'The `entities.yaml` beside a template cannot be read, so its entity ids go unchecked.',
    example: { 'levels.yaml': 'level_overrides: {}\n', 'entities.yaml': 'monsters: [\n' },
  },
  'too-many-problems': {
    severity: 'info',
    summary: 'A file has over 1,000 problems with one code, and the rest of them are not listed.',
  },
  'newer-format': {
    severity: 'error',
    summary: '`portcullis.json` was written by a later release. It is left as it is.',
    example: { 'portcullis.json': '{ "formatVersion": 2 }\n' },
  },
});
