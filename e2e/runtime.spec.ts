import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startInQuickJs } from '../electron/export/testing/quickjs';
import { test } from './command-helpers';
import { ROOT } from './editor-shells';

const SAMPLE = join(ROOT, 'config');

async function exportAndStart(scratch) {
  const exported = scratch.portcullis(['export', SAMPLE, '--out', 'game', '--runtime']);
  expect(exported.stdout + exported.stderr).toContain('runtime.js among them');
  return startInQuickJs(readFileSync(join(scratch.folder, 'game/runtime.js'), 'utf8'));
}

function linesOf(scratch, command: string[]): string[] {
  expect(scratch.portcullis([...command, '--format', 'json', '--out', 'lines.jsonl']).stderr).toBe('');
  return readFileSync(join(scratch.folder, 'lines.jsonl'), 'utf8').trimEnd().split('\n');
}

test("in QuickJS, 200 floors of each sample level are the command line's, byte for byte", async ({ scratch }) => {
  test.slow();
  const game = await exportAndStart(scratch);
  const { levels } = JSON.parse(game.call('about'));
  expect(levels).toHaveLength(6);
  for (const { level } of levels) {
    const floors = linesOf(scratch, ['dungeon', SAMPLE, '--level', String(level), '--seeds', '1..200']);
    expect(floors).toHaveLength(200);
    const differing = floors.findIndex(
      (floor, at) => game.call('floor', JSON.stringify({ level, seed: at + 1, force: true })) !== floor,
    );
    expect({ level, differing }).toEqual({ level, differing: -1 });
  }
  game.close();
});

test("in QuickJS, 200 boards are the command line's, and the bundle verifies", async ({ scratch }) => {
  const game = await exportAndStart(scratch);
  expect(scratch.portcullis(['verify', 'game']).stdout).toMatch(/^game is sound: .*runtime\.js among them/);
  for (const [days, size, difficulty] of [
    [170, 7, 'easy'],
    [10, 15, 'easy'],
    [10, 6, 'medium'],
    [10, 6, 'hard'],
  ]) {
    const options = ['--days', days, '--size', size, '--difficulty', difficulty].map(String);
    const boards = linesOf(scratch, ['conduit', '2026-02-07', ...options]);
    expect(boards).toHaveLength(days);
    const ids = boards.map((board) => JSON.parse(board).puzzleId);
    expect(ids.map((id) => game.call('board', JSON.stringify({ id, size, difficulty })))).toEqual(boards);
  }
  game.close();
});
