// Making puzzles and boards from an empty folder, with no key typed in the text.
import { twoWayBoard } from '../shared/conduit/testing/boards';
import { serpentine } from '../shared/conduit/testing/designs';
import { fitBoard } from '../shared/picture/board/board-layout';
import { playOn, winningTurns } from '../shared/puzzles/mechanics/conduit';
import { expectAccessible } from './accessibility';
import { floorCanvas, floorOnDisk, wayBetween } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { putCursorAfter, runFromPalette, setText, textOf } from './text-helpers';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const showView = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const puzzlesIn = async (page) => JSON.parse((await textOf(page, 'puzzles.json')) ?? '{}').puzzles;
const expectPuzzles = (page, ...puzzles) => expect.poll(() => puzzlesIn(page)).toMatchObject(puzzles);

async function enter(page, name, text) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function drag(page, points) {
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up();
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function pixelsOn(canvas, size, spots) {
  await canvas.locator('canvas').waitFor();
  const box = await canvas.boundingBox();
  const { scale, left, top } = fitBoard(size, box);
  return spots.map(({ r, c }) => [box.x + left + (c + 0.5) * scale, box.y + top + (r + 0.5) * scale]);
}

test('a pattern puzzle is painted from an empty folder, and played', async ({ openEditor }) => {
  const { page } = await openEditor({ files: {} });
  await showView(page, 'Puzzles');
  await button(page, 'Pattern').click();
  await enter(page, 'Name', 'The Floor');
  await enter(page, 'Grid width', '4');
  await expectPuzzles(page, { name: 'The Floor', patternData: { targetPattern: '#.#..#..#.#.' } });

  const cell = (row, column) => page.getByRole('button', { name: `Row ${row}, column ${column}:` });
  await expect(cell(3, 4)).toBeInViewport();
  await drag(page, await Promise.all([1, 2, 3].map((row) => centreOf(cell(row, 4)))));
  await expectPuzzles(page, { patternData: { targetPattern: '#.##.#.##.##' } });
  await page.keyboard.press('ControlOrMeta+z');
  await expectPuzzles(page, { patternData: { targetPattern: '#.#..#..#.#.' } });
  await cell(1, 1).press('Space');
  await button(page, 'Add to Hints').click();
  await enter(page, 'Text', 'Not the first corner.');
  await expectPuzzles(page, { hasHints: true, hints: [{ order: 1, text: 'Not the first corner.' }] });
  await expectAccessible(page, '.puzzles-view');

  await page.getByRole('radio', { name: 'Play' }).click();
  for (const [row, column] of [
    [1, 3],
    [2, 2],
    [3, 1],
    [3, 3],
  ])
    await cell(row, column).click();
  await button(page, 'Try the pattern').click();
  await expect(page.getByLabel('Live state')).toContainText('Solved');
  await expectAccessible(page, '.puzzles-view');
});

test('a board is drawn from an empty folder, seals a door, and is played to the stairs', async ({ openEditor }) => {
  const editor = await openEditor({ files: {} });
  const { page } = editor;
  const size = { width: 6, height: 4 };
  await showView(page, 'Conduit');
  await page.getByText('Unique', { exact: true }).waitFor();
  await expectAccessible(page, '.conduit-view');
  await button(page, 'Design a board…').click();
  await page.getByLabel('Width').selectOption('6');
  await page.getByLabel('Height').selectOption('4');
  await expectAccessible(page, 'dialog');
  await button(page, 'Create').click();

  const [canvas, verdict] = [
    page.getByRole('application', { name: 'Board being designed' }),
    page.getByLabel('Verdict'),
  ];
  await expect(verdict).toContainText('24 cells have no pipe yet');
  await drag(page, await pixelsOn(canvas, size, serpentine(6, 4).slice(0, -3)));
  await expect(verdict).toContainText('2 cells have no pipe yet');
  for (const key of ['Shift+ArrowLeft+ArrowLeft', 'ControlOrMeta+z']) await page.keyboard.press(key);
  await expect(verdict).toContainText('2 cells have no pipe yet');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(verdict).toContainText('It needs an exit');
  for (const key of ['n', 'ArrowLeft', 'Space', 'f', 'ArrowRight', 'Space', 'h', 'ArrowUp', 'Space'])
    await page.keyboard.press(key);
  await expect(verdict).toContainText('One solution, easy');
  await expect(page.getByText('The piece at row 2, column 0 has an arm to the north.').first()).toBeVisible();
  await expectAccessible(page, '[role=tabpanel]:has(.conduit-view)');

  await button(page, 'Use in puzzle').click();
  await button(page, 'Write conduitData').click();
  await expectPuzzles(page, { id: 'conduit', conduitData: { board: 'board-1.json' } });
  await runFromPalette(page, 'New file');
  await button(page, 'Create').click();
  await showView(page, 'Dungeon');
  for (const name of ['Map width', 'Map height']) await page.getByRole('slider', { name }).fill('30');
  await page.getByText('Progression', { exact: true }).click();
  await page.getByLabel('What opens the new gate').selectOption('puzzle');
  await button(page, 'Add the gate').click();
  await expect(page.getByRole('list', { name: 'Gates' })).toContainText(/conduit/i);
  await runFromPalette(page, 'Save all');
  await expect(page.getByRole('img', { name: 'unsaved' })).toHaveCount(0);
  const floor = floorOnDisk(editor);
  expect(floor.doors.filter(({ puzzleId }) => puzzleId === 'conduit')).toHaveLength(1);

  const walk = async (from, to) => {
    await floorCanvas(page).focus();
    for (const { key } of wayBetween(floor, from, to)) await page.keyboard.press(key);
  };
  const stand = floor.entities.find(({ kind }) => kind === 'puzzle');
  await button(page, 'Play').click();
  await walk(floor.start, stand);
  const board = JSON.parse(editor.read('board-1.json'));
  const turns = winningTurns(playOn(board, undefined));
  const pixels = await pixelsOn(page.getByRole('application', { name: 'Conduit board' }), board, turns);
  for (const [index, { turn }] of turns.entries())
    await page.mouse.click(...pixels[index], { button: turn > 0 ? 'left' : 'right' });
  await expect(page.getByLabel('Live state')).toContainText('Solved');
  await walk(stand, floor.stairsDown);
  await page.keyboard.press('>');
  await expect(page.getByText(/^You reached the stairs/)).toBeVisible();
});

test('a second solution is shown, and one button removes it', async ({ openEditor }) => {
  const { page } = await openEditor({
    files: { 'pump.json': JSON.stringify(twoWayBoard()), 'puzzles.json': '{ "puzzles": [] }' },
    file: 'puzzles.json',
  });
  await page.getByRole('navigation').getByText('pump.json').click();
  const verdict = page.getByLabel('Verdict');
  await expect(verdict).toContainText('A second solution differs in the 4 marked pieces');
  await expectAccessible(page, '.conduit-view');
  await button(page, 'Add the fewest hints').click();
  await expect(verdict).toContainText('One solution');
  expect(JSON.parse(await textOf(page, 'pump.json')).directionalHints).toHaveLength(1);
  await page.getByRole('radio', { name: 'Play' }).click();
  await expect(page.getByRole('application', { name: 'Conduit board' })).toBeVisible();

  await setText(page, 'puzzles.json', '{ "puzzles": [{ "conduitData": { "board": "" } }] }');
  await page.getByRole('tab', { name: 'puzzles.json' }).click();
  await putCursorAfter(page, '"board": "');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget').getByText('pump.json').click();
  await expectPuzzles(page, { conduitData: { board: 'pump.json' } });
});

test('the other types have forms, and a prerequisite is dragged or keyed', async ({ openEditor }) => {
  const puzzle = (id, type, rest) => ({ id, name: id, description: '', type, ...rest });
  const puzzles = [
    puzzle('bells', 'Sequence', { rewardId: 'coin', sequenceData: { requiredSequence: ['low', 'high'] } }),
    puzzle('safe', 'Combination', { combinationData: { solution: '41-8', separator: '-' } }),
  ];
  const levels = 'level_overrides:\n  2:\n    progression:\n      gates: [{ key: gold_key, reward_of: bells }]\n';
  const { page } = await openEditor({
    files: { 'puzzles.json': JSON.stringify({ puzzles }, null, 2), 'levels.yaml': levels },
    file: 'puzzles.json',
  });
  await showView(page, 'Puzzles');
  const node = (name) => page.getByRole('group', { name: 'Puzzle graph' }).getByRole('button', { name });
  await expect(node('gold_key · level 2')).toBeVisible();
  await node(/^bells/).click();
  await page.getByRole('radio', { name: 'Edit' }).click();
  await button(page, 'Add to Steps').click();
  await enter(page, 'Steps 3', 'flood');
  await button(page, 'Move Steps 3 up').press('Enter');
  await page.keyboard.press('Enter');
  await enter(page, 'Id', 'chimes');
  await expectPuzzles(page, { id: 'chimes', sequenceData: { requiredSequence: ['flood', 'low', 'high'] } }, {});
  expect(await textOf(page, 'levels.yaml')).toContain('reward_of: chimes');
  await expectAccessible(page, '.puzzles-view');

  await drag(page, [await centreOf(node(/^bells/)), await centreOf(node(/^safe/))]);
  await expectPuzzles(page, {}, { prerequisiteId: 'chimes' });
  const arrow = page.locator('.graph-edge.is-prerequisite');
  await expect(arrow).toBeAttached();
  await node(/^safe/).press('Delete');
  await expect(arrow).not.toBeAttached();
  await expect.poll(async () => (await puzzlesIn(page))[1].prerequisiteId).toBeUndefined();
  await node(/^safe/).press('l');
  await node(/^bells/).focus();
  await page.keyboard.press('Enter');
  await expectPuzzles(page, { prerequisiteId: 'safe' }, {});

  await node(/^safe/).click();
  await page.getByRole('spinbutton', { name: 'Dial 1' }).pressSequentially('72');
  await button(page, 'Add a dial').click();
  await expectPuzzles(page, {}, { combinationData: { solution: '72-80' } });
  await expectAccessible(page, '.puzzles-view');
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Riddle');
  await enter(page, 'Accepted answers 1', 'night');
  await expectPuzzles(page, {}, { type: 'Riddle', riddleData: { acceptedAnswers: ['night', 'a piano'] } });
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expectPuzzles(page, {}, { type: 'Combination', combinationData: { solution: '72-80' } });
});
