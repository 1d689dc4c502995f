import { expect, test } from 'vitest';
import type { Legend } from '../../../shared/maps/legend/legend';
import { flipWall, type NamedThing } from './tile-names';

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
