import { useCallback, useEffect, useState } from 'react';
import { isImageFile } from '../../../../shared/documents/limits';
import type { SourceFile } from '../../../../shared/documents/types';
import { counted, listed } from '../../../../shared/documents/wording';
import { imagesIn, type Artwork } from '../../../../shared/maps/art/artwork';
import type { Bitmap } from '../../../../shared/picture/raster/bitmap';
import { host } from '../../../base/host/client';
import { useAnswer } from '../../../base/workers/use-answer';
import { WorkerClient } from '../../../base/workers/worker-client';
import type { artApi } from './art-api';
import ArtWorker from './art-worker?worker';
import type { ArtPlace } from '../../../../shared/maps/drawing/art-places';

export interface MapArt {
  artwork: Artwork;
  images: Map<string, Bitmap>;
  /** The images that are not there. */
  missing: string[];
  /** All that cannot be shown. Each says what is wrong before any path, since a narrow bar cuts it short. */
  notes: string[];
  /** False if there is nothing to show. */
  isDrawn: boolean;
}

type Client = WorkerClient<typeof artApi>;

async function withImages(artwork: Artwork, files: SourceFile[], worker: Client): Promise<MapArt> {
  const paths = imagesIn(artwork);
  const stored = paths.length > 0 ? await host.readMaps({ paths }) : [];
  const byPath = new Map([...files, ...stored].map((file) => [file.path, file]));
  const images: MapArt['images'] = new Map();
  const missing: string[] = [];
  const notes = artwork.failures.map((failure) => `Its art cannot be read. ${failure}`);
  for (const path of paths) {
    const file = byPath.get(path);
    const image = isImageFile(path) ? file && (await worker.call('decode', file)) : 'Save it as a PNG image.';
    if (image === undefined) missing.push(path);
    else if (typeof image === 'string') notes.push(`An image cannot be shown: ${path}. ${image}`);
    else images.set(path, image);
  }
  if (missing.length > 0) notes.unshift(`Missing ${counted(missing.length, 'image')}: ${listed(missing, 'and', 3)}.`);
  // LDtk falls back on the colours of its IntGrids.
  const hasColours = artwork.areas.some(({ layers }) => layers.some(({ standsInFor }) => standsInFor));
  const isDrawn = artwork.areas.length > 0 && (paths.length === 0 || images.size > 0 || hasColours);
  return { artwork, images, missing, notes, isDrawn };
}

/**
 * `files` are the maps and any images that the project lacks; give a new list whenever one changes on disk.
 * `map` tells one map from another, whose art never stands in while this one's is read.
 */
export function useMapArt(
  places: ArtPlace[] | undefined,
  files: SourceFile[] | undefined,
  map: string,
): MapArt | undefined {
  const [worker] = useState<Client>(() => new WorkerClient(() => new ArtWorker()));
  useEffect(() => () => worker.stop(), [worker]);
  // Each reading of the legend gives the same places anew.
  const written = JSON.stringify(places ?? []);
  const read = useCallback(async () => {
    const wanted = JSON.parse(written) as ArtPlace[];
    if (wanted.length === 0 || !files) return undefined;
    const artwork = await worker.call(
      'read',
      wanted,
      files.filter(({ path }) => !isImageFile(path)),
    );
    return { map, art: await withImages(artwork, files, worker) };
  }, [written, files, map, worker]);
  // While the files are being read again, the art stays.
  const { last } = useAnswer(files && read);
  return last?.map === map && places?.length ? last.art : undefined;
}
