import { describe, expect, test } from 'vitest';
import { placeAt, tileName } from '../../floor/areas';
import { proveFloor } from '../../floor/prove-floor';
import { readFloor } from '../../floor/read-floor';
import { describeProblem } from '../drawing/problems';
import { readMap } from '../read-map';
import { sourceAmong } from '../readers/map-files';
import { filesOf, ldtkEntity, ldtkLevel, ldtkProject, objectLayer, properties } from '../testing/maps';
import { tiledMap, tileLayer, wallsOf } from '../testing/maps';
import { drawMap } from './draw-map';

function read(settings, contents = {}) {
  const files = sourceAmong(Object.keys(contents).map(filesOf(contents)));
  return readMap(() => drawMap('levels.yaml', settings, files), settings);
}
const errorsOf = (...given: Parameters<typeof read>) =>
  read(...given)
    .problems.filter(({ severity }) => severity === 'error')
    .map(describeProblem);
function planOf(...given: Parameters<typeof read>) {
  expect(errorsOf(...given)).toEqual([]);
  return readFloor(read(...given).map.plan);
}
const verdictOf = (...given: Parameters<typeof read>) => proveFloor(planOf(...given), []).proof.verdict;
const linksOf = (plan) => plan.links.map(({ from, to }) => `${tileName(plan, from)} > ${tileName(plan, to)}`);

const LANE = ['#######', '#.....#', '#######'];
const room = (objects, rows = LANE, more = {}) => {
  const size = { width: rows[0].length, height: rows.length };
  return tiledMap([tileLayer({ ...size, data: wallsOf(rows) }), objectLayer(objects)], { ...size, ...more });
};
const thing = (type, [x, y, width = 1, height = 1], values = {}, more = {}) => ({
  type,
  x: 16 * x,
  y: 16 * y,
  width: 16 * width,
  height: 16 * height,
  properties: properties(values),
  ...more,
});
const ENDS = { Walls: 'wall', in: 'start', out: 'stairs' };
const WARPS = { ...ENDS, warp: { link: { area: '$map', to: ['$x', '$y'] }, forced: true } };

describe('storeys', () => {
  const legend = { O: { link: { area: 'below' } }, U: { link: { area: 'above', to: [0, 0] } }, 1: { link: 'ladder' } };
  const tower = (cellar, hall, more = {}) => ({
    areas: { cellar: { rows: [cellar] }, hall: { rows: [hall] } },
    legend,
    ...more,
  });

  test('are joined by links alone', () => {
    const plan = planOf(tower('.U.1', '.@O1.>'));
    expect(plan.areas).toMatchObject([
      { name: 'cellar', width: 4 },
      { name: 'hall', width: 6, depth: 1 },
    ]);
    expect(linksOf(plan).sort()).toEqual([
      '1,0 in cellar > 0,0 in hall',
      '2,0 in hall > 2,0 in cellar',
      '3,0 in cellar > 3,0 in hall',
      '3,0 in hall > 3,0 in cellar',
    ]);
    expect(verdictOf(tower('@.', '.>'))).toBe('softlocked');
  });

  test.each([
    [tower('.#', '@O>'), 'The link at 1,0 in hall leads nowhere. The tile 1,0 in cellar is in a wall.'],
    [tower('.#', '@O>'), 'To leave such links out, add "cellar" to ignore.'],
    [tower('.', '@O>'), 'The tile 1,0 is off cellar, which is 1 × 1'],
    [tower('O', '@>'), 'There is no area below cellar.'],
    [tower('.', '.>', { start: ['hal', 0, 0] }), 'There is no area "hal". Did you mean "hall"?'],
    [tower('.', '.>', { start: [0, 0] }), 'The map has several areas. Name one, as in [cellar, 0, 0].'],
    [tower('@>', '@>'), 'cellar and hall each have a start and stairs'],
  ])('refuse what leads nowhere: %#', (settings, message) => {
    expect(errorsOf(settings)).toEqual([expect.stringContaining(message)]);
  });

  test('are not taken for another of their series', () => {
    expect(errorsOf(tower('.', '.>', { start: ['hall_2', 0, 0] }))).toEqual([expect.stringMatching(/"hall_2"\.$/)]);
  });

  test('may mix text with files, whose shapes stay in their own area', () => {
    const areas = { yard: { file: 'yard.tmj' }, a: { rows: ['@>'] }, b: { rows: ['..', '..'] } };
    const files = { 'yard.tmj': room([thing('rock', [-20, -20, 60, 60])]) };
    const { tiles } = planOf({ areas, legend: { Walls: 'wall', rock: 'wall' } }, files);
    expect(tiles.join('').replaceAll('#', '')).toHaveLength(6);
  });
});

describe('warps', () => {
  const hall = (warp) => room([thing('in', [1, 1]), warp]);
  const cellar = room([thing('out', [5, 1]), thing('in', [4, 1]), thing('spot', [2, 1], {}, { name: 'landing' })]);
  const world = (warp, link = WARPS.warp.link, more = {}) =>
    [
      { file: 'maps/hall.tmj', legend: { ...WARPS, warp: { link, forced: true } }, ignore: ['spot'], ...more },
      { 'maps/hall.tmj': hall(warp), 'maps/cellar.tmj': cellar, 'maps/deep/cellar.tmj': cellar },
    ] as const;

  test.each([
    [{ map: 'cellar', x: 2, y: 1 }, undefined, 'cellar'],
    [{ map: 'cellar.tmx', x: '2', y: '1' }, undefined, 'cellar'],
    [{ map: 'deep/cellar.tmj', x: 2, y: 1 }, undefined, 'deep/cellar'],
    [{ map: 'cellar', x: 47, y: 16 }, { area: '$map', to: ['$x', '$y'], pixels: true }, 'cellar'],
    [{ at: 'landing' }, { area: 'cellar', to: '$at' }, 'cellar'],
    [{ at: '2,1' }, { area: 'cellar', to: '$at' }, 'cellar'],
  ])('%j is followed', (fields, link, area) => {
    const plan = planOf(...world(thing('warp', [5, 1], fields), link));
    expect(linksOf(plan)).toEqual([`5,1 in hall > 2,1 in ${area}`]);
    expect(placeAt(plan, plan.start)).toEqual({ area: 'hall', x: 1, y: 1 });
  });

  test('a wide one takes the player from each of its tiles', () => {
    const plan = planOf(...world(thing('warp', [4, 1, 3, 1], { map: 'cellar', x: 2, y: 1 })));
    expect(linksOf(plan)).toEqual(['4,1 in hall > 2,1 in cellar', '5,1 in hall > 2,1 in cellar']);
  });

  test('one to a missing map is an error on its object, unless that is ignored', () => {
    const warp = thing('warp', [5, 1], { map: 'attic.tmj', x: 2, y: 1 }, { id: 7 });
    expect(errorsOf(...world(warp))).toEqual([
      'maps/hall.tmj, object 7 (warp): The link at 5,1 leads nowhere. There is no area "attic.tmj". To leave such links out, add "attic" to ignore.',
    ]);
    const plan = planOf(...world(warp, undefined, { ignore: ['attic'], stairs: ['hall', 3, 1] }));
    expect([plan.areas, plan.links]).toEqual([undefined, undefined]);
  });

  test('a map that ignore names is left out, but not for a pattern that is meant for what is drawn', () => {
    const warp = thing('warp', [5, 1], { map: 'cellar.tmj', x: 2, y: 1 });
    const reading = (name) => read(...world(warp, undefined, { ignore: [name], stairs: [3, 1] }));
    expect(reading('cel*').map.plan.areas).toBeUndefined();
    expect(reading('cellar').problems).toContainEqual(
      expect.objectContaining({ file: 'maps/cellar.tmj', severity: 'info' }),
    );
    expect(reading('*').map.plan.areas).toHaveLength(2);
  });

  test('one that lacks its tile is not guessed at', () => {
    expect(errorsOf(...world(thing('warp', [5, 1], { map: 'cellar', x: 2 })))[0]).toContain('$y is empty');
    expect(errorsOf(...world(thing('warp', [5, 1], { map: 'cellar' })))[0]).toContain('nothing is in $x and $y');
  });

  test("a lever's reference stays in its own map", () => {
    const wired = (more) => room([thing('gate', [3, 1], {}, { id: 1 }), thing('pull', [2, 1], { opens: 1 }), ...more]);
    const files = {
      'a.tmj': wired([thing('in', [1, 1]), thing('warp', [5, 1], { map: 'b', x: 1, y: 1 })]),
      'b.tmj': wired([thing('out', [5, 1])]),
    };
    const { doors } = planOf(
      { file: 'a.tmj', legend: { ...WARPS, gate: 'door', pull: { lever: { opens: '$opens' } } } },
      files,
    );
    expect(doors.map(({ leverId }) => leverId)).toEqual(['lever_1', 'lever_2']);
  });
});

describe('a Tiled world', () => {
  const maps = {
    'm_0_0.tmj': room([thing('in', [0, 0])], ['...']),
    'm_1_0.tmj': room([thing('out', [2, 0])], ['...']),
  };
  const settings = { file: 'all.world', legend: ENDS };
  const listing = (x) => ({
    ...maps,
    'all.world': { maps: [{ fileName: 'm_0_0.tmj' }, { fileName: 'm_1_0.tmj', x }] },
  });
  const pattern = (regexp, multiplierX = 48) => ({
    ...maps,
    'all.world': { patterns: [{ regexp, multiplierX, offsetX: -96 }] },
  });

  test('joins the maps that touch, and no others, however far apart they lie', () => {
    const verdicts = [48, 64, 32, 2 ** 30].map((x) => verdictOf(settings, listing(x)));
    expect(verdicts).toEqual(['completable', 'softlocked', 'softlocked', 'softlocked']);
  });

  test('finds maps by a pattern', () => {
    const regexp = String.raw`m_(\d+)_(\d+)\.tmj`;
    expect([48, 64].map((step) => verdictOf(settings, pattern(regexp, step)))).toEqual(['completable', 'softlocked']);
  });

  test.each([
    ['m_(', 'is no regular expression'],
    [String.raw`m_(\d+)`, 'needs two groups'],
    ['(a+)+(b)', 'repeats a group'],
    ['(x)(y)', 'No map in its folder fits'],
  ])('refuses the pattern %s', (regexp, message) => {
    expect(errorsOf(settings, pattern(regexp))).toEqual([expect.stringContaining(message)]);
  });
});

describe('LDtk levels', () => {
  const legend = { walls: 'wall', In: 'start', Out: 'stairs', Pit: { link: { area: 'below' } } };
  const levels = (more, entities = []) => [
    ldtkLevel('A', ['...'], [ldtkEntity('In', 'i', [0, 0]), ...entities]),
    ldtkLevel('B', ['...'], [ldtkEntity('Out', 'o', [2, 0])], more),
  ];
  const world = (all, more = {}) => [{ file: 'a.ldtk', legend, ...more }, { 'a.ldtk': ldtkProject(all) }] as const;

  test('that touch are joined only at one depth', () => {
    const verdicts = [0, -1].map((worldDepth) => verdictOf(...world(levels({ worldX: 48, worldDepth }))));
    expect(verdicts).toEqual(['completable', 'softlocked']);
  });

  test('line up as in the editor, for a pit', () => {
    const plan = planOf(...world(levels({ worldX: 32, worldDepth: -1 }, [ldtkEntity('Pit', 'p', [2, 0])])));
    expect(linksOf(plan)).toEqual(['2,0 in A > 0,0 in B']);
  });

  test('keep a place that names one, when another is added to the west', () => {
    const grown = [...levels({ worldX: 48 }), ldtkLevel('C', ['...'], [], { worldX: -160 })];
    const plan = planOf(...world(grown, { stairs: ['B', 1, 0] }));
    expect(tileName(plan, plan.stairsDown)).toBe('1,0 in B');
  });

  test('count a place that names none from their top left corner, wherever they are put', () => {
    const plan = planOf(...world(levels({ worldX: 48, worldDepth: 1 }), { stairs: [4, 0] }));
    expect(tileName(plan, plan.stairsDown)).toBe('1,0 in B');
  });
});

test('a world may have 4,000,000 tiles, and past that no more of it is read', () => {
  const rows = Array.from({ length: 1000 }, () => '#'.repeat(1000));
  const areas = { a: { rows }, b: { rows }, c: { rows }, d: { rows } };
  expect(drawMap('levels.yaml', { areas }, () => undefined).areas).toHaveLength(4);
  expect(errorsOf({ areas: { ...areas, e: { rows: ['@>'] }, f: { file: 'missing.tmx' } } })).toEqual([
    'levels.yaml: The world has over 4,000,000 tiles, which is the limit.',
  ]);
});
