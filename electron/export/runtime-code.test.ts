// What the core must keep to, so that `runtime.js` stays small and runs in every engine.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import code from 'virtual:runtime-code';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/run.js';
import { MemoryBundle, SAMPLE } from '../../shared/bundle/testing/bundles';

const script = Buffer.from(MemoryBundle.of(SAMPLE, { runtime: true, formats: [] }, code).read('runtime.js')!).toString();
const found = (pattern: RegExp) => script.match(pattern) ?? [];

/** Those of ECMAScript 2020 whose results are the same everywhere, so neither `Date` nor `Intl`. */
const ALLOWED_GLOBALS = `globalThis undefined NaN Infinity isFinite isNaN parseFloat parseInt Object Function Boolean
  Symbol Number BigInt Math String RegExp Array Map Set WeakMap WeakSet JSON Reflect Error RangeError SyntaxError
  TypeError ArrayBuffer DataView Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array
  Float32Array Float64Array`.split(/\s+/);

/** Every name that the text uses and does not declare, whether or not a test would reach it. */
function globalsIn(text: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'portcullis-runtime-'));
  const config = {
    env: { builtin: false },
    categories: { correctness: 'off' },
    rules: { 'no-undef': ['error', { typeof: true }] },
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
  const foreign = globalsIn(`${script};planted(new Date(), Intl)`).filter((name) => !ALLOWED_GLOBALS.includes(name));
  expect(foreign.toSorted()).toEqual(['Date', 'Intl', 'planted']);
  expect(found(/\bimport\s*[(.]/g)).toEqual([]);
});

test('it uses nothing that differs between engines, or that Jint refuses', () => {
  expect(found(/\.(toLocale\w+|localeCompare)\(/g)).toEqual([]);
  expect(found(/Math\.(random|pow|exp|expm1|log|log2|log10|log1p|cbrt|hypot|a?(sin|cos|tan)[h2]?)\b/g)).toEqual([]);
  // Of Unicode's properties, Jint may take only the general categories.
  expect(found(/\\[pP]\{(?![LMNPSZC][a-z]?\})[^}]*\}/g)).toEqual([]);
});
