import type { FloorSpec } from '../../../../shared/templates/spec';
import { floorFor } from '../../../../shared/sources/source';
import type { Bitmap } from '../../../../shared/picture/raster/bitmap';
import type { Looks } from '../../../../shared/picture/floor/looks';
import { renderThumbnail, type ThumbnailOptions } from '../../../../shared/picture/floor/render-floor';
import type { Standing } from '../../../base/ui/verdict-badge';
import { askProgram, serve } from '../../../base/workers/serve';

/** All that the thumbnails of one gallery share. */
export interface ThumbnailStyle extends ThumbnailOptions {
  spec: FloorSpec;
  looks: Looks;
}

export interface Thumbnail {
  bitmap: Bitmap;
  standing: Standing;
}

export const thumbnailApi = {
  async draw({ spec, looks, ...options }: ThumbnailStyle, seed: string): Promise<Thumbnail> {
    const made = await floorFor(spec, seed, { askProgram });
    const floor = made.data();
    const standing = { verdict: floor.proof.verdict, unmet: made.unmet !== undefined };
    return { bitmap: renderThumbnail(floor, looks, options), standing };
  },
};

serve(thumbnailApi, (result) => [(result as Thumbnail).bitmap.data.buffer]);
