import type { Area, Drawing, DrawnArea } from './drawing';

/** One Tiled map or LDtk level, and where it lies on the floor. */
export type ArtPlace = Area & Pick<DrawnArea, 'file' | 'levelIndex' | 'origin'> & Required<Pick<DrawnArea, 'tileSize'>>;

/** Give it the drawing that `applyLegend` returns. A text map has no art. */
export function artPlacesOf(drawing: Drawing): ArtPlace[] {
  return (drawing.areas ?? [{ ...drawing, x: 0, y: 0 }]).flatMap(
    ({ x, y, width, height, file, levelIndex, origin, tileSize }) =>
      tileSize ? { x, y, width, height, file, levelIndex, origin, tileSize } : [],
  );
}
