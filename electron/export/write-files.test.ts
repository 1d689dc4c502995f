import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packEntry } from './compression';
import { withArchive } from './disk-archive';
import { sha256 } from './sha256';
import { PYTHON } from './testing/python';
import { scratchFolder } from '../testing/scratch';
import { writeZip } from './write-files';

async function zipOf(files) {
  const zip = join(scratchFolder(), 'files.zip');
  await writeZip(zip, (write) => files.forEach(write));
  return zip;
}

const TEXTS = [
  ['sources/niveaux é.yaml', 'a'.repeat(5000)],
  ['empty.json', ''],
  ['picture.png', 'pixels'],
];
const FILES = TEXTS.map(([path, text]) => ({ path, bytes: strToU8(text) }));

test('our reader and another find names and bytes as they were given', async () => {
  const zip = await zipOf(FILES);
  expect(Object.entries(unzipSync(readFileSync(zip))).map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual(TEXTS);
  expect(withArchive(zip, (ours) => ours.paths.map((path) => [path, strFromU8(ours.read(path))]))).toEqual(TEXTS);
});

test('a zip has the same bytes on every machine', async () => {
  expect(sha256(readFileSync(await zipOf(FILES)))).toMatchInlineSnapshot(
    `"71ced15935a60b7f66ff4990dc4c12320168200ff1dcb53c14d02860d0edfd28"`,
  );
});

test.skipIf(!PYTHON)('a zip holds more than 65,535 entries (needs Python)', async () => {
  const bytes = strToU8('a file');
  const packed = packEntry(bytes);
  const zip = await zipOf(Array.from({ length: 65_540 }, (_, n) => ({ path: `${n}.png`, bytes, packed })));
  // Python's reader checks the CRC of what it reads.
  const script = 'import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(len(z.namelist()), z.read("65539.png"))';
  expect(execFileSync(PYTHON, ['-c', script, zip], { encoding: 'utf8' }).trim()).toBe("65540 b'a file'");
  expect(withArchive(zip, (ours) => [ours.paths.length, strFromU8(ours.read('65539.png'))])).toEqual([
    65_540,
    'a file',
  ]);
});
