import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../documents/edit/edits';
import { analyseProject } from '../../project/analyse-project';
import { blankDesign, designOf, partsOfDesign } from '../design';
import { generateBoard } from '../generate';
import { inspect } from '../play/inspect';
import { twoWayBoard } from '../testing/boards';
import { bruteForceSolutions } from '../testing/brute-force';
import { looseDesign, serpentine } from '../testing/designs';
import { newBoardText, planDesign, readDesign } from './design-file';
import { fewestHints } from './fewest-hints';
import { judgeDesign } from './judge';
import { strokeTo } from './spots';
import { DESIGN_TOOLS, applyStroke, resized } from './strokes';
import { armHints, countHint, hasRoomForCount } from './true-hints';

const at = (r, c) => ({ r, c });
const fileOf = (text) => ({ path: 'pump.json', text, encoding: 'utf-8' });
const codesOf = (text) => analyseProject([fileOf(text)]).diagnostics.map(({ code }) => code);
const snake = () => applyStroke(blankDesign(6, 4), 'pipe', serpentine(6, 4));

test('one stroke makes an oblong board, and the verdict says what is missing on the way', () => {
  const reasonAfter = (stroke) => judgeDesign(applyStroke(blankDesign(6, 4), 'pipe', stroke)).reason;
  expect(reasonAfter(serpentine(6, 4).slice(0, -2))).toBe('1 cell has no pipe yet.');
  expect(reasonAfter(serpentine(6, 4).slice(0, -1))).toMatch(/^It needs an exit/);
  expect(judgeDesign(snake())).toEqual({ kind: 'unique', tier: 'easy' });
  expect(judgeDesign(applyStroke(snake(), 'erase', [at(0, 1), at(0, 2)]))).toMatchObject({ cells: [1, 2] });
  expect(codesOf(newBoardText('pump', blankDesign(6, 4)))).toEqual(['board-unfinished']);
});

test('a board has three entries at most, and any can be made the source', () => {
  const place = (design, spot) => applyStroke(design, 'entry', [spot]);
  const three = place(snake(), at(-1, 2));
  expect(place(three, at(4, 2))).toEqual(three);
  expect(place(three, at(-1, 2)).entries.map(({ edge }) => edge)).toEqual(['top', 'left', 'left']);
  expect(applyStroke(three, 'erase', [at(-1, 2)])).toEqual(snake());
});

test('clicks step through the true hints of a piece, and then to none', () => {
  let design = snake();
  const seen = Array.from({ length: 5 }, () => (design = applyStroke(design, 'hint', [at(0, 5)])).hints);
  expect(seen.map((hints) => hints.map(({ type, value }) => type + value).join())).toEqual([
    'flowMatchS',
    'flowMatchW',
    'forcedTurnS',
    'forcedTurnW',
    '',
  ]);
});

test('a stroke fills the gaps that a fast pointer leaves, and can be taken back', () => {
  const stroke = strokeTo([at(0, 0)], at(1, 2));
  expect(stroke).toEqual([at(0, 0), at(0, 1), at(0, 2), at(1, 2)]);
  expect(strokeTo(stroke, at(0, 2))).toEqual(stroke.slice(0, -1));
});

test('growing keeps the pipes, and cropping cuts the joins that would leave the board', () => {
  expect(resized(resized(snake(), 9, 5), 6, 4)).toEqual(snake());
  const cropped = resized(snake(), 5, 4);
  expect(inspect(partsOfDesign(cropped), cropped.masks).brokenArms.filter(Boolean)).toEqual([]);
});

test('after any strokes the file reads back, hints are true, and the verdict is the validator’s', () => {
  const spot = fc.record({ r: fc.integer({ min: -1, max: 4 }), c: fc.integer({ min: -1, max: 6 }) });
  const strokes = fc.array(fc.tuple(fc.constantFrom(...DESIGN_TOOLS), spot, fc.option(spot, { freq: 2 })));
  const holds = fc.property(strokes, (all) => {
    let text = newBoardText('pump', snake());
    for (const [tool, from, to] of all) {
      const design = applyStroke(readDesign(fileOf(text)), tool, strokeTo([{ ...from }], to ?? from));
      text = applyEdits(text, planDesign(fileOf(text), design));
      expect(partsOfDesign(readDesign(fileOf(text)))).toEqual(partsOfDesign(design));
      expect(inspect(partsOfDesign(design), design.masks).hintsMet).not.toContain(false);
      expect(codesOf(text).length === 0).toBe(judgeDesign(design).kind === 'unique');
    }
  });
  fc.assert(holds, { seed: 26, numRuns: 25 });
});

test('a generated board that is changed keeps its id and $schema, and stops claiming a generator', () => {
  const board = generateBoard('pump', { size: 5, difficulty: 'hard' });
  const text = JSON.stringify({ $schema: 'board.schema.json', ...board });
  const design = applyStroke(readDesign(fileOf(text)), 'prefill', [at(2, 2)]);
  const edited = JSON.parse(applyEdits(text, planDesign(fileOf(text), design)));
  expect(edited).toMatchObject({ $schema: 'board.schema.json', puzzleId: 'pump', seed: board.seed, phaseTrace: [] });
  expect(edited).not.toHaveProperty('generatorVersion');
});

test('a second solution is shown where it differs', () => {
  expect(judgeDesign(designOf(twoWayBoard()))).toMatchObject({ kind: 'ambiguous', cells: [12, 13, 17, 18] });
});

test('the hints that are added leave one solution, and no fewer would, by brute force', () => {
  const counts = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const design = looseDesign(9, 8, 0.65, seed);
    const solutions = bruteForceSolutions(partsOfDesign(design));
    expect(judgeDesign(design).kind).toBe(solutions.length === 1 ? 'unique' : 'ambiguous');
    const { hints, isFewest } = fewestHints(design);
    const survivors = (some) =>
      solutions.filter((masks) => inspect(partsOfDesign({ ...design, hints: some }), masks).won);
    expect([isFewest, survivors(hints)]).toEqual([true, [design.masks]]);
    counts.add(hints.length);
    if (hints.length < 2) continue;

    const lines = ['top', 'right', 'bottom', 'left'].flatMap((edge) =>
      [...Array(9).keys()].map((index) => ({ edge, index })),
    );
    const all = [
      ...design.masks.flatMap((_, cell) => armHints(design, at(Math.floor(cell / 9), cell % 9))),
      ...lines.filter((line) => hasRoomForCount(design, line)).map((line) => countHint(design, line)),
    ].map((hint) => survivors([hint]));
    const suffice = (left, size) =>
      left.length === 1 ||
      (size > 0 &&
        all.some((kept) =>
          suffice(
            left.filter((masks) => kept.includes(masks)),
            size - 1,
          ),
        ));
    expect(suffice(solutions, hints.length - 1)).toBe(false);
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2]));
});

test('a pair is added where it does the work of two plainer hints', () => {
  const masks = [
    [10, 14, 12, 6, 14, 14, 12],
    [6, 15, 11, 11, 13, 7, 13],
    [7, 11, 14, 14, 9, 7, 13],
    [7, 14, 13, 7, 14, 11, 13],
    [7, 11, 11, 15, 15, 14, 13],
    [7, 14, 12, 3, 13, 7, 9],
    [3, 11, 11, 10, 11, 11, 10],
  ].flat();
  const design = { ...looseDesign(7, 7, 0, 1), masks };
  const { hints, isFewest } = fewestHints(design);
  expect([isFewest, hints]).toEqual([true, [expect.objectContaining({ pair: expect.anything() })]]);
  expect(bruteForceSolutions(partsOfDesign({ ...design, hints }))).toEqual([masks]);
});
