import { BundleReader } from '../../shared/bundle/bundle-reader';
import type { CheckedFiles } from '../../shared/bundle/checks';
import { FloorChecker, type CheckedFloor } from '../../shared/bundle/floor-checker';
import { tilePlanOf } from '../../shared/bundle/tile-plan';
import { finishVerifying, type Verification } from '../../shared/bundle/verify';
import { openArchive } from './disk-archive';
import { FloorThreads } from './floor-threads';
import { sha256 } from './sha256';

async function checkFloors(bundle: BundleReader, place: string) {
  const listings = bundle.manifest.floors;
  const threads = new FloorThreads(listings.length, new FloorChecker(bundle), 'verify-worker', place);
  try {
    const floors: CheckedFloor[] = [];
    const found: CheckedFiles[] = [];
    threads.tellAll('begin', tilePlanOf(bundle));
    for await (const floor of threads.map('checkFloor', listings)) floors.push(floor);
    threads.tellAll(
      'settleTiles',
      floors.filter(({ bringsTiles }) => bringsTiles),
    );
    for await (const floor of threads.map('checkFormats', floors)) found.push(floor);
    return found;
  } finally {
    await threads.stop();
  }
}

/** `verifyArchive` for a folder or a zip. Its floors are shared among threads, which changes no problem nor their order. */
export async function verifyBundleAt(place: string): Promise<Verification> {
  const opened = openArchive(place);
  try {
    const bundle = new BundleReader(opened.archive, sha256);
    return finishVerifying(bundle, opened.archive.paths, await checkFloors(bundle, place));
  } finally {
    opened.close();
  }
}
