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

test('a map brings those that its properties mention, and a world those that fit its patterns', async () => {
  const map = (...values) => `<map>${values.map((value) => `<property name="to" value="${value}"/>`).join('')}</map>`;
  const files = {
    'a.tmx': map('b', 'deep/c.tmx', 'items', '../other'),
    'b.tmj': JSON.stringify({ properties: [{ name: 'exit', value: { map: 7 } }] }),
    '7.txt': '#',
    'deep/c.tmx': map(),
    'items.json': '{}',
    'unlinked.tmx': map(),
    'm_1_2.tmx': map(),
    'all.world': JSON.stringify({ patterns: [{ regexp: String.raw`m_(\d)_(\d)` }] }),
    '../other.tmx': map(),
  };
  mkdirSync(join(outer, 'world/deep'), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(outer, 'world', path), text);
  const read = async (first, areas?) =>
    (await readMapFiles([first], onlyInside(join(outer, 'world')), areas)).map(({ path }) => path).sort();
  expect(await read('a.tmx')).toEqual(['7.txt', 'a.tmx', 'b.tmj', 'deep/c.tmx']);
  expect(await read('7.txt', ['unlinked'])).toEqual(['7.txt', 'unlinked.tmx']);
  expect(await read('all.world')).toEqual(['all.world', 'm_1_2.tmx']);
});
