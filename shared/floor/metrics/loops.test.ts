import { expect, it } from 'vitest';
import { proveFloor } from '../prove-floor';
import { readFloor } from '../read-floor';

const [WEST, MIDDLE, EAST] = [0, 4, 8];
const HEIGHT = 4;

/** Three areas of three columns each, with a wall between them. */
function loopsWith(links, rest = {}) {
  const areas = [WEST, MIDDLE, EAST].map((x) => ({ name: `at ${x}`, x, y: 0, width: 3, height: HEIGHT }));
  const tiles = Array.from({ length: HEIGHT }, () => '...#...#...');
  const ends = { start: { x: WEST + 1, y: 0 }, stairsDown: { x: MIDDLE + 1, y: 0 } };
  return proveFloor(readFloor({ tiles, areas, links, ...ends, ...rest }), []).metrics.loops;
}

it.each([1, 2, HEIGHT])('counts a warp of %i tiles as one way', (height) => {
  const warp = (from, to, rest = {}) =>
    Array.from({ length: height }, (_, y) => ({ from: { x: from, y }, to: { x: to, y }, forced: true, ...rest }));
  const [there, back] = [warp(WEST + 2, MIDDLE + 1), warp(MIDDLE, WEST + 1)];
  const ontoEachOther = [...warp(WEST + 2, MIDDLE), ...warp(MIDDLE, WEST + 2)];
  const onward = warp(MIDDLE + 2, EAST + 1);
  const ring = [...onward, ...warp(EAST + 2, WEST + 1)];
  const doors = [{ x: WEST + 2, y: 0, height }];
  expect({
    oneWay: loopsWith(there),
    thereAndBack: loopsWith([...there, ...back]),
    ontoEachOther: loopsWith(ontoEachOther),
    withCondition: loopsWith(warp(WEST + 2, MIDDLE + 1, { while: { has: 'gem' } })),
    inDoor: loopsWith(there, { doors }),
    ontoEachOtherInDoor: loopsWith(ontoEachOther, { doors }),
    chain: loopsWith([...there, ...onward]),
  }).toEqual({
    oneWay: 0,
    thereAndBack: 0,
    ontoEachOther: 0,
    withCondition: 0,
    inDoor: 0,
    ontoEachOtherInDoor: 0,
    chain: 0,
  });
  expect([loopsWith([...there, ...ring]), loopsWith([...ontoEachOther, ...ring])]).toEqual([1, 1]);
});

it('counts a wide door as one way, though a fence divides it', () => {
  const doors = [{ x: EAST + 1, y: 0, height: HEIGHT }];
  expect(loopsWith([], { doors, blockedSteps: [{ x: EAST + 1, y: 1, heading: 's' }] })).toBe(0);
});
