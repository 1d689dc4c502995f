import { describe, expect, it } from 'vitest';
import { generateFloor } from '../dungeon/generate';
import { measureFloor } from '../dungeon/metrics';
import { readMap } from '../maps/read-map';
import { readText } from '../maps/readers/read-text';
import { sourceOf } from '../sources/source';
import { chunkRunner } from './chunk-runner';
import { LayoutCache } from './layout-cache';
import { parseQuery } from '../query/parse';
import { SweepPool } from './sweep-pool';
import { SweepReport } from './sweep-report';
import { chunksOf, localPool, rowsOf, specOf } from './testing/local-pool';

const locking = (chance) => specOf({ door_rules: { spawn_ratio: 0.8, locked: { chance, key_placement: 'anywhere' } } });
const layoutsMade = (chunks) => chunks.reduce((sum, chunk) => sum + chunk.layoutsMade, 0);
const tableOf = (chunks, spec = 0) => chunks.flatMap(({ rows }) => [...rows[spec]]).join();
const ENDLESS = { first: 1, count: Number.MAX_SAFE_INTEGER };

describe('a sweep', () => {
  it('delivers the floors themselves, in order, for any number of workers', async () => {
    const [spec, seeds] = [locking(0.3), { first: -300, count: 900 }];
    const floors = Array.from({ length: 900 }, (_, k) => measureFloor(generateFloor(spec, String(k - 300))));
    const softlocked = floors.flatMap((floor, k) => (floor.softlocked ? k - 300 : []));
    for (const workers of [1, 3]) {
      const chunks = await chunksOf(localPool(workers).pool, { specs: [spec], seeds, tallies: true });
      const report = new SweepReport(parseQuery('softlocked'));
      for (const chunk of chunks) report.add(chunk);
      expect(tableOf(chunks)).toBe(rowsOf(...floors).join());
      expect(report.matches).toEqual(softlocked);
      expect(report.examples.softlocked).toEqual(softlocked.slice(0, 5));
      expect(report.tallies.find(({ label }) => label === 'locked')).toMatchObject({
        hits: report.histograms.of('lockedDoors').sum,
        trials: report.histograms.of('doors').sum,
      });
    }
  });

  it('delivers seeds that take many attempts a few at a time, with the same figures', async () => {
    const spec = specOf({ door_rules: { spawn_ratio: 0.5 }, require: 'doors > 90', max_attempts: 50 });
    const floors = Array.from({ length: 300 }, (_, k) => sourceOf(spec)(String(k + 1)).metrics());
    for (const workers of [1, 3]) {
      const request = { specs: [spec], seeds: { first: 1, count: 300 }, tallies: true, keepLayouts: true };
      const chunks = await chunksOf(localPool(workers).pool, request);
      const report = new SweepReport();
      for (const chunk of chunks) report.add(chunk);
      expect(Math.max(...chunks.map(({ seeds }) => seeds.count))).toBe(20);
      expect(tableOf(chunks)).toBe(rowsOf(...floors).join());
      expect(report.tallies[0].hits).toBe(report.histograms.of('doors').sum);
    }
  });

  it('keeps each map to its own sweep, while several take turns on a worker', async () => {
    const specOn = (row) => ({ ...locking(0.5), map: readMap(() => readText('map.txt', [row])).map });
    const [specs, seeds] = [['@.?.?.>', '@..?..?..?..>'].map(specOn), { first: 1, count: 600 }];
    const { pool } = localPool();
    const tables = await Promise.all(
      specs.map(async (spec) => tableOf(await chunksOf(pool, { specs: [spec], seeds }))),
    );
    const floorsOf = (spec) => Array.from({ length: 600 }, (_, k) => sourceOf(spec)(String(k + 1)).metrics());
    expect(tables).toEqual(specs.map((spec) => rowsOf(...floorsOf(spec)).join()));
  });

  it('makes a layout once for the specs that share it', async () => {
    const specs = [locking(0.1), specOf({ parameters: { max_rooms: 5 } }), locking(0.9)];
    const [{ pool }, seeds] = [localPool(), { first: 1, count: 50 }];
    const together = await chunksOf(pool, { specs, seeds });
    expect(layoutsMade(together)).toBe(100);
    for (const [k, spec] of specs.entries()) {
      expect(tableOf(together, k)).toBe(tableOf(await chunksOf(pool, { specs: [spec], seeds })));
    }
  });

  it('regenerates no layout when only door rules changed, wherever the range starts', async () => {
    const { pool } = localPool(3);
    await chunksOf(pool, { specs: [locking(0.1)], seeds: { first: 1, count: 1400 }, keepLayouts: true });
    const again = { specs: [locking(0.6)], seeds: { first: 333, count: 1000 }, keepLayouts: true };
    const warm = await chunksOf(pool, again);
    expect(layoutsMade(warm)).toBe(0);
    expect(tableOf(warm)).toBe(tableOf(await chunksOf(localPool().pool, again)));
  });

  it('still reuses the start of a range that its cache cannot hold', async () => {
    const { pool } = localPool(1, 700_000);
    const request = { specs: [locking(0.1)], seeds: { first: 1, count: 1500 }, keepLayouts: true };
    await chunksOf(pool, request);
    const again = await chunksOf(pool, request);
    expect([again[0].layoutsMade, again.at(-1).layoutsMade]).toEqual([0, again.at(-1).seeds.count]);
  });

  it('waits for a slow reader, and delivers nothing once it is cancelled', async () => {
    const [{ pool, log }, cancel] = [localPool(), new AbortController()];
    let delivered = 0;
    const onChunk = async () => {
      delivered++;
      await new Promise((resume) => setTimeout(resume));
      cancel.abort(new Error('Enough.'));
    };
    await expect(pool.sweep({ specs: [specOf()], seeds: ENDLESS, signal: cancel.signal, onChunk })).rejects.toThrow(
      'Enough.',
    );
    await new Promise((resume) => setTimeout(resume));
    expect(delivered).toBe(1);
    expect(log.tasks.length).toBeLessThan(10);
  });

  it('goes before a sweep in the background', async () => {
    const [{ pool }, cancel] = [localPool(), new AbortController()];
    const behind = chunksOf(pool, { specs: [specOf()], seeds: ENDLESS, background: true, signal: cancel.signal });
    expect(await chunksOf(pool, { specs: [specOf()], seeds: { first: 1, count: 5 } })).toHaveLength(1);
    cancel.abort();
    await expect(behind).rejects.toThrow(/aborted/);
  });

  it('takes turns with a long sweep that began before it', async () => {
    const [{ pool, log }, cancel] = [localPool(), new AbortController()];
    const long = chunksOf(pool, { specs: [specOf()], seeds: { first: 1, count: 20_000 }, signal: cancel.signal });
    await chunksOf(pool, { specs: [specOf()], seeds: { first: 1, count: 500 } });
    expect(log.tasks.length).toBeLessThan(20);
    cancel.abort();
    await expect(long).rejects.toThrow(/aborted/);
  });

  it('fails with its worker, and the next one gets a new worker', async () => {
    const runners = [() => Promise.reject(new Error('Out of memory.')), chunkRunner(0)];
    const pool = new SweepPool(1, () => {
      const run = runners.shift();
      return { run: async (task) => run(task), stop() {} };
    });
    const request = { specs: [specOf()], seeds: { first: 1, count: 300 } };
    await expect(chunksOf(pool, request)).rejects.toThrow('Out of memory.');
    expect(layoutsMade(await chunksOf(pool, request))).toBe(300);
  });

  it('ends a worker that is stuck on a cancelled sweep, and sends its other work again', async () => {
    const rejections = [];
    const stuck = {
      run: () => new Promise((_, reject) => rejections.push(reject)),
      stop: () => rejections.forEach((reject) => reject(new Error('Ended.'))),
    };
    const workers = [stuck, { run: async (task) => chunkRunner(0)(task) }];
    const [pool, cancel] = [
      new SweepPool(
        1,
        () => workers.shift(),
        async () => {},
      ),
      new AbortController(),
    ];
    const request = { specs: [specOf()], seeds: { first: 1, count: 5 } };
    const [cancelled, next] = [chunksOf(pool, { ...request, signal: cancel.signal }), chunksOf(pool, request)];
    cancel.abort();
    await expect(cancelled).rejects.toThrow(/aborted/);
    expect([rejections.length, layoutsMade(await next)]).toEqual([2, 5]);
  });

  it('starts only the workers that it needs, and stops them', async () => {
    const { pool, log } = localPool(8);
    await chunksOf(pool, { specs: [specOf()], seeds: { first: 1, count: 300 } });
    pool.stop();
    expect([log.started, log.stopped]).toEqual([2, 2]);
  });
});

it('keeps the layout cache within its budget, at the expense of older sweeps', () => {
  const cache = new LayoutCache(100);
  const keep = (key, sweep, bytes = 40) => cache.keep(key, { layouts: [], bytes }, sweep);
  expect([keep('a', 1), keep('b', 1), keep('c', 1)]).toEqual([[], [], ['c']]);
  expect([keep('huge', 2, 101), keep('d', 2), keep('e', 2), keep('f', 2)]).toEqual([['huge'], ['a'], ['b'], ['f']]);
  expect(cache.bytes).toBe(80);
});
