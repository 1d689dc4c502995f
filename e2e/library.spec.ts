import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { PYTHON } from '../electron/export/testing/python';
import { test } from './command-helpers';
import { ROOT, STEADY_PROJECT } from './editor-shells';

const example = (page: string, language: string) =>
  readFileSync(join(ROOT, 'docs', page), 'utf8')
    .split(`\`\`\`${language}\n`)[1]
    .split('```')[0];

const previewed = (scratch) =>
  JSON.parse(scratch.portcullis(['dungeon', STEADY_PROJECT, '--level', '2', '--seed', '7', '--format', 'json']).stdout);

const exportFloor = (scratch) =>
  expect(
    scratch.portcullis(['export', STEADY_PROJECT, '--out', 'game.zip', '--levels', '2', '--seeds', '7..7']).stderr,
  ).toBe('');

test.beforeEach(({ scratch }) => {
  mkdirSync(join(scratch.folder, 'node_modules'));
  symlinkSync(ROOT, join(scratch.folder, 'node_modules/portcullis-editor'), 'junction');
});

for (const [language, file, program] of [
  ['js', 'game.mjs', process.execPath],
  ['python', 'game.py', PYTHON],
]) {
  test(`the manual's ${language} game loads a bundle`, ({ scratch }) => {
    test.skip(!program, 'Python is not installed.');
    exportFloor(scratch);
    scratch.write(file, example('bundles.md', language));
    const { doors, entities } = previewed(scratch);
    const locks = doors
      .filter(({ locked }) => locked)
      .map(({ x, y, keyTag }) => {
        const key = entities.find(({ type }) => type === keyTag);
        return `The door at ${x},${y} needs the ${keyTag} at ${key.x},${key.y}`;
      });
    expect(locks.length).toBeGreaterThan(1);
    const { stdout, stderr } = scratch.run(program, [file, 'game.zip']);
    expect((stdout + stderr).trim().split(/\r?\n/)).toEqual(['Level 2, seed 7: completable', ...locks]);
  });
}

test("the manual's tour of the library runs", ({ scratch }) => {
  scratch.write('tour.mjs', example('reference/library.md', 'js'));
  const { stdout, stderr } = scratch.run(process.execPath, ['tour.mjs', join(ROOT, 'config')]);
  expect(stdout + stderr).toBe('48×40, completable\nReward: ferrymans-coin\n25 pipes\n');
});

function compile(scratch, program: string): string {
  scratch.write('game.mts', program);
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022', '--pretty', 'false'];
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { stdout, stderr } = scratch.run(process.execPath, [compiler, ...options, 'game.mts']);
  return (stdout + stderr).trim();
}

test('the types stand alone, and catch a wrong call', ({ scratch }) => {
  const errors = compile(
    scratch,
    `import { generateBoard, loadProject, startPuzzles, type FloorData } from 'portcullis-editor';
     export const floor: FloorData = loadProject({}).generateFloor(1, 'a');
     export const reward: string | undefined = startPuzzles([]).run('look').solved?.rewardId;
     generateBoard('a', { difficulty: 'fiendish' });`,
  );
  expect(errors.split('\n')).toEqual([expect.stringMatching(/^game\.mts\(4,.*fiendish/)]);
});

test("a game written against the types of release 1.0 compiles after the changelog's upgrade step", ({ scratch }) => {
  const game = readFileSync(join(ROOT, 'e2e/fixtures/release-1.0/game.mts'), 'utf8');
  expect(compile(scratch, game.replaceAll(/^  (map|picture):/gm, '  $1?:'))).toBe('');
});

async function bundled(scratch, names: string): Promise<string> {
  scratch.write('game.js', `export ${names} from 'portcullis-editor';`);
  const lib = { entry: 'game.js', formats: ['iife'], name: 'game' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    root: scratch.folder,
    build: { write: false, lib },
  });
  return output[0].code;
}

test("a game's bundler leaves out the parts that the game does not use", async ({ scratch }) => {
  const mostKilobytes = { 'step, startPlay': 30, generateBoard: 30, startPuzzles: 100, 'tiledMapOf, placeOf': 300 };
  for (const [names, most] of Object.entries(mostKilobytes)) {
    expect((await bundled(scratch, `{ ${names} }`)).length, names).toBeLessThan(most * 1024);
  }
});

test('a browser bundle makes and reads the same floor', async ({ scratch, page }) => {
  exportFloor(scratch);
  const content = await bundled(scratch, '*');
  expect(content).not.toMatch(/react-dom|monaco-editor|konva/);
  await page.addScriptTag({ content });

  const levels = readFileSync(join(STEADY_PROJECT, 'levels.yaml'), 'utf8');
  const zip = readFileSync(join(scratch.folder, 'game.zip')).toString('base64');
  const seen = await page.evaluate(
    ([text, base64]) => {
      const { loadProject, readBundle, verifyBundle } = globalThis.game;
      const { buffer } = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const floors = [loadProject({ 'levels.yaml': text }).generateFloor(2, 7), readBundle(buffer).floor(2, 7)];
      let refusal;
      try {
        readBundle(buffer.slice(0, -1));
      } catch (error) {
        refusal = error.message;
      }
      return JSON.stringify([...floors, verifyBundle(buffer), refusal]);
    },
    [levels, zip],
  );
  const floor = previewed(scratch);
  expect(JSON.parse(seen)).toEqual([floor, floor, [], 'The file is not a zip, or it is cut short or damaged.']);
});
