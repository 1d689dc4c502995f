import { expect, test } from 'vitest';
import { ENDS, objectLayer, planOf, tiledMap, tileLayer, wallsOf } from '../testing/maps';

const GAP = 2 * 7 + 3;
const inGap = (name) => tileLayer({ name, data: wallsOf().map((_, k) => Number(k === GAP)) });
const overGap = (name) => objectLayer([{ x: 48, y: 32, width: 16, height: 16 }], { name });
const legend = {
  Walls: 'wall',
  Ledge: { enter: ['e'] },
  Rail: { leave: ['e'] },
  Bridge: 'floor',
  Ramp: [{ enter: ['w'] }, 'floor'],
};

test.each([
  ['Ledge', 'Bridge', []],
  ['Bridge', 'Ledge', ['4w']],
  ['Ledge', 'Ramp', ['2e']],
  ['Ledge', 'Rail', ['3w', '4w']],
])('%s under %s refuses the steps %j', (lower, upper, refused) => {
  for (const layerOf of [inGap, overGap]) {
    const layers = [tileLayer(), layerOf(lower), layerOf(upper)];
    const { blockedSteps = [] } = planOf({ 'a.tmj': tiledMap(layers) }, { legend, ...ENDS });
    expect(blockedSteps.map(({ x, heading }) => `${x}${heading}`).sort()).toEqual(refused);
  }
});
