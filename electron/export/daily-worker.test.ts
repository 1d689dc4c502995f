import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import siteCode from 'virtual:daily-site';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { addDays, pacificDate } from '../../shared/conduit/dates';
import { generateBoard } from '../../shared/conduit/generate';
import { handleDailyRequest } from '../../shared/daily/handler';
import { packBoard } from '../../shared/daily/packed-boards';
import { dailySiteFiles, makeDailyBoards } from '../../shared/daily/site';
import { startDailyRuntime } from './testing/daily-runtime';

const OPTIONS = { size: 5 };
const boards = makeDailyBoards(OPTIONS, '2022-01-01');
const site = Object.fromEntries(
  dailySiteFiles(boards, siteCode).map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]),
);

let runtime, cache, db;
beforeAll(async () => {
  runtime = startDailyRuntime(site['worker.js']);
  [cache, db] = await Promise.all([runtime.getKVNamespace('PUZZLE_CACHE'), runtime.getD1Database('DB')]);
});
afterAll(() => runtime.dispose());

const post = (body) => body && { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) };
const read = async (response) => ({ status: response.status, body: await response.json() });
const send = (path, init, to = runtime) => to.dispatchFetch(`http://localhost/api/conduit/${path}`, init);
const call = async (path, body, to) => read(await send(path, post(body), to));
const player = (puzzleId, timeMs = 10_000) => ({ puzzleId, anonId: randomUUID(), timeMs });

/** The handler alone, over the runtime's own bindings, with a clock that the test sets. */
async function callAt(instant, path, body, bindings = { PUZZLE_CACHE: cache, DB: db }, logged = []) {
  const logger = { log: (_level, _source, message) => logged.push(message) };
  const context = { bindings, now: Date.parse(instant), boards, page: '', logger };
  return read(await handleDailyRequest(new Request(`http://localhost/api/conduit/${path}`, post(body)), context));
}

describe('the board', () => {
  test("is today's, and is cached for a day", async () => {
    const before = pacificDate(Date.now());
    const { body } = await call('puzzle');
    expect([before, pacificDate(Date.now())]).toContain(body.puzzleId);
    expect(body).toEqual(generateBoard(body.puzzleId, OPTIONS));
    const { keys } = await cache.list({ prefix: `conduit:puzzle:${body.puzzleId}` });
    expect(Math.abs(keys[0].expiration - Date.now() / 1000 - 86_400)).toBeLessThan(120);
  });

  test.each([
    ['2024-03-10T07:59:59.999Z', '2024-03-09'],
    ['2024-03-10T08:00:00.000Z', '2024-03-10'],
    ['2024-03-11T07:00:00.000Z', '2024-03-11'],
  ])('at %s is that of %s', async (instant, date) => {
    expect((await callAt(instant, 'puzzle')).body.puzzleId).toBe(date);
    expect((await callAt(instant, `puzzle?puzzleId=${addDays(date, -1)}`)).status).toBe(200);
    expect(await callAt(instant, `puzzle?puzzleId=${addDays(date, 1)}`)).toMatchObject({
      status: 400,
      body: { error: expect.stringMatching(/^puzzleId .*future/) },
    });
  });

  test('is the one that was written with the site, and is generated beyond those', async () => {
    const marked = { ...generateBoard('2024-01-05', OPTIONS), marked: true };
    const [worker] = dailySiteFiles({ options: OPTIONS, packed: { '2024-01-05': packBoard(marked) } }, siteCode);
    const other = startDailyRuntime(new TextDecoder().decode(worker.bytes));
    onTestFinished(() => other.dispose());
    const boardOf = async (date) => (await call(`puzzle?puzzleId=${date}`, undefined, other)).body;
    expect(await boardOf('2024-01-05')).toEqual(marked);
    expect(await boardOf('2024-01-06')).toEqual(generateBoard('2024-01-06', OPTIONS));
  });

  test('comes from the cache on a hit', async () => {
    const marked = { ...generateBoard('2024-01-01', OPTIONS), marked: true };
    await cache.put('conduit:puzzle:2024-01-01', JSON.stringify(marked));
    expect((await call('puzzle?puzzleId=2024-01-01')).body).toEqual(marked);
  });

  test.each([
    ['of another size', JSON.stringify(generateBoard('2024-01-02', { size: 6 }))],
    ['of another tier', JSON.stringify(generateBoard('2024-01-02', { size: 5, difficulty: 'medium' }))],
    ['of another budget', JSON.stringify(generateBoard('2024-01-02', { size: 5, branchBudget: 1 }))],
    ['of another generator', JSON.stringify({ ...generateBoard('2024-01-02', OPTIONS), generatorVersion: 0 })],
    ['of another day', JSON.stringify(generateBoard('2024-01-03', OPTIONS))],
    ['that is damaged', '{"width":'],
  ])('replaces a cached one %s', async (_what, stale) => {
    await cache.put('conduit:puzzle:2024-01-02', stale);
    const { body } = await call('puzzle?puzzleId=2024-01-02');
    expect(body).toEqual(generateBoard('2024-01-02', OPTIONS));
    expect(await cache.get('conduit:puzzle:2024-01-02', 'json')).toEqual(body);
  });

  test('is still served when the cache fails, and a failed database gives a plain 500', async () => {
    const stopped = startDailyRuntime(site['worker.js']);
    const bindings = await stopped.getBindings();
    await stopped.dispose();
    const [noon, logged] = ['2024-01-04T20:00Z', []];
    expect((await callAt(noon, 'puzzle', undefined, bindings, logged)).body.puzzleId).toBe('2024-01-04');
    expect(logged).toEqual([expect.stringContaining('Could not read'), expect.stringContaining('Could not store')]);
    expect(await callAt(noon, 'complete', player('2024-01-04'), bindings)).toEqual({
      status: 500,
      body: { error: 'The service failed. Try again soon.' },
    });
  });
});

describe('scores', () => {
  test('ties share a rank, in the top three too', async () => {
    const day = '2024-02-01';
    expect((await call(`leaderboard?puzzleId=${day}`)).body).toEqual({ top3: [], total: 0 });
    const standings = [];
    for (const timeMs of [9000, 5000.4, 5000, 3_600_000, 3000]) {
      standings.push((await call('complete', { ...player(day, timeMs), hintsUsed: standings.length })).body);
    }
    expect(standings.map(({ success, rank, percentile, total }) => [success, rank, percentile, total])).toEqual([
      [true, 1, 0, 1],
      [true, 1, 50, 2],
      [true, 1, 66, 3],
      [true, 4, 0, 4],
      [true, 1, 80, 5],
    ]);
    expect((await call(`leaderboard?puzzleId=${day}`)).body).toEqual({
      top3: [
        { rank: 1, timeMs: 3000, initials: null, hintsUsed: 4 },
        { rank: 2, timeMs: 5000, initials: null, hintsUsed: 1 },
        { rank: 2, timeMs: 5000, initials: null, hintsUsed: 2 },
      ],
      total: 5,
    });
  });

  test("a player's first time stands, in any letter case and among many at once", async () => {
    const [day, first] = ['2024-02-02', player('2024-02-02', 20_000)];
    await call('complete', first);
    const rival = player(day);
    const replies = await Promise.all([
      ...Array.from({ length: 10 }, (_, n) => call('complete', { ...rival, timeMs: 10_000 + n })),
      call('complete', { ...first, anonId: first.anonId.toUpperCase(), timeMs: 4000 }),
    ]);
    expect(replies.map(({ status }) => status)).toEqual(Array(11).fill(200));
    expect((await call('complete', { ...first, timeMs: 4000 })).body).toMatchObject({
      rank: 2,
      total: 2,
      timeMs: 20_000,
    });
    expect((await call(`leaderboard?puzzleId=${day}`)).body.top3[1].timeMs).toBe(20_000);
  });

  test('initials can be claimed and changed for ten minutes', async () => {
    const score = player('2024-02-03');
    const claim = async (instant, initials) => (await callAt(instant, 'claim-initials', { ...score, initials })).status;
    expect(await claim('2024-02-03T20:00:00.000Z', 'A')).toBe(404);
    await callAt('2024-02-03T20:00:00.000Z', 'complete', score);
    expect(await claim('2024-02-03T20:00:01.000Z', 'A')).toBe(200);
    expect(await claim('2024-02-03T20:10:00.000Z', 'ADA')).toBe(200);
    expect(await claim('2024-02-03T20:10:00.001Z', 'BOB')).toBe(403);
    expect((await call('leaderboard?puzzleId=2024-02-03')).body.top3[0].initials).toBe('ADA');
    const standing = async (instant) => (await callAt(instant, 'complete', score)).body;
    expect(await standing('2024-02-03T20:10:00.000Z')).toMatchObject({ initials: 'ADA', canClaim: true });
    expect(await standing('2024-02-03T20:10:00.001Z')).toMatchObject({ canClaim: false });
  });

  test('among 20,000 players, ranks are exact and a request reads few rows', async () => {
    const day = '2024-02-05';
    await call('complete', player(day, 3000));
    const crowd = `WITH RECURSIVE crowd(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd WHERE n < 20000)
      INSERT INTO conduit_scores (puzzle_id, anon_id, time_ms) SELECT ?, n, 3000 + n * n % 600011 FROM crowd`;
    await db.prepare(crowd).bind(day).run();
    let [read, written] = [0, 0];
    const DB = {
      prepare: (sql) => db.prepare(sql),
      async batch(statements) {
        const outcomes = await db.batch(statements);
        for (const { meta } of outcomes) [read, written] = [read + meta.rows_read, written + meta.rows_written];
        return outcomes;
      },
    };
    const counts = db.prepare(
      'SELECT 1 + sum(time_ms < ?) AS rank, count(*) AS total FROM conduit_scores WHERE puzzle_id = ?',
    );
    for (const timeMs of [3000, 32_767, 32_768, 33_280, 300_123, 3_600_000]) {
      [read, written] = [0, 0];
      const { body } = await callAt(`${day}T20:00Z`, 'complete', player(day, timeMs), { DB });
      await callAt(`${day}T20:00Z`, `leaderboard?puzzleId=${day}`, undefined, { DB });
      expect(body).toMatchObject(await counts.bind(timeMs, day).first());
      expect(read).toBeLessThan(250);
      expect(written).toBeLessThanOrEqual(6);
    }
  });

  test.each(['DELETE FROM conduit_scores', 'UPDATE conduit_scores SET time_ms = 900000'])(
    'ranks follow a correction by hand: %s',
    async (correction) => {
      const day = correction.startsWith('DELETE') ? '2024-02-06' : '2024-02-07';
      const [cheat, honest] = [player(day, 3000), player(day, 70_000)];
      for (const score of [cheat, honest]) await call('complete', score);
      await db.prepare(`${correction} WHERE anon_id = ?`).bind(cheat.anonId).run();
      expect((await call('complete', player(day, 80_000))).body.rank).toBe(2);
      expect((await call('complete', honest)).body.rank).toBe(1);
    },
  );

  test('that release 1.1 stored all count', async () => {
    const upgraded = startDailyRuntime(site['worker.js']);
    onTestFinished(() => upgraded.dispose());
    const stored = readFileSync(new URL('../../e2e/fixtures/release-1.1/scores.sql', import.meta.url), 'utf8');
    await (await upgraded.getD1Database('DB')).prepare(stored).run();
    expect((await call('complete', player('2024-05-01', 61_010), upgraded)).body).toMatchObject({ rank: 4, total: 6 });
    expect((await call('leaderboard?puzzleId=2024-05-01', undefined, upgraded)).body.top3).toEqual([
      { rank: 1, timeMs: 4273, initials: 'ADA', hintsUsed: 1 },
      { rank: 2, timeMs: 61_000, initials: null, hintsUsed: 0 },
      { rank: 2, timeMs: 61_000, initials: null, hintsUsed: 3 },
    ]);
    expect((await call('leaderboard?puzzleId=2024-05-02', undefined, upgraded)).body.total).toBe(1);
  });

  test('schema.sql, run a statement at a time, leads to the tables that the Worker would make', async () => {
    const tables = () => db.prepare("SELECT sql FROM sqlite_master WHERE tbl_name LIKE 'conduit%' ORDER BY name").raw();
    await call('leaderboard?puzzleId=2024-02-04');
    const made = await tables();
    await db.prepare('DROP TABLE conduit_scores; DROP TABLE conduit_tallies').run();
    for (const statement of site['schema.sql'].split(';').slice(0, -1)) await db.prepare(statement).run();
    await call('leaderboard?puzzleId=2024-02-05');
    expect(await tables()).toEqual(made);
  });
});

describe('bad requests', () => {
  test.each([
    ['complete', 'puzzleId', ['2026-99-99', '2023-02-29', '9999-01-01', "' OR 1=1 --", 20240101, undefined]],
    ['complete', 'anonId', ['me', '00000000-0000-1000-8000-000000000000', null]],
    ['complete', 'timeMs', [2999.9, 3_600_001, '5000', null]],
    ['complete', 'hintsUsed', [-5, 1.5, '1', 1e300]],
    ['claim-initials', 'initials', ['', 'abc', 'ABCD', '<B>', 'A\n', ['A']]],
  ])('%s names a bad %s', async (path, field, values) => {
    for (const value of values) {
      const reply = await call(path, { ...player('2024-03-01'), initials: 'A', [field]: value });
      expect(reply).toEqual({ status: 400, body: { error: expect.stringMatching(`^${field} must be`) } });
    }
  });

  test.each(['leaderboard', 'leaderboard?puzzleId=2024-02-30', 'puzzle?puzzleId=today'])('%s', async (path) => {
    expect(await call(path)).toEqual({ status: 400, body: { error: expect.stringContaining('puzzleId') } });
  });

  test.each(['{"puzzleId":', 'null', '[]', ' '])('the body %j', async (body) => {
    expect(await call('complete', body)).toEqual({ status: 400, body: { error: expect.stringContaining('JSON') } });
  });

  test('a long body is refused, also one that declares no length', async () => {
    const text = JSON.stringify({ ...player('2024-03-01'), padding: 'x'.repeat(5000) });
    expect((await call('complete', text)).status).toBe(413);
    expect((await send('complete', { method: 'POST', body: new Blob([text]).stream(), duplex: 'half' })).status).toBe(
      413,
    );
  });

  test('methods, origins and addresses', async () => {
    const [preflight, wrong] = [await send('complete', { method: 'OPTIONS' }), await send('complete')];
    expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([204, '*']);
    expect([wrong.status, wrong.headers.get('allow')]).toEqual([405, 'POST, OPTIONS']);
    expect((await call('constructor')).status).toBe(404);
  });

  test('a missing binding is named', async () => {
    const unbound = startDailyRuntime(site['worker.js'], {});
    onTestFinished(() => unbound.dispose());
    expect((await call('puzzle', undefined, unbound)).body.error).toContain('binding PUZZLE_CACHE is missing');
    expect((await call('complete', player('2024-03-01'), unbound)).body.error).toContain('binding DB is missing');
  });
});

test('the Worker serves the same light page as the assets folder', async () => {
  expect(await (await runtime.dispatchFetch('http://localhost/')).text()).toBe(site['public/index.html']);
  expect(site['public/index.html'].length).toBeLessThan(80_000);
});
