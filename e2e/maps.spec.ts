import { clickTile, countOf, floorOnDisk } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { cursorLine, putCursorAfter } from './text-helpers';

const levels = (file: string) => `level_overrides:\n  1:\n    map:\n      file: ${file}\n`;
const MAP = `<map width="3" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../art/tiles.tsx"/>
  <layer name="Ground" width="3" height="1"><data encoding="csv">1,0,2</data></layer>
</map>`;
const tileset = (last: string) => `<tileset><tile id="0" type="start"/><tile id="1" type="${last}"/></tileset>`;

test('a map and the files that it names are watched, and none is read from outside the project', async ({
  openEditor,
}) => {
  const editor = await openEditor({ files: { 'levels.yaml': levels('maps/keep.tmx'), 'maps/keep.tmx': MAP } });
  const problems = editor.page.getByRole('list', { name: 'Problems' });
  await expect(problems).toContainText('art/tiles.tsx: There is no such file, but maps/keep.tmx needs it.');

  editor.write('art/tiles.tsx', tileset('floor'));
  await expect(problems).toContainText('The map has no stairs');
  editor.write('art/tiles.tsx', tileset('stairs'));
  await expect(editor.page.getByText('The map has no stairs')).toHaveCount(0);
  editor.write('maps/keep.tmx', MAP.replace('1,0,2', '1,1,2'));
  await expect(problems).toContainText('2 marks for its start');

  editor.write('../outside.txt', '@.>');
  editor.write('levels.yaml', levels('../outside.txt'));
  await expect(problems).toContainText(/outside the project's folder\. Open .*editor-\w+ instead/);
});

const KEEP = `#############
#@..#...#...#
#.a.A...B..>#
#.b.#...#...#
#############
`;

test('a map that changes on disk is redrawn and proved, and its faults are shown where they lie', async ({
  openEditor,
}) => {
  const editor = await openEditor({ files: { 'levels.yaml': levels('keep.txt'), 'keep.txt': KEEP } });
  const { page } = editor;
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const verdict = (name: string) => page.getByRole('toolbar', { name: 'Floor' }).getByRole('img', { name });
  await expect(verdict('Completable')).toBeVisible();
  await clickTile(page, { x: 4, y: 2 });
  await expect(inspector).toContainText('2 areas, and the stairs');

  editor.write('keep.txt', KEEP.replace('#.b.#', '#...#'));
  await expect(verdict('Softlocked')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Shortfalls' })).toContainText('This floor lacks the key b');

  editor.write('keep.txt', KEEP.replace('#@..#', '#@...'));
  await expect(inspector).toContainText('It can be walked around in 4 steps');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Way round a lock');

  editor.write('keep.txt', KEEP.replace('#.b.#...#', '#.b.#.%.#'));
  const sketch = page.getByRole('application', { name: 'Map of level 1' }).locator('canvas');
  await expect(page.getByRole('list', { name: 'On the map' })).toContainText('keep.txt:4:7');
  const drawn = () => sketch.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const before = await drawn();
  await page
    .getByRole('list', { name: 'Problems' })
    .getByRole('button', { name: /keep\.txt:4:7/ })
    .click();
  await expect.poll(drawn).not.toBe(before);

  editor.write('keep.txt', KEEP.replace(/[AB]/g, '.'));
  await expect(countOf(page, 'Doors')).toHaveText('0');
  await inspector.getByRole('button', { name: 'Find doorways' }).click();
  await inspector.getByRole('slider', { name: 'Doors', exact: true }).press('End');
  await expect(countOf(page, 'Doors')).toHaveText('2');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => floorOnDisk(editor).doors.map(({ x }) => x)).toEqual([4, 8]);
});

test('the path of a map is completed', async ({ openEditor }) => {
  const files = { 'levels.yaml': 'level_overrides:\n  1:\n    map:\n      file:\n', 'maps/crypt.txt': '@.>\n' };
  const { page } = await openEditor({ files });
  await putCursorAfter(page, 'file:');
  await page.keyboard.type(' maps/c');
  await expect(page.locator('.suggest-widget')).toContainText('maps/crypt.txt');
  await page.keyboard.press('Tab');
  await expect.poll(() => cursorLine(page)).toBe('file: maps/crypt.txt');
});
