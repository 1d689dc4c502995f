import { FloorMaker, type FloorFiles, type FloorOrder } from '../../shared/bundle/floor-files';
import type { BundlePlan } from '../../shared/bundle/plan';
import { compressor, packEntry } from './compression';

export interface FloorWork {
  plan: BundlePlan;
  isZip: boolean;
}

/** Also packs a floor's files for a zip, since that too can be done on any thread. */
export class PackingFloorMaker extends FloorMaker {
  constructor(private readonly work: FloorWork) {
    super(work.plan, compressor);
  }

  override files(order: FloorOrder): FloorFiles {
    const floor = super.files(order);
    if (this.work.isZip) for (const file of floor.files) file.packed = packEntry(file.bytes);
    return floor;
  }
}
