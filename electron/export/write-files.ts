import { closeSync, fsyncSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OutputFile } from '../../shared/bundle/archive';
import { ZipWriter } from './zip-writer';

export function writeFolder(folder: string, files: Iterable<OutputFile>): void {
  for (const { path, bytes } of files) {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes, { flag: 'wx' });
  }
}

export function writeZip(target: string, files: Iterable<OutputFile>): void {
  const file = openSync(target, 'wx');
  try {
    const zip = new ZipWriter((bytes) => writeFileSync(file, bytes));
    for (const { path, bytes } of files) zip.add(path, bytes);
    zip.finish();
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
