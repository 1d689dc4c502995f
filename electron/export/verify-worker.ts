import { parentPort, workerData } from 'node:worker_threads';
import { verifyFloors } from '../../shared/bundle/verify';
import { withArchive } from './disk-archive';
import { sha256 } from './sha256';

export interface VerifyShare {
  place: string;
  first: number;
  end: number;
}

const { place, first, end } = workerData as VerifyShare;
parentPort!.postMessage(withArchive(place, (archive) => verifyFloors(archive, sha256, first, end)));
