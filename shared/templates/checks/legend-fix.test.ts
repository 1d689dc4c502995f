import { expect, test } from 'vitest';
import { applyEdits } from '../../documents/edit/edits';
import { objectLayer, tiledMap, tileLayer } from '../../maps/testing/maps';
import { projectOf } from '../../project/testing/projects';

const things = ['Gate', 'Torch', 'Rug: red'].map((type) => ({ type, x: 56, y: 40 }));
const MAP = JSON.stringify(tiledMap([tileLayer(), objectLayer(things)]));
const ENDS = 'start: [1, 1], stairs: [5, 3]';
const BLOCK = '\n      file: a.tmj\n      start: [1, 1]\n      stairs: [5, 3]\n';
const diagnosticsOf = (text) => projectOf({ 'levels.yaml': text, 'a.tmj': MAP }).diagnostics;

test.each([
  BLOCK,
  `${BLOCK}      legend:\n        Walls: wall # kept\n`,
  `${BLOCK}      ignore:\n        - Torch\n      legend: {}\n`,
  ` { file: a.tmj, ${ENDS} }\n`,
  ` { file: a.tmj, ${ENDS}, ignore: [], legend: { Walls: wall } }\n`,
])('the fix accounts for every name in%s', (block) => {
  const text = `level_overrides:\n  1:\n    map:${block}`;
  const [{ code, fix }] = diagnosticsOf(text);
  const mended = applyEdits(text, fix.edits);
  expect([code, fix.guess, diagnosticsOf(mended)]).toEqual(['unnamed-on-map', true, []]);
  expect(mended).toContain('Gate: door');
  expect(mended.includes('# kept')).toBe(block.includes('# kept'));
});
