import { expect, test } from 'vitest';
import { decodeFile, encodeText, MAX_FILE_BYTES } from './encoding';
import { parseDocument } from './parse/parse-document';

const TEXT = 'version: 1\r\n# Türen 🗝 \ufffd\nlevel_overrides: {}';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['utf-8', Buffer.from(TEXT), []],
  ['utf-8-bom', Buffer.from(`\ufeff${TEXT}`), []],
  ['utf-16le-bom', utf16(`\ufeff${TEXT}`), ['utf-16']],
  ['utf-16be-bom', utf16(`\ufeff${TEXT}`).swap16(), ['utf-16']],
])('%s is read, and written back as it came', (encoding, bytes, codes) => {
  const file = decodeFile('a.yaml', bytes);
  expect(file).toEqual({ path: 'a.yaml', text: TEXT, encoding });
  expect(Buffer.from(encodeText(file.text, file.encoding))).toEqual(bytes);
  const { root, diagnostics } = parseDocument(file);
  expect([root?.kind, diagnostics.map(({ code }) => code)]).toEqual(['map', codes]);
});

test.each([
  ['Latin-1', Buffer.concat([Buffer.from('# é\na: 1\n'), Buffer.from('# Türen\n', 'latin1')]), 3],
  ['damaged UTF-16', utf16('\ufeffa: 1\nb: \ud800'), 2],
  ['UTF-16 without a byte-order mark', utf16(TEXT), 1],
  ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0]), 1],
  ['binary', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d]), 1],
  ['5 MB', new Uint8Array(MAX_FILE_BYTES + 1), 1],
])('%s is named, on its line', (cause, bytes, line) => {
  const { root, diagnostics } = parseDocument(decodeFile('a.yaml', bytes));
  expect(root).toBeUndefined();
  expect(diagnostics).toMatchObject([{ severity: 'error', line, message: expect.stringContaining(cause) }]);
});
