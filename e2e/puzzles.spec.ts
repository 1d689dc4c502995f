import { generateBoard } from '../shared/conduit/generate';
import { playOn, winningTurns } from '../shared/puzzles/mechanics/conduit';
import { expect, test } from './editor-fixture';
import { cursorLine, putCursorAfter, runFromPalette, setText, textOf } from './text-helpers';

const puzzle = (id, type, rest) => ({ id, name: `The ${id}`, description: '', type, ...rest });

const PUZZLES = [
  puzzle('bells', 'Sequence', {
    sequenceData: { requiredSequence: ['low', 'high'] },
    hasHints: true,
    hints: [{ order: 1, text: 'Begin <b>low</b>.', revealDC: 12, revealAttribute: 'wits' }],
  }),
  puzzle('safe', 'Combination', {
    maxAttempts: 1,
    resetDelay: 2,
    rewardId: 'ledger',
    combinationData: { solution: '418' },
  }),
  puzzle('mosaic', 'Pattern', {
    patternData: { targetPattern: '#..#', gridWidth: 2, gridHeight: 2, elements: ['.', '#'] },
  }),
  puzzle('sphinx', 'Riddle', {
    maxAttempts: 2,
    canReset: false,
    riddleData: { question: 'What falls?', acceptedAnswers: ['night'] },
  }),
  puzzle('gate', 'Logic', { prerequisiteId: 'sphinx' }),
  puzzle('pipes', 'Logic', { conduitData: { puzzleId: 'pump', size: 4 } }),
];
const TEXT = JSON.stringify({ puzzles: PUZZLES }, null, 2);
const FILES = { 'puzzles.json': TEXT, 'levels.yaml': 'level_overrides:\n  2:\n    puzzles: [safe]\n' };

/** Steers the board's cursor from the top left to each tile that lies wrong, and turns it. */
function winningKeys() {
  const presses = (count, forward, back) => Array(Math.abs(count)).fill(count > 0 ? forward : back);
  return winningTurns(playOn(generateBoard('pump', { size: 4 }), undefined)).flatMap(({ r, c, turn }, index, all) => {
    const from = all[index - 1] ?? { r: 0, c: 0 };
    return [
      ...presses(r - from.r, 'ArrowDown', 'ArrowUp'),
      ...presses(c - from.c, 'ArrowRight', 'ArrowLeft'),
      ...presses(turn, 'e', 'q'),
    ];
  });
}

function partsOf(page) {
  const graph = page.getByRole('group', { name: 'Puzzle graph' });
  const player = page.getByRole('region', { name: /^Play / });
  const line = page.getByRole('combobox', { name: 'Playtest command' });
  return {
    page,
    player,
    line,
    node: (name) => graph.getByRole('button', { name }),
    press: (name) => player.getByRole('button', { name }).click(),
    status: player.getByLabel('Live state'),
    transcript: page.getByRole('log', { name: 'Playtest transcript' }),
    type: async (...commands) => {
      await page.getByRole('tab', { name: 'Playtest' }).click();
      for (const command of commands) {
        await line.fill(command);
        await line.press('Enter');
      }
    },
  };
}

async function openView(openEditor) {
  const editor = await openEditor({ files: FILES, file: 'puzzles.json' });
  await editor.page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  return { editor, ...partsOf(editor.page) };
}

test('each kind of puzzle plays with its own controls', async ({ openEditor }) => {
  const { page, player, node, press, status } = await openView(openEditor);

  await node('The bells').click();
  await press('Hint');
  await expect(player).not.toContainText('Begin');
  await press('Pass');
  await expect(player).toContainText('Begin <b>low</b>.');
  for (const step of ['high', 'low', 'high']) await press(`Activate ${step}`);
  await expect(status).toContainText(/Solved.*1 used/);

  await node('The safe').click();
  await press('Try the code');
  await expect(status).toContainText(/Failed.*0 of 1 left.*In 2 turns/);
  await press('Wait');
  await press('Wait');
  await player.getByRole('spinbutton', { name: 'Dial 1' }).pressSequentially('419');
  await press('Turn dial 3 down');
  await press('Try the code');
  await expect(player).toContainText('Reward: ledger');

  await node('The mosaic').click();
  await press('Row 1, column 1');
  await press('Row 2, column 2');
  await press('Try the pattern');
  await expect(status).toContainText('Solved');

  await node('The gate').click();
  await expect(player).toContainText('Solve The sphinx first');
  await node('The sphinx').click();
  await player.getByRole('textbox', { name: 'Your answer' }).fill(' Night');
  await page.keyboard.press('Enter');
  await node('The gate').click();
  await press('Fail');
  await press('Pass');
  await expect(status).toContainText(/Solved.*1 used/);

  await node('The pipes').click();
  await player.getByRole('application', { name: 'Conduit board' }).focus();
  for (const key of winningKeys()) await page.keyboard.press(key);
  await expect(page.getByRole('toolbar', { name: 'Puzzles' })).toContainText('6 of 6 solved');
});

test('the graph and the text point at each other, and the graph follows edits', async ({ openEditor }) => {
  const { page, player, node } = await openView(openEditor);
  await expect(node('The sphinx')).toContainText('Can fail for good');
  await expect(node('The gate')).toContainText('Can be stranded');

  await putCursorAfter(page, '"mosaic');
  await page.keyboard.press('ArrowLeft');
  await expect(node('The mosaic')).toHaveAttribute('aria-current', 'true');
  await node('ledger').click();
  await page.keyboard.press('Alt+0');
  await page.keyboard.press('ArrowDown');
  expect(await cursorLine(page)).toBe('"id": "safe",');

  await setText(page, 'puzzles.json', TEXT.replace('"canReset": false', '"canReset": true').replace('"418"', '"4x8"'));
  await expect(node('The gate')).not.toContainText('Can be stranded');
  await node('The safe').click();
  await expect(page.getByText('This puzzle has errors')).toBeVisible();

  await node('The gate').click();
  await runFromPalette(page, 'Puzzles: Add a hint');
  await expect(player.getByRole('button', { name: 'Hint 0/1' })).toBeEnabled();

  const before = await node('The gate').boundingBox();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  expect((await node('The gate').boundingBox()).width).toBeGreaterThan(before.width);
  await page.getByRole('button', { name: 'Fit the graph' }).click();
  await node('Level 2').click();
  await expect.poll(() => cursorLine(page)).toBe('puzzles: [safe]');
});

test('the console shares its playtest with the view, and completes and recalls commands', async ({ openEditor }) => {
  const { page, line, type, press, status, transcript } = await openView(openEditor);
  await type('look');
  await line.pressSequentially('sol');
  await line.press('Tab');
  await line.pressSequentially('bel');
  await line.press('Tab');
  await line.press('Enter');
  await expect(status).toContainText('In progress');

  await press('Activate low');
  await expect(transcript).toContainText('activate low');
  await line.press('ArrowUp');
  await expect(line).toHaveValue('solve bells');
  await type('activate high');
  await expect(status).toContainText('Solved');
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByText('The tester solved bells')).toBeVisible();
});

test('replies go to the puzzle that is shown, and its controls follow play', async ({ openEditor }) => {
  const { page, node, type, press, player, status, transcript } = await openView(openEditor);
  const dials = player.getByRole('spinbutton');
  await type('solve mosaic');
  await node('The safe').click();
  await type('examine bells', 'input 418');
  await expect(status).toContainText('Solved');
  await expect(dials).toHaveText(['4', '1', '8']);
  await node('The mosaic').click();
  await expect(status).not.toContainText('1 used');
  await node('The safe').click();
  await expect(dials).toHaveText(['4', '1', '8']);
  await press('Restart this puzzle');
  await expect(dials).toHaveText(['0', '0', '0']);
  await press('Turn dial 1 up');
  await press('Restart this puzzle');
  await expect(dials).toHaveText(['0', '0', '0']);

  const wide = puzzle('frieze', 'Pattern', {
    patternData: { targetPattern: '#..'.repeat(20), gridWidth: 20, gridHeight: 3 },
  });
  await setText(
    page,
    'puzzles.json',
    JSON.stringify({ puzzles: [...PUZZLES, wide] }, null, 2).replace('"418"', '"4x8"'),
  );
  await node('The frieze').click();
  await expect(player.getByRole('button', { name: 'Row 1, column 20' })).toBeInViewport({ ratio: 1 });
  await expect(player.getByRole('figure').locator('span').nth(19)).toBeInViewport({ ratio: 1 });
  await type('solve safe');
  await expect(transcript).toContainText('The safe has errors');
  await expect(page.getByText('This puzzle has errors')).toBeVisible();
});

test('a playtest is saved and resumed, outlives edits and a crash, and leaves the file alone', async ({
  openEditor,
}) => {
  const { editor, page, type, status } = await openView(openEditor);
  await type('solve sphinx', 'answer night', 'solve safe', 'input 111');

  await setText(page, 'puzzles.json', TEXT.slice(0, -1));
  await expect(page.getByText('this is its last good state')).toBeVisible();
  await setText(page, 'puzzles.json', TEXT.replace('"maxAttempts": 1', '"maxAttempts": 3'));
  await expect(status).toContainText(/In progress.*2 of 3 left/);
  await runFromPalette(page, 'Revert');
  await expect(status).toContainText(/Failed.*In 2 turns/);

  await runFromPalette(page, 'Playtest: Save');
  await expect(page.getByText('Saved the playtest at turn 2.')).toBeVisible();

  const again = partsOf(await editor.restart());
  await again.page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  await expect(again.node('The safe').getByLabel('Failed')).toBeVisible();
  await runFromPalette(again.page, 'Playtest: Restart');
  await again.page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
  await expect(again.node('The gate').getByLabel('Locked')).toBeVisible();
  await runFromPalette(again.page, 'Playtest: Resume');
  await expect(again.node('The sphinx').getByLabel('Solved', { exact: true })).toBeVisible();
  await again.type('wait 2');
  await expect(again.transcript).toContainText('The safe has reset.');
  expect([editor.read('puzzles.json'), await textOf(again.page, 'puzzles.json')]).toEqual([TEXT, TEXT]);
});

test('a puzzle file that does not parse is named in the view and the log', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'puzzles.json': '{ "puzzles": [' } });
  await page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  await expect(page.getByText('puzzles.json gives no puzzles')).toBeVisible();
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByText('puzzles.json cannot be loaded')).toBeVisible();
});

test('removing a puzzle leaves the focus in the view, even the last puzzle', async ({ openEditor }) => {
  const puzzles = ['ant', 'bee'].map((id) => ({ id, name: id, description: '', type: 'Riddle' }));
  const { page } = await openEditor({ files: { 'puzzles.json': JSON.stringify({ puzzles }, null, 2) } });
  await page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  for (const { id } of puzzles) {
    const node = page.getByRole('group', { name: 'Puzzle graph' }).getByRole('button', { name: id });
    await node.click();
    await page.getByRole('radio', { name: 'Edit' }).click();
    await page.getByRole('button', { name: 'Remove this puzzle' }).press('Enter');
    await expect(node).toBeHidden();
    await expect(page.getByRole('button', { name: 'Add', exact: true })).toBeFocused();
  }
});
