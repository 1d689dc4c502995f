import { expect, test } from 'vitest';
import { sourceFile, sourceFiles } from '../documents/testing/source-file';
import { mapFilesIn } from '../templates/named-files';
import { analyseProject, createAnalysisCache } from './analyse-project';
import { floorSpecFor } from './floor-spec';
import { levelOne, projectOf, puzzlesJson } from './testing/projects';

const found = (body, lineEnd) =>
  projectOf({ 'levels.yaml': levelOne(body).replaceAll('\n', lineEnd) }).diagnostics.map(
    ({ line, column, code, message }) => `${line}:${column} ${code} ${message}`,
  );

test.each([
  ['map:\n  rows: |\n\n    #####\n    #@%>#', '7:11 bad-map The legend has no "%"'],
  ['map:\n  rows:\n    - "@.."\n    - ".%>"', '6:13 bad-map The legend has no "%"'],
  ['map:\n  rows: "@.\\n%>"', '4:13 bad-map Row 2, column 1: The legend has no "%"'],
  ['map:\n  rows: ["@#>"]\n  start: [1, 0]', '5:7 bad-map The start cannot be placed. The tile 1,0 is in a wall.'],
  ['map:\n  file: gone.tmx', '4:13 bad-map gone.tmx: There is no such file.'],
  ['map: {}', '3:5 map-setting A map needs file, rows or areas.'],
  [
    'map:\n  rows: ["@>"]\n  legend:\n    1: {key: a, item: b}',
    '6:9 map-setting "1" can be one thing, but is key and item.',
  ],
  ['map:\n  rows: ["@>"]\n  legend:\n    x: wal', '6:12 invalid-value'],
])('%j', (body, start) => {
  for (const lineEnd of ['\n', '\r\n'])
    expect(found(body, lineEnd).map((line) => line.slice(0, start.length))).toEqual([start]);
});

test('a problem in a map file is shown where the file is named, with its own place and its tile', () => {
  const { diagnostics } = projectOf({ 'levels.yaml': levelOne('map: {file: keep.txt}'), 'keep.txt': '@.\n%>' });
  expect(diagnostics).toMatchObject([
    { file: 'levels.yaml', line: 3, tile: { x: 0, y: 1 }, message: expect.stringMatching(/^keep.txt:2:1: /) },
  ]);
});

const TEMPLATE = levelOne('map:\n  file: ../maps/keep.txt\n  legend: {P: {door: {puzzle: dial}}}');

test("a level's spec holds its map and the puzzles that the map names", () => {
  const project = projectOf({
    'game/levels.yaml': TEMPLATE,
    'game/puzzles.json': puzzlesJson({ id: 'dial' }, { id: 'other' }),
    'maps/keep.txt': '@P?>',
  });
  const spec = floorSpecFor(project, 'game/levels.yaml', 1);
  expect(spec).toMatchObject({ map: { plan: { tiles: ['....'] }, doorways: [{ x: 2 }] }, puzzles: [{ id: 'dial' }] });
  expect(structuredClone(spec)).toStrictEqual(spec);
  expect(project.templates[0].mapPaths).toEqual(['maps/keep.txt']);
  expect(mapFilesIn(sourceFile('game/levels.yaml', TEMPLATE))).toEqual(['maps/keep.txt']);
  expect(floorSpecFor(project, 'game/levels.yaml', 2).settings).not.toHaveProperty('map');
});

test('a map is read again only when its text or its block changes', () => {
  const cache = createAnalysisCache();
  const mapOf = (template, rows) =>
    analyseProject(sourceFiles({ 'game/levels.yaml': template, 'maps/keep.txt': rows }), cache).templates[0].levels[0]
      .map;
  const first = mapOf(TEMPLATE, '@.>');
  expect(mapOf(`# A comment.\n${TEMPLATE}`, '@.>')).toBe(first);
  expect(mapOf(TEMPLATE, '@P>').plan.doors).toMatchObject([{ puzzleId: 'dial' }]);
  expect(mapOf(TEMPLATE.replace('dial', 'bell'), '@P>').plan.doors).toMatchObject([{ puzzleId: 'bell' }]);
});
