import { expect, test } from './editor-fixture';
import { putCursorAfter, setText, textOf } from './text-helpers';

const HEAD = 'level_overrides:\n  1:\n    ';
const suggestions = (page) => page.locator('.suggest-widget.visible .monaco-list-row');

async function begin(page, text = HEAD) {
  await setText(page, 'levels.yaml', text);
  await putCursorAfter(page, text);
  // Monaco closes a bracket only on a line that it has coloured, which it otherwise does when idle.
  await page.evaluate(() => {
    const model = globalThis.monaco.editor.getEditors()[0].getModel();
    model.tokenization.forceTokenization(model.getLineCount());
  });
}

test("a snippet's fields suggest ids, and a new line ends it", async ({ openEditor }) => {
  const entities = 'monsters:\n  orc: {char: o}\n  orc_chief: {char: O}\nspells:\n  tonic: {char: t}\n';
  const { page } = await openEditor({ files: { 'levels.yaml': HEAD, 'entities.yaml': entities } });
  const { keyboard } = page;
  const takeWhenOffered = async (typed, name) => {
    await keyboard.type(typed, { delay: 20 });
    await expect(suggestions(page).first()).toContainText(name);
    await keyboard.press('Tab');
  };

  await begin(page);
  await takeWhenOffered('guaranteed_spawns: ', 'monsters and items');
  await takeWhenOffered('', 'orc');
  await keyboard.type('2');
  await keyboard.press('Tab');
  await takeWhenOffered('to', 'tonic');
  await keyboard.press('Enter');
  expect((await textOf(page, 'levels.yaml')).replaceAll(/\s+/g, ' ')).toContain(
    'monsters: - type: orc count: 2 items: - type: tonic count: 1',
  );

  await begin(page);
  await takeWhenOffered('parameters: ', 'map and room sizes');
  await keyboard.type('60\n');
  await takeWhenOffered('vault', 'vault_count');
  await keyboard.type('9');
  expect((await textOf(page, 'levels.yaml')).replaceAll(/\s+/g, ' ')).toContain(
    'map_width: 60 vault_count: 9 map_height: 45',
  );
});

test('Enter starts a line where YAML goes on, and takes only a suggestion that was chosen', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': HEAD } });
  const { keyboard } = page;
  const expectTyped = async (text) => expect(await textOf(page, 'levels.yaml')).toBe(HEAD + text);
  const typeUntilOffered = async (typed, name) => {
    await keyboard.type(typed, { delay: 20 });
    await expect(suggestions(page).first()).toContainText(name);
  };

  await begin(page);
  await typeUntilOffered('parameters: ', 'map and room sizes');
  await keyboard.press('Enter');
  await typeUntilOffered('max_rooms: ', '30');
  await keyboard.type('3\nmap_width: 50', { delay: 20 });
  await expectTyped('parameters: \n      max_rooms: 3\n      map_width: 50');

  await begin(page, `${HEAD}parameters:\n      max_rooms: `);
  await keyboard.press('Control+Space');
  await expect(suggestions(page).first()).toHaveClass(/focused/);
  await keyboard.type('3\n');
  await expectTyped('parameters:\n      max_rooms: 3\n      ');

  await begin(page);
  await keyboard.type('puzzles: [\n"a"');
  await expectTyped('puzzles: [\n      "a"\n    ]');

  await begin(page);
  await keyboard.type('special_rooms:\n- type: vault\ndoor_rules: &u\nlocked: { chance: 1 }\n');
  await expectTyped(
    'special_rooms:\n      - type: vault\n        door_rules: &u\n          locked: { chance: 1 }\n          ',
  );

  await begin(page);
  await typeUntilOffered('conn', 'connectivity');
  await keyboard.press('Tab');
  await typeUntilOffered('corr', 'corridor_style');
  await keyboard.press('Tab');
  await expect(suggestions(page).first()).toContainText('orthogonal');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'Enter']) await keyboard.press(key);
  await expectTyped('connectivity:\n      corridor_style: jagged\n      ');

  await begin(page);
  await keyboard.type('door_rules: &u\nlocked:\n');
  await typeUntilOffered('locked d', 'locked doors');
  await keyboard.press('Tab');
  await keyboard.type('1');
  await keyboard.press('Tab');
  await keyboard.type('gold');
  await expectTyped('door_rules: &u\n      locked:\n        chance: 1\n        key_tag: gold');

  await begin(page, `${HEAD}stairs: &s {}\n  2:\n    `);
  await keyboard.type('stairs: ');
  await typeUntilOffered('*', '*s');

  await begin(page);
  await keyboard.type('rows: | # drawn\n#.[\n#("\n- a:\n.{');
  await expectTyped('rows: | # drawn\n      #.[\n      #("\n      - a:\n      .{');
});

test('completion, quick fix, F1 and the context menu outlive a comparison', async ({ openEditor }) => {
  const editor = await openEditor({ files: { 'levels.yaml': `${HEAD}door_rules: {}\n` } });
  const { page } = editor;
  await putCursorAfter(page, '{');
  await page.keyboard.type('spawn_ratio: 50');
  editor.write('levels.yaml', `${HEAD}stairs: {}\n`);
  await page.getByRole('button', { name: 'Keep my edits' }).click();

  await putCursorAfter(page, ': 50');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('0.5');
  await page.keyboard.press('Escape');
  await page.keyboard.type(', sec');
  await expect(suggestions(page).first()).toContainText('secret');
  await page.keyboard.press('Escape');
  await page.keyboard.press('F1');
  await expect(page.locator('.quick-input-list .monaco-list-row').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await page.locator('.text-editor .view-line').first().click({ button: 'right' });
  await expect(page.getByRole('menuitem', { name: /Command Palette/ })).toBeVisible();
  await expect(page.locator('.monaco-menu-container .monaco-scrollable-element')).toHaveCSS(
    'background-color',
    /^rgb\(/,
  );
});

test('a condition is completed word by word', async ({ openEditor }) => {
  const text = `switches: {crystal: [red, blue]}
level_overrides:
  1:
    map:
      rows: ["@*gB.>"]
      legend:
        "*": {switch: crystal}
        g: {item: gem}
        B: {door: {while: gem}}
`;
  const { page } = await openEditor({ files: { 'levels.yaml': text } });
  await putCursorAfter(page, 'while: gem');
  await page.keyboard.type(' and cr', { delay: 60 });
  await expect(suggestions(page).first()).toContainText('switch: red, blue');
  await page.keyboard.press('Tab');
  await page.keyboard.type(' == b', { delay: 60 });
  await expect(suggestions(page).first()).toContainText('blue');
  await page.keyboard.press('Tab');
  await expect.poll(() => textOf(page, 'levels.yaml')).toContain('{while: gem and crystal == blue}');
});
