import { Layers2 } from 'lucide-react';
import { memo } from 'react';
import { areasBeyond, type World } from '../../../shared/floor/areas';
import { IconButton } from '../../base/ui/controls';
import type { Preview } from '../floor-view/preview/preview';
import { AreaBar } from '../floor-view/world/area-bar';
import type { Layers } from './layers';
import { previewAreas, previewCamera } from './picking';

export const useShownCamera = (world: World) =>
  previewAreas.useIsOverview(world) ? previewAreas.overviewCamera : previewCamera;

export const WorldBar = memo(function WorldBar({ preview: { floor }, layers }: { preview: Preview; layers: Layers }) {
  const area = previewAreas.useArea(floor);
  return (
    <AreaBar world={floor} control={previewAreas}>
      {area && areasBeyond(floor, area, -1).length > 0 && (
        <IconButton
          icon={Layers2}
          label="Show the storey below faintly"
          aria-pressed={layers.isShown('below')}
          onClick={() => layers.toggle('below')}
        />
      )}
    </AreaBar>
  );
});
