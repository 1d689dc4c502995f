import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { memo } from 'react';
import { IconButton } from '../../../base/ui/controls';
import { type CameraControl, ZOOM_STEP } from './camera-store';

export const ZoomButtons = memo(function ZoomButtons({ camera }: { camera: CameraControl }) {
  return (
    <>
      <IconButton icon={ZoomOut} label="Zoom out" data-repeats onClick={() => camera.zoom(1 / ZOOM_STEP)} />
      <IconButton icon={ZoomIn} label="Zoom in" data-repeats onClick={() => camera.zoom(ZOOM_STEP)} />
      <IconButton icon={Maximize} label="Fit the floor" onClick={camera.fit} />
    </>
  );
});
