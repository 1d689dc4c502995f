// The proof against a search that plays every order, tile by tile.
import { describe, expect, test } from 'vitest';
import { GATE, SAFE, SPHINX } from '../puzzles/testing/definitions';
import { leadsToStairs } from './proof/check-walkthrough';
import { WinCheck } from './proof/win-check';
import { judgePlan, proofDataOf, proveFloor, provePlan } from './prove-floor';
import { directionsOn } from './rules/directions';
import { startPlay } from './rules/play-state';
import { step } from './rules/step';
import { Budget } from './search/budget';
import { ALL_PRUNINGS } from './search/search';
import { EveryOrder } from './testing/every-order';
import { knottedFloor, planOf, SMALL, tangledFloor } from './testing/random-floors';
import { cursedHoard, warren } from './testing/warrens';

const PUZZLES = [GATE, SAFE, SPHINX];
const RUNS = Number(process.env.PROPERTY_RUNS ?? 120);
const FIRST = Number(process.env.PROPERTY_SEED ?? 0);
const SMALL_WARREN = { side: 3, locks: 4, pitch: 2 };

/** Each room is a tile, so that a room out of reach is one that the player never stands on. */
function withRooms(floor) {
  const isRoom = (x, y) => floor.tiles[y][x] === '.' && !floor.links?.some(({ from }) => from.x === x && from.y === y);
  const tiles = floor.tiles.flatMap((row, y) => [...row].flatMap((_, x) => (isRoom(x, y) ? { x, y } : [])));
  const orders = new EveryOrder(floor);
  const rooms = tiles
    .filter(({ x, y }) => !orders.doorAt(x, y))
    .map((tile, id) => ({ id, ...tile, width: 1, height: 1 }));
  return { ...floor, rooms };
}

const FAMILIES = {
  tangles: (seed) => tangledFloor(seed, { inDoorways: true }),
  knots: knottedFloor,
  'hubs and dead ends': (seed) => warren(seed, { ...SMALL_WARREN, locks: 5, loops: seed % 3, shortcuts: seed % 2 }),
  drops: (seed) =>
    warren(seed, { ...SMALL_WARREN, loops: 1, shortcuts: seed % 2, drops: 2, otherKeys: seed % 2 === 0 }),
  switches: (seed) => warren(seed, { ...SMALL_WARREN, locks: 2, loops: 1, drops: seed % 3, switches: 2 }),
};

function forEachFloor(make, runs, check) {
  for (let seed = FIRST; seed < FIRST + runs; seed++) {
    try {
      check(withRooms(make(seed)));
    } catch (error) {
      throw new Error(`Seed ${seed}: ${(error as Error).message}`, { cause: error });
    }
  }
}

function checkBlockers(floor, orders, states, blockedBy) {
  const entered = new Set(states.map(({ x, y }) => orders.doorAt(x, y)));
  const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (floor.diagonal || !x || !y ? { x, y } : [])));
  const faced = states.flatMap(({ x, y }) => [
    ...around.map((by) => orders.doorAt(x + by.x, y + by.y)),
    ...(floor.links ?? [])
      .filter(({ from, forced }) => Math.max(Math.abs(from.x - x), Math.abs(from.y - y)) <= (forced ? 1 : 0))
      .map(({ to }) => orders.doorAt(to.x, to.y)),
  ]);
  const hasDrops = floor.blockedSteps || floor.links?.some(({ forced }) => forced);
  const idsOf = (doors) => doors.map(({ id }) => id);
  // Among ledges and pits, not every door that is faced is in the way.
  if (hasDrops) expect(idsOf(faced.filter(Boolean))).toEqual(expect.arrayContaining(blockedBy));
  else expect(blockedBy).toEqual(idsOf(floor.doors.filter((door) => faced.includes(door) && !entered.has(door))));
}

function check(floor) {
  const { proof } = proveFloor(floor, PUZZLES);
  const orders = new EveryOrder(floor, PUZZLES);
  const { verdict, states } = orders.explore();
  expect([proof.verdict, judgePlan(floor, PUZZLES)]).toEqual([verdict, verdict]);
  const stoodOn = new Set(states.map(({ x, y }) => `${x},${y}`));
  expect(proof.unreachableRooms).toEqual(
    floor.rooms.filter(({ x, y }) => !stoodOn.has(`${x},${y}`)).map(({ id }) => id),
  );
  if (verdict === 'softlocked') {
    checkBlockers(floor, orders, states, proof.blockedBy);
    return verdict;
  }
  const blind = floor.doors.some(({ secret }) => secret) && new EveryOrder(floor, PUZZLES, false).explore().verdict;
  expect(proof.needsSearch).toBe(blind === 'softlocked');
  expect(orders.wins(orders.follow(proof.steps))).toBe(true);
  expect(leadsToStairs(proof.steps, floor, PUZZLES)).toBe(true);
  expect(proof.stranding !== undefined).toBe(verdict === 'at-risk');
  if (proof.stranding) expect(orders.explore(orders.follow(proof.stranding)).verdict).toBe('softlocked');
  return verdict;
}

describe.each(Object.entries(FAMILIES))('on %s', (_, make) => {
  test('the verdict, walkthrough, way to lose, blocking doors and unreachable rooms are right', { timeout: 0 }, () => {
    const counts = { completable: 0, 'at-risk': 0, softlocked: 0 };
    forEachFloor(make, RUNS, (floor) => counts[check(floor)]++);
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(RUNS / 50);
  });

  test('in the middle of a play, the win check and `step` agree with the search', { timeout: 0 }, () => {
    forEachFloor(make, RUNS / 6, (floor) => {
      const [orders, winCheck] = [new EveryOrder(floor, PUZZLES), new WinCheck(floor, PUZZLES)];
      const { states } = orders.explore();
      for (const state of [0.2, 0.6, 0.99].map((share) => states[Math.floor(share * states.length)]))
        expect(winCheck.canStillWin(orders.progressOf(state))).toBe(orders.explore(state).verdict !== 'softlocked');

      const tilesOf = (positions, from) =>
        new Set(positions.map(({ x, y }) => `${x},${y}`).filter((tile) => tile !== `${from.x},${from.y}`));
      for (const state of states.filter((_, at) => at % Math.ceil(states.length / 100) === 0)) {
        const play = { ...startPlay(floor), ...orders.progressOf(state), foundDoors: floor.doors.map(({ id }) => id) };
        const moves = [
          ...directionsOn(floor).map((direction) => ({ action: 'move', direction })),
          ...(floor.links ?? []).map(({ to }) => ({ action: 'follow-link', to })),
        ];
        const reached = moves.map((move) => step(floor, play, move).state.position);
        expect(tilesOf(reached, state)).toEqual(tilesOf(orders.moves(state), state));
      }
    });
  });
});

/** Too large to play tile by tile. */
const largerWarren = (seed) =>
  warren(seed, {
    side: 4,
    locks: 6,
    loops: 2,
    shortcuts: 1,
    drops: seed % 3,
    switches: seed % 2,
    otherKeys: seed % 5 === 0,
    pitch: 2,
  });

test.each(Object.keys(ALL_PRUNINGS))(
  'turning off the pruning "%s" changes the work and no answer',
  { timeout: 0 },
  (name) => {
    let bitten = 0;
    for (const make of [...Object.values(FAMILIES), largerWarren]) {
      forEachFloor(make, RUNS / 3, (floor) => {
        const [on, off] = [true, false].map((isOn) => {
          const budget = new Budget();
          const proved = provePlan(floor, PUZZLES, { prunings: { ...ALL_PRUNINGS, [name]: isOn }, budget });
          const { verdict, needsSearch, unreachableRooms, blockedBy } = proofDataOf(proved);
          return { answer: { verdict, needsSearch, unreachableRooms, blockedBy }, work: budget.spent };
        });
        expect(off.answer).toEqual(on.answer);
        if (off.work !== on.work) bitten++;
      });
    }
    expect(bitten).toBeGreaterThan(RUNS / 15);
  },
);

/** A hall with locked closets, of which the last holds the stairs. Each of the others may lead on to locks of its own. */
function hall(locks, keys, depth = 1) {
  const closets = `#${'.#'.repeat(locks)}`;
  const y = 2 * depth;
  return planOf({
    tiles: [...Array(y).fill(closets), `#${'.'.repeat(closets.length - 2)}#`],
    doors: Array.from({ length: locks * depth }, (_, k) => ({
      x: 1 + 2 * (k % locks),
      y: 1 + 2 * Math.floor(k / locks),
      ...SMALL,
    })),
    entities: Array.from({ length: keys }, (_, k) => ({ kind: 'key', type: 'small', x: 1 + (k % locks), y })),
    start: { x: 1, y },
    stairsDown: { x: 2 * locks - 1, y: 0 },
  });
}

test('many like doors are settled at once', () => {
  expect(proveFloor(hall(60, 60), []).proof).toMatchObject({ verdict: 'completable', steps: { length: 3 } });
  expect(proveFloor(hall(60, 59), []).proof).toMatchObject({ verdict: 'at-risk', stranding: { length: 118 } });
});

test('a hub whose closets only give their keys back is decided', () => {
  const floor = hall(24, 1, 3);
  for (let x = 1; x < 47; x += 2) {
    for (const y of [2, 4]) floor.entities.push({ id: floor.entities.length, kind: 'key', type: 'small', x, y });
  }
  expect(proveFloor(floor, []).proof.verdict).toBe('softlocked');
});

test('a floor with too many orders is undecided, has no walkthrough, and is not guessed at', () => {
  expect(proveFloor(cursedHoard(24), [])).toMatchObject({
    proof: { verdict: 'undecided', steps: [] },
    metrics: { undecided: 1 },
  });
});

test('counts the locks that can be walked around, and those that repeat an earlier one', () => {
  const floor = planOf({
    tiles: ['............', '#.#####.#.#.', '#.#####...#.'],
    doors: [3, 5, 8].map((x) => ({ x, y: 0, keyTag: 'a' })),
    entities: [{ kind: 'key', type: 'a', x: 1, y: 2 }],
    start: { x: 0, y: 0 },
    stairsDown: { x: 11, y: 2 },
  });
  expect(proveFloor(floor, []).metrics).toMatchObject({
    bypassedLocks: 1,
    pointlessLocks: 2,
    keyDistance: 0,
    floorShare: 58,
    rooms: 3,
    pathLength: 13,
    backtracking: 4,
    keysNeeded: 1,
  });
});

test('a sink may be held together by what the player brought into it', () => {
  const floor = planOf({
    tiles: ['......'],
    terrain: ['   ~  '],
    terrainTypes: { '~': 'water' },
    terrainRules: { water: { while: { has: 'boots' } } },
    blockedSteps: [{ x: 3, y: 0, heading: 'w' }],
    entities: [{ kind: 'equipment', type: 'boots', x: 2, y: 0 }],
    start: { x: 1, y: 0 },
    stairsDown: { x: 0, y: 0 },
  });
  expect(check(withRooms(floor))).toBe('at-risk');
});

test('a lock that was opened before a drop has cost its key', () => {
  expect([15907, 12574].map((seed) => check(withRooms(knottedFloor(seed))))).toEqual(['at-risk', 'at-risk']);
});

test('a lock that might have been opened before a drop can still be wasted after it', () => {
  const sets = { kind: 'switch', type: 'crystal', sets: 'on' };
  const floor = planOf({
    tiles: ['...', '.#.', '...', '.##', '.##'],
    doors: [
      { x: 1, y: 0, ...SMALL, needs: { switch: 'crystal', is: 'on' } },
      ...[0, 2].map((x) => ({ x, y: 1, ...SMALL })),
    ],
    entities: [
      ...[0, 4].map((y) => ({ ...sets, x: 0, y })),
      ...[0, 2, 4].map((y) => ({ kind: 'key', type: 'small', x: 0, y })),
    ],
    start: { x: 0, y: 0 },
    stairsDown: { x: 0, y: 4 },
  });
  expect(check(withRooms(floor))).toBe('at-risk');
});

test('a door with a pit in it is opened by a fall back to where the player stood', () => {
  const floor = planOf({
    tiles: ['.....'],
    doors: [1, 3].map((x) => ({ x, y: 0, ...SMALL })),
    links: [{ from: { x: 1, y: 0 }, to: { x: 2, y: 0 }, forced: true }],
    start: { x: 2, y: 0 },
    stairsDown: { x: 4, y: 0 },
    carriedIn: { small: 1 },
  });
  expect(check(withRooms(floor))).toBe('at-risk');
});
