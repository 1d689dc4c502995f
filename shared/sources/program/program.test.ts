import { expect, test } from 'vitest';
import { TallySheet } from '../../dungeon/tallies';
import { loadProject } from '../../library/load-project';
import { analyseProject } from '../../project/analyse-project';
import { floorSpecFor } from '../../project/floor-spec';
import { withOwnSetting } from '../../templates/own-door-rules';
import { floorFor } from '../source';
import { orderFor } from './order';

const projectOf = (text) => analyseProject([{ path: 'game/levels.yaml', text, encoding: 'utf-8' }]);
const specOf = (text, level = 1) => floorSpecFor(projectOf(text), 'game/levels.yaml', level);
const template = (level = '{}', more = '') => `generator: {command: [game]${more}}\nlevel_overrides:\n  1: ${level}\n`;
const floorOf = (text, answer) => floorFor(specOf(text), '7', { askProgram: async () => [JSON.stringify(answer)] });
const HALL = {
  tiles: ['#########', '#...#...#', '#.......#', '#...#...#', '#########'],
  start: { x: 1, y: 1 },
  stairsDown: { x: 7, y: 1 },
};

test('the generator beside the levels serves those with no map or generator of their own', () => {
  const text = `${template()}  2: {generator: {command: [other], timeout: 3}}\n  3: {map: {rows: ["@>"]}}\n`;
  const programs = [1, 2, 3, 4].map((level) => specOf(text, level).program);
  expect(programs.map((program) => program && [program.folder, ...program.command, program.timeout])).toEqual([
    ['game/', 'game', 20],
    ['game/', 'other', 3],
    undefined,
    ['game/', 'game', 20],
  ]);
});

test.each(['generator: game.py', 'generator: {}', 'generator: {command: []}', 'generator: {command: [a, 3]}'])(
  'no level falls back on the built-in generator after %s',
  (line) => {
    for (const level of [1, 2]) expect(() => specOf(`${line}\nlevel_overrides:\n  1: {}\n`, level)).toThrow(/errors/);
  },
);

test('a program is told the level as written, with aliases resolved and its own keys kept', () => {
  const spec = specOf(`${template('{door_rules: &doors {spawn_ratio: 0.5}}')}  2: {door_rules: *doors, caves: 4}\n`, 2);
  expect(orderFor(spec, spec.program, []).settings).toEqual({ door_rules: { spawn_ratio: 0.5 }, caves: 4 });
});

test.each([
  ['door_rules', 'locked', 'chance'],
  ['special_rooms', 0, 'door_rules', 'spawn_ratio'],
])('a value that is being tried reaches both the settings and the text: %s', (...path) => {
  const spec = specOf(
    template('{door_rules: {spawn_ratio: 0.5, secret: {chance: 0.1}}, special_rooms: [{type: vault}]}'),
  );
  const settings = withOwnSetting(spec.settings, path, 0.25);
  const order = orderFor({ ...spec, settings }, spec.program, []);
  expect(specOf(order.template.text).settings).toEqual(settings);
  expect(path.reduce((outer, key) => outer[key], order.settings)).toBe(0.25);
  expect(order.settings).not.toHaveProperty('parameters');
});

test("a game's floor gets nothing added, and its doors are held against the settings", async () => {
  const level =
    '{door_rules: {spawn_ratio: 1.0, secret: {chance: 0.5}}, guaranteed_spawns: {items: [{type: gem, count: 1}]}}';
  const rooms = [1, 5].map((x) => ({ x, y: 1, width: 3, height: 3 }));
  const connections = [0, 1].map(() => ({ from: 0, to: 1, path: [] }));
  const floor = await floorOf(template(level), { ...HALL, rooms, connections, doors: [{ x: 4, y: 2, keyTag: 'red' }] });
  expect(floor.data()).toMatchObject({ level: 1, seed: '7', entities: [], proof: { verdict: 'softlocked' } });
  const sheet = new TallySheet(specOf(template(level)));
  sheet.add(floor.outcomes());
  const seen = Object.fromEntries(sheet.tallies.map(({ label, hits, trials }) => [label, `${hits}/${trials}`]));
  expect(seen).toMatchObject({ doors: '1/2', locked: '1/1', secret: '0/1' });
  expect(floor.insight().tallies).toEqual(sheet.tallies);
});

test.each([
  [
    'marked in rows',
    ', legend: {D: doorway}',
    { rows: ['#########', '#@..#..>#', '#...D...#', '#...#...#', '#########'] },
  ],
  ['found on a whole floor', ', doorways: auto', HALL],
])('door rules roll on doorways %s', async (_, options, answer) => {
  const level = '{door_rules: {spawn_ratio: 1.0, locked: {chance: 1.0}}}';
  const { doors, proof, diagonal } = (await floorOf(template(level, `${options}, diagonal: true`), answer)).data();
  expect([doors, proof.verdict, diagonal]).toMatchObject([[{ x: 4, y: 2, locked: true }], 'completable', true]);
});

test.each([
  [{ error: 'no room' }, /\(game\) gave no floor for level 1, seed "7": no room/],
  [{ rows: ['@%>'] }, /Row 1, column 2: .*%/],
  [{ rows: [1] }, /rows/],
  [{ level: 'info' }, /tiles, rows or error/],
  [{ ...HALL, start: { x: 0, y: 0 } }, /start at 0,0 is in a wall/],
])('the answer %j is explained', async (answer, message) => {
  await expect(floorOf(template(), answer)).rejects.toThrow(message);
});

test('the library says that it runs no program, and what to do', () => {
  expect(() => loadProject({ 'levels.yaml': template() }).generateFloor(1, 1)).toThrow(/runs none.*proveFloor/);
});

test('require asks the program for further attempts, until one serves', async () => {
  const asked = [];
  const askProgram = async ({ seeds }) =>
    seeds.map((seed) => JSON.stringify({ rows: [asked.push(seed) < 3 ? '@A>' : '@.>'] }));
  const floor = await floorFor(specOf(template('{require: not softlocked}')), '7', { askProgram });
  expect(floor.data()).toMatchObject({ seed: '7', attempt: 2, proof: { verdict: 'completable' } });
  expect([asked[0], new Set(asked).size]).toEqual(['7', 3]);
});

test("the template's key rules hold for a program's locks", async () => {
  const floor = await floorOf(`keys: {a: {consumed: true}}\n${template()}`, { rows: ['@aA.A>'] });
  expect([floor.verdict, floor.data().proof.verdict]).toEqual(['softlocked', 'softlocked']);
});

test.each([
  ['{gates: [{key: a}]}', '@aA>', undefined],
  ['{gates: [{key: a}, {key: b}]}', '@aA>', /^The generator made 0 doors for b, and the gates need 1.*doorways/],
  ['{shortcuts: 1}', '@>', /^The generator made 0 shortcuts/],
])('without doorways, the progression %s must be on the floor %s', async (progression, row, why) => {
  const { unmet } = await floorOf(template(`{progression: ${progression}}`), { rows: [row] });
  expect(unmet?.why).toEqual(why && expect.stringMatching(why));
});

test('a gate that can be walked around leaves the floor unmet', async () => {
  const level = '{progression: {gates: [{key: a}]}, max_attempts: 3}';
  const floor = await floorOf(template(level), { rows: ['@a.A.>', '.####.', '......'] });
  expect([floor.unmet.why, floor.metrics().unmet]).toEqual([expect.stringMatching(/without opening a door for a/), 1]);
});

test('a program may not use up a key that later levels count on', async () => {
  const text = `keys: {a: {carried: true}}\n${template('{progression: {gates: [{key: a}]}}')}`;
  const answer = { ...HALL, doors: [{ x: 4, y: 2, keyTag: 'a', consumesKey: true }] };
  await expect(floorOf(text, answer)).rejects.toThrow(/uses up "a"/);
});

test("a game's own settings are not called unknown, unless they look like slips", () => {
  const level = '{caves: 4, parameters: {erosion: 2}, door_rule: {}}';
  const text = `${template(level, ', shell: sh')}  2: {map: {rows: ["@>"]}, moss: 1}\n`;
  const unknown = projectOf(text).diagnostics.map(({ span }) => text.slice(span.start, span.end));
  expect(unknown).toEqual(['shell', 'door_rule', 'moss']);
});
