import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeName } from './file-names';

const AWKWARD = [
  ['boss', 'Boss', 'BOSS', 'é', 'e\u0301', 'e', '\ud800', '\ud801', '\ufffd', '水', '道', 'a b', 'a-b', 'a/b', 'a\\b'],
  ['.', '..', '../up', 'con', 'CON', 'nul.txt', 'com1', 'a.', 'a ', 'a:b', '=1+1', '__proto__'],
  ['x'.repeat(300), `${'x'.repeat(300)}y`, safeName('Boss')],
].flat();

test('plain texts are their own names', () => {
  expect(['42', '-7', 'pump-room', '2026-02-07'].map(safeName)).toEqual(['42', '-7', 'pump-room', '2026-02-07']);
});

test('a name stays the same from release to release', () => {
  expect(safeName('Low Tide é')).toBe('low-tide-e~791e34d3a7c53010');
});

test('any texts get short, portable names that differ in more than letter case', () => {
  const anyTexts = fc.uniqueArray(fc.string({ unit: 'binary', minLength: 1 }));
  fc.assert(
    fc.property(anyTexts, (texts) => {
      const names = texts.map(safeName);
      for (const name of names) expect(name).toMatch(/^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9_~-]{1,64}$/);
      expect(new Set(names).size).toBe(texts.length);
    }),
    { seed: 1, examples: [[AWKWARD]] },
  );
});
