import { expect, test } from 'vitest';
import { planOf, readingOf } from '../testing/maps';

const text = (...rows) => ({ 'keep.txt': rows.join('\n') });

test('the built-in glyphs need no legend, and short rows end in wall', () => {
  const { plan, doorways } = readingOf(text('#######', '#@a+A?>', ' ##')).map;
  expect(plan.tiles).toEqual(['#######', '#......', '#######']);
  expect(plan).toMatchObject({
    start: { x: 1, y: 1 },
    stairsDown: { x: 6, y: 1 },
    entities: [{ kind: 'key', type: 'a' }],
  });
  expect(plan.doors).toMatchObject([
    { x: 3, locked: false },
    { x: 4, locked: true, keyTag: 'a' },
  ]);
  expect(doorways).toEqual([{ x: 5, y: 1, width: 1, height: 1 }]);
});

test('line ends, blank lines at the ends and the case of the extension change nothing', () => {
  expect(planOf({ 'KEEP.TXT': '\r\n \r\n@.\r\n.>\r\n\r\n' })).toEqual(planOf(text('@.', '.>')));
});

test.each([
  [['@a.AAA>'], ['3,0,1,1', '4,0,1,1', '5,0,1,1']],
  [
    ['@++.', '.++>'],
    ['1,0,1,2', '2,0,1,2'],
  ],
  [['@....', '#+++.', '....>'], ['1,1,3,1']],
  [
    ['@...', '+AA+', '...>'],
    ['0,1,1,1', '1,1,2,1', '3,1,1,1'],
  ],
  [
    ['##.##', '@AAA>', '##.##'],
    ['1,1,1,1', '2,1,1,1', '3,1,1,1'],
  ],
  [
    ['@BB', '.B>'],
    ['1,0,1,1', '2,0,1,1', '1,1,1,1'],
  ],
  [['@==>'], ['1,0,2,1']],
])('touching doors are one only side by side, across the way: %j', (rows, doors) => {
  const plan = planOf(text(...rows), { legend: { '=': { door: { deep: true } } } });
  expect(plan.doors.map(({ x, y, width = 1, height = 1 }) => [x, y, width, height].join())).toEqual(doors);
});

test('an unknown glyph is an error on its line and column, unless there is a default', () => {
  const files = text('', '@.>', '🌲%%');
  const legend = { '🌲': 'wall' };
  expect(readingOf(files, { legend }).problems).toMatchObject([
    {
      file: 'keep.txt',
      line: 3,
      column: 3,
      severity: 'error',
      tile: { x: 1, y: 1 },
      message: expect.stringContaining('"%"'),
    },
  ]);
  expect(planOf(files, { legend: { ...legend, default: 'floor' } }).tiles).toEqual(['...', '#..']);
});

test('of several starts the first counts, and a given tile overrides them all', () => {
  const { map, problems } = readingOf(text('.<.', '@.>'));
  expect(map.plan.start).toEqual({ x: 1, y: 0 });
  expect(problems).toMatchObject([{ severity: 'warning', line: 2, column: 1 }]);
  expect(readingOf(text('.<.', '@.>'), { start: [2, 0] })).toMatchObject({
    map: { plan: { start: { x: 2 } } },
    problems: [],
  });
});

test.each([
  [text('@..'), {}, 'has no stairs'],
  [text('@#>'), { stairs: [1, 0] }, '1,0 is in a wall'],
  [text('@.>'), { start: [9, 0] }, 'off the map'],
  [text('@1>'), { legend: { 1: { link: 'well' } } }, 'needs 2 ends, and has 1'],
  [text('@A.B>'), { legend: { B: { door: { key_tag: 'a', consumes_key: true } } } }, 'at all its locks or at none'],
  [text('', ''), {}, 'Nothing is drawn'],
  [text('.'.repeat(1001)), {}, 'over the limit of 1000'],
])('%j with %j gives no floor', (files, options, words) => {
  const { map, problems } = readingOf(files, options);
  expect({ map, problems }).toEqual({
    problems: [expect.objectContaining({ message: expect.stringContaining(words) })],
  });
});

test('terrain, links and every setting of a door', () => {
  const door = {
    style: 'grate',
    key_tag: 'red',
    search_dc: 9,
    puzzle: 'dial',
    lever: 'wheel',
    one_way: 'east',
    shortcut: 'e',
  };
  const legend = {
    '~': { terrain: 'water', walkable: false },
    ',': { terrain: 'grass' },
    1: { link: 'well' },
    D: { door },
  };
  const plan = planOf(text('@1~1,D>'), { legend, diagonal: true });
  expect(plan).toMatchObject({
    tiles: ['..#....'],
    terrain: ['..~.,..'],
    terrainTypes: { '~': 'water', ',': 'grass' },
    diagonal: true,
  });
  expect(plan.links.map(({ from, to }) => [from.x, to.x])).toEqual([
    [1, 3],
    [3, 1],
  ]);
  expect(plan.doors).toMatchObject([
    {
      style: 'grate',
      keyTag: 'red',
      secret: true,
      searchDc: 9,
      puzzleId: 'dial',
      leverId: 'wheel',
      oneWay: 'e',
      shortcut: 'e',
    },
  ]);
});

test('auto finds the gaps that open into a room, once each, and none under a key or beside a door', () => {
  const rows = [
    '###################',
    '#@.###..##..#..##.#',
    '#...........a..+..#',
    '#..###..##..#..##>#',
    '###################',
  ];
  expect(readingOf(text(...rows), { doorways: 'auto' }).map.doorways.map(({ x }) => x)).toEqual([3, 5, 8]);
  expect(readingOf(text(...rows)).map.doorways).toEqual([]);
});

test('stairs that are drawn in a lock are not reached without its key', () => {
  const legend = { '%': [{ door: { key_tag: 'a' } }, 'stairs'] };
  expect(planOf(text('@.%.'), { legend }).stairsDown).toEqual({ x: 3, y: 0 });
  expect(() => planOf(text('@.%#'), { legend })).toThrow('no floor behind it');
});
