import type { Bitmap } from '../../../../shared/picture/raster/bitmap';
import { type Emblem, type Sprite, spriteBitmap } from '../../../../shared/picture/floor/sprites';
import { usePixelRatio } from '../../../base/ui/use-element-size';
import { bitmapUrl } from './bitmap-url';
import './floor-canvas.css';

/** A square picture that `draw` makes for the display's own pixels. */
export function BitmapIcon({ draw, size }: { draw: (pixels: number) => Bitmap; size: number }) {
  const density = usePixelRatio();
  const pixels = Math.round(size * density);
  const side = pixels / density;
  return (
    <img
      className="sprite-icon"
      src={bitmapUrl(draw(pixels))}
      style={{ width: side, height: side }}
      alt=""
      draggable={false}
    />
  );
}

export function SpriteIcon({ sprite, size = 18 }: { sprite: Sprite | Emblem; size?: number }) {
  return <BitmapIcon size={size} draw={(pixels) => spriteBitmap(sprite, pixels)} />;
}
