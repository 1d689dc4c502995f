import { download } from '../../base/ui/download';
import { useTheme } from '../../workspace/state/theme';
import type { Preview } from '../floor-view/preview/preview';
import { startPreviewWorker } from '../floor-view/preview/floor-maker';
import { previewAreas } from './picking';
import { useShownSwitches } from './shown-switches';

const plain = (text: string): string => text.replaceAll(/[^\w-]+/g, '_').slice(0, 60);

/** In a worker of its own, since the preview's may be cancelled at any moment. */
export async function savePicture({ floor, looks }: Preview): Promise<void> {
  const area = previewAreas.useAreas.getState().isOverview ? undefined : previewAreas.current(floor)?.name;
  const worker = startPreviewWorker();
  try {
    const png = await worker.call('png', floor, looks, {
      theme: useTheme.getState(),
      switches: useShownSwitches.getState().states,
      area,
    });
    const name = ['level', floor.level, 'seed', plain(floor.seed), ...(area === undefined ? [] : [plain(area)])];
    download(`${name.join('-')}.png`, new Blob([png], { type: 'image/png' }));
  } finally {
    worker.stop();
  }
}
