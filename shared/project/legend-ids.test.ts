import { expect, test } from 'vitest';
import { sourceFile } from '../documents/testing/source-file';
import { suggestionsAt } from '../documents/typing/suggestions';
import { proveFloor } from '../floor/prove-floor';
import { describeBlockers } from '../floor/text/blockers';
import { objectLayer, planOf, properties, tiledMap } from '../maps/testing/maps';
import { sourceOf } from '../sources/source';
import { TEMPLATE_SCHEMA } from '../templates/template-schema';
import { analyseProject } from './analyse-project';
import { idCompletionsAt } from './completion';
import { floorSpecFor } from './floor-spec';
import { puzzlesJson } from './testing/projects';

const CATALOGUE = 'monsters:\n  orc: { char: o }\nmap_features:\n  oak_door: { char: "+", is_door: true }\n';
const HEAD = 'level_overrides:\n  1:\n    map:\n      rows: ["@.%.>"]\n      legend:\n        "%": ';

const projectWith = (entry) =>
  analyseProject(
    Object.entries({ 'levels.yaml': HEAD + entry, 'entities.yaml': CATALOGUE, 'puzzles.json': '{"puzzles": []}' }).map(
      ([path, text]) => ({ path, text, encoding: 'utf-8' }),
    ),
  );

test.each([
  ['{ monster: orc }', []],
  ['{ monster: ork }', ['unknown-id']],
  ['[{ terrain: grass }, { monster: ork }]', ['unknown-id']],
  ['{ monster: $kind }', ['map-setting']],
  ['{ key: red }', []],
  ['{ door: { style: orc } }', ['wrong-kind-of-id']],
  ['{ door: { puzzle: bells } }', ['unknown-puzzle']],
  ['{ puzzle: bells }', ['unknown-puzzle']],
])('the legend entry %s gives %j', (entry, codes) => {
  const { diagnostics } = projectWith(entry);
  expect(diagnostics.filter(({ file }) => file === 'levels.yaml').map(({ code }) => code)).toEqual(codes);
});

test.each(['{ monster: o', '[floor, { monster: o', '\n          monster: o'])('ids are offered after %j', (typed) => {
  const { items } = idCompletionsAt(projectWith(typed), 'levels.yaml', HEAD.length + typed.length);
  expect(items.map(({ id }) => id)).toEqual(['orc']);
});

test.each(['one_way', 'shortcut'])('headings are offered for %s', (setting) => {
  const text = `${HEAD}{ door: { ${setting}: `;
  expect(suggestionsAt(TEMPLATE_SCHEMA, text, text.length).map(({ label }) => label)).toEqual(['n', 'e', 's', 'w']);
});

test('a door says so if its key or its lever is nowhere', () => {
  const said = (rows) => {
    const floor = planOf({ 'a.txt': rows }, { legend: { '=': { door: { lever: 'wheel' } } } });
    return describeBlockers({ ...floor, ...proveFloor(floor, []) }, [0])[0].text;
  };
  expect(said('@A>')).toMatch(/ This floor has no "a" key\.$/);
  expect(said('@=>')).toMatch(/ This floor has no wheel\.$/);
  expect(said('@Aa>')).not.toContain('This floor has no');
});

function projectDrawing(puzzleId) {
  const objects = ['puzzle', 'door'].map((type, k) => ({
    type,
    x: 24 + 16 * k,
    y: 8,
    properties: properties({ puzzleId }),
  }));
  return analyseProject([
    sourceFile('levels.yaml', 'level_overrides:\n  1:\n    map: {file: a.tmj, start: [0, 0], stairs: [3, 0]}\n'),
    sourceFile('a.tmj', JSON.stringify(tiledMap([objectLayer(objects)], { width: 4, height: 1 }))),
    sourceFile('puzzles.json', puzzlesJson({ id: 'riddle', maxAttempts: 1, canReset: false })),
  ]);
}

test('a puzzle that only the map names is checked, where the map is named', () => {
  expect(() => floorSpecFor(projectDrawing('ridle'), 'levels.yaml', 1)).toThrow(/3:17 .*Did you mean riddle\?/);
});

test('drawn in another letter case, it is still the puzzle that can fail', () => {
  const project = projectDrawing('Riddle');
  expect(project.diagnostics.map(({ code }) => code)).toContain('puzzle-id-case');
  expect(sourceOf(floorSpecFor(project, 'levels.yaml', 1))('1').data()).toMatchObject({
    doors: [{ puzzleId: 'riddle' }],
    entities: [{ type: 'riddle' }],
    proof: { verdict: 'at-risk' },
  });
});
