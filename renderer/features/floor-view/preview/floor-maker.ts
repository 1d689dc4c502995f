// The window's side of the preview's worker.
import type { FloorSpec } from '../../../../shared/templates/spec';
import type { Standing } from '../../../base/ui/verdict-badge';
import { WorkerClient } from '../../../base/workers/worker-client';
import { verdictsWaitFor } from '../../../workspace/analysis/verdicts';
import { askHost } from '../../../workspace/programs/ask-host';
import type { ExplainedFloor, previewApi, SentFloor } from './preview-api';
import PreviewWorker from './preview-worker?worker';

export const startPreviewWorker = () => new WorkerClient<typeof previewApi>(() => new PreviewWorker(), askHost);
const worker = startPreviewWorker();

export const prepareToMakeFloors = (): void => worker.warmUp();
export const stopMakingFloors = (): void => worker.stop();

/** Most edits leave the ground alone. Then it is neither sent nor drawn again. */
let lastGround: Pick<SentFloor, 'terrain' | 'terrainId'> = {};

function withGround({ terrainId, ...floor }: SentFloor, held: typeof lastGround): ExplainedFloor {
  lastGround = terrainId === held.terrainId ? held : { terrainId, terrain: floor.terrain };
  return { ...floor, terrain: lastGround.terrain };
}

export interface FloorOrder {
  spec: FloorSpec;
  seed: string;
  savedSpec?: FloorSpec;
}

/** A world's verdict goes to `onVerdict` first, since it is known long before all is explained. */
export async function makeFloor(
  { spec, seed, savedSpec }: FloorOrder,
  onVerdict: (standing: Standing) => void,
): Promise<ExplainedFloor> {
  const held = lastGround;
  if (!spec.map?.plan.areas)
    return withGround(await worker.call('explain', spec, seed, savedSpec, held.terrainId), held);
  const standing = await verdictsWaitFor(worker.call('prove', spec, seed, savedSpec));
  const floor = worker.call('explainProved');
  onVerdict(standing);
  return floor;
}

export type ComingFloor = Promise<{ spec: FloorSpec; floor: ExplainedFloor } | undefined>;

/** For a spec that another worker is about to send to `port`. */
export async function makeComingFloor(port: MessagePort, seed: string, saved?: FloorSpec): ComingFloor {
  const held = lastGround;
  const made = await worker.call('explainComing', port, seed, saved, held.terrainId);
  return made && { spec: made.spec, floor: withGround(made.floor, held) };
}
