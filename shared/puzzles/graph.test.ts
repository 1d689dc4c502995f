import { expect, it } from 'vitest';
import { neighbourhood, puzzleGraph } from './graph';
import { analyse, entry, textOf } from './testing/files';

const graphOf = (puzzles, ...beside) => puzzleGraph(analyse(textOf(...puzzles), ...beside).project, 'puzzles.json');

it('links levels, prerequisites and rewards, and marks what a failure for good puts at risk', () => {
  const levels =
    'level_overrides:\n  3:\n    puzzles: [gate, lever]\n    special_rooms: [{type: a, puzzles: [gate]}]\n  7: {puzzles: [lever, gate]}\n';
  const { nodes, edges } = graphOf(
    [
      entry('sphinx', { maxAttempts: 1, canReset: false, rewardId: 'coin' }),
      entry('gate', { prerequisiteId: 'SPHINX', rewardId: 'crown' }),
      entry('lever', { rewardId: 'coin' }),
    ],
    { path: 'levels.yaml', text: levels, encoding: 'utf-8' },
  );
  expect(nodes).toMatchObject([
    { kind: 'level', label: 'Levels 3, 7' },
    { failsForGood: true, strandedBy: undefined, problems: [{ code: 'fails-for-good' }] },
    { failsForGood: false, strandedBy: 'The sphinx', problems: [{ code: 'prerequisite-case' }] },
    { failsForGood: false, strandedBy: undefined, problems: [] },
    { id: 'coin', atRisk: false },
    { id: 'crown', atRisk: true },
  ]);
  expect(edges.map(({ from, to, atRisk }) => `${from} ${atRisk ? '~' : '-'}> ${to}`)).toEqual([
    'level 3 levels.yaml -> puzzle 1',
    'level 3 levels.yaml -> puzzle 2',
    'puzzle 0 ~> reward coin',
    'puzzle 0 ~> puzzle 1',
    'puzzle 1 ~> reward crown',
    'puzzle 2 -> reward coin',
  ]);
});

it('draws puzzles that have errors, and their cycle', () => {
  const { nodes, edges } = graphOf([entry('a', { prerequisiteId: 'b' }), entry('b', { prerequisiteId: 'a' }), 7]);
  expect([nodes.map(({ problems }) => problems.length), edges.length]).toEqual([[1, 1, 1], 2]);
});

it('cuts a large graph down to what is near one node', () => {
  const chain = Array.from({ length: 50 }, (_, k) => entry(`p${k}`, k > 0 ? { prerequisiteId: `p${k - 1}` } : {}));
  const { nodes, edges } = neighbourhood(graphOf(chain), 'puzzle 20', 5);
  expect([nodes.map((node) => node.entry.id), edges.length]).toEqual([['p18', 'p19', 'p20', 'p21', 'p22'], 4]);
});

it('shows the key that a puzzle gives on each level, by a gate or on a map', () => {
  const gate = '{ progression: { gates: [{ key: gold_key, reward_of: dial }] } }';
  const map = '{ map: { rows: ["######", "#@p.>#", "######"], legend: { p: { puzzle: dial, grants: red } } } }';
  const text = `level_overrides:\n  1: ${gate}\n  2: ${map}\n  3: ${gate}\n`;
  const { nodes, edges } = graphOf([entry('dial')], { path: 'levels.yaml', text, encoding: 'utf-8' });
  expect(nodes.filter(({ kind }) => kind === 'key').map(({ label }) => label)).toEqual([
    'gold_key · levels 1, 3',
    'red · level 2',
  ]);
  expect(edges.filter(({ kind }) => kind === 'key').map(({ from }) => from)).toEqual(['puzzle 0', 'puzzle 0']);
});
