import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../edit/edits';
import { plainValue } from '../nodes';
import { sourceFile } from '../testing/source-file';
import { parseDocument } from './parse-document';

const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

/** The slip is blamed on `line`, and its fix gives back what `sound` holds. */
function expectMended(path: string, slipped: string, sound: string, line: number) {
  const parse = (text: string) => parseDocument(sourceFile(path, text));
  const [found] = parse(slipped).diagnostics;
  expect(found, slipped).toMatchObject({ code: 'syntax', line });
  const mended = parse(applyEdits(slipped, found!.fix?.edits ?? [])).root;
  expect(mended && plainValue(mended), slipped).toEqual(plainValue(parse(sound).root!));
}

describe('JSON', () => {
  const SOUND = `{
  "puzzles": [
    {
      "id": "toll",
      "description": "He says \\"pay\\", and \\"418\\" is cut in the oar.",
      "riddleData": {
        "question": "What is 6\\" deep?",
        "acceptedAnswers": ["river", "the river"]
      },
      "hints": [
        "It runs.",
        "It has a bed."
      ],
      "tags": ["water"],
      "rewardId": "key"
    },
    { "id": "dial", "tags": ["brass"], "rewardId": "gem" }
  ]
}
`;
  const without = (offset: number) => SOUND.slice(0, offset) + SOUND.slice(offset + 1);

  test('each lost closing bracket is blamed on its opener', () => {
    const open: number[] = [];
    for (const { 0: mark, index } of SOUND.matchAll(/[[\]{}]/g)) {
      if ('[{'.includes(mark)) open.push(index);
      else expectMended('a.json', without(index), SOUND, lineAt(SOUND, open.pop()!));
    }
  });

  test('each lost comma is blamed where it belongs', () => {
    for (const { index } of SOUND.matchAll(/,(?=\s+["{])/g))
      expectMended('a.json', without(index), SOUND, lineAt(SOUND, index));
  });

  test.each([5, 7])('quotes inside the text of line %i get their backslashes', (line) => {
    const lines = SOUND.split('\n');
    expectMended('a.json', lines.with(line - 1, lines[line - 1]!.replaceAll('\\', '')).join('\n'), SOUND, line);
  });

  test('a lost { is blamed on the first key of its block', () => {
    expectMended('a.json', without(SOUND.indexOf('{', 1)), SOUND, 4);
  });

  test.each(['["a" "b": : 1]', '{"a": 1 2}'])('%j has no fix, since none reads further', (text) => {
    expect(parseDocument(sourceFile('a.json', text)).diagnostics.map(({ fix }) => fix)).toEqual([undefined]);
  });
});

describe('YAML', () => {
  const level = (number: number) => `  ${number}:
    parameters:
      map_width: 40 # tiles
      max_rooms: 12
      min_room_size: 5
    special_rooms:
      - type: chapel
        map:
          rows: |
            #?#
            #.#
      - type: vault
        count: 2
    layout: packed
`;
  const SOUND = `level_overrides:\n${level(1)}${level(2)}`;

  test.each([1, -1, 2, -2])('a line that is out by %i is blamed, and not the next that disagrees', (shift) => {
    const lines = SOUND.split('\n');
    let tried = 0;
    lines.forEach((line, k) => {
      if (!/^ +[-\w]/.test(line)) return;
      const slipped = lines.with(k, ' '.repeat(line.search(/\S/) + shift) + line.trimStart()).join('\n');
      if (parseDocument(sourceFile('a.yaml', slipped)).root) return;
      expectMended('a.yaml', slipped, SOUND, k + 1);
      tried++;
    });
    expect(tried).toBeGreaterThan(12);
  });

  test.each([
    ['a: [\n  {b: 1,\n  {c: 2},\n]\n', 2, '{'],
    ['a: {\n  b: [1, 2,\n  c: 3\n}\n', 2, '['],
    ['a:\n  b: [1, 2\n  c: [3]\n', 2, '['],
  ])('in %j the bracket of line %i is the open one', (text, line, mark) => {
    expect(parseDocument(sourceFile('a.yaml', text)).diagnostics).toMatchObject([
      { line, message: expect.stringContaining(`${mark} is never closed`) },
    ]);
  });
});

test.each(['a.json', 'a.yaml'])('no jumble of marks in %s makes the search throw', (path) => {
  const marks = fc.array(
    fc.constantFrom('{', '}', '[', ']', ':', ': ', ',', '"', '"a"', 'a', '- ', '|', '\n', '\n  ', ' '),
  );
  const property = fc.property(marks, (parts) => {
    const text = parts.join('');
    for (const { fix } of parseDocument(sourceFile(path, text)).diagnostics)
      for (const { start, end } of fix?.edits ?? [])
        expect(start >= 0 && start <= end && end <= text.length).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
