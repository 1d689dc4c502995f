// Node's own zlib gives other bytes on another processor or release. WebAssembly gives the same everywhere.
import { deflate, zlib } from 'libdeflate';

/** Higher levels take twice as long, and save a twentieth. */
const LEVEL = 1;

export const packEntry = (bytes: Uint8Array): Uint8Array => deflate(bytes, LEVEL);

export const compressPicture = (bytes: Uint8Array): Uint8Array => zlib(bytes, LEVEL);
