import { expect, test } from 'vitest';
import { proveFloor } from '../prove-floor';
import { planOf, SMALL } from '../testing/random-floors';
import { describeBlockers } from './blockers';
import { describeStranding } from './stranding';

const [RED, BLUE] = ['red', 'blue'].map((is) => ({ switch: 'crystal', is }));
const THINGS = {
  k: { kind: 'key', type: 'small' },
  g: { kind: 'item', type: 'gem' },
  m: { kind: 'monster', type: 'guard' },
  i: { kind: 'item', type: 'idol' },
  f: { kind: 'equipment', type: 'flippers' },
  c: { kind: 'feature', type: 'chest', grants: 'gem', needs: { has: 'flippers' } },
  '*': { kind: 'switch', type: 'crystal' },
  b: { kind: 'switch', type: 'crystal', sets: 'blue' },
};
const DOORS = {
  K: SMALL,
  G: { needs: { has: 'gem', count: 3 } },
  M: { needs: { has: 'guard', count: 2 } },
  I: { while: { not: { has: 'idol' } } },
  E: { needs: { any: [{ has: 'idol' }, { all: [{ has: 'gem' }, { has: 'flippers' }] }] } },
  R: { while: RED },
  B: { while: BLUE },
};

/** `~` is water that needs flippers, `)` a ledge that is never climbed westwards, and `O` a pit to the first tile. */
function told(row, rest = {}) {
  const marked = (table) => Array.from(row).flatMap((glyph, x) => (table[glyph] ? { x, y: 0, ...table[glyph] } : []));
  const plan = planOf({
    tiles: [row.replaceAll(/[^#]/g, '.')],
    doors: marked(DOORS),
    entities: marked(THINGS),
    switches: { crystal: ['red', 'blue'] },
    terrain: [row],
    terrainTypes: { '~': 'water' },
    ...(row.includes('~') && { terrainRules: { water: { while: { has: 'flippers' } } } }),
    blockedSteps: marked({ ')': { heading: 'w' } }),
    links: marked({ O: {} }).map((from) => ({ from, to: { x: 0, y: 0 }, forced: true })),
    start: { x: row.indexOf('@'), y: 0 },
    stairsDown: { x: row.indexOf('>'), y: 0 },
    ...rest,
  });
  const floor = { ...plan, ...proveFloor(plan, []) };
  const { stranding, blockedBy } = floor.proof;
  return stranding
    ? describeStranding(floor, stranding)
    : describeBlockers(floor, blockedBy)
        .map(({ text }) => text)
        .join(' ');
}

test.each([
  ['@gg.G.g>', 'The door at 4,0 needs three gems, and only two can be reached.'],
  ['@gg.G.>', 'The door at 4,0 needs three gems, and this floor has only two.'],
  ['m#@m.M>', 'The door at 5,0 needs both guards defeated, and only one can be reached.'],
  ['gKgKk@gG>', 'The door at 7,0 needs three gems, and only two can be reached. The door at 1,0 needs one small key.'],
  ['>).@', 'The ledge at 1,0 cannot be crossed going west.'],
  ['.@OO.>', 'The pit or warp at 2,0 cannot be crossed.'],
  ['.@O#>', 'No way leads from the start to the stairs at 4,0.'],
  ['.@O.#>', 'No way leads from the start to the stairs at 5,0.'],
  ['.).@#>', 'No way leads from the start to the stairs at 5,0.'],
  ['>)).@', 'The ledge at 1,0 cannot be crossed going west.'],
  ['>).).@', 'The ledge at 3,0 cannot be crossed going west.'],
  ['.@O.O.>', 'The pit or warp at 2,0 cannot be crossed.'],
  ['.).@~>', 'Crossing the water at 4,0 needs the flippers, and this floor has none.'],
  [
    'f).@~>',
    'Crossing the water at 4,0 needs the flippers, and that cannot be reached. The ledge at 1,0 cannot be crossed going west.',
  ],
  ['.@G.O>', 'The pit or warp at 4,0 cannot be crossed. The door at 2,0 needs three gems, and this floor has none.'],
  ['@ggg.G.#>', 'No way leads from the start to the stairs at 8,0, even with every door open.'],
  [
    '.@G.MO#>',
    'No way leads from the start to the stairs at 7,0, even with every door open. The door at 2,0 needs three gems, and this floor has none.',
  ],
  ['@~~f>', 'Crossing the water at 1,0 needs the flippers, and that cannot be reached.'],
  ['@.B*>', 'The barrier at 2,0 is open only with the crystal switch set to blue, and that switch cannot be reached.'],
  [
    '@*B.R>',
    'The barrier at 4,0 is open only with the crystal switch set to red, and the player cannot get there while that holds.',
  ],
  [
    '@.E.>',
    'The door at 2,0 needs the idol or (the gem and the flippers), and this floor has no idol and no gem and no flippers.',
  ],
  [
    '@g.E.f>',
    'The door at 3,0 needs the idol or (the gem and the flippers), and this floor has no idol and the flippers cannot be reached.',
  ],
  [
    '@ggc.G>',
    'The door at 5,0 needs three gems, and only two can be had. Using the chest at 3,0 needs the flippers, and this floor has none.',
  ],
])('%s is blocked', (row, words) => expect(told(row)).toBe(words));

test.each([
  [
    'i@.I>',
    'Take the idol at 0,0. Then the barrier at 3,0 is open only with no idol, and the player cannot be rid of the idol.',
  ],
  [
    'f@).~>',
    'Go east over the ledge to 2,0. Then crossing the water at 4,0 needs the flippers, and that cannot be reached.',
  ],
  [
    'b@R>',
    'Set the crystal switch at 0,0 to blue. Then the barrier at 2,0 is open only with the crystal switch set to red, and that switch cannot be set so.',
  ],
  ['.Kk@ggKg.G>', 'Spend the first small key on the door at 1,0, and the door at 6,0 stays shut.'],
  ['kf@).K~>', 'Go east over the ledge to 3,0, and the small key at 0,0 cannot be reached.'],
  ['.#O@>', 'Step on the pit or warp at 2,0 to 0,0, and the stairs are out of reach.'],
])('%s can be lost', (row, words) => expect(told(row)).toBe(words));

test('a pit that boots would cross says so, and a long ledge is told once', () => {
  const links = [{ from: { x: 2, y: 0 }, to: { x: 0, y: 0 }, forced: true, while: { not: { has: 'flippers' } } }];
  expect(told('.@.f>', { links })).toBe(
    'The way over the pit or warp at 2,0 needs the flippers, and that cannot be reached.',
  );
  const blockedSteps = [0, 1, 2].map((y) => ({ x: 0, y, heading: 'e' }));
  expect(told('@.>', { tiles: ['...', '...', '...'], terrain: undefined, terrainTypes: undefined, blockedSteps })).toBe(
    'The ledge at 0,0 cannot be crossed going east.',
  );
});

test('what has the stairs beyond it comes first', () => {
  expect(told('.M@G>')).toMatch(/^The door at 3,0 .* The door at 1,0 /);
  expect(told('.M@~>')).toMatch(/^Crossing the water at 3,0 .* The door at 1,0 /);
});

test('a goal is told like any other condition', () => {
  const goal = { has: 'gem', count: 2 };
  expect(told('g#@g>', { goal })).toBe('The way down at 4,0 needs two gems, and only one can be reached.');
  expect(told('g@)g>', { goal })).toBe(
    'Go east over the ledge to 2,0. Then the way down at 4,0 needs two gems, and only one can be reached.',
  );
});

test('a link that lands in water is shut by the water', () => {
  const links = [{ from: { x: 1, y: 0 }, to: { x: 3, y: 0 } }];
  expect(told('@.#~>', { links })).toBe('Crossing the water at 3,0 needs the flippers, and this floor has none.');
});

test('a link whose condition is met is shut by the lock that it lands on', () => {
  const links = [{ from: { x: 2, y: 0 }, to: { x: 4, y: 0 }, while: { has: 'flippers' } }];
  expect(told('@f.#K>', { links })).toBe('The door at 4,0 needs one small key. This floor has no small key.');
});

test('where only the order is to blame, that is said', () => {
  const blockedSteps = [
    { x: 1, y: 0, heading: 'e' },
    { x: 3, y: 0, heading: 'w' },
  ];
  expect(told('.g@g.>', { blockedSteps, goal: { has: 'gem', count: 2 } })).toBe(
    'The way down at 5,0 needs two gems, and no one order of play gets that many gems.',
  );
});
