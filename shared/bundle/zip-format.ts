// Record signatures and limits of the zip format (PKWARE's APPNOTE), which the reader and the writer share.

export const LOCAL_HEADER = 0x04034b50;
export const DIRECTORY_HEADER = 0x02014b50;
export const DIRECTORY_END = 0x06054b50;
export const ZIP64_END = 0x06064b50;
export const ZIP64_LOCATOR = 0x07064b50;
export const ZIP64_EXTRA = 1;

export const STORED = 0;
export const DEFLATED = 8;

/** A field that holds its highest value sends the reader to the Zip64 records. */
export const FULL_16 = 0xffff;
export const FULL_32 = 0xffffffff;
