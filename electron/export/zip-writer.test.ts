import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { withArchive } from './disk-archive';
import { PYTHON } from './testing/python';
import { scratchFolder } from '../testing/scratch';
import { ZipWriter } from './zip-writer';

function zipOf(files) {
  const chunks = [];
  const zip = new ZipWriter((bytes) => chunks.push(bytes));
  for (const [path, text] of files) zip.add(path, strToU8(text));
  zip.finish();
  return Buffer.concat(chunks);
}

/** Python's reader checks the CRC of what it reads. */
function readInPython(zip, path) {
  const script =
    'import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(len(z.namelist()), z.read(sys.argv[2]).decode())';
  return execFileSync(PYTHON, ['-c', script, zip, path], { encoding: 'utf8' }).trim();
}

const readBack = (zip, path) =>
  withArchive(zip, (archive) => `${archive.paths.length} ${strFromU8(archive.read(path))}`);

test('another reader finds names and bytes as they were given', () => {
  const files = [
    ['sources/niveaux é.yaml', 'a'.repeat(5000)],
    ['empty.json', ''],
    ['picture.png', 'stored'],
  ];
  expect(Object.entries(unzipSync(zipOf(files))).map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual(files);
});

describe.skipIf(!PYTHON)('past the limits of a plain zip (needs Python)', () => {
  test('more than 65,535 entries', () => {
    const zip = join(scratchFolder(), 'many.zip');
    writeFileSync(zip, zipOf(Array.from({ length: 65_540 }, (_, n) => [`${n}.png`, `file ${n}`])));
    expect(readInPython(zip, '65539.png')).toBe('65540 file 65539');
    expect(readBack(zip, '65539.png')).toBe('65540 file 65539');
  });

  // The file begins with a hole, which takes no room; on Windows it would.
  test.skipIf(process.platform === 'win32')('entries on both sides of 4 GB', () => {
    const zip = join(scratchFolder(), 'far.zip');
    const file = openSync(zip, 'w');
    let position = 2 ** 32 - 20;
    const writer = new ZipWriter((bytes) => (position += writeSync(file, bytes, 0, bytes.length, position)), position);
    for (const name of ['near', 'far']) writer.add(`${name}.json`, strToU8(name));
    writer.finish();
    closeSync(file);
    for (const name of ['near', 'far']) {
      expect(readInPython(zip, `${name}.json`)).toBe(`2 ${name}`);
      expect(readBack(zip, `${name}.json`)).toBe(`2 ${name}`);
    }
  });
});
