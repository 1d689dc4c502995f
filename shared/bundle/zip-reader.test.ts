import CRC32 from 'crc-32';
import fc from 'fast-check';
import { strFromU8, strToU8, Zip, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../input-error';
import { MAX_ENTRY_BYTES } from './archive';
import { openZip, openZipBytes } from './zip-reader';

const text = strToU8('a bundle '.repeat(50));

test('a folder that was zipped by hand reads as the bundle inside it', () => {
  const zip = zipSync({
    game: { 'manifest.json': text, '.DS_Store': text, dungeons: { 'a.json': [text, { level: 0 }] } },
    __MACOSX: { game: { '._manifest.json': text } },
  });
  const archive = openZipBytes(zip);
  expect(archive.paths).toEqual(['manifest.json', 'dungeons/a.json']);
  expect(archive.paths.map((path) => strFromU8(archive.read(path)))).toEqual([strFromU8(text), strFromU8(text)]);
  expect(archive.read('absent')).toBeUndefined();
});

test('an entry past 4 GB is found', () => {
  // The filler is never touched, and so takes no memory.
  const filler = new Uint8Array(2 ** 28);
  const pieces = new Map();
  let size = 0;
  const zip = new Zip((_, bytes) => {
    pieces.set(size, bytes);
    size += bytes.length;
  });
  for (const [filename, bytes] of [...Array.from({ length: 17 }, (_, n) => [`${n}`, filler]), ['far.json', text]]) {
    const entry = { filename, size: bytes.length, crc: CRC32.buf(text), compression: 0 };
    zip.add(entry);
    entry.ondata(null, bytes, true);
  }
  zip.end();
  const slice = (start, length) => {
    const bytes = new Uint8Array(length);
    for (const [at, piece] of pieces) {
      const part = piece.subarray(Math.max(0, start - at), Math.max(0, start + length - at));
      if (part.length > 0) bytes.set(part, Math.max(0, at - start));
    }
    return bytes;
  };
  expect(openZip({ size, slice }).read('far.json')).toEqual(text);
});

test('an entry that is packed larger than any file is refused unread', () => {
  const zip = Buffer.from(zipSync({ 'a.json': text }));
  const [directory, gap] = [zip.indexOf('PK\x01\x02'), MAX_ENTRY_BYTES];
  zip.writeUInt32LE(gap + 1, directory + 20);
  zip.writeUInt32LE(directory + gap, zip.length - 6);
  // The zip as if a gap of zeros lay before its directory.
  const byteAt = (at) => (at < directory ? zip[at] : at < directory + gap ? 0 : zip[at - gap]);
  const lengths = [];
  const slice = (start, length) => {
    lengths.push(length);
    return new Uint8Array(Math.min(length, 2 ** 17)).map((_, at) => byteAt(start + at));
  };
  expect(() => openZip({ size: zip.length + gap, slice }).read('a.json')).toThrow('a.json is damaged inside the zip.');
  expect(Math.max(...lengths)).toBeLessThan(gap);
});

test('a zip that is cut short is named as such', () => {
  const zip = zipSync({ 'manifest.json': text });
  for (const length of [0, 10, zip.length - 1])
    expect(() => openZipBytes(zip.subarray(0, length))).toThrow(/cut short/);
});

test.each([
  ['padding', '', new Uint8Array(10_000)],
  ['a comment', 'x'.repeat(0xffff), new Uint8Array()],
  ['a comment and a line end', 'x'.repeat(300), strToU8('\r\n')],
])('a zip that ends in %s is read', (_, comment, after) => {
  const zip = Buffer.from(zipSync({ 'a.json': text }));
  zip.writeUInt16LE(comment.length, zip.length - 2);
  expect(strFromU8(openZipBytes(Buffer.concat([zip, strToU8(comment), after])).read('a.json'))).toBe(strFromU8(text));
});

test('an entry without a name is refused at once, though yauzl would answer for it later', () => {
  expect(() => openZipBytes(zipSync({ '': text }))).toThrow(/damaged/);
});

test('files beyond the count in the end record are found', () => {
  const zip = Buffer.from(zipSync({ 'a.json': text, 'b.json': text, 'notes.txt': text }));
  zip.writeUInt16LE(1, zip.length - 12);
  expect(openZipBytes(zip).paths).toEqual(['a.json', 'b.json', 'notes.txt']);
});

test('a name that stands twice is refused', () => {
  expect(() => openZipBytes(zipSync({ 'a.json': text, './a.json': text }))).toThrow('The zip holds a.json twice.');
});

test('names that begin with ./ read as those without', () => {
  const archive = openZipBytes(zipSync({ './': new Uint8Array(), './manifest.json': text, './a/b.json': text }));
  expect(archive.paths).toEqual(['manifest.json', 'a/b.json']);
  expect(archive.read('a/b.json')).toEqual(text);
});

test.each([
  ['content', (zip) => zip.indexOf('a bundle'), 'a.json is damaged inside the zip.'],
  ['name in its own header', (zip) => zip.indexOf('a.json'), 'a.json is damaged inside the zip.'],
  ['CRC', (zip) => zip.indexOf('PK\x01\x02') + 16, 'a.json is damaged inside the zip.'],
  ['size', (zip) => zip.indexOf('PK\x01\x02') + 24, 'a.json is damaged inside the zip.'],
  ['packed size', (zip) => zip.indexOf('PK\x01\x02') + 23, 'a.json is damaged inside the zip.'],
  ['flags', (zip) => zip.indexOf('PK\x01\x02') + 8, 'a.json is protected by a password.'],
])('an entry is refused for a bit of its %s', (_, placeIn, message) => {
  const zip = zipSync({ 'a.json': text }, { level: 0, mtime: new Date(2000, 0) });
  const at = placeIn(strFromU8(zip, true));
  expect(() => openZipBytes(zip.with(at, zip[at] ^ 1)).read('a.json')).toThrow(message);
});

test('a damaged zip gives no error but an InputError', () => {
  const zip = zipSync({ 'manifest.json': text, 'b.json': text }, { mtime: new Date(2000, 0) });
  fc.assert(
    fc.property(fc.nat(zip.length - 1), fc.nat(255), (at, byte) => {
      try {
        const archive = openZipBytes(zip.with(at, byte));
        for (const path of archive.paths) archive.read(path);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
