import { TriangleAlert } from 'lucide-react';
import { memo, useMemo } from 'react';
import type { AreaData } from '../../../../shared/floor/floor-data';
import { TERRAIN_PALETTES } from '../../../../shared/picture/floor/palette';
import { createBitmap, pack, pixelsOf } from '../../../../shared/picture/raster/bitmap';
import { useTheme } from '../../../workspace/state/theme';
import { bitmapUrl } from '../canvas/bitmap-url';
import { SpriteIcon } from '../canvas/sprite-icon';
import type { AreaSummary } from './area-summaries';

const LONGEST_SIDE = 200;
/** A picture this small is enlarged, and would blur. A larger one is shrunk, and would lose its thin walls. */
const COARSE_SIDE = 40;
const MOST_SPRITES = 5;

interface CardFaceProps {
  area: AreaData;
  tiles: readonly string[];
  summary: AreaSummary;
}

/** The area's floor, at a pixel a tile or less. */
function Silhouette({ area, tiles }: Omit<CardFaceProps, 'summary'>) {
  const ink = pack(TERRAIN_PALETTES[useTheme()].distant.room);
  const step = Math.ceil(Math.max(area.width, area.height) / LONGEST_SIDE);
  const [width, height] = [Math.ceil(area.width / step), Math.ceil(area.height / step)];
  const url = useMemo(() => {
    const bitmap = createBitmap(width, height);
    const pixels = pixelsOf(bitmap);
    for (let y = 0; y < height; y++) {
      const row = tiles[area.y + y * step]!;
      for (let x = 0; x < width; x++) if (row[area.x + x * step] === '.') pixels[y * width + x] = ink;
    }
    return bitmapUrl(bitmap);
  }, [area, tiles, ink, step, width, height]);
  return (
    <img
      src={url}
      className="area-card-floor"
      data-coarse={Math.max(width, height) <= COARSE_SIDE}
      alt=""
      draggable={false}
    />
  );
}

/** What a card holds, which panning and zooming leave alone. */
export const CardFace = memo(function CardFace({ area, tiles, summary }: CardFaceProps) {
  return (
    <>
      <span className="area-card-name">
        {summary.isTroubled && <TriangleAlert size={11} className="tone-error" aria-hidden />}
        <span>{area.name}</span>
      </span>
      <Silhouette {...{ area, tiles }} />
      <span className="area-card-things">
        {summary.sprites.slice(0, MOST_SPRITES).map((sprite, index) => (
          <SpriteIcon key={index} sprite={sprite} size={15} />
        ))}
      </span>
    </>
  );
});
