import type { Bundle } from '../bundle/bundle';
import { BundleReader } from '../bundle/bundle-reader';
import { verifyArchive } from '../bundle/verify';
import { openZipBytes } from '../bundle/zip-reader';

const openZip = (zip: Uint8Array | ArrayBuffer) => openZipBytes(ArrayBuffer.isView(zip) ? zip : new Uint8Array(zip));

/**
 * Opens an exported bundle: the bytes of a zip, or for a folder a function that reads a file by its path inside it.
 * Throws an `InputError` if it is no bundle, or one of a newer format.
 */
export function readBundle(source: Uint8Array | ArrayBuffer | ((path: string) => Uint8Array | undefined)): Bundle {
  return new BundleReader(typeof source === 'function' ? { read: source } : openZip(source));
}

/** Checks a zipped bundle as `portcullis verify` does. Gives a sentence for each problem, so none when it is sound. */
export function verifyBundle(zip: Uint8Array | ArrayBuffer): string[] {
  return verifyArchive(openZip(zip)).problems;
}
