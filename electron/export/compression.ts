// Node's own zlib gives other bytes on another processor or release. WebAssembly gives the same everywhere.
import { crc32 } from 'node:zlib';
import { deflate, zlib } from 'libdeflate';
import type { Compressor } from '../../shared/picture/raster/png';

/** Higher levels take twice as long, and save a twentieth. */
const LEVEL = 1;

export const packEntry = (bytes: Uint8Array): Uint8Array => deflate(bytes, LEVEL);

export const compressor: Compressor = { zlib: (bytes) => zlib(bytes, LEVEL), crc32 };
