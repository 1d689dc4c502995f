import { describeProblem, MapError, within } from '../drawing/problems';
import type { FileSource } from '../readers/map-files';
import type { Artwork } from './artwork';
import { ldtkArtReader } from './ldtk-art';
import { tiledArtReader } from './tiled-art';
import type { ArtPlace } from '../drawing/art-places';

/** The art of maps that have been read already. One whose art cannot be read is left out. */
export function readArtwork(places: readonly ArtPlace[], files: FileSource): Artwork {
  const artwork: Artwork = { areas: [], samples: new Map(), failures: [] };
  const [readTiled, readLdtk] = [tiledArtReader(files, artwork.samples), ldtkArtReader(files, artwork.samples)];
  for (const place of places) {
    const { x, y, width, height, file, levelIndex } = place;
    try {
      const layers = within({ file }, () => (levelIndex === undefined ? readTiled(place) : readLdtk(place)));
      if (layers.length > 0) artwork.areas.push({ bounds: { x, y, width, height }, layers });
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      artwork.failures.push(describeProblem(error.problem));
    }
  }
  return artwork;
}
