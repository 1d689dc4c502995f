import { download } from '../../base/ui/download';
import { useTheme } from '../../workspace/state/theme';
import type { Preview } from '../floor-view/preview/preview';
import { startPreviewWorker } from '../floor-view/preview/preview-store';
import { useShownSwitches } from './shown-switches';

/** In a worker of its own, since the preview's may be cancelled at any moment. */
export async function savePicture({ floor, looks }: Preview): Promise<void> {
  const worker = startPreviewWorker();
  try {
    const png = await worker.call('png', floor, looks, {
      theme: useTheme.getState(),
      switches: useShownSwitches.getState().states,
    });
    const seed = floor.seed.replaceAll(/[^\w-]+/g, '_').slice(0, 60);
    download(`level-${floor.level}-seed-${seed}.png`, new Blob([png], { type: 'image/png' }));
  } finally {
    worker.stop();
  }
}
