import { clickTile, floorCanvas, floorOnDisk, pictureOf } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { textOf } from './text-helpers';

const LEVELS = `keys:
  small_key: { consumed: true }
level_overrides:
  1:
    parameters: { max_rooms: 30 }
    progression:
      gates:
        - { key: hookshot } # the lesson
        - { key: small_key, count: 2 }
  2:
    map:
      rows: ["#########", "#.A@aA.>#", "#########"]
      legend:
        a: { key: small_key }
        A: { door: { key_tag: small_key } }
  3:
    progression:
      gates: [{ key: hookshot }]
`;

test('gates are edited, drawn as a graph, explained, required and followed through the campaign', async ({
  openEditor,
}) => {
  test.slow();
  const editor = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const { page } = editor;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const saved = async (text: string | RegExp) => {
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => editor.read('levels.yaml')).toMatch(text);
  };
  const gates = page.getByRole('list', { name: 'Gates' }).getByRole('listitem');
  const graph = page.getByRole('region', { name: 'Lock-and-key graph' });
  const node = (name: RegExp) => graph.getByRole('button', { name });

  await expect(gates).toHaveText([/hookshot/, /small key×2/]);
  expect(page.workers().filter((worker) => worker.url().includes('graph-worker'))).toEqual([]);
  await button('Graph').click();
  await page.getByLabel('What opens the new gate').selectOption('lever');
  await page.getByLabel('Name of the new gate’s lever').pressSequentially('sluice');
  await page.keyboard.press('Enter');
  await expect(node(/^Sluice lever.*Opens gate 3/)).toBeVisible();
  await button('Move hookshot later').press('Enter');
  await expect(gates).toHaveText([/small key/, /hookshot/, /sluice/]);
  await expect(button('Move hookshot later')).toBeFocused();
  await page.getByRole('group', { name: 'Shortcuts' }).getByRole('button').click();
  await page.keyboard.type('1\n');
  await page.getByRole('group', { name: 'Key hookshot' }).getByLabel('Carried').click();
  await expect(page.getByRole('group', { name: 'Key hookshot' }).getByLabel('Carried')).toBeChecked();
  await saved(/count: 2 }\n +- { key: hookshot } # the lesson\n +- lever: sluice\n +shortcuts: 1/);
  await expect(node(/^Shortcut at/).first()).toBeAttached();

  const unlit = await pictureOf(page);
  await node(/^Gate 2/).hover();
  await expect(node(/^Hookshot/)).toHaveAttribute('data-lit', 'related');
  await expect.poll(() => pictureOf(page)).not.toBe(unlit);
  await clickTile(
    page,
    floorOnDisk(editor).doors.find(({ gate }) => gate === 2),
  );
  await expect(node(/^Gate 3/)).toHaveAttribute('data-lit', 'self');
  const card = page.getByRole('region', { name: 'Selection' });
  await expect(card).toContainText('3 of 3, after hookshot and before the stairs');
  await node(/^Start/).press('End');
  await page.keyboard.press('ArrowUp');
  await expect(node(/^Gate 3/)).toBeFocused();
  await button('Remove sluice lever').click();
  await expect(node(/^Gate 3/)).toHaveCount(0);

  await page.getByRole('tab', { name: 'Seeds' }).click();
  await page.getByLabel('Seeds to sweep').selectOption('1000');
  await page.getByRole('toolbar', { name: 'Gallery' }).getByRole('combobox').first().fill('backtracking < 400');
  await expect(page.getByText(/of 1,000 seeds match/)).toBeVisible();
  await button('Pin all matches').click();
  await button('Pin them').click();
  const matches = Number.parseInt((await page.getByText(/seeds match/).textContent())!);
  await expect(button('Show only pinned seeds')).toHaveText(String(matches));
  await button('Require this').click();
  await expect(button('Require this')).toBeDisabled();
  await expect(button(/^Attempts/)).toContainText(/Attempts (?!1\.0)\d/);
  await saved('require: "backtracking < 400"');
  await page.getByRole('radio', { name: 'Campaign' }).click();
  await expect(page.getByRole('table', { name: 'Carried keys' }).getByRole('row')).toHaveText([
    /hookshot/,
    /Level 1.*Gained/,
    /Level 3.*Needed/,
  ]);

  await page.getByRole('table', { name: 'Means by level' }).getByRole('button', { name: 'Level 2' }).click();
  await page.getByRole('tab', { name: 'Dungeon' }).click();
  await expect(floorCanvas(page)).toHaveAccessibleName(/level 2/);
  await expect(node(/^Small lock at 2, 1.*Optional\. Step 2 of a way to lose/)).toBeVisible();

  await button('Export').click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const where = dialog.getByLabel('Only floors that match');
  await where.pressSequentially('backt');
  await where.press('Tab');
  await expect(where).toHaveValue('backtracking ');
  await where.press('Escape');
  await expect(dialog.getByRole('listbox')).toBeHidden();
  await where.clear();
  await where.pressSequentially('atRisc');
  await expect(dialog).toContainText('Did you mean atRisk?');
  await where.fill('not atRisk');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('No floor of level 2 matches "not atRisk"');
  await where.fill('lockedDoors > 0');
  await editor.download(() => where.press('Enter'));
  await expect(dialog).toContainText(/Wrote 3 floors.*Of 3 floors, only those that match/);
  await where.press('Escape');
  await expect(dialog).toBeHidden();
});

test('a gate’s locks and room are set in the inspector, and an unmet floor says what it lacks', async ({
  openEditor,
}) => {
  const levels = LEVELS.replace('    progression:', '    special_rooms: [{ type: hall }]\n$&');
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  const written = () => expect.poll(() => textOf(page, 'levels.yaml'));
  const fields = page.getByRole('form', { name: 'Gate 2' });

  await page.getByRole('button', { name: 'Graph', exact: true }).click();
  await page.getByRole('list', { name: 'Gates' }).getByText('small key').click();
  await fields.getByLabel('Count').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Gate 2 \(3\/3\)/ })).toBeAttached();
  await expect(fields.getByLabel('Count')).toBeFocused();
  await fields.getByLabel('Leads to').selectOption('hall');
  await written().toContain('{ key: small_key, count: 3, room: hall }');
  await fields.getByLabel('Leads to').selectOption('Any room');
  await written().toContain('{ key: small_key, count: 3 }');

  await page.getByRole('group', { name: 'Key distance' }).getByRole('button').click();
  await page.keyboard.type('12\n');
  await expect(page.getByText('Unmet: this floor has none of its gates')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Shortfalls' })).toHaveText(/^None of 200 attempts.*Lower key_distance/);
});

test('a moat, a collection and a reward are made in the inspector', async ({ openEditor }) => {
  const levels = 'level_overrides:\n  1:\n    progression:\n      gates:\n        - { key: flippers }\n';
  const dial = { id: 'dial', name: 'Dial', description: 'Pipes.', type: 'Logic', conduitData: { size: 5 } };
  const { page } = await openEditor({
    files: { 'levels.yaml': levels, 'puzzles.json': JSON.stringify({ puzzles: [dial] }) },
  });
  const written = () => expect.poll(() => textOf(page, 'levels.yaml'));
  const gates = page.getByRole('list', { name: 'Gates' });
  const enter = async (label: string, text: string) => {
    await gates.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };

  await page.getByRole('button', { name: 'Graph', exact: true }).click();
  await gates.getByText('flippers').click();
  await enter('Moat', 'water');
  await expect(gates).toContainText('flippers over water');
  await gates.getByLabel('Given by').selectOption('dial');
  await written().toContain('{ key: flippers, terrain: water, reward_of: dial }');

  await page.getByLabel('What opens the new gate').selectOption('Collect');
  await page.getByRole('button', { name: 'Add the gate' }).click();
  await gates.getByText('3 gems').click();
  await enter('Out of', '2');
  await expect(gates.getByRole('alert')).toHaveText('The door cannot ask for 3 of only 2.');
  await enter('Out of', '5');
  await expect(gates).toContainText('3 of 5 gems');
});

test('a gate’s fields show their whole names', async ({ openEditor }) => {
  const levels = `level_overrides:
  1:
    special_rooms: [{ type: the_great_throne_room }]
    progression: { gates: [{ key: wardens_key, style: portcullis, room: the_great_throne_room }] }
`;
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  await page.getByRole('list', { name: 'Gates' }).getByText('wardens key').click();
  for (const label of ['Key', 'Leads to', 'Door']) {
    const field = page.getByRole('form', { name: 'Gate 1' }).getByLabel(label, { exact: true });
    const lacking = await field.evaluate((own) => {
      const { width } = own.getBoundingClientRect();
      own.style.cssText = 'position: fixed; field-sizing: content; max-width: none';
      return own.getBoundingClientRect().width - width;
    });
    expect(lacking, label).toBeLessThanOrEqual(0);
  }
});

test('a key that only a drawn lock uses up is said to be consumed here', async ({ openEditor }) => {
  const levels = LEVELS.replace('key_tag: small_key', '$&, consumes_key: true').replace('small_key, count: 2', 'red');
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  const key = page.getByRole('group', { name: 'Key small_key' });
  await page.getByLabel('Level', { exact: true }).selectOption('2');
  await expect(key.getByLabel('Consumed')).toBeChecked();
  await expect(key).not.toContainText('own locks');
  await key.getByLabel('Consumed').uncheck();
  await expect(key).toContainText('Consumed on this level, by its own locks.');
});
