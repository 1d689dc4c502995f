import { Miniflare, type WorkerOptions } from 'miniflare';

const BINDINGS = { kvNamespaces: ['PUZZLE_CACHE'], d1Databases: ['DB'] };

/** Runs a site's `worker.js` in the real Workers runtime, on loopback, with an empty KV namespace and database. */
export function startDailyRuntime(script: string, bindings: Pick<WorkerOptions, keyof typeof BINDINGS> = BINDINGS) {
  return new Miniflare({
    cf: false,
    host: '127.0.0.1',
    modules: true,
    compatibilityDate: '2026-01-01',
    script,
    ...bindings,
  });
}
