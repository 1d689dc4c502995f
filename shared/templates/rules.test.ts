// The rules that a template writes, as they come out on the finished floor.
import { expect, test } from 'vitest';
import { floorSpecFor } from '../project/floor-spec';
import { projectOf } from '../project/testing/projects';
import { sourceOf } from '../sources/source';

const SWITCHES = { crystal: ['red', 'blue'], unused: ['a', 'b'] };
const projectWith = (level) =>
  projectOf({
    'levels.yaml': `switches: ${JSON.stringify(SWITCHES)}\nlevel_overrides:\n  1: ${JSON.stringify(level)}`,
  });
const floorOf = (level, seed = '1') => sourceOf(floorSpecFor(projectWith(level), 'levels.yaml', 1))(seed).data();
const drawn = (row, legend, more) => floorOf({ map: { rows: [row], legend }, ...more });
const blue = { switch: 'crystal', is: 'blue' };

test('a legend gives doors, things, terrain and links their rules', () => {
  const floor = drawn('@*/gB~O.>>', {
    '*': { switch: 'crystal', sets: 'blue', needs: 'bow' },
    '/': { switch: 'tap', sets: true },
    g: { monster: 'guard', grants: 'bow' },
    B: { door: { needs: 'all guard', while: 'crystal == blue' } },
    '~': { terrain: 'water', while: 'tap == on' },
    O: { link: { to: [0, 0] }, forced: true, while: 'not bow' },
  });
  expect(floor).toMatchObject({
    doors: [{ while: blue }],
    entities: [{ sets: 'blue', needs: { has: 'bow' } }, { sets: 'on' }, { grants: 'bow' }],
    terrainRules: { water: { while: { switch: 'tap', is: 'on' } } },
    links: [{ from: { x: 6 }, to: { x: 0 }, forced: true, while: { not: { has: 'bow' } } }],
    stairsDown: { x: 8 },
    otherStairs: [{ x: 9 }],
  });
  expect([floor.switches, floor.doors[0].needs]).toEqual([{ crystal: ['red', 'blue'] }, { has: 'guard', count: 1 }]);
});

test('a ledge refuses the steps that it does not list, and a lock stays on its link', () => {
  expect(drawn('@).>', { ')': { enter: ['e'], leave: ['e'] } }).blockedSteps).toEqual([
    { x: 2, y: 0, heading: 'w' },
    { x: 1, y: 0, heading: 'w' },
  ]);
  const { doors, links } = drawn('@a1.#2>', { 1: [{ link: 'warp' }, { door: { key_tag: 'a' } }], 2: { link: 'warp' } });
  expect([doors[0].x, links[0].from.x]).toEqual([2, 2]);
});

test('all counts what the seed adds, and is never met by nothing', () => {
  const gems = (count) => ({ goal: 'all gem', guaranteed_spawns: { items: [{ type: 'gem', count }] } });
  expect(drawn('@g.....>', { g: { item: 'gem' } }, gems(2)).goal).toEqual({ has: 'gem', count: 3 });
  for (const seed of ['1', '2', '3']) {
    const { goal, entities } = floorOf(gems('2-9'), seed);
    expect(goal).toEqual({ has: 'gem', count: entities.filter(({ type }) => type === 'gem').length });
  }
  expect(floorOf({ goal: 'all gem' }).goal).toEqual({ has: 'gem', count: 1 });
});

test('a drawn room brings its rules, turned as it is', () => {
  const legend = {
    '*': { switch: 'crystal' },
    ')': { leave: ['n', 'e', 's'] },
    '~': { terrain: 'water', while: 'crystal == blue' },
  };
  const map = { rotate: true, rows: ['#######', '?*)~..#', '#######'], legend };
  const headings = ['1', '2', '3', '4', '5', '6'].map((seed) => {
    const floor = floorOf({ special_rooms: [{ type: 'vault', count: 1, map }] }, seed);
    const [{ x, y, heading }] = floor.blockedSteps;
    const lever = floor.entities.find(({ kind }) => kind === 'switch');
    expect({ n: [x, y - 1], e: [x + 1, y], s: [x, y + 1], w: [x - 1, y] }[heading]).toEqual([lever.x, lever.y]);
    expect([floor.terrainRules, floor.switches]).toEqual([{ water: { while: blue } }, { crystal: ['red', 'blue'] }]);
    return heading;
  });
  expect(new Set(headings).size).toBeGreaterThan(1);
});

test('a thing that is walled in does not drop out of a count', () => {
  const legend = { g: { item: 'gem' }, w: ['wall', { item: 'gem' }] };
  expect(() => floorOf({ map: { rows: ['@g>##w'], legend, goal: 'all gem' } })).toThrow('cannot be left out');
});

test("a program's floor gains the template's switches and its level's goal", () => {
  const level = {
    goal: 'all gem',
    generator: { command: ['floors'], legend: { g: { item: 'gem' }, '*': { switch: 'crystal', sets: 'blue' } } },
  };
  const entities = [
    { kind: 'item', type: 'gem', x: 1, y: 0 },
    { kind: 'switch', type: 'crystal', sets: 'blue', x: 2, y: 0 },
  ];
  const answers = [
    { rows: ['@g*>'] },
    { tiles: ['....'], start: { x: 0, y: 0 }, stairsDown: { x: 3, y: 0 }, entities },
  ];
  const spec = floorSpecFor(projectWith(level), 'levels.yaml', 1);
  for (const answer of answers) {
    const program = { ...spec.program, answers: new Map([['1', JSON.stringify(answer)]]) };
    const { goal, switches } = sourceOf({ ...spec, program })('1').data();
    expect([goal, switches]).toEqual([{ has: 'gem', count: 1 }, { crystal: ['red', 'blue'] }]);
  }
});
