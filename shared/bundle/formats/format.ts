import type { Fields } from '../../maps/drawing/drawing';
import type { Compressor } from '../../picture/raster/png';
import type { Sheet } from './map-sheet';

/** A kind of file that a bundle can hold beside each floor's JSON. */
export interface FloorFormat {
  /** What people call it. */
  title: string;
  /** The field of a floor's listing that holds its path. */
  field: 'map' | 'picture' | 'tmx' | 'ldtk';
  write: (sheet: Sheet, compressor?: Compressor) => Uint8Array;
  /** True where one file holds one map, so that a world is a folder of them with a `.world`. */
  isOneMap?: boolean;
  /** For a format that cannot hold every character: a text as it reads back. */
  spell?: (text: string) => string;
  /** For a map: its own properties, which say whose map it is. Throws an `InputError` if the file is not sound. */
  readProperties?: (path: string, bytes: Uint8Array) => Fields;
}
