import { expect, it } from 'vitest';
import { pickupsAmong } from '../conditions-of';
import { readMap } from '../../maps/read-map';
import { drawMap } from '../../maps/world/draw-map';
import { proveFloor } from '../prove-floor';
import { knottedFloor, planOf, SMALL, tangledFloor } from '../testing/random-floors';
import { rulesPlan } from '../testing/rules-floor';
import { arrange } from './arrange';
import { restingArrows } from './arrows';
import { lockGraphOf } from './lock-graph';

const PUZZLES = [{ id: 'gate', prerequisiteId: 'safe', maxAttempts: -1 }] as never;
const graphOf = (plan, puzzles = PUZZLES) => lockGraphOf({ ...plan, proof: proveFloor(plan, puzzles).proof }, puzzles);

const DOORS = { S: SMALL, L: { leverId: 'l' }, ')': { oneWay: 'e' }, '(': { shortcut: 'w' }, '+': {} };

/** Small letters are keys and capitals their locks, but `s` is used up and `l` is a lever. */
function drawn(rows, more = {}) {
  const marks = rows.flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, x, y })));
  const all = (pattern) => marks.filter(({ glyph }) => pattern.test(glyph));
  return planOf({
    tiles: rows.map((row) => row.replace(/[^#]/g, '.')),
    doors: all(/[A-Z()+]/).map(({ glyph, ...at }) => ({ ...at, ...(DOORS[glyph] ?? { keyTag: glyph.toLowerCase() }) })),
    entities: all(/[a-z]/).map(({ glyph, ...at }) => ({
      ...at,
      kind: glyph === 'l' ? 'lever' : 'key',
      type: glyph === 's' ? 'small' : glyph,
    })),
    start: all(/@/)[0],
    stairsDown: all(/>/)[0],
    ...more,
  });
}

/** Each node as a line, such as "optional: B under A, opened by b". */
function told(rows, more?) {
  const nodes = graphOf(drawn(rows, more));
  const name = (id) =>
    nodes[id].kind === 'door' || nodes[id].kind === 'pickup'
      ? rows[nodes[id].tiles[0].y][nodes[id].tiles[0].x]
      : nodes[id].kind;
  return nodes
    .slice(1)
    .map(({ id, part, count, parent, openers, joins, losingSteps, blocks }) =>
      [
        `${part}: ${name(id)}${count > 1 ? `×${count}` : ''} under ${parent === undefined ? 'nothing' : name(parent)}`,
        openers.length > 0 && `opened by ${openers.map(name).join(' ')}`,
        joins !== undefined && `joins ${name(joins)}`,
        losingSteps.length > 0 && `loses at ${losingSteps.join(' ')}`,
        blocks && 'blocks',
      ]
        .filter(Boolean)
        .join(', '),
    );
}

it('hangs each thing from its door, merges free ground, and sets the optional parts apart', () => {
  expect(told(['cB@+aAl.L>', '##.####b##', '##.(....##'])).toEqual([
    'main: a under start',
    'main: A under start, opened by a',
    'main: l under A',
    'main: L under A, opened by l',
    'main: stairs under L',
    'optional: b under A',
    'optional: ( under A, joins start',
    'optional: B under start, opened by b',
    'optional: c under B',
  ]);
});

it('counts like keys, and marks a way to lose', () => {
  expect(told(['.S@ssS.S>'])).toEqual([
    'main: s×2 under start, loses at 1',
    'main: S under start, opened by s',
    'main: S under S, opened by s',
    'main: stairs under S',
    'optional: S under start, opened by s, loses at 2',
  ]);
  expect(told(['>@).'])).toEqual(['main: stairs under start', 'optional: ) under start, loses at 1']);
});

it('numbers the locks of a gate in the order of play, unless it has only one', () => {
  const doors = [{ x: 1, y: 0, keyTag: 'a', gate: 1 }, ...[3, 5, 7].map((x) => ({ x, y: 0, ...SMALL, gate: 0 }))];
  const locks = graphOf(drawn(['>AaSsSsSs@'], { doors })).filter(({ kind }) => kind === 'door');
  expect(locks.map(({ tiles, inGate }) => [tiles[0].x, inGate])).toEqual([
    [7, { place: 1, of: 3 }],
    [5, { place: 2, of: 3 }],
    [3, { place: 3, of: 3 }],
    [1, undefined],
  ]);
});

it('shows the carried keys that open something, drops, and what a softlock shuts off', () => {
  const links = [{ from: { x: 2, y: 0 }, to: { x: 4, y: 0 } }];
  expect(told(['@C.#.Aa>#b'], { carriedIn: { c: 1, opens_nothing: 1 }, links })).toEqual([
    'main: carried under start',
    'main: C under start, opened by carried',
    'main: link under C',
    'unreachable: A under link, opened by a, blocks',
    'unreachable: a under A',
    'unreachable: b under nothing',
    'unreachable: stairs under A',
  ]);
});

/** Each node as a line, such as "main: water under barrier, after flippers". */
function toldOfRules(changes?) {
  const nodes = graphOf(rulesPlan(changes));
  const name = (id) => {
    const { kind, entity, door, link, name: terrain } = nodes[id];
    return entity?.type ?? terrain ?? (door?.while ? `${door.while.is} barrier` : link?.forced ? 'pit' : kind);
  };
  return nodes.slice(1).map(({ id, part, parent, after, blocks }) => {
    const waits = after.length > 0 ? `, after ${after.map(name).join(' ')}` : '';
    return `${part}: ${name(id)} under ${name(parent)}${waits}${blocks ? ', blocks' : ''}`;
  });
}

it('has an arrow from a switch to the barrier that starts open, as well as to the one that waits for it', () => {
  const nodes = graphOf(rulesPlan());
  const fromSwitches = restingArrows(nodes).filter(({ from }) => nodes[from].entity?.kind === 'switch');
  expect(fromSwitches.map(({ to, mayShut }) => [nodes[to].door.while.is, mayShut])).toEqual([
    ['red', true],
    ['blue', false],
  ]);
});

it('puts a barrier that must be opened again below the switch that does so', () => {
  const barrier = (x, is) => ({ x, y: 0, while: { switch: 'tide', is } });
  const nodes = graphOf(
    drawn(['@.......>'], {
      doors: [barrier(2, 'on'), barrier(6, 'off')],
      entities: [1, 4].map((x) => ({ kind: 'switch', type: 'tide', x, y: 0 })),
    }),
  );
  const told = restingArrows(nodes).map(({ from, to, mayShut }) => [nodes[from].tiles[0].x, nodes[to].door.x, mayShut]);
  expect(told).toEqual([
    [1, 2, false],
    [4, 6, false],
  ]);
});

it('shows switches, barriers, terrain, pits and the goal, each after what it takes', () => {
  expect(toldOfRules()).toEqual([
    'main: red barrier under start',
    'main: flippers under red barrier',
    'main: crystal under start',
    'main: blue barrier under start, after crystal',
    'main: guard under blue barrier',
    'main: water under blue barrier, after flippers',
    'main: guard under water',
    'main: door under water, after guard guard',
    'main: chest under door, after flippers',
    'main: door under door, after chest',
    'main: gem under door',
    'main: stairs under door, after gem',
    'optional: crystal under blue barrier',
    'optional: pit under door',
    'optional: link under door, after gem',
    'optional: stairs under door, after gem',
  ]);
  expect(toldOfRules({ goal: { has: 'gem', count: 2 } })).toContain(
    'unreachable: stairs under door, after gem, blocks',
  );
  expect(toldOfRules({ terrainRules: { water: { while: { has: 'raft' } } } })).toContain(
    'unreachable: water under blue barrier, blocks',
  );
});

it('keeps forty locks in a few columns, whether in a row or round a hall', () => {
  const keys = Array.from({ length: 40 }, (_, index) => ({ kind: 'key', type: `k${index}` }));
  const row = planOf({
    tiles: ['.'.repeat(82)],
    doors: keys.map(({ type }, index) => ({ x: 2 * index + 2, y: 0, keyTag: type })),
    entities: keys.map((key, index) => ({ ...key, x: 2 * index + 1, y: 0 })),
    start: { x: 0, y: 0 },
    stairsDown: { x: 81, y: 0 },
  });
  const hall = planOf({
    tiles: ['.'.repeat(80), '.#'.repeat(40), '.#'.repeat(40)],
    doors: keys.map(({ type }, index) => ({ x: 2 * index, y: 1, keyTag: type })),
    entities: keys.map((key, index) => ({ ...key, ...(index ? { x: 2 * index - 2, y: 2 } : { x: 1, y: 0 }) })),
    start: { x: 0, y: 0 },
    stairsDown: { x: 78, y: 2 },
  });
  expect([row, hall].map((plan) => arrange(graphOf(plan), 4).columns)).toEqual([2, 2]);
});

it('takes one branch at a time, so that a bushy optional part stays narrow', () => {
  const node = (id) => ({ id, parent: id ? (id - 1) >> 1 : undefined, part: id ? 'optional' : 'main', after: [] });
  expect(arrange(Array.from({ length: 63 }, (_, id) => node(id)) as never, 4).columns).toBeLessThan(8);
});

it('draws any floor whole, top to bottom, with no node on another or on a line', () => {
  for (let seed = 0; seed < 300; seed++) {
    const plan = seed < 120 ? tangledFloor(seed, { inDoorways: true }) : knottedFloor(seed);
    const { proof } = proveFloor(plan, PUZZLES);
    const nodes = graphOf(plan);
    const { cells, optionalFrom = Infinity } = arrange(nodes, 4);
    const count = nodes.reduce((sum, node) => sum + (node.kind === 'pickup' ? node.count : 0), 0);
    const faults = nodes.filter(({ id, parent, after, part }) => {
      const { column, row } = cells[id]!;
      const above = cells[parent ?? id]!;
      return (
        [...after, parent ?? -1].some((other) => cells[other]?.row >= row) ||
        column >= optionalFrom !== (part === 'optional') ||
        cells.some((cell, other) => other !== id && cell.column === column && cell.row === row) ||
        cells.some((cell) => cell.column === above.column && cell.row > above.row && cell.row < row)
      );
    });
    expect({
      seed,
      faults,
      count,
      stairs: nodes.filter(({ kind }) => kind === 'stairs').map(({ part }) => part),
      losing: nodes.flatMap(({ losingSteps }) => losingSteps).length,
    }).toEqual({
      seed,
      faults: [],
      count: pickupsAmong(plan.entities, plan).length,
      stairs: [
        proof.verdict === 'softlocked' ? 'unreachable' : 'main',
        ...(plan.otherStairs ?? []).map(() => expect.not.stringMatching('main')),
      ],
      losing: proof.stranding?.length ?? 0,
    });
  }
});

it('folds the warps of a world that lead there and back, but not one that strands the player', () => {
  const warp = (area: string, x: number) => ({ link: { area, to: [x, 0] }, forced: true });
  const settings = {
    areas: {
      town: { rows: ['1.@.+.2.3'] },
      cave: { rows: ['4...a'] },
      well: { rows: ['...'] },
      keep: { rows: ['5..A>'] },
    },
    legend: {
      1: warp('cave', 1),
      2: { link: { area: 'well', to: [1, 0] } },
      3: warp('keep', 1),
      4: warp('town', 1),
      5: warp('town', 7),
    },
  };
  const { map } = readMap(() => drawMap('levels.yaml', settings, () => undefined), settings);
  const nodes = graphOf(map!.plan);
  expect(nodes.map(({ id, kind, parent, openers }) => [id, kind, parent, openers])).toEqual([
    [0, 'start', undefined, []],
    [1, 'pickup', 0, []],
    [2, 'door', 0, [1]],
    [3, 'stairs', 2, []],
    [4, 'link', 0, []],
  ]);
});
