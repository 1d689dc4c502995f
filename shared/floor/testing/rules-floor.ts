import type { FloorPlan, GivenFloor } from '../floor-data';
import { readFloor } from '../read-floor';

const at = (x: number, y: number) => ({ x, y });
const crystal = (is: string) => ({ switch: 'crystal', is });

/** Two rows of three rooms, with one of every rule. The pit drops the player behind a barrier that may be raised. */
const RULES_FLOOR: GivenFloor = {
  tiles: [
    '###################',
    '#.....#.....#.....#',
    '#.................#',
    '#...........#.....#',
    '#.....#.....#.....#',
    '###.###########.###',
    '#.....#.....#.....#',
    '#.....#...........#',
    '#.....#.....#.....#',
    '###################',
  ],
  terrain: Array.from({ length: 10 }, (_, y) => (y > 0 && y < 5 ? '.........ww' : '').padEnd(19, '.')),
  terrainTypes: { w: 'water' },
  terrainRules: { water: { while: { has: 'flippers' } } },
  switches: { crystal: ['red', 'blue'] },
  doors: [
    { ...at(6, 2), height: 2, while: crystal('blue') },
    { ...at(3, 5), while: crystal('red') },
    { ...at(12, 2), needs: { has: 'guard', count: 2 } },
    { ...at(15, 5), needs: { has: 'hookshot' } },
  ],
  entities: [
    { ...at(3, 2), kind: 'switch', type: 'crystal' },
    { ...at(7, 4), kind: 'switch', type: 'crystal', sets: 'blue' },
    { ...at(1, 7), kind: 'equipment', type: 'flippers' },
    { ...at(8, 1), kind: 'monster', type: 'guard' },
    { ...at(11, 4), kind: 'monster', type: 'guard' },
    { ...at(14, 1), kind: 'feature', type: 'chest', grants: 'hookshot', needs: { has: 'flippers' } },
    { ...at(10, 6), kind: 'item', type: 'gem' },
    { ...at(2, 4), kind: 'item', type: 'potion' },
  ],
  links: [
    { from: at(16, 3), to: at(5, 7), forced: true },
    { from: at(17, 6), to: at(1, 4), while: { has: 'gem' } },
  ],
  blockedSteps: [
    { ...at(9, 6), heading: 'e' },
    { ...at(10, 6), heading: 'w' },
    { ...at(15, 8), heading: 'n' },
    { ...at(14, 8), heading: 'n' },
  ],
  start: at(1, 2),
  stairsDown: at(7, 7),
  otherStairs: [at(17, 8)],
  goal: { has: 'gem' },
};

export const rulesPlan = (changes: Partial<GivenFloor> = {}): FloorPlan => readFloor({ ...RULES_FLOOR, ...changes });
