import { expect, it } from 'vitest';
import { PUZZLES } from '../../dungeon/testing/specs';
import { proveFloor } from '../prove-floor';
import { knottedFloor, tangledFloor } from '../testing/random-floors';
import { rulesPlan } from '../testing/rules-floor';
import { describeStranding } from '../text/stranding';
import { strandingCommands, walkthroughCommands } from './replay';
import { Walk } from './walk';

const proved = (plan) => ({ ...plan, proof: proveFloor(plan, PUZZLES).proof });
const walkFrom = (x, y, changes = {}) => new Walk(proved(rulesPlan({ start: { x, y }, ...changes })), []);
const play = (walk, commands) =>
  commands
    .split('; ')
    .map((command) => walk.run(command).message)
    .at(-1);

it.each([
  [5, 2, 'go e', 'The barrier is raised, and needs the crystal switch set to blue.'],
  [8, 2, 'go e', 'Crossing the water needs the flippers.'],
  [11, 4, 'use; go n 2; go e', 'The wooden door is shut, and needs both guards defeated (so far one).'],
  [14, 1, 'use', 'You cannot use the chest yet: that needs the flippers.'],
  [17, 6, 'follow', 'The link needs the gem.'],
  [9, 6, 'go e', 'A fence is in the way.'],
  [15, 7, 'go s; go n', 'The ledge is too high to climb.'],
  [17, 8, 'descend', 'You cannot go down yet: that needs the gem.'],
  [3, 2, 'use', 'You set the crystal switch to blue.\n1 barrier sinks and 1 barrier rises.'],
  [1, 7, 'use; look', expect.stringContaining('You carry: flippers.\nThe crystal switch is set to red.')],
  [8, 1, 'use; look', expect.stringContaining('You have defeated: guard.')],
  [2, 4, 'use', 'There is nothing to use here.'],
])('from %i, %i answers "%s" in words', (x, y, commands, answer) => {
  expect(play(walkFrom(x, y), commands)).toEqual(answer);
});

it('travels round a pit, falls only when sent onto it, and then has lost until that is undone', () => {
  const walk = walkFrom(1, 2);
  play(walk, 'explore; travel 3 2; use; explore; travel 15 3; travel 17 3');
  expect([walk.position, walk.lost, [...walk.world.held.keys()]]).toEqual([
    { x: 17, y: 3 },
    false,
    expect.arrayContaining(['flippers', 'guard', 'hookshot']),
  ]);
  expect(play(walk, 'travel 16 3')).toBe(
    'You fall through, to 5, 7.\nYou can no longer reach the stairs. Undo takes that back.',
  );
  const resumed = Walk.resume(walk.floor, [], JSON.parse(JSON.stringify(walk.save())));
  expect([resumed.world.play, resumed.lost]).toEqual([walk.world.play, true]);
  expect(() => Walk.resume(walkFrom(1, 2, { goal: { has: 'potion' } }).floor, [], walk.save())).toThrow(
    'another floor',
  );
  play(walk, 'undo');
  expect([walk.lost, walk.position]).toEqual([false, { x: 17, y: 3 }]);
});

it('takes the walkthrough up again wherever it was paused', () => {
  const floor = proved(rulesPlan());
  const walk = new Walk(floor, []);
  for (let turn = 0; turn < 200 && !walk.finished; turn++) walk.run(walkthroughCommands(walk, 1).next().value!);
  expect(walk.finished).toBe(true);
});

it('replays with the one of two switches on a tile that can be used', () => {
  const { entities } = rulesPlan();
  const dead = { ...entities[0], id: 99, needs: { has: 'gem' } };
  const walk = walkFrom(1, 2, { entities: [dead, ...entities] });
  for (const command of walkthroughCommands(walk)) walk.run(command);
  expect(walk.finished).toBe(true);
});

it.each([
  ['doors and keys', (seed) => tangledFloor(seed, { inDoorways: true }), 400, 40],
  ['every rule', knottedFloor, 250, 15],
])('replays walkthroughs and ways to lose with %s, and never loses by exploring', (_, planFor, runs, fewest) => {
  const counts = { completable: 0, 'at-risk': 0, softlocked: 0 };
  for (let seed = 0; seed < Number(process.env.PROPERTY_RUNS ?? runs); seed++) {
    const floor = proved(planFor(seed));
    const { verdict, stranding = [] } = floor.proof;
    counts[verdict]++;
    const walk = new Walk(floor, PUZZLES);
    const stride = seed % 2 ? 1 : Infinity;
    for (const command of walkthroughCommands(walk, stride)) walk.run(command);
    expect([seed, walk.finished, walk.lost]).toEqual([seed, verdict !== 'softlocked', false]);

    walk.restart();
    for (const command of strandingCommands(walk, stranding, stride)) walk.run(command);
    expect([seed, walk.lost]).toEqual([seed, verdict === 'at-risk']);
    if (walk.lost && planFor !== knottedFloor)
      expect(describeStranding(floor, stranding)).toMatch(/^(Spend|Go|Follow|Fail|After) .*, and .*\.$/);

    walk.restart();
    walk.run('explore');
    expect([seed, walk.lost, walk.world.hasLost([])]).toEqual([seed, false, false]);
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(fewest);
});
