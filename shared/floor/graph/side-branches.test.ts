import { expect, test, vi } from 'vitest';
import { knottedFloor, tangledFloor } from '../testing/random-floors';
import { SideBranches } from './side-branches';
import { surveyFloor } from './survey';

function walksOn(plan) {
  const { graph, start, stairs, pickups } = surveyFloor(plan);
  const places = [start, stairs, ...pickups];
  const tolls = (port) => (port % 5 === 0 ? 3 : 0);
  return places.flatMap((from) => places.map((to) => graph.findLeg(from, [to], tolls)));
}

test('leaving out side branches changes no walk', () => {
  const plans = Array.from({ length: 150 }, (_, seed) => [tangledFloor(seed), knottedFloor(seed)]).flat();
  const asked = vi.spyOn(SideBranches.prototype, 'isOffTheWay');
  const pruned = plans.map(walksOn);
  expect(asked).toHaveReturnedWith(true);
  asked.mockReturnValue(false);
  expect(pruned).toEqual(plans.map(walksOn));
  asked.mockRestore();
});
