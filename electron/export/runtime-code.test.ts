// What the core must keep to, so that `runtime.js` stays small and runs in every engine.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import code from 'virtual:runtime-code';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/run.js';
import { MemoryBundle, SAMPLE } from '../../shared/bundle/testing/bundles';
import { startInQuickJs } from './testing/quickjs';

const script = Buffer.from(
  MemoryBundle.of(SAMPLE, { runtime: true, formats: [] }, code).read('runtime.js')!,
).toString();
const found = (pattern: RegExp) => script.match(pattern) ?? [];

/** Standard, but they tell the time or the locale, make code, or are missing from some engines. */
const UNFIT_GLOBALS = ['Intl', 'Temporal', 'eval', 'WeakRef', 'Atomics', 'SharedArrayBuffer', 'Iterator'];

/** The unfit and the unknown globals that the text names, whether or not a test would reach it. */
function foreignNamesIn(text: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'portcullis-runtime-'));
  const config = {
    categories: { correctness: 'off' },
    rules: { 'no-undef': ['error', { typeof: true }], 'no-restricted-globals': ['error', ...UNFIT_GLOBALS] },
  };
  writeFileSync(join(folder, '.oxlintrc.json'), JSON.stringify(config));
  writeFileSync(join(folder, 'script.js'), text);
  const linter = [fromRoot('node_modules/oxlint/bin/oxlint'), '--format', 'json', 'script.js'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 26 });
  rmSync(folder, { recursive: true });
  const names = JSON.parse(stdout).diagnostics.map(({ message }) => message.split("'")[1]);
  return [...new Set<string>(names)];
}

test("the sample's script is ASCII and under 400 KB, and carries no schema", () => {
  expect(script.length).toBeLessThan(400_000);
  expect(found(/[^\n\t -~]/g)).toEqual([]);
  expect(found(/json-schema\.org.{60}/g)).toEqual([]);
});

test('it names no object of a host, and imports nothing', () => {
  // The two that are planted show that the search works.
  expect(foreignNamesIn(`${script};planted(Temporal)`).toSorted()).toEqual(['Temporal', 'planted']);
  expect(found(/\bimport\s*[(.]/g)).toEqual([]);
});

test('it uses nothing that differs between engines, or that Jint refuses', () => {
  expect(found(/\.(toLocale\w+|localeCompare)\(|\bDate[.(]|new Date\b/g)).toEqual([]);
  expect(found(/Math\.(random|pow|exp|expm1|log|log2|log10|log1p|cbrt|hypot|a?(sin|cos|tan)[h2]?)\b/g)).toEqual([]);
  // Of Unicode's properties, Jint may take only the general categories.
  expect(found(/\\[pP]\{(?![LMNPSZC][a-z]?\})[^}]*\}/g)).toEqual([]);
});

const AS_JINT_4_4 = `for (const name of ['keys', 'values']) {
  const own = Map.prototype[name];
  Map.prototype[name] = function* () {
    const { size } = this;
    for (const item of own.call(this)) {
      yield item;
      if (this.size !== size) throw new Error('A map changed under ' + name + '(). Loop over its entries.');
    }
  };
}`;

test('no map changes while its keys or values are read, which stops Jint', async () => {
  const game = await startInQuickJs(`${AS_JINT_4_4}\n${script}`);
  for (const { level } of JSON.parse(game.call('about')).levels) {
    const answer = JSON.parse(game.call('floor', JSON.stringify({ level, seed: 1, force: true })));
    expect(answer.error ?? answer.level).toBe(level);
  }
  game.close();
});
