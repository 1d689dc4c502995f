import { expect, test } from 'vitest';
import { projectOf } from '../project/testing/projects';
import { planBundle } from './plan';

const project = projectOf({
  'levels.yaml': `keys: {h: {carried: true}}
level_overrides:
  1: {generator: {command: [game]}, progression: {gates: [{key: h}]}}
  2: {map: {rows: ['@.H.>']}}
  3: {map: {rows: ['@.>']}}
`,
});
const plan =
  (levels, force = false) =>
  () =>
    planBundle(project, { templatePath: 'levels.yaml', seeds: { from: 1, to: 1 }, levels, force });

test("a level that needs the key of a program's gate is exported only with that gate's level", () => {
  expect(plan([2])).toThrow(/Level 2 counts on h from a gate of level 1.*Export it too/);
  for (const allowed of [plan([1, 2]), plan([3]), plan([2], true)]) expect(allowed).not.toThrow();
});

test('until then, that level alone says what its verdict assumes', () => {
  expect(project.diagnostics.filter(({ code }) => code === 'gate-on-trust')).toMatchObject([
    { line: 4, message: expect.stringContaining('assumes h from a gate of level 1') },
  ]);
});
