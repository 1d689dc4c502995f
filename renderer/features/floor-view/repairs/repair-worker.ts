import type { FloorData } from '../../../../shared/floor/floor-data';
import type { LevelRepair, RepairRequest } from '../../../../shared/project/repair/level-repair';
import { bestRepairs, levelRepairs } from '../../../../shared/project/repair/level-repairs';
import { safePlacesOn } from '../../../../shared/project/repair/safe-places';
import { serve } from '../../../base/workers/serve';

let pending: Iterator<LevelRepair> = [].values();
let found: LevelRepair[] = [];

const repairApi = {
  begin(request: RepairRequest, given?: FloorData): void {
    [pending, found] = [levelRepairs(request, given), []];
  },

  /** The best so far, once there is one more. Undefined when the search is over. */
  more(): LevelRepair[] | undefined {
    const next = pending.next();
    if (next.done) return undefined;
    found.push(next.value);
    return bestRepairs(found);
  },

  safePlacesOn,
};
export type RepairApi = typeof repairApi;

serve(repairApi);
