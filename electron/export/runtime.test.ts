import code from 'virtual:runtime-code';
import { expect, onTestFinished, test } from 'vitest';
import { BundleReader } from '../../shared/bundle/bundle-reader';
import { hash, MemoryBundle, planOf, puzzleFile, SAMPLE, smallTemplate } from '../../shared/bundle/testing/bundles';
import { runtimeScript } from '../../shared/bundle/runtime-script';
import { literalOf } from '../../shared/bundle/script-literal';
import { verifyArchive } from '../../shared/bundle/verify';
import { carryKeys, keysHeld, loadProject, startPlay, startPuzzles, step } from '../../shared/index';
import { startInQuickJs } from './testing/quickjs';

const bundleOf = (files, request = {}) => MemoryBundle.of(files, { runtime: true, formats: [], ...request }, code);
const scriptOf = (bundle: MemoryBundle) => Buffer.from(bundle.read('runtime.js')!).toString();

async function start(script: string) {
  const game = await startInQuickJs(script);
  onTestFinished(game.close);
  const ask = (name, ...values) => JSON.parse(game.call(name, ...values.map((value) => JSON.stringify(value))));
  return { ...game, ask };
}

const sample = bundleOf(SAMPLE);
const reader = new BundleReader(sample);

test('it plays a floor as the library does, and takes its last answer as the state', async () => {
  const { ask, call } = await start(scriptOf(sample));
  const floor = reader.floor(1, 1);
  const text = call('floor', '{"level": 1, "seed": 1}');
  let [answer, state] = [call('startPlay', text), startPlay(floor)];
  const reasons = new Set();
  for (const direction of ['n', 'e', 's', 'w', 'ne'].flatMap((one) => Array(8).fill(one))) {
    const result = step(floor, state, { action: 'move', direction });
    answer = call('step', text, answer, JSON.stringify({ action: 'move', direction }));
    expect(JSON.parse(answer)).toEqual(result);
    reasons.add(result.refusal?.reason);
    state = result.state;
  }
  expect([...reasons]).toEqual(expect.arrayContaining([undefined, 'wall', 'no-diagonals']));

  const { x, y, type } = floor.entities.find(({ kind }) => kind === 'key')!;
  const taken = ask('step', floor, { ...state, position: { x, y } }, { action: 'use', entityId: null });
  expect(ask('held', floor, taken).keys).toEqual(Object.fromEntries(keysHeld(floor, taken.state)));
  expect(ask('held', floor, taken).keys[type]).toBeGreaterThan(0);
});

test('it carries keys to the next floor as the library does', async () => {
  const level = 'door_rules: {spawn_ratio: 1, locked: {chance: 1, key_tag: gold}}';
  const bundle = bundleOf({ 'levels.yaml': `keys: {gold: {carried: true}}\n${smallTemplate(level, level)}` });
  const { ask } = await start(scriptOf(bundle));
  const library = new BundleReader(bundle);
  const [from, next] = [library.floor(1, 1), library.floor(2, 1)];
  const state = { ...startPlay(from), usedEntities: [from.entities.find(({ kind }) => kind === 'key')!.id] };
  const arrived = ask('carryKeys', from, state, next);
  expect(arrived.carriedIn).toEqual({ gold: 1 });
  expect(arrived).toEqual(carryKeys(library, from, state, next));
});

test('puzzles go on from their saved text as one session does', async () => {
  const conduit = { id: 'pipes', conduitData: { size: 4 } };
  const riddle = { id: 'door', type: 'Riddle', riddleData: { question: 'Who?', acceptedAnswers: ['Zoë'] } };
  const files = { 'levels.yaml': smallTemplate('puzzles: [pipes]'), 'puzzles.json': puzzleFile(conduit, riddle) };
  const bundle = bundleOf(files);
  const { ask } = await start(scriptOf(bundle));
  const library = new BundleReader(bundle);
  expect(ask('puzzles')).toEqual({ puzzles: library.puzzles() });
  expect(ask('puzzleBoard', { puzzle: 'pipes', seed: 1 })).toEqual(library.puzzleBoard('pipes', 1));
  expect(ask('puzzleBoard', { puzzle: 'pipes' }).error).toMatch(/Give the floor's seed/);

  const session = startPuzzles(library.puzzles(), { seed: 1 });
  let reply = { saved: '' };
  for (const command of ['solve pipes', 'rotate 2 2', 'rotate 2 3', 'solve door', 'answer no', 'answer ZOË']) {
    reply = ask('playPuzzles', { seed: 1, saved: reply.saved, command });
    expect(reply).toEqual({ ...session.run(command), resets: [], states: session.states(), saved: session.save() });
  }
  expect(reply).toMatchObject({ solved: { id: 'door' } });
  expect(ask('playPuzzles', { command: 'solve door', atHand: ['pipes'] }).states.door).toBe('Unsolved');
});

test('bad input gives an error as JSON', async () => {
  const { ask, call } = await start(scriptOf(sample));
  const floor = reader.floor(1, 1);
  const answers = [
    JSON.parse(call('floor')),
    JSON.parse(call('floor', 'level 1')),
    ask('floor', [1, 2]),
    ask('floor', { level: 1 }),
    ask('floor', { level: 1, seed: 2 ** 60 }),
    ask('floor', { level: 99, seed: 1 }),
    ask('board', { id: 'a', sise: 5 }),
    ask('board', { id: 'a', size: 2 }),
    ask('startPlay', { error: 'No floor.' }),
    ask('step', floor, {}, { action: 'descend' }),
    ask('step', floor, startPlay(floor), { action: 'move', direction: 'up' }),
    ask('playPuzzles', { saved: 'x' }),
  ];
  expect(answers).toEqual(
    [
      'The request must be given, as JSON text.',
      'The request is not JSON',
      'It must be a JSON object.',
      'seed is missing.',
      'seed must be text, or a whole number',
      'Level 99 was not exported. The script has 1, 2,',
      'It has "sise", but may have only id, size,',
      'A board cannot be of size 2.',
      'It is an error: No floor.',
      'The state cannot be read. position is missing.',
      'direction must be n,',
      'The saved puzzles are not text',
    ].map((words) => ({ error: expect.stringContaining(words) })),
  );
});

const WALLED_OFF = "map: {rows: ['@.#>']}";

/** Without the floors of a bundle, which the export would refuse. */
const scriptAlone = (text: string, request = {}) =>
  runtimeScript(planOf({ 'levels.yaml': text }, { runtime: true, ...request }), reader.manifest, code);

test('a floor that an export would refuse is given only by force', async () => {
  const text = `${smallTemplate("require: 'rooms == 99', max_attempts: 2")}  2: {${WALLED_OFF}}\n`;
  const { ask } = await start(scriptAlone(text));
  expect(ask('floor', { level: 1, seed: 5 })).toEqual({
    error: expect.stringMatching(/^Level 1 is unmet on seed "5"\. require: In 2 attempts/),
    refused: 'unmet',
  });
  expect(ask('floor', { level: 2, seed: 5 }).refused).toBe('softlocked');
  const floor = loadProject({ 'levels.yaml': text }).generateFloor(2, 5);
  expect(ask('floor', { level: 2, seed: 5, force: true })).toEqual(floor);
  expect((await start(scriptAlone(text, { force: true }))).ask('floor', { level: 2, seed: 5 })).toEqual(floor);
});

test('a floor at risk is refused after a strict export alone', async () => {
  const text = "level_overrides: {1: {map: {rows: ['.v@>'], legend: {v: {enter: [w], leave: [w]}}}}}";
  const [plain, strict] = [await start(scriptAlone(text)), await start(scriptAlone(text, { strict: true }))];
  expect(plain.ask('floor', { level: 1, seed: 1 }).proof.verdict).toBe('at-risk');
  expect(strict.ask('floor', { level: 1, seed: 1 }).refused).toBe('at-risk');
});

test('a world with a switch is made and played', async () => {
  const map = {
    areas: { cellar: { rows: ['#....>#'] }, hall: { rows: ['#@SBO##'] } },
    legend: {
      S: { switch: 'crystal' },
      B: { door: { while: 'crystal == on' } },
      O: { link: { area: 'below' }, forced: true },
    },
  };
  const files = { 'levels.yaml': `level_overrides: {1: {map: ${JSON.stringify(map)}}}` };
  const { ask } = await start(scriptOf(bundleOf(files)));
  const floor = ask('floor', { level: 1, seed: 1 });
  expect(floor).toEqual(loadProject(files).generateFloor(1, 1));
  const east = { action: 'move', direction: 'e' };
  const moves = [east, { action: 'use' }, east, east, east, { action: 'descend' }];
  const play = moves.reduce((last, move) => ask('step', floor, last, move), ask('startPlay', floor));
  expect(play.state).toMatchObject({ switches: { crystal: 'on' }, descended: true });
});

test("a level of the game's own program is named at the export and in the game, and its command stays out", async () => {
  const text = smallTemplate('name: Caves, generator: {command: [secret-tool]}', '');
  const why = /^Level 1 \(Caves\) is made by the game's own program/;
  expect(planOf({ 'levels.yaml': text }, { runtime: true }).warnings).toContainEqual(expect.stringMatching(why));
  const script = scriptAlone(text);
  expect(script).not.toContain('secret-tool');
  const { ask } = await start(script);
  expect(ask('about').levels).toEqual([{ level: 1, name: 'Caves', program: true }, { level: 2 }]);
  expect(ask('floor', { level: 1, seed: 1 }).error).toMatch(why);
  expect(ask('floor', { level: 2, seed: 1 }).proof.verdict).toBe('completable');
});

test("a user's text stays text", async () => {
  const name = '"\'`${globalThis.ran=1}\\ */ </script> $& é 🗝';
  const spawns = `guaranteed_spawns: {items: [{type: ${JSON.stringify(name)}, count: 1}, {type: __proto__, count: 1}]}`;
  const files = { 'levels.yaml': smallTemplate(`name: ${JSON.stringify(name)}, ${spawns}`) };
  const script = scriptOf(bundleOf(files));
  expect(script).not.toContain('</script');
  const { ask, call, evaluate } = await start(script);
  expect(ask('about').levels).toEqual([{ level: 1, name }]);
  const floor = call('floor', JSON.stringify({ level: 1, seed: name }));
  expect(floor).toBe(JSON.stringify(loadProject(files).generateFloor(1, name)));
  expect(evaluate('typeof ran')).toBe('undefined');

  const odd = '{"__proto__":{"a":"\\ud800\u2028\\n"}}';
  expect(evaluate(`JSON.stringify(${literalOf(JSON.parse(odd))})`)).toBe(odd);
  expect(literalOf([undefined, -0, Infinity, new Map([[1, new Set([null])]])])).toBe(
    '[undefined,-0,Infinity,new Map([[1,new Set([null])]])]',
  );
  expect(() => literalOf({ at: new Date(0) })).toThrow('not plain data');
});

test('verify finds a script that is changed, missing, unasked for or from another bundle', () => {
  const files = { 'levels.yaml': smallTemplate('', '') };
  const problemsAfter = (change: (bundle: MemoryBundle) => unknown) => {
    const bundle = bundleOf(files);
    change(bundle);
    return verifyArchive(bundle, hash).problems.join();
  };
  const other = bundleOf(files, { levels: [1] }).read('runtime.js')!;
  expect(problemsAfter(() => {})).toBe('');
  expect(problemsAfter((bundle) => bundle.files.set('runtime.js', other))).toMatch(/^runtime\.js.*hash/);
  expect(problemsAfter((bundle) => bundle.files.delete('runtime.js'))).toMatch(/^runtime\.js.*missing/);
  expect(problemsAfter((bundle) => bundle.forge('manifest.json', ({ settings }) => delete settings.runtime))).toMatch(
    /^runtime\.js is not asked for/,
  );
  const swap = (bundle: MemoryBundle) => {
    bundle.files.set('runtime.js', other);
    bundle.forge(
      'manifest.json',
      ({ files: all }) => (all.find(({ path }) => path === 'runtime.js').sha256 = hash(other)),
    );
  };
  expect(problemsAfter(swap)).toMatch(/^runtime\.js is not the script of the manifest's levels/);
  expect(MemoryBundle.of(files).paths).not.toContain('runtime.js');
});
