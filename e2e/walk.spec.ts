import { clickTile, floorCanvas, floorOnDisk, wayBetween } from './dungeon-helpers';
import { expect, test } from './editor-fixture';

const level = (rules) => `level_overrides:
  1:
    parameters: { map_width: 26, map_height: 16, max_rooms: 12, min_room_size: 5, max_room_size: 6 }
    door_rules: { spawn_ratio: 1.0, ${rules} }
`;

async function beginWalk(openEditor, files) {
  const editor = await openEditor({ files, file: 'levels.yaml' });
  const { page } = editor;
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(floorCanvas(page)).toBeFocused();
  const whereabouts = page.getByRole('status', { name: 'Whereabouts' });
  const expectAt = ({ x, y }) => expect(whereabouts).toHaveText(new RegExp(`at ${x}, ${y}$`));
  return { page, floor: floorOnDisk(editor), messages: page.getByRole('log', { name: 'Messages' }), expectAt };
}

test('a walk from start to stairs, through locked and secret doors', async ({ openEditor }) => {
  const files = { 'levels.yaml': level('locked: { chance: 1.0 }, secret: { chance: 1.0, search_dc: 25 }') };
  const { page, floor, messages, expectAt } = await beginWalk(openEditor, files);
  await expect(page.getByRole('button', { name: 'Lock the preview' })).toHaveAttribute('aria-pressed', 'true');
  const key = floor.entities.find(({ kind }) => kind === 'key');
  for (const step of wayBetween(floor, floor.start, key)) await page.keyboard.press(step.key);
  await expect(page.getByRole('list', { name: 'Keys carried' })).toHaveText('iron_key');

  const way = wayBetween(floor, key, floor.stairsDown);
  const isDoor = (tile) => floor.doors.some(({ x, y }) => x === tile.x && y === tile.y);
  const firstDoor = way.findIndex(isDoor);
  for (const step of way.slice(0, firstDoor + 1)) await page.keyboard.press(step.key);
  await page.keyboard.press('f');
  await page.keyboard.press(way[firstDoor].key);
  await expectAt(way[firstDoor - 1] ?? key);

  await page.getByLabel('Search bonus').fill('24');
  await floorCanvas(page).focus();
  for (const step of way.slice(firstDoor)) {
    if (isDoor(step)) await page.keyboard.press('f');
    await page.keyboard.press(step.key);
  }
  await expectAt(floor.stairsDown);
  await expect(messages).toContainText(/unlock/);
  await page.keyboard.press('>');
  await expect(page.getByText(/^You reached the stairs/)).toBeVisible();

  await page.keyboard.press('u');
  await page.keyboard.press('u');
  await expectAt(way.at(-2));
  await page.keyboard.press('F5');
  await expect(page.getByRole('application', { name: /^Floor of/ })).toBeFocused();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectAt(way.at(-2));

  await page.getByRole('button', { name: 'Restart' }).press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).press('Enter');
  await expect(floorCanvas(page)).toBeFocused();
  await expectAt(floor.start);
  await page.getByRole('button', { name: 'Replay walkthrough' }).click();
  await expect(page.getByText(/^You reached the stairs/)).toBeVisible();
});

test('a puzzle is failed, waited out and solved, and its door opens', async ({ openEditor }) => {
  const riddle = {
    id: 'echo',
    name: 'The Echo',
    description: 'A mouth in the wall.',
    type: 'Riddle',
    difficulty: 1,
    maxAttempts: 1,
    canReset: true,
    resetDelay: 2,
    riddleData: { question: 'What answers, but never asks?', acceptedAnswers: ['echo'] },
  };
  const files = {
    'levels.yaml': level('puzzle: { chance: 1.0, ids: [echo] }'),
    'puzzles.json': JSON.stringify({ puzzles: [riddle] }),
  };
  const { page, floor, messages, expectAt } = await beginWalk(openEditor, files);
  const stand = floor.entities.find(({ kind }) => kind === 'puzzle');
  const isDoor = (tile) => floor.doors.some(({ x, y }) => x === tile.x && y === tile.y);
  const toStairs = wayBetween(floor, floor.start, floor.stairsDown);
  const toDoor = toStairs.slice(0, toStairs.findIndex(isDoor) + 1);
  const doorstep = toDoor.at(-2);
  for (const step of toDoor) await page.keyboard.press(step.key);
  await page.keyboard.press('Escape');
  await expectAt(doorstep);
  await expect(messages).toContainText(/sealed/);

  await clickTile(page, stand);
  const player = page.getByRole('region', { name: 'Play The Echo' });
  const answer = async (text) => {
    await player.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('Enter');
  await expect(player.getByRole('textbox')).toBeFocused();
  await answer('wind');
  await expect(player).toContainText('Failed');
  await player.getByRole('button', { name: 'Wait' }).click();
  await expect(player).toContainText('Failed');
  await player.getByRole('button', { name: 'Wait' }).click();
  await expect(player).not.toContainText('Failed');
  await answer('echo');
  await expect(player).toContainText('Solved');
  await player.getByRole('button', { name: 'Wait' }).click();
  await expect(player).toContainText('The Echo is solved.');
  await page.getByRole('button', { name: 'Leave the puzzle' }).click();

  await page.getByRole('tab', { name: 'Playtest' }).click();
  const transcript = page.getByRole('log', { name: 'Playtest transcript' });
  const type = async (command) => {
    await page.getByLabel('Playtest command', { exact: true }).fill(command);
    await page.keyboard.press('Enter');
  };
  await type(`travel ${toDoor.at(-1).x} ${toDoor.at(-1).y}`);
  await expectAt(toDoor.at(-1));

  // Beside the Puzzles view, the console is that of the file's own playtest.
  await page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  await type('look');
  await expect(transcript).toContainText('The Echo (echo): Unsolved');
  await expect(transcript).not.toContainText('travel');
  await page.getByRole('tab', { name: 'Dungeon', exact: true }).click();
  await expect(transcript).toContainText('travel');
});

test('keys that are used up put a floor at risk, and its way to lose is told, replayed and undone', async ({
  openEditor,
}) => {
  const files = { 'levels.yaml': level('locked: { chance: 0.5, key_placement: anywhere }') };
  const { page } = await openEditor({ files, file: 'levels.yaml' });
  const seed = page.getByLabel('Seed', { exact: true });
  await seed.fill('9');
  await seed.press('Enter');
  const spends = page.getByRole('group', { name: 'Key iron_key' }).getByLabel('Consumed');
  await spends.click();
  await expect(spends).toBeChecked();
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText(/Uses up a key.*Way to lose/);

  await page.getByRole('button', { name: 'At risk' }).click();
  await expect(
    page.getByText(/^Spend the first iron key on the door at .*, and the door at .* stays shut\.$/),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Replay the way to lose' }).click();
  const undo = page.getByRole('button', { name: 'Undo the mistake' });
  await expect(undo).toBeVisible();
  const keys = page.getByRole('list', { name: 'Keys carried' });
  await expect(keys).toHaveText('No keys');

  await page.keyboard.press('.');
  await undo.click();
  await expect(keys).toHaveText('iron_key × 1');
  await expect(floorCanvas(page)).toBeFocused();

  // A replay leaves the walk in progress as it was.
  const whereabouts = page.getByRole('status', { name: 'Whereabouts' });
  const before = await whereabouts.textContent();
  await page.getByRole('button', { name: 'Replay the way to lose' }).click();
  await expect(undo).toBeVisible();
  await page.getByRole('button', { name: 'Back to my walk' }).click();
  await expect(whereabouts).toHaveText(before);
  await expect(keys).toHaveText('iron_key × 1');
  await expect(floorCanvas(page)).toBeFocused();
});

test('a way to lose that needs a key from an earlier level names it, and is replayed with it', async ({
  openEditor,
}) => {
  const text = `keys: { a: { carried: true }, s: { consumed: true } }
level_overrides:
  1: { map: { rows: ['a@..>'] } }
  2: { map: { rows: ['.S.A.@s.S.a>'] } }
`;
  const { page } = await openEditor({ files: { 'levels.yaml': text }, file: 'levels.yaml' });
  await page.getByRole('combobox', { name: 'Level', exact: true }).selectOption('2');
  await page.getByRole('button', { name: 'At risk' }).click();
  await expect(page.getByText(/^Bring the "a" key from an earlier level, then spend/)).toBeVisible();
  await page.getByRole('button', { name: 'Replay the way to lose' }).click();
  await expect(page.getByRole('button', { name: 'Undo the mistake' })).toBeVisible();
  const keys = page.getByRole('list', { name: 'Keys carried' });
  await expect(keys).toHaveText('a');
  await page.getByRole('button', { name: 'Back to my walk' }).click();
  await expect(keys).toHaveText('No keys');
});
