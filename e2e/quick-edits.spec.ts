// On a large project the checks lag the controls. Here they stand still, so that every gesture is a quick one.
import { expect, test } from './editor-fixture';
import { textOf } from './text-helpers';

const LEVELS = `keys:
  small_key: { consumed: true }
level_overrides:
  1:
    parameters: { max_rooms: 30 }
    special_rooms: [{ type: hall }]
    expect: { doors: 1-90 }
    progression:
      gates:
        - { key: hookshot }
        - { key: small_key, count: 2 }
`;

/** No worker hears anything until `gestures` are done. */
async function whileWorkersWait(page, gestures) {
  const hold = await page.evaluateHandle(() => {
    const { postMessage } = Object.getOwnPropertyDescriptors(Worker.prototype);
    const held = [];
    Worker.prototype.postMessage = function (...args) {
      held.push(() => this.postMessage(...args));
    };
    return () => {
      Object.defineProperty(Worker.prototype, 'postMessage', postMessage);
      for (const send of held) send();
    };
  });
  await gestures();
  await hold.evaluate((release) => release());
}

const written = (page) => expect.poll(() => textOf(page, 'levels.yaml'));

test('a gate’s setting that is changed and changed back ends as it began', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const fields = page.getByRole('form', { name: 'Gate 2' });
  await page.getByRole('list', { name: 'Gates' }).getByText('small key').click();

  await whileWorkersWait(page, async () => {
    await fields.getByLabel('Leads to').selectOption('hall');
    await fields.getByLabel('Leads to').selectOption('Any room');
    for (const count of ['3', '2']) {
      await fields.getByLabel('Count').fill(count);
      await page.keyboard.press('Enter');
    }
    await fields.getByLabel('Door').fill('iron_door');
    await page.keyboard.press('Enter');
  });
  await written(page).toContain('{ key: small_key, count: 2, style: iron_door }');
});

test('gates that are added, moved and removed in quick succession are the ones shown', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const add = page.getByRole('button', { name: 'Add the gate' });
  await expect(add).toBeVisible();

  await whileWorkersWait(page, async () => {
    await add.press('Enter');
    await add.press('Enter');
    await page.getByRole('button', { name: 'Remove hookshot' }).press('Enter');
    await page.getByRole('button', { name: 'Move silver key earlier' }).press('Enter');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Remove small key' }).press('Enter');
  });
  await written(page).toMatch(/gates:\n +- key: silver_key\n +- key: bronze_key\n$/);
});

test('choices and ticks step on from what was last chosen', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const placement = page.getByLabel('Key placement');
  const carried = page.getByRole('group', { name: 'Key hookshot' }).getByLabel('Carried');
  await expect(placement).toHaveValue('reachable');

  await whileWorkersWait(page, async () => {
    await placement.press('ArrowDown');
    await placement.press('ArrowDown');
    await page.getByLabel('Add a style').selectOption('iron_door');
    await page.getByLabel('Add a style').selectOption('stone_door');
    await carried.press('Space');
    await carried.press('Space');
  });
  await written(page).toContain('carried: false');
  await written(page).toContain('key_placement: none');
  await written(page).toMatch(/iron_door[^]*stone_door/);
});

test('an expectation that is typed and typed back ends as it began', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await page.getByRole('radio', { name: 'Expect' }).click();

  await whileWorkersWait(page, async () => {
    for (const [metric, range] of [
      ['doors', '2-80'],
      ['doors', '1-90'],
      ['softlocked', '0-5%'],
    ]) {
      await page.getByLabel(`Expected ${metric}`).fill(range);
      await page.keyboard.press('Enter');
    }
  });
  await written(page).toContain('expect: { doors: 1-90, softlocked:');
});

test('a save holds what the controls show', async ({ openEditor }) => {
  const editor = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const { page } = editor;
  await page.getByRole('list', { name: 'Gates' }).getByText('small key').click();

  await whileWorkersWait(page, async () => {
    await page.getByRole('group', { name: 'Key hookshot' }).getByLabel('Carried').check();
    await page.getByRole('form', { name: 'Gate 2' }).getByLabel('Count').fill('4');
    await page.keyboard.press('ControlOrMeta+s');
  });
  await expect.poll(() => editor.read('levels.yaml')).toMatch(/carried: true[^]*count: 4/);
});
