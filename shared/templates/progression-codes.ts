import { inLevel } from '../documents/codes';
import { defineCodes } from '../documents/report';

export const PROGRESSION_CODES = defineCodes({
  'bad-gate': {
    severity: 'error',
    summary: 'A gate is not of one kind, its settings clash, or it could not stop the player in its turn.',
    example: inLevel('progression:', '  gates:', '    - {key: small_key, count: 3}'),
  },
  'spare-key': {
    severity: 'warning',
    summary: "A gate's key or item is also spawned or drawn on the level, so the player may get it out of turn.",
    example: inLevel('progression: {gates: [{key: red}]}', 'guaranteed_spawns:', '  items: [{type: red, count: 1}]'),
  },
  'bad-query': {
    severity: 'error',
    summary: '`require` is not a query.',
    example: inLevel('require: dors > 2'),
  },
  'gate-on-trust': {
    severity: 'info',
    summary:
      'A lock depends on a carried key from a gate that your generator makes, which only `check` and `export` prove.',
    example: {
      'levels.yaml': [
        'keys: {hook: {carried: true}}',
        'level_overrides:',
        '  1: {generator: {command: [game]}, progression: {gates: [{key: hook}]}}',
        '  2:',
        '    map: {rows: ["@H>"], legend: {H: {door: {key_tag: hook}}}}\n',
      ].join('\n'),
    },
  },
  'key-left-behind': {
    severity: 'warning',
    summary: 'A lock depends on a carried key that a player could have left on an earlier level.',
    example: {
      'levels.yaml': [
        'keys: {hook: {carried: true}}',
        'level_overrides:',
        '  1:',
        '    guaranteed_spawns: {items: [{type: hook, count: 1}]}',
        '  2:',
        '    map: {rows: ["@H>"], legend: {H: {door: {key_tag: hook}}}}\n',
      ].join('\n'),
    },
  },
});
