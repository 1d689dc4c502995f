import fc from 'fast-check';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../input-error';
import { openZipBytes } from './zip-reader';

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

test('a zip that is cut short is named as such', () => {
  const zip = zipSync({ 'manifest.json': text });
  for (const length of [0, 10, zip.length - 1])
    expect(() => openZipBytes(zip.subarray(0, length))).toThrow(/cut short/);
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
