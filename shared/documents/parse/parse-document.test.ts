import { expect, test } from 'vitest';
import { parseDocument } from './parse-document';
import { YamlPieces } from './yaml-pieces';

test('a file is parsed once, and never shares its tree with pieces, whose spans move', () => {
  const file = { path: 'levels.yaml', text: 'levels:\n  1: {}\n', encoding: 'utf-8' } as const;
  const inPieces = parseDocument(file, new YamlPieces('levels'));
  expect(parseDocument(file)).toBe(parseDocument(file));
  expect(parseDocument(file).root).not.toBe(inPieces.root);
});
