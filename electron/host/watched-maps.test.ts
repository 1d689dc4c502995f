import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { WatchedMaps } from './watched-maps';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'watched-maps-')));
afterAll(() => rmSync(folder, { recursive: true }));

test('a world is watched for a linked map that changes, and for a new one that fits its pattern', async () => {
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  write('all.world', JSON.stringify({ patterns: [{ regexp: String.raw`m_(\d)_(\d)` }] }));
  write('m_0_0.tmx', '<map><property name="to" value="house"/></map>');
  write('house.tmx', '<map/>');
  const maps = new WatchedMaps(folder);
  const isNoticed = async (name: string) => {
    await maps.read(['all.world']);
    write(name, '<map></map>');
    return maps.haveChanged();
  };
  expect(await isNoticed('game.log')).toBe(false);
  expect(await isNoticed('house.tmx')).toBe(true);
  expect(await isNoticed('m_1_0.tmx')).toBe(true);
});

test('of a world, only the map that was saved is read again', async () => {
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  write('town.tmx', '<map><property name="to" value="inn"/></map>');
  write('inn.tmx', '<map/>');
  const maps = new WatchedMaps(folder);
  const [young] = await maps.read(['town.tmx']);
  expect((await maps.read(['town.tmx']))[0], 'its times may yet hide a change').not.toBe(young);

  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  const [town] = await maps.read(['town.tmx']);
  write('inn.tmx', '<map></map>');
  const [townAgain, inn] = await maps.read(['town.tmx']);
  expect(townAgain).toBe(town);
  expect(inn?.text).toBe('<map></map>');
});
