// Warps as games write them.
import { expect, test } from 'vitest';
import { placeAt } from '../../floor/areas';
import { readMap } from '../read-map';
import { ENDS, filesOf, HALL, ldtkEntity, ldtkLevel, ldtkProject, objectLayer } from '../testing/maps';
import { planOf, properties, readingOf, tiledMap, tileLayer } from '../testing/maps';
import { drawMap } from '../world/draw-map';

const at = (x, y, more) => ({ x: 16 * x, y: 16 * y, width: 16, height: 16, ...more });
const hall = (...objects) => tiledMap([tileLayer(), objectLayer(objects)]);
const settingsWith = (legend) => ({ legend: { Walls: 'wall', ...legend }, start: [1, 1], stairs: ['cave', 5, 3] });

function linksOf(files, legend) {
  const plan = planOf(files, settingsWith(legend));
  return plan.links.map(({ from, to }) => [from, to].map((tile) => Object.values(placeAt(plan, tile)).join()));
}

test('the stars of a key are fields, so a warp can be read from a command', () => {
  const event = at(5, 1, { type: 'event', properties: properties({ act20: 'teleport Cave.tmj,2, 3,0.3' }) });
  const files = { 'town.tmj': hall(event), 'Cave.tmj': hall() };
  const legend = { 'act*=teleport *,*,*,*': { link: { area: '$2', to: ['$3', '$4'] }, forced: true } };
  const plan = planOf(files, { ...settingsWith(legend), stairs: ['Cave', 5, 3] });
  expect(plan.links.map(({ to }) => placeAt(plan, to))).toEqual([{ area: 'Cave', x: 2, y: 3 }]);
});

test('a key with a star yields to an exact one, and fits values only if it has an equals sign', () => {
  const things = [at(1, 3, { type: 'key_red' }), at(2, 3, { type: 'key_ring' })];
  const sign = at(2, 1, { type: 'Sign', properties: properties({ key_hint: 'west' }) });
  const legend = { Walls: 'wall', 'key_*': { key: '$1' }, key_ring: { item: '$class' } };
  const plan = planOf({ 'a.tmj': hall(...things, sign) }, { legend, ignore: ['Sign'], start: [1, 1], stairs: [5, 3] });
  expect(plan.entities.map(({ kind, type }) => `${kind} ${type}`)).toEqual(['key red', 'item key_ring']);
});

const BY_NAME = { portal: { link: { area: '$name', to: 'back' }, forced: true } };
const portal = (name, x, y) => at(x, y, { type: 'portal', name });

test('a warp may end on the one that leads back, which may be a row of them', () => {
  const files = {
    'town.tmj': hall(portal('cave', 5, 1)),
    'cave.tmj': hall(...[1, 2, 3].map((y) => portal('town', 1, y))),
  };
  expect(linksOf(files, BY_NAME).slice(0, 2)).toEqual([
    ['town,5,1', 'cave,1,2'],
    ['cave,1,1', 'town,5,1'],
  ]);
});

test.each([
  [[], 'No link in cave leads back to town.'],
  [[portal('town', 1, 1), portal('town', 5, 1)], 'Several links in cave lead back to town'],
])('the way back is not guessed at', (portals, message) => {
  const files = { 'town.tmj': hall(portal('cave', 5, 1)), 'cave.tmj': hall(...portals) };
  expect(readingOf(files, settingsWith(BY_NAME)).problems[0].message).toContain(message);
});

test('a warp just past the edge is taken from the edge, and a door that is one is not blind', () => {
  const warp = { link: { area: 'cave', to: [1, 1] }, forced: true };
  const open = tiledMap([objectLayer([at(-1, 2, { type: 'Way', height: 32 })])]);
  expect(linksOf({ 'town.tmj': open, 'cave.tmj': hall() }, { Way: warp }).map(([from]) => from)).toEqual([
    'town,0,2',
    'town,0,3',
  ]);
  const files = { 'town.tmj': hall(at(1, 0, { type: 'Way' })), 'cave.tmj': hall() };
  expect(readingOf(files, settingsWith({ Way: ['door', warp] })).problems).toEqual([]);
});

test('a warp in a wall does not take a player who only passes by', () => {
  const files = { 'town.tmj': hall(at(3, 1, { type: 'Way' }), at(5, 1, { type: 'Way' })), 'cave.tmj': hall() };
  const { links } = planOf(files, settingsWith({ Way: { link: { area: 'cave', to: [1, 1] }, forced: true } }));
  expect(links.map(({ forced }) => forced)).toEqual([undefined, true]);
});

test.each([
  [['*'], 1],
  [['cave'], 0],
  [['ca*'], 0],
])('with %j ignored, a warp into a wall gives %i errors', (ignore, count) => {
  const legend = { Walls: 'wall', Way: { link: { area: 'cave', to: [0, 0] } } };
  const files = { 'town.tmj': hall(at(2, 1, { type: 'Way' })), 'cave.tmj': hall() };
  const { problems } = readingOf(files, { legend, ignore, start: [1, 1], stairs: [5, 3] });
  expect(problems.filter(({ severity }) => severity === 'error')).toHaveLength(count);
});

test('a warp into water is not said to end in a wall', () => {
  const legend = { Lake: { terrain: 'water', walkable: false }, Way: { link: { area: 'cave', to: [2, 2] } } };
  const files = { 'town.tmj': hall(at(2, 1, { type: 'Way' })), 'cave.tmj': hall(at(2, 2, { type: 'Lake' })) };
  expect(readingOf(files, settingsWith(legend)).problems[0].message).toContain('The tile 2,2 in cave is in water.');
});

const guessFor = (files) => readingOf(files).problems[0].additions;

test('warps that are commands are guessed, with and without more after the tile', () => {
  const event = (x, values) => at(x, 1, { type: 'event', properties: properties(values) });
  const events = [event(4, { do1: 'warp cave.tmj,1,1' }), event(5, { do20: 'warp cave.tmj,2,3,slowly' })];
  const files = { 'town.tmj': hall(...events), 'cave.tmj': hall() };
  expect(linksOf(files, guessFor(files).legend)).toEqual([
    ['town,4,1', 'cave,1,1'],
    ['town,5,1', 'cave,2,3'],
  ]);
});

test('the key for a class of warps passes over the layer of their pictures', () => {
  const way = at(5, 1, { type: 'portal', properties: properties({ map: 'cave', x: 1, y: 1 }) });
  const town = tiledMap([tileLayer(), tileLayer({ name: 'portal' }), objectLayer([way])]);
  const legend = { portal: { link: { area: '$map', to: ['$x', '$y'] }, forced: true } };
  const files = { 'town.tmj': town, 'cave.tmj': hall() };
  expect(readingOf(files, settingsWith(legend)).problems[0].additions).toEqual({ legend: {}, ignore: ['portal'] });
  expect(planOf(files, { ...settingsWith(legend), ignore: ['portal'] }).links).toHaveLength(1);
});

test('and over a tag that their ends have too', () => {
  const tagged = { __tags: ['Warp'] };
  const warp = ldtkEntity('Warp', 'a', [1, 3], { to: { entityIid: 'b' } }, tagged);
  const files = {
    'a.ldtk': ldtkProject([ldtkLevel('Hall', HALL, [warp, ldtkEntity('Pad', 'b', [5, 1], {}, tagged)])]),
  };
  expect(planOf(files, { ...guessFor(files), ...ENDS }).links).toEqual([
    { from: { x: 1, y: 3 }, to: { x: 5, y: 1 }, forced: true },
  ]);
});

test('a link names an area in any letter case', () => {
  const areas = { town: { file: 'a.tmj' }, cave: { file: 'b.tmj' } };
  const files = filesOf({ 'a.tmj': hall(portal('CAVE', 5, 1)), 'b.tmj': hall(portal('Town', 1, 1)) });
  const settings = { ...settingsWith(BY_NAME), areas, start: ['town', 1, 1] };
  expect(readMap(() => drawMap('levels.yaml', settings, files), settings).map.plan.links).toHaveLength(2);
});

test('one warp into a wall can be left out by a name that no sound one has', () => {
  const way = (x, column) => at(x, 1, { type: 'Way', name: 'Down', properties: properties({ column }) });
  const files = { 'town.tmj': hall(way(4, 0), way(5, 2)), 'cave.tmj': hall() };
  const legend = { Way: { link: { area: 'cave', to: ['$column', 1] } } };
  const [{ message }] = readingOf(files, settingsWith(legend)).problems;
  expect(message).toContain('To leave it out, add "column=0": ignore to the legend.');
  expect(linksOf(files, { ...legend, 'column=0': 'ignore' })).toEqual([['town,5,1', 'cave,2,1']]);
});
