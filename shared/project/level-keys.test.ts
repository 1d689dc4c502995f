import { expect, test } from 'vitest';
import { ANY_NUMBER } from '../floor/arrivals';
import { floorSpecFor } from './floor-spec';
import { projectOf } from './testing/projects';

const KEYS = { a: { carried: true }, s: { carried: true, consumed: true } };
const map = (rows, legend) => ({ map: { rows: [rows].flat(), legend } });
const GATE = { progression: { gates: [{ key: 'a' }] } };
const SPENDS_A = map('@.X.>', { X: { door: { key_tag: 'a', consumes_key: true } } });

test.each([
  ['a key that can be walked past', [map('a@.>')], undefined, { a: 1 }],
  ['a key that is walled in', [map('a#@.>')], undefined, undefined],
  ['a gate', [GATE], { a: 1 }, undefined],
  ['a gate on a map that holds it', [{ ...map('@..?..>'), ...GATE }], { a: 1 }, undefined],
  ['a gate that can be walked around', [{ ...map(['@.?.>', '..#..', '.....']), ...GATE }], undefined, { a: 1 }],
  ['a gate for which there are no rooms', [{ parameters: { max_rooms: 1 }, ...GATE }], undefined, { a: 1 }],
  ['a key that a later map uses up', [GATE, SPENDS_A], undefined, undefined],
  ['more keys than locks', [map('@sss.S.>'), map('@.S.s>')], undefined, { s: 2 }],
  ['as many keys as locks', [map('@ss.S.S.>')], undefined, undefined],
  ['a program', [{ generator: { command: ['game'] } }], undefined, { a: ANY_NUMBER, s: ANY_NUMBER }],
])('after %s', (_, levels, carriedIn, mayCarryIn) => {
  const text = JSON.stringify({
    keys: KEYS,
    level_overrides: Object.fromEntries(levels.map((one, k) => [k + 1, one])),
  });
  const project = projectOf({ 'levels.yaml': text.replaceAll(/"(\d)":/g, '$1: ') });
  expect(project.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const spec = floorSpecFor(project, 'levels.yaml', 9);
  expect([spec.carriedIn, spec.mayCarryIn]).toEqual([carriedIn, mayCarryIn]);
});
