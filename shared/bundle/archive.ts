export interface OutputFile {
  /** With forward slashes. */
  path: string;
  bytes: Uint8Array;
  /** The bytes as a zip holds them, if they have been packed already. */
  packed?: Uint8Array;
}

/** The files of a zip or a folder, read one at a time. */
export interface Archive {
  paths: readonly string[];
  /** Undefined for a path that is not among `paths`. */
  read(path: string): Uint8Array | undefined;
}

/** Nothing that an export writes comes near this, so a larger file is refused before it fills the memory. */
export const MAX_ENTRY_BYTES = 256 * 1024 * 1024;

/** What file managers and version control put in a folder, unasked. */
export const isLitter = (path: string): boolean =>
  /^(\.|__MACOSX\/)|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(path);

export const textFile = (path: string, text: string): OutputFile => ({ path, bytes: new TextEncoder().encode(text) });

export const jsonBytes = (value: unknown): Uint8Array => new TextEncoder().encode(`${JSON.stringify(value)}\n`);

export const jsonFile = (path: string, value: unknown): OutputFile => ({ path, bytes: jsonBytes(value) });

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const { length } = a;
  if (length !== b.length) return false;
  const [one, other] = [new DataView(a.buffer, a.byteOffset), new DataView(b.buffer, b.byteOffset)];
  let at = 0;
  while (at + 4 <= length && one.getInt32(at, true) === other.getInt32(at, true)) at += 4;
  while (at < length && a[at] === b[at]) at++;
  return at === length;
}
