import { inLevel } from '../documents/codes';
import { defineCodes } from '../documents/report';

export const CONDITION_CODES = defineCodes({
  'bad-condition': {
    severity: 'error',
    summary: 'A `needs`, a `while` or a `goal` is not a condition.',
    example: inLevel('goal: gem >='),
  },
  'bad-state': {
    severity: 'error',
    summary: 'A state is not one that its switch has, or a switch lists it twice or in a form that YAML changes.',
    example: inLevel('map: {rows: ["@>"], switches: {crystal: [red, blue, red]}}'),
  },
});
