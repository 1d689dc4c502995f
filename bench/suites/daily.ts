// The CPU time of a request that misses the cache, in a Worker that has just started: the dearest there is.
import { runInNewContext } from 'node:vm';
import siteCode from 'virtual:daily-site';
import type { createWorker } from '../../electron/export/daily-worker';
import { addDays } from '../../shared/conduit/dates';
import type { DailyOptions } from '../../shared/daily/board-cache';
import { describeDailyBoard } from '../../shared/daily/site';
import { median, type Measurement } from '../measurement';

const FREE_PLAN_MS = 10;
const DAYS = 21;
const EMPTY_CACHE = { get: () => Promise.resolve(null), put: () => Promise.resolve() };
const TIERS: DailyOptions[] = [
  { size: 7 },
  { size: 15 },
  { size: 5, difficulty: 'medium' },
  { size: 7, difficulty: 'medium' },
  { size: 5, difficulty: 'hard' },
  { size: 7, difficulty: 'hard' },
];

async function coldRequestMs(options: DailyOptions, date: string): Promise<number> {
  // A text of its own, so that the engine reuses no code that it has compiled.
  const script = `${siteCode.worker}\n// ${JSON.stringify([options, date])}\nportcullis.createWorker`;
  const worker = (runInNewContext(script, { Response, URL }) as typeof createWorker)(options, '');
  const request = new Request(`http://localhost/api/conduit/puzzle?puzzleId=${date}`);
  const before = process.cpuUsage();
  const { ok } = await worker.fetch(request, { PUZZLE_CACHE: EMPTY_CACHE });
  const { user, system } = process.cpuUsage(before);
  if (!ok) throw new Error(`The Worker gave no board for ${date}.`);
  return (user + system) / 1000;
}

export async function run(): Promise<Measurement[]> {
  // Time zones and the fetch classes load once a process, which is the platform's cost.
  await coldRequestMs({}, '2023-01-01');
  const rows: Measurement[] = [];
  for (const options of TIERS) {
    const times: number[] = [];
    for (let day = 0; day < DAYS; day++) times.push(await coldRequestMs(options, addDays('2024-01-01', day)!));
    const fitting = times.filter((ms) => ms < FREE_PLAN_MS).length;
    const isEasy = options.difficulty === undefined;
    rows.push({
      work: `The daily Worker's first request, ${describeDailyBoard(options)}`,
      against: `the free plan's ${FREE_PLAN_MS} ms of CPU`,
      result: `median ${median(times).toFixed(1)} ms; ${fitting} of ${DAYS} days fit`,
      target: isEasy ? 'the median fits' : 'none',
      met: !isEasy || median(times) < FREE_PLAN_MS,
    });
  }
  return rows;
}
