import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { generateBoard } from '../shared/conduit/generate';
import { test } from './command-helpers';

test('conduit prints a board a day, as text, JSON or a picture', ({ scratch }) => {
  const lines = scratch.portcullis([
    'conduit',
    '2028-02-28',
    '--days=3',
    '--size=5',
    '--entries=3',
    '--format=json',
  ]).stdout;
  expect(
    lines
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(['2028-02-28', '2028-02-29', '2028-03-01'].map((date) => generateBoard(date, { size: 5, entries: 3 })));
  const [solved, scrambled] = [[], ['--scrambled']].map(
    (flags) => scratch.portcullis(['conduit', 'é x', ...flags]).stdout,
  );
  expect(solved).toMatch(/^Conduit é x · 7×7 easy\n/);
  expect(scrambled).not.toBe(solved);
  expect(scratch.portcullis(['conduit', '--out', 'today.png']).stdout).toBe('');
  expect(readFileSync(join(scratch.folder, 'today.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test('options that cannot be met exit with 1, and a wrong call with 2', ({ scratch }) => {
  for (const [args, status, message] of [
    ['x --difficulty hard --branch-budget 3', 1, 'Use a budget of 12 or more'],
    ['x --size 16 --out board.txt', 1, 'from 4 to 15'],
    ['2026-02-30 --days 2', 2, '"2026-02-30" is not one'],
    ['2026-02-07 --days 2 --format png', 2, 'one board'],
  ]) {
    const result = scratch.portcullis(['conduit', ...args.split(' ')]);
    expect([result.status, result.stdout, result.stderr]).toEqual([status, '', expect.stringContaining(message)]);
  }
});

test('validate passes a generated descriptor, and fails it once its hints are gone', ({ scratch }) => {
  scratch.portcullis(['conduit', 'x', '--difficulty', 'hard', '--format', 'json', '--out', 'board.json']);
  expect(scratch.portcullis(['validate', 'board.json', '--strict']).status).toBe(0);
  const board = JSON.parse(readFileSync(join(scratch.folder, 'board.json'), 'utf8'));
  scratch.write('board.json', JSON.stringify({ ...board, directionalHints: [] }, null, 2));
  const { status, stdout } = scratch.portcullis(['validate', 'board.json']);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/board\.json:\d+:\d+ error .*more than one solution/)]);
});
