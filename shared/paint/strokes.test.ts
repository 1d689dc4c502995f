import { expect, test } from 'vitest';
import { applyEdits } from '../documents/edit/edits';
import { planSheet, readSheet } from './sheet-text';
import { moved, piecesOn } from './pieces';
import { erased, painted } from './strokes';
import { areaAround, lineBetween, rectangleBetween } from './tile-shapes';

const at = (x, y) => ({ x, y });
const sheet = { rows: ['#######', '#@.+.>#', '#..+..#', '###?###'], legend: {} };
const GRASS = { terrain: 'grass' };

test('a line has no diagonal step, whichever way it runs', () => {
  for (const to of rectangleBetween(at(-4, -4), at(4, 4))) {
    const line = lineBetween(at(0, 0), to);
    expect(line).toHaveLength(Math.abs(to.x) + Math.abs(to.y) + 1);
    expect(line.at(-1).x === to.x && line.at(-1).y === to.y).toBe(true);
  }
});

test('a fill stops at doors and goes under what stands there, which keeps its ground when it is moved', () => {
  const grassy = painted(sheet, areaAround(sheet, at(2, 2)), GRASS);
  expect(grassy.rows).toEqual(['#######', '#1,+.>#', '#,,+..#', '###?###']);
  expect(grassy.legend).toEqual({ ',': GRASS, 1: [GRASS, 'start'] });
  const start = piecesOn(grassy).find(({ things }) => things.includes('start'));
  expect(moved(grassy, start, at(4, 2)).rows.slice(1, 3)).toEqual(['#,,+.>#', '#,,+@.#']);
  expect(moved(grassy, start, at(5, 1))).toBeUndefined();
});

test('there is one start, a wide door moves as one, and the edge closes behind a doorway', () => {
  expect(painted(sheet, [at(2, 2), at(4, 2)], 'start').rows.slice(1, 3)).toEqual(['#..+.>#', '#..+@.#']);
  const door = piecesOn(sheet).find(({ height }) => height === 2);
  expect(moved(sheet, door, at(4, 1)).rows.slice(1, 3)).toEqual(['#@..+>#', '#...+.#']);
  expect(erased(sheet, [at(3, 3), at(3, 2), at(0, 0), at(20, 20)]).rows.slice(2)).toEqual(['#.....#', '#######']);
});

test('the map grows to the right and down, with a wall round what is new', () => {
  const grown = painted({ rows: ['###', '#.'], legend: {} }, [at(-1, 0), at(3, 2)], 'floor');
  expect(grown.rows).toEqual(['#####', '#.###', '###.#', '#####']);
});

const PATH = ['level_overrides', 1, 'map'];
const level = (map) => `level_overrides:\n  1:\n    map:${map}\n  2: {} # Last.\n`;

function afterStroke(text, stroke) {
  const file = { path: 'levels.yaml', text, encoding: 'utf-8' };
  const edits = planSheet(file, PATH, stroke(readSheet(file, PATH)));
  expect(edits).toHaveLength(1);
  return applyEdits(text, edits);
}

test.each([
  [
    '\n      rows: | # Keep.\n\n        #@.\n        #.>\n',
    '\n      rows: | # Keep.\n\n        #@,\n        #.>\n      legend:\n        ",": { terrain: grass }\n',
  ],
  [
    '\n      rows: |2\n         @.\n        #🌲>\n      legend: { 🌲: wall }',
    '\n      rows: |2\n         @,\n        #🌲>\n      legend: { 🌲: wall, ",": { terrain: grass } }',
  ],
  [
    '\n      rows:\n        - "#@." # Top.\n        - "#.>"\n      legend:\n        g: { terrain: grass }',
    '\n      rows:\n        - "#@g" # Top.\n        - "#.>"\n      legend:\n        g: { terrain: grass }',
  ],
  [' { rows: ["#@.", "#.>"] }', ' { rows: ["#@,", "#.>"], legend: { ",": { terrain: grass } } }'],
])('a stroke changes nothing else in %j', (before, after) => {
  for (const ends of ['\n', '\r\n']) {
    const text = afterStroke(level(before).replaceAll('\n', ends), (read) => painted(read, [at(2, 0)], GRASS));
    expect(text).toBe(level(after).replaceAll('\n', ends));
  }
});

test('a start that the block gives by its tile is drawn once it is moved, and new rows follow the old', () => {
  const text = level('\n      start: [0, 0]\n      rows: |\n        ..>');
  const dragged = afterStroke(text, (read) => moved(read, piecesOn(read).at(-1), at(1, 0)));
  expect(dragged).toBe(level('\n      rows: |\n        .@>'));
  const grown = afterStroke(dragged, (read) => painted(read, [at(0, 1)], 'floor'));
  expect(grown).toBe(level('\n      rows: |\n        .@>\n        .##\n        ###'));
});

test('a block with a mistake in its settings is not painted', () => {
  expect(
    readSheet({ path: 'levels.yaml', text: level(' { rows: ["@>"], legend: 3 }'), encoding: 'utf-8' }, PATH),
  ).toBeUndefined();
});
