import { expect, test } from 'vitest';
import type { Legend } from '../../../shared/maps/legend/legend';
import { sourceAmong } from '../../../shared/maps/readers/map-files';
import { drawMap } from '../../../shared/maps/world/draw-map';
import { flipWall, kindsInBox, type NamedThing } from './tile-names';

const painted = (own: string, layer: string): NamedThing => ({
  own,
  names: [
    { name: own, kind: 'tile' },
    { name: layer, kind: 'layer' },
  ],
});
const THINGS = [
  { ...painted('Set:9', 'Props'), object: 'object 1' },
  painted('Set:2', 'Top'),
  painted('Set:1', 'Ground'),
];

test.each<[boolean, Legend, unknown]>([
  [true, {}, ['Set:2', 'wall']],
  [false, { 'Set:2': 'wall' }, ['Set:2', undefined]],
  [false, { 'Set:1': 'wall' }, ['Set:2', 'floor']],
  [false, { Top: 'wall' }, ['Set:2', 'floor']],
  [true, { Top: 'wall', 'Set:2': 'floor' }, ['Set:2', undefined]],
  [true, { 'Set:2': 'floor' }, ['Set:2', 'wall']],
  [false, { Top: 'wall', 'Set:2': 'wall' }, ['Set:2', 'floor']],
])('where floor is %s under %j, a flip gives %j', (isFloor, legend, change) => {
  expect(flipWall(THINGS, isFloor, legend)).toEqual(change);
});

test('a box takes in the uppermost tile at each place', () => {
  const text = `<map width="4" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" name="Set"/>
    <layer><data encoding="csv">1,2,3,4</data></layer><layer><data encoding="csv">0,0,5,0</data></layer></map>`;
  const drawing = drawMap('levels.yaml', { file: 'a.tmx' }, sourceAmong([{ path: 'a.tmx', text, encoding: 'utf-8' }]));
  expect(kindsInBox(drawing, { x: 3, y: 0 }, { x: 1, y: 0 })).toEqual(['Set:1', 'Set:4', 'Set:3']);
});
