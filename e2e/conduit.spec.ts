import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { generateBoard } from '../shared/conduit/generate';
import { rotateMask } from '../shared/conduit/masks';
import { masksOf, startPlay } from '../shared/conduit/play/state';
import { fitBoard } from '../shared/picture/board/board-layout';
import { IN_ELECTRON, expect, test } from './editor-fixture';
import { runFromPalette, textOf } from './text-helpers';

const LEVELS = { 'levels.yaml': 'level_overrides:\n  1:\n    door_rules:\n      spawn_ratio: 1.0\n' };

const viewOf = (page: Page) => page.getByRole('tabpanel', { name: 'Conduit' });
const boardOf = (page: Page) => viewOf(page).getByRole('application', { name: /^Conduit board/ });
const button = (page: Page, name: string) => viewOf(page).getByRole('button', { name, exact: true });
const showMode = (page: Page, name: string) => viewOf(page).getByRole('radio', { name }).click();

async function openView(page: Page) {
  await page.getByRole('tab', { name: 'Conduit' }).click();
  await boardOf(page).locator('canvas').waitFor();
}

async function openBoard(page: Page, id: string, { size = 7, difficulty = 'easy' } = {}) {
  await openView(page);
  await viewOf(page).getByLabel('Board id').fill(id);
  await viewOf(page).getByLabel('Size').selectOption(String(size));
  await viewOf(page).getByLabel('Difficulty').selectOption(difficulty);
  await expect(page.locator('.conduit-view')).toHaveAttribute('aria-busy', 'false');
  return generateBoard(id, { size, difficulty });
}

/** The clicks that solve a board from its scramble: a right click for each piece that is one turn past. */
function clicksToSolve(board) {
  return masksOf(board, startPlay(board)).flatMap((mask, cell) => {
    const { r, c, connections } = board.solutionCells[cell];
    const turns = [0, 1, 2, 3].find((count) => rotateMask(mask, count) === connections);
    return turns === 3 ? [{ r, c, button: 'right' }] : Array.from({ length: turns }, () => ({ r, c, button: 'left' }));
  });
}

async function click(page: Page, board, clicks) {
  const box = await boardOf(page).boundingBox();
  const { scale, left, top } = fitBoard(board, box);
  for (const { r, c, button: pressed } of clicks) {
    await page.mouse.click(box.x + left + (c + 0.5) * scale, box.y + top + (r + 0.5) * scale, { button: pressed });
  }
}

const flowOf = (page: Page) => viewOf(page).getByText(/^Flow /);

/** Progress is sent in the background, one write at a time, and again at each tick of the timer. */
async function untilProgressIsKept(page: Page) {
  const hasProgress = (request) => request.postData()?.includes('CONDUIT_PROGRESS') ?? false;
  if (IN_ELECTRON) return page.waitForTimeout(2000);
  await (await page.waitForRequest(hasProgress)).response();
}

test('a board is solved by clicking, with a reload and a restart on the way', async ({ openEditor }) => {
  const editor = await openEditor({ files: LEVELS });
  let { page } = editor;
  const board = await openBoard(page, 'cellar', { size: 5, difficulty: 'medium' });
  const clicks = clicksToSolve(board);
  expect(new Set(clicks.map((one) => one.button)).size).toBe(2);
  await expect(viewOf(page).getByRole('timer')).toHaveText('0:00');
  await expect(button(page, 'Solution')).toBeInViewport({ ratio: 1 });

  await button(page, 'Hint').click();
  await expect(viewOf(page).getByRole('status', { name: 'Next deduction' })).toContainText(/so the \w+ at row \d/);
  await click(page, board, clicks.slice(0, 8));
  await untilProgressIsKept(page);
  const flow = await flowOf(page).textContent();
  await page.reload();
  await openView(page);
  await expect(flowOf(page)).toHaveText(flow);
  await expect(viewOf(page).getByRole('timer')).not.toHaveText('0:00');

  await click(page, board, clicks.slice(8, -1));
  await untilProgressIsKept(page);
  page = await editor.restart();
  await openView(page);
  const result = viewOf(page).getByRole('status', { name: 'Result' });
  await expect(result).toBeHidden();
  await click(page, board, clicks.slice(-1));
  await expect(result).toContainText(/Conduit cellar · 5×5 medium\s+💧 Solved in \d+:\d\d with 1 hint/);
  await expect(flowOf(page)).toContainText('Flow 25/25');
  await expect(viewOf(page).getByRole('img', { name: 'Unmet' })).toHaveCount(0);

  if (!IN_ELECTRON) await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy to share').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Conduit cellar/);
});

test('the keyboard turns, locks and undoes, and the day’s progress is still there the next day', async ({
  openEditor,
}) => {
  const { page } = await openEditor({ files: LEVELS });
  await page.clock.setFixedTime('2026-02-08T07:00:00Z');
  await page.reload();
  await openView(page);
  await expect(viewOf(page).getByLabel('Board id')).toHaveValue('2026-02-07');

  await boardOf(page).focus();
  const spoken = viewOf(page).locator('[aria-live]');
  await page.keyboard.press('ArrowDown');
  await expect(spoken).toContainText('Row 1, column 0: straight');
  const before = await spoken.textContent();
  for (const [key, isAsBefore] of [
    ['e', false],
    ['q', true],
    ['Space', false],
    ['ControlOrMeta+z', true],
  ]) {
    await page.keyboard.press(key);
    await (isAsBefore ? expect(spoken) : expect(spoken).not).toHaveText(before);
  }
  for (const key of ['l', 'e']) await page.keyboard.press(key);
  await expect(spoken).toHaveText(before.replace('straight', 'locked straight'));
  await page.keyboard.press('h');
  const advice = await viewOf(page).getByRole('status', { name: 'Next deduction' }).textContent();
  await expect(spoken).toContainText(/row \d, column \d/.exec(advice)[0], { ignoreCase: true });
  await untilProgressIsKept(page);

  await page.reload();
  await openView(page);
  await expect(flowOf(page)).toContainText('1 hint');
  await page.clock.setFixedTime('2026-02-08T08:00:00Z');
  await untilProgressIsKept(page);
  await expect(viewOf(page).getByLabel('Board id')).toHaveValue('2026-02-07');
  await expect(button(page, 'Open today’s board')).toBeVisible();
  await page.reload();
  await openView(page);
  await expect(viewOf(page).getByLabel('Board id')).toHaveValue('2026-02-08');
  await expect(flowOf(page)).toContainText('0 hints');
  await button(page, 'Previous board').click();
  await expect(flowOf(page)).toContainText('1 hint');
});

test('a designer steps through a board, browses a month and saves a picture', async ({ openEditor }) => {
  const editor = await openEditor({ files: LEVELS });
  const { page } = editor;
  const board = await openBoard(page, '2028-02-10', { difficulty: 'hard' });
  const view = viewOf(page);

  await button(page, 'Solution').click();
  await expect(view.getByRole('img', { name: 'The solution' })).toBeVisible();
  const picture = await editor.download(() => button(page, 'Save the board as PNG').click());
  expect(picture).toMatch(/conduit-2028-02-10\.png$/);
  expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');

  await view.getByLabel('Board id').fill('2028-02-11 ');
  await expect(button(page, 'Solution')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Next board').click();
  await expect(view.getByLabel('Board id')).toHaveValue('2028-02-12');
  await openBoard(page, '2028-02-10', { difficulty: 'hard' });

  await showMode(page, 'Phases');
  await expect(view.getByRole('list', { name: 'The board’s hints' })).toBeHidden();
  await runFromPalette(page, 'Conduit: Next phase');
  await expect(view.getByRole('status', { name: 'Phase' })).toContainText(`Seed ${board.phaseTrace[1].seed}`);
  await expect(view.getByRole('listitem')).toHaveText(board.directionalHints.map(({ reason }) => reason));

  await showMode(page, 'Solver');
  await button(page, 'Skip the easy deductions').click();
  await expect(view.getByRole('status', { name: 'Deduction' })).toContainText(/Step \d+ of \d+(medium|hard)/);

  await view.getByLabel('Branch budget').fill('3');
  await expect(view).toContainText('Use a budget of 12 or more');
  await button(page, 'Use the daily options').click();
  await showMode(page, 'Month');
  await expect(view.getByRole('group', { name: 'February 2028' }).locator('canvas')).toHaveCount(29);
  await button(page, 'Next month').click();
  await button(page, '2028-03-31').click();
  await expect(view.getByLabel('Board id')).toHaveValue('2028-03-31');
  await expect(boardOf(page)).toBeVisible();

  await page.getByRole('tab', { name: 'Log' }).click();
  const { seed } = generateBoard('2028-03-31').phaseTrace[2];
  await expect(page.getByRole('tabpanel', { name: 'Log' })).toContainText(`clues (seed ${seed})`);
});

test('“Use in puzzle” writes conduitData as an edit that undo takes back', async ({ openEditor }) => {
  const editor = await openEditor({ files: LEVELS });
  const { page } = editor;
  const puzzles = async () => JSON.parse((await textOf(page, 'puzzles.json')) ?? '{}').puzzles;
  const write = async () => {
    await page.getByRole('button', { name: 'Write conduitData' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  };

  await openBoard(page, 'pump-room', { size: 6 });
  await button(page, 'Use in puzzle').click();
  await write();
  const first = [{ id: 'conduit', type: 'Logic', conduitData: { puzzleId: 'pump-room', size: 6, difficulty: 'easy' } }];
  await expect.poll(puzzles).toMatchObject(first);

  await openBoard(page, 'other', { size: 9, difficulty: 'hard' });
  await button(page, 'Use in puzzle').click();
  await expect(page.getByRole('dialog').locator('option:checked')).toHaveText('The Conduit (conduit)');
  await page.getByRole('dialog').getByRole('checkbox').uncheck();
  await write();
  await expect
    .poll(async () => (await puzzles()).map(({ conduitData }) => conduitData))
    .toEqual([{ size: 9, difficulty: 'hard' }]);

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(puzzles).toMatchObject(first);
  expect(JSON.parse(editor.read('puzzles.json'))).toEqual({ puzzles: [] });
});

test('a tap turns a piece, and a swipe or a pinch turns none', async ({ openEditor }) => {
  const editor = await openEditor({ files: LEVELS });
  const { page } = editor;
  const board = await openBoard(page, 'cellar');
  const box = await boardOf(page).boundingBox();
  const { scale, left, top } = fitBoard(board, box);
  const pieces = clicksToSolve(board);
  const [first, last] = [pieces[0], pieces.at(-1)].map(({ r, c }, id) => ({
    id,
    x: box.x + left + (c + 0.5) * scale,
    y: box.y + top + (r + 0.5) * scale,
  }));
  const screen = await page.context().newCDPSession(page);
  async function touch(...frames) {
    for (const [index, touchPoints] of [...frames, []].entries()) {
      const type = index === 0 ? 'touchStart' : touchPoints.length > 0 ? 'touchMove' : 'touchEnd';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }
  await touch([{ ...last, id: 0 }], [first]);
  await touch([first, last], [first, { ...last, x: last.x + 5 }]);
  await touch([last]);
  const { r, c } = pieces.at(-1);
  await expect.poll(() => editor.personalData()).toContain(`"moves":[{"cell":${r * 7 + c},"action":1}]`);
});
