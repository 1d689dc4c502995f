// The package as others get it. These tests run npm, which needs its registry for what its cache lacks.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test as base, type Page } from '@playwright/test';
import { IN_ELECTRON } from './editor-fixture';
import { ROOT, serve } from './editor-shells';

const test = base.extend<{ scratch: string }>({
  async scratch({ browserName }, provide) {
    const folder = mkdtempSync(join(tmpdir(), `portcullis-${browserName}-`));
    await provide(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});
test.skip(IN_ELECTRON, 'An installed copy is tested in a browser.');
test.describe.configure({ timeout: 480_000 });

function run(command: string, cwd: string): string {
  const env = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

async function installAndUse(source: string, scratch: string, page: Page): Promise<string> {
  const home = join(scratch, 'elsewhere é');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "private": true }');
  run(`npm install "${source}"`, home);
  for (const call of ['init game', 'export game --levels 1 --out game.zip', 'verify game.zip']) {
    run(`npm exec --no -- portcullis ${call}`, home);
  }

  const installed = join(home, 'node_modules/portcullis-editor');
  const { url, kill } = await serve([], scratch, installed);
  try {
    await page.goto(url);
    await expect(page.locator('.monaco-editor .view-lines').first()).toContainText(/\w/);
    await expect(page.locator('.konvajs-content').first()).toBeVisible();
    expect(readdirSync(join(scratch, 'sample'))).toEqual(readdirSync(join(home, 'game')));
  } finally {
    await kill();
  }
  return installed;
}

test('the packed tarball installs elsewhere, runs the editor and exports', async ({ scratch, page }) => {
  // Packing would rebuild a stale `out/` under the feet of the other tests, so a copy without `prepare` is packed.
  const copy = join(scratch, 'package');
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const shipped = ['LICENSE', ...manifest.files.filter((path: string) => !path.startsWith('!'))];
  for (const path of shipped) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = run('npm pack --silent', copy).trim();

  const installed = await installAndUse(join(copy, tarball), scratch, page);
  expect(existsSync(join(installed, 'out/preload/preload.cjs'))).toBe(true);
  const licences = readdirSync(join(installed, 'out/renderer/licences')).join(' ');
  for (const name of ['monaco-editor', 'fontsource-variable-inter']) expect(licences).toContain(name);
});

test('a git URL installs elsewhere, builds itself, runs the editor and exports', async ({ scratch, page }) => {
  test.skip(spawnSync('git', ['--version']).status !== 0, 'Git is not installed.');
  // A repository of the files as they stand, committed or not.
  const repository = join(scratch, 'repository');
  run(`git init -q --bare "${repository}"`, scratch);
  const git = `git --git-dir="${repository}" --work-tree=. -c user.name=Test -c user.email=test@example.invalid`;
  run(`${git} add -A && ${git} commit -q --no-gpg-sign --no-verify -m Snapshot`, ROOT);

  await installAndUse(`git+${pathToFileURL(repository).href}`, scratch, page);
});
