import { expect, test } from 'vitest';
import { conditionsOf } from '../conditions-of';
import { EveryOrder } from '../testing/every-order';
import { knottedFloor, tangledFloor } from '../testing/random-floors';
import { warren } from '../testing/warrens';
import { Prospects } from './prospects';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 16);

test.each(
  Object.entries({
    tangles: tangledFloor,
    knots: knottedFloor,
    warrens: (seed) => warren(seed, { side: 3, locks: 3, pitch: 2, loops: 1, drops: seed % 3, switches: seed % 2 }),
  }),
)('on %s, a player is told of just the places and conditions that some order of play comes to', (_, make) => {
  for (let seed = 0; seed < RUNS; seed++) {
    const floor = make(seed);
    const orders = new EveryOrder(floor);
    const all = orders.explore().states;
    for (const from of [orders.start, all[all.length >> 1], all.at(-1)]) {
      const { states } = orders.explore(from);
      const prospects = Prospects.of(floor, orders.progressOf(from));
      const places = [...floor.entities, floor.stairsDown].filter(({ x, y }) => !orders.doorAt(x, y));
      const conditions = conditionsOf(floor);
      expect(
        [places.map((place) => prospects.reaches(place)), conditions.map((one) => prospects.mayMeet(one))],
        `seed ${seed}`,
      ).toEqual([
        places.map(({ x, y }) => states.some((state) => state.x === x && state.y === y)),
        conditions.map((one) => states.some((state) => orders.holds(one, state))),
      ]);
    }
  }
});
