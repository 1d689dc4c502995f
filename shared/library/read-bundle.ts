import type { Bundle } from '../bundle/bundle';
import { BundleReader } from '../bundle/bundle-reader';
import { verifyArchive } from '../bundle/verify';
import { openZipBytes } from '../bundle/zip-reader';
import { bytesOf, type Bytes } from './arguments';

const openZip = (zip: Bytes) =>
  openZipBytes(bytesOf(zip, 'Give the bytes of the zip, as a Uint8Array or an ArrayBuffer.'));

/**
 * Opens an exported bundle: the bytes of a zip, or for a folder a function that reads a file by its path inside it.
 * Throws an `InputError` if it is no bundle, or one of a newer format.
 */
export function readBundle(source: Bytes | ((path: string) => Uint8Array | undefined)): Bundle {
  return new BundleReader(typeof source === 'function' ? { read: source } : openZip(source));
}

/** Checks a zipped bundle as `portcullis verify` does. Gives a sentence for each problem, so none when it is sound. */
export function verifyBundle(zip: Bytes): string[] {
  return verifyArchive(openZip(zip)).problems;
}
