import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { readManifest } from '../../shared/bundle/manifest';
import { verifyArchive, type FloorFindings, type Verification } from '../../shared/bundle/verify';
import { builtPath } from '../built-paths';
import { withArchive } from './disk-archive';
import { threadsFor } from './floor-threads';
import { sha256 } from './sha256';
import type { VerifyShare } from './verify-worker';

async function findOnThreads(place: string, floorCount: number, count: number): Promise<FloorFindings[]> {
  const edge = (share: number) => Math.round((share * floorCount) / count);
  const threads = Array.from({ length: count }, (_, share) => {
    const workerData: VerifyShare = { place, first: edge(share), end: edge(share + 1) };
    return new Worker(builtPath('main/verify-worker.js'), { workerData });
  });
  try {
    return await Promise.all(threads.map(async (thread) => (await once(thread, 'message'))[0] as FloorFindings));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

/** Of a folder or a zip. Many floors are shared among threads, which changes neither the problems nor their order. */
export async function verifyBundleAt(place: string): Promise<Verification> {
  const floorCount = withArchive(place, (archive) => readManifest(archive).floors.length);
  const count = threadsFor(floorCount);
  const findings = count > 1 ? await findOnThreads(place, floorCount, count) : undefined;
  return withArchive(place, (archive) => verifyArchive(archive, sha256, findings));
}
