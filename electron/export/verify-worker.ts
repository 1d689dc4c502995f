import { workerData } from 'node:worker_threads';
import { BundleReader } from '../../shared/bundle/bundle-reader';
import { FloorChecker } from '../../shared/bundle/floor-checker';
import { openArchive } from './disk-archive';
import { serveFloors } from './floor-threads';
import { sha256 } from './sha256';

// The archive is closed when the thread ends.
serveFloors(new FloorChecker(new BundleReader(openArchive(workerData as string).archive, sha256)));
