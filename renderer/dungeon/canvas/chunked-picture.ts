import type { Bitmap } from '../../../shared/picture/bitmap';
import type { Viewport } from '../../../shared/picture/paint-terrain';

const CHUNK = 256;
/** Chunks just off the screen are kept, for a pan that turns back. */
const SPARE_CHUNKS = 64;

/**
 * A picture of any size that is painted a square at a time as it comes into view. Panning copies squares and paints
 * only the new ones, and memory follows the size of the screen, not of the floor.
 */
export class ChunkedPicture {
  readonly #paint: (view: Viewport) => Bitmap;
  /** The least recently drawn come first. */
  readonly #chunks = new Map<string, OffscreenCanvas>();
  #scale = 0;

  constructor(paint: (view: Viewport) => Bitmap) {
    this.#paint = paint;
  }

  /** Draws at the floor's own pixel positions: the context is expected to be moved to the view. */
  draw(context: Pick<CanvasRenderingContext2D, 'drawImage'>, view: Viewport): void {
    if (view.scale !== this.#scale) this.#chunks.clear();
    this.#scale = view.scale;
    let drawn = 0;
    for (let y = Math.floor(view.y / CHUNK) * CHUNK; y < view.y + view.height; y += CHUNK) {
      for (let x = Math.floor(view.x / CHUNK) * CHUNK; x < view.x + view.width; x += CHUNK) {
        context.drawImage(this.#chunkAt(x, y), x, y);
        drawn++;
      }
    }
    for (const key of this.#chunks.keys()) {
      if (this.#chunks.size > drawn + SPARE_CHUNKS) this.#chunks.delete(key);
    }
  }

  #chunkAt(x: number, y: number): OffscreenCanvas {
    const key = `${x} ${y}`;
    let chunk = this.#chunks.get(key);
    if (!chunk) {
      const { data } = this.#paint({ x, y, width: CHUNK, height: CHUNK, scale: this.#scale });
      chunk = new OffscreenCanvas(CHUNK, CHUNK);
      chunk.getContext('2d')!.putImageData(new ImageData(data, CHUNK, CHUNK), 0, 0);
    }
    this.#chunks.delete(key);
    this.#chunks.set(key, chunk);
    return chunk;
  }
}
