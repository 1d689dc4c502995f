import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './find-browser.js';
import { announce, fail, npmSucceeds, fromRoot, succeeds } from './run.js';

function readJson(path) {
  return existsSync(fromRoot(path)) ? JSON.parse(readFileSync(fromRoot(path), 'utf8')) : undefined;
}

export function installPackages() {
  const { engines, devDependencies } = readJson('package.json');
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`Portcullis needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  }

  const { packages } = readJson('package-lock.json');
  const isCurrent = (name) =>
    readJson(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`]?.version;
  // npm writes this file last, so an install that was interrupted lacks it.
  const finished = existsSync(fromRoot('node_modules/.package-lock.json'));
  if (finished && Object.keys(devDependencies).every(isCurrent)) return;

  announce('Installing packages');
  const install = `${finished ? 'install --no-save' : 'ci'} --include=dev --ignore-scripts --no-audit --loglevel=error`;
  if (!npmSucceeds(install, { stdio: ['ignore', 2, 2] })) fail('The packages could not be installed.');
}

function installDebianChromium() {
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (!isDebian || process.getuid() !== 0) return false;
  succeeds('apt-get', ['update', '-qq'], options);
  return succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options);
}

export async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) return;

  announce('Installing a browser for the end-to-end tests');
  const libraries = process.getuid?.() === 0 ? ' --with-deps' : '';
  if (!installDebianChromium() && !npmSucceeds(`exec --no -- playwright install${libraries} chromium`)) {
    fail('No browser could be installed. Install Chromium or Chrome, and name its program in PORTCULLIS_CHROMIUM.');
  }
}
