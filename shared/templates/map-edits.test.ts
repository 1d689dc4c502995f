import { expect, test } from 'vitest';
import { withMap, writtenMapOf } from './map-edits';

const template = (text, path = 'levels.yaml') => ({ path, text, encoding: 'utf-8' });
const MAP = { file: 'keep.ldtk', legend: { walls: 'wall', Door: { door: { key_tag: '$lock' } } }, stairs: [5, 6] };
const BLOCK = `    map:
      file: keep.ldtk
      legend:
        walls: wall
        Door: { door: { key_tag: "$lock" } }
      stairs: [5, 6]
`;

test('a map goes on a first, a new or an existing level, with a line for each name', () => {
  expect(withMap(template('level_overrides: {}\n'), 1, MAP).text).toBe(`level_overrides:\n  1:\n${BLOCK}`);
  const one = 'level_overrides:\n  1:\n    puzzles: []\n';
  expect(withMap(template(one), 1, MAP).text).toBe(one + BLOCK);
  expect(withMap(template(one), 2, MAP).text).toBe(`${one}\n  2:\n${BLOCK}`);
});

test('an edit changes only what differs', () => {
  const before = `level_overrides:\n  1:\n${BLOCK.replace('walls: wall', 'walls: wall # stone')}`;
  const legend = { walls: 'wall', Door: 'door', '~': { terrain: 'water' }, 1: 'floor' };
  const { text } = withMap(template(before), 1, { file: 'keep.ldtk', legend });
  expect(text).toContain('walls: wall # stone\n        Door: door\n');
  expect(writtenMapOf(template(text), 1)).toEqual({ file: 'keep.ldtk', legend });
});

test.each([
  ['levels.json', '{"level_overrides": {"1": {"map": {"rows": ["@>"]}}}}'],
  [
    'levels.yaml',
    'level_overrides:\r\n  1:\r\n    map:\r\n      rows: |\r\n        @>\r\n      legend:\r\n        1: wall\r\n',
  ],
  [
    'levels.yaml',
    'level_overrides:\n  1:\n    map:\n      legend:\n        Door:\n          key: red\n      file: a.txt\n',
  ],
])('another map takes the place of one in %s', (path, before) => {
  expect(writtenMapOf(template(withMap(template(before, path), 1, MAP).text, path), 1)).toEqual(MAP);
});

test('an edit under an anchor says so, and a block with mistakes is refused', () => {
  const shared = 'level_overrides:\n  1: &base\n    puzzles: []\n  2: *base\n';
  expect(withMap(template(shared), 2, MAP).sharedAnchor).toBe('base');
  expect(() => writtenMapOf(template('level_overrides: {1: {map: {legend: {a: dor}}}}'), 1)).toThrow(/has mistakes/);
});

test("a map takes the place of a level's own generator, and never of a shared one", () => {
  const generated = 'level_overrides:\n  1: &own\n    generator: { command: [floors] }\n';
  const plain = generated.replace(' &own', '');
  expect(withMap(template(plain), 1, MAP)).toEqual({
    text: `level_overrides:\n  1:\n${BLOCK}`,
    replacesGenerator: true,
  });
  expect(() => withMap(template(`${generated}  2:\n    <<: *own\n`), 2, MAP)).toThrow(/takes a generator from a block/);
});
