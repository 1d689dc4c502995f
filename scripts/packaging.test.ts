import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fromRoot } from './run.js';

const read = (path) => readFileSync(fromRoot(path));
const packageIn = (folder) => JSON.parse(read(`${folder}/package.json`));
const config = parse(read('electron-builder.yml').toString());

test("the installers' configuration fits electron-builder's own schema", () => {
  const schema = JSON.parse(read('node_modules/app-builder-lib/scheme.json'));
  const validate = new Ajv({ strict: false }).compile(schema);
  expect(validate(config) || validate.errors).toBe(true);
});

test("the Linux launcher is named for the app's id", () => {
  expect(packageIn('.').desktopName).toBe(`${config.appId}.desktop`);
});

test('the icon is a PNG large enough for all three systems', () => {
  const png = read(config.icon);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1024, 1024]);
});

test('the Node versions that we admit are those that Vite takes', () => {
  expect(packageIn('.').engines.node).toBe(packageIn('node_modules/vite').engines.node);
});

test.each(['20.18.3', '21.7.3', '22.11.0'])('Node %s is turned away before anything is installed', (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', pretend, fromRoot('scripts/bootstrap.js'), 'find-browser'];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`and this is ${version}.`)]);
});

test('yaml is pinned, as the parser reads its private fields', () => {
  expect(packageIn('.').devDependencies.yaml).toBe(packageIn('node_modules/yaml').version);
});
