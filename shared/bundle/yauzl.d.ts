// The published types would bring all of Node's into the core.
declare module 'yauzl' {
  type Callback<Value> = (error: Error | null, value: Value) => void;

  export interface Entry {
    fileNameRaw: Uint8Array;
    compressionMethod: number;
    crc32: number;
    compressedSize: number;
    uncompressedSize: number;
    isEncrypted(): boolean;
  }

  export interface LocalFileHeader {
    fileName: Uint8Array;
    fileDataStart: number;
  }

  export interface ZipFile {
    entryCount: number;
    on(event: 'entry', listener: (entry: Entry) => void): void;
    readEntry(): void;
    readLocalFileHeader(entry: Entry, done: Callback<LocalFileHeader>): void;
  }

  export class RandomAccessReader {
    read(buffer: Uint8Array, offset: number, length: number, position: number, done: Callback<number>): void;
  }

  export function fromRandomAccessReader(
    reader: RandomAccessReader,
    size: number,
    options: Record<'lazyEntries' | 'autoClose' | 'decodeStrings' | 'validateEntrySizes', boolean>,
    done: Callback<ZipFile>,
  ): void;
}
