import { inLevel } from '../documents/codes';
import { defineCodes } from '../documents/report';

export const CONDITION_CODES = defineCodes({
  'bad-condition': {
    severity: 'error',
    summary: 'A `needs`, a `while` or a `goal` is not a condition, or two drawn rooms give one terrain different ones.',
    example: inLevel('goal: gem >='),
  },
  'bad-state': {
    severity: 'error',
    summary:
      'A state is not one that its switch has, a switch lists it twice or in a form that YAML changes, or two drawn rooms give one switch different states.',
    example: inLevel('map: {rows: ["@>"], switches: {crystal: [red, blue]}, goal: crystal == bleu}'),
  },
  'never-given': {
    severity: 'warning',
    summary:
      'A condition asks for a name that nothing on the level or before it gives, or for a switch that is not there.',
    example: inLevel('map: {rows: ["@*>"], legend: {"*": {item: gem}}, goal: gemm}'),
  },
});
