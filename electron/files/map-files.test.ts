import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { onlyInside, readMapFiles } from './map-files';

const outer = mkdtempSync(join(tmpdir(), 'map-files-'));
afterAll(() => rmSync(outer, { recursive: true }));

test("a Tiled map brings the project files above it, and none from outside the project's folder", async () => {
  mkdirSync(join(outer, 'game/maps'), { recursive: true });
  for (const path of ['other.tiled-project', 'game/own.tiled-project', 'game/maps/a.tmx', 'game/maps/b.txt']) {
    writeFileSync(join(outer, path), '');
  }
  const read = async (...paths) => (await readMapFiles(paths, onlyInside(join(outer, 'game')))).map(({ path }) => path);
  expect(await read('maps/a.tmx')).toEqual(['maps/a.tmx', 'own.tiled-project']);
  expect(await read('maps/a.tmx', 'own.tiled-project')).toEqual(['maps/a.tmx', 'own.tiled-project']);
  expect(await read('maps/b.txt', '../*.tiled-project')).toEqual(['maps/b.txt']);
});
