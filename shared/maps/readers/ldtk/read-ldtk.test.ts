import { expect, test } from 'vitest';
import { guessLegend } from '../../legend/guess-legend';
import { inventoryOf } from '../../legend/inventory';
import { drawingOf, ldtkEntity, ldtkLevel, ldtkProject, planOf, readingOf, VAULT } from '../../testing/maps';

const OPTIONS = { legend: { walls: 'wall' }, start: [0, 0], stairs: [0, 0] };
const tilesOf = (project, options = {}) => planOf({ 'a.ldtk': project }, { ...OPTIONS, ...options }).tiles;
const pair = (first = {}, second = {}) => [ldtkLevel('A', ['.#'], [], first), ldtkLevel('B', ['..', '#.'], [], second)];

test('levels lie as their layout says, from 0, 0, with wall between them', () => {
  expect(tilesOf(ldtkProject(pair({ worldX: -48, worldY: -16 })))).toEqual(['.####', '###..', '####.']);
  expect(tilesOf(ldtkProject(pair(), { worldLayout: 'LinearHorizontal' }))).toEqual(['.#..', '###.']);
  expect(tilesOf(ldtkProject(pair(), { worldLayout: 'LinearVertical' }))).toEqual(['.#', '..', '#.']);
  expect(tilesOf(ldtkProject(pair({}, { worldDepth: -1 })))).toEqual(['.##..', '####.']);
});

test('level and world pick a part, and a wrong name lists the right ones', () => {
  const worlds = pair().map((level, k) => ({ identifier: `W${k}`, worldLayout: 'Free', levels: [level] }));
  const project = ldtkProject([], { worlds });
  expect([{}, { world: 'W1' }, { level: 'B' }].map((choice) => tilesOf(project, choice).length)).toEqual([1, 2, 2]);
  expect(readingOf({ 'a.ldtk': project }, { level: 'C' }).problems).toMatchObject([
    { setting: ['level'], message: 'It has no level "C". It has A and B.' },
  ]);
});

test('a level may lie in a file of its own', () => {
  const [level] = pair();
  const project = ldtkProject([{ ...level, layerInstances: null, externalRelPath: 'a/A.ldtkl' }]);
  expect(planOf({ 'maps/a.ldtk': project, 'maps/a/A.ldtkl': level }, OPTIONS).tiles).toEqual(['.#']);
  expect(() => drawingOf({ 'maps/a.ldtk': project })).toThrow('maps/a/A.ldtkl: There is no such file');
});

test('the guessed legend reads keys, locks and levers, and a button leaves its wall on the side of the start', () => {
  const drawing = drawingOf({ 'a.ldtk': VAULT });
  const legend = guessLegend(drawing);
  expect(legend).toEqual({
    walls: 'wall',
    Player: 'start',
    Bars: 'door',
    Button: { lever: { opens: '$targets' } },
    Item: { key: '$type' },
    Door: { door: { key_tag: '$lockedWith' } },
    Exit: 'stairs',
  });
  expect(inventoryOf(drawing)).toContainEqual({
    name: 'Door',
    kind: 'entity',
    objects: 1,
    tiles: 0,
    needsNoLegend: false,
    fields: { lockedWith: ['Ruby'] },
  });

  const { map, problems } = readingOf({ 'a.ldtk': VAULT }, { legend });
  expect(map.plan.doors).toMatchObject([
    { x: 3, leverId: 'lever_1' },
    { x: 5, keyTag: 'Ruby' },
  ]);
  expect(map.plan.entities).toMatchObject([
    { kind: 'key', type: 'Ruby' },
    { kind: 'lever', type: 'lever_1', x: 2, y: 1 },
  ]);
  expect(problems).toMatchObject([
    { severity: 'info', object: 'Button at pixel 56,24 of Vault', tile: { x: 3, y: 1 } },
  ]);
  expect(planOf({ 'a.ldtk': VAULT }, { legend, start: [7, 2] }).entities[1]).toMatchObject({ x: 4, y: 1 });
});

test('either of two levers opens a door that both refer to, and links follow references and points', () => {
  const to = (...ids) => ids.map((entityIid) => ({ entityIid }));
  const level = ldtkLevel(
    'A',
    ['........'],
    [
      ldtkEntity('Lever', 'a', [1, 0], { opens: to('x', 'y') }),
      ldtkEntity('Lever', 'b', [2, 0], { opens: to('y') }),
      ldtkEntity('Door', 'x', [3, 0], { key: null }),
      ldtkEntity('Door', 'y', [4, 0], { key: '' }),
      ldtkEntity('Pit', 'p', [5, 0], { to: to('a')[0] }),
      ldtkEntity('Pit', 'q', [6, 0], { to: { cx: 7, cy: 0 } }),
    ],
  );
  const legend = {
    Lever: { lever: { opens: '$opens' } },
    Door: { door: { key_tag: '$key' } },
    Pit: { link: { to: '$to' } },
  };
  const { doors, entities, links } = planOf({ 'a.ldtk': ldtkProject([level]) }, { ...OPTIONS, legend });
  expect(doors).toMatchObject([
    { leverId: 'lever_1', locked: false },
    { leverId: 'lever_1_2', locked: false },
  ]);
  expect(entities.map(({ x, type }) => `${x} ${type}`)).toEqual(['1 lever_1', '1 lever_1_2', '2 lever_1_2']);
  expect(links.map((link) => [link.from.x, link.to.x])).toEqual([
    [5, 1],
    [6, 7],
  ]);
});

test('a tile goes by its tags and its id, under another too, and one that a rule draws needs no name', () => {
  const level = ldtkLevel('A', ['....']);
  const tiles = (...placed) => placed.map(([x, t]) => ({ px: [16 * x, 0], t }));
  const art = { ...level.layerInstances[0], __type: 'Tiles', __tilesetDefUid: 9 };
  level.layerInstances.push(
    { ...art, __identifier: 'Art', gridTiles: tiles([1, 2], [1, 0], [2, 5]) },
    { ...art, __identifier: 'Rules', __type: 'AutoLayer', autoLayerTiles: tiles([3, 2], [0, 7]) },
  );
  const enumTags = [
    { enumValueId: 'Solid', tileIds: [2] },
    { enumValueId: 'Grassy', tileIds: [7] },
  ];
  const project = ldtkProject([level], { defs: { tilesets: [{ uid: 9, identifier: 'Stone', enumTags }] } });
  expect(tilesOf(project, { legend: { Solid: 'wall', 'Stone:5': 'wall' }, ignore: ['Art'] })).toEqual(['.###']);
});

test('a level whose layers are all shifted reads as one that is not', () => {
  const level = ldtkLevel('A', ['...#'], [ldtkEntity('Door', 'd', [1, 0])]);
  for (const layer of level.layerInstances) Object.assign(layer, { __pxTotalOffsetX: 12, __pxTotalOffsetY: -9 });
  const plan = planOf({ 'a.ldtk': ldtkProject([level]) }, { ...OPTIONS, legend: { walls: 'wall', Door: 'door' } });
  expect(plan).toMatchObject({ tiles: ['...#'], doors: [{ x: 1, y: 0 }] });
});

test.each([
  [{ dataVersion: 1 }, 'forerunner LEd'],
  [{ __header__: { app: 'LEd' } }, 'forerunner LEd'],
  [{ jsonVersion: '0.5.2' }, 'Open it in LDtk 1.0 or later'],
  [{ jsonVersion: '1.5.3' }, 'levels[0].identifier is missing'],
])('a project with %j whose level has no name says why', (version, words) => {
  const levels = [{ uid: 0, pxWid: 16, pxHei: 16, layerInstances: [] }];
  expect(() => drawingOf({ 'a.json': { ...version, levels } })).toThrow(words);
});
