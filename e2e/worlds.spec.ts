import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessibility';
import { clickTile, floorCanvas, floorOnDisk, placeOfTile } from './dungeon-helpers';
import { expect, test } from './editor-fixture';

const TOWER = `level_overrides:
  1:
    map:
      areas:
        cellar: { file: cellar.txt }
        hall: { rows: ["###########", "#O.@..1.A2#", "#.......###", "###########"] }
        roof: { rows: ["###########", "#..O.>...2#", "###########"] }
      legend:
        O: { link: { area: below }, forced: true }
        1: { link: ladder }
        2: { link: steps }
`;
const CELLAR = '###########\n#..a..1.###\n###########\n';
const FILES = { 'levels.yaml': TOWER, 'cellar.txt': CELLAR };

const verdict = (page, name: string) => page.getByRole('toolbar', { name: 'Floor' }).getByRole('img', { name });
const expectArea = (page, name: string) => expect(floorCanvas(page)).toHaveAccessibleName(new RegExp(`, in ${name}$`));

test('a tower is shown a storey at a time, and its links, steps and problems lead between them', async ({
  openEditor,
}) => {
  const editor = await openEditor({ files: FILES });
  const { page } = editor;
  await expect(verdict(page, 'Completable')).toBeVisible();
  const { areas } = floorOnDisk(editor);
  const tile = (name: string, x: number, y: number) => {
    const area = areas.find((one) => one.name === name);
    return { x: area.x + x, y: area.y + y };
  };
  await expectArea(page, 'hall');
  const over = await placeOfTile(page, tile('hall', 2, 2));
  await page.mouse.move(over.x, over.y);
  await expect(page.getByRole('tooltip')).toHaveText('At 2, 2 in hall. Below: wall at 2, 2 in cellar');

  // The ladder's other end lies under the pointer, and must not take the second click.
  const ladder = await placeOfTile(page, tile('hall', 6, 1));
  await page.mouse.dblclick(ladder.x, ladder.y, { delay: 60 });
  await expectArea(page, 'cellar');
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText('at 6, 1 in cellar');
  const saved = await editor.download(() => page.getByRole('button', { name: 'Save the floor as PNG' }).click());
  expect(saved).toMatch(/-cellar\.png$/);
  expect(readFileSync(saved).readUInt32BE(16)).toBe(11 * 16);
  await floorCanvas(page).press('PageUp');
  await clickTile(page, tile('hall', 9, 1));
  await expectArea(page, 'roof');

  await verdict(page, 'Completable').click();
  await page.getByRole('list', { name: 'Walkthrough' }).getByRole('button', { name: /3, 1$/ }).click();
  await expectArea(page, 'cellar');

  await page.getByRole('button', { name: 'Overview' }).click();
  const card = (name: string) => page.getByRole('group', { name: 'Overview' }).getByRole('button', { name });
  await expect(card('hall')).toHaveAccessibleDescription(/Holds the start\. Leads to cellar and roof/);
  editor.write('cellar.txt', CELLAR.replace('a', '.'));
  await expect(card('roof')).toHaveAccessibleDescription(/Out of reach/);
  await expect(page.getByText('No play enters roof.')).toBeVisible();
  await expectAccessible(page, '.dungeon-view');
  await card('roof').click();
  await expect(floorCanvas(page)).toBeFocused();

  editor.write('cellar.txt', CELLAR.replace('a', '%'));
  await page.getByRole('list', { name: 'On the map' }).getByRole('button').first().click();
  await expect(page.getByRole('application', { name: 'Map of level 1, in cellar' })).toBeVisible();
});

test('a tower of three storeys is walked, and replayed', async ({ openEditor }) => {
  const { page } = await openEditor({ files: FILES });
  await expect(verdict(page, 'Completable')).toBeVisible();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const whereabouts = page.getByRole('status', { name: 'Whereabouts' });
  async function walk(keys: Record<string, number>[], place: string) {
    for (const [key, times] of keys.flatMap(Object.entries))
      for (let time = 0; time < times; time++) await page.keyboard.press(key);
    await expect(whereabouts).toContainText(place);
    await expectArea(page, place.split(' in ')[1]!);
  }
  await expect(floorCanvas(page)).toBeFocused();
  await walk([{ ArrowLeft: 2 }], '1, 1 in cellar');
  await walk([{ u: 1 }], '2, 1 in hall');
  await walk(
    [
      { ArrowLeft: 1, ArrowRight: 2, Enter: 1 },
      { ArrowRight: 3, Enter: 1 },
    ],
    '6, 1 in hall',
  );
  await walk([{ ArrowRight: 4, Enter: 1 }], '9, 1 in roof');
  await walk([{ ArrowLeft: 4, Enter: 1 }], '5, 1 in roof');
  await expect(page.getByText('You reached the stairs in')).toBeVisible();

  await page.getByRole('button', { name: 'Restart' }).click();
  await expectArea(page, 'hall');
  await page.getByRole('button', { name: 'Replay walkthrough' }).click();
  await expect(page.getByText('You reached the stairs in')).toBeVisible({ timeout: 20_000 });
  await expectArea(page, 'roof');
});

test('the proof of a world that is cut in two measures no way, and keeps its areas’ names whole', async ({
  openEditor,
}) => {
  const lost = Array.from({ length: 6 }, (_, n) => `${'0'.repeat(n + 1)}-${n}${'1'.repeat(8)}`);
  const areas = ['#@.#', '#.>#', ...lost.map(() => '#..#')].map((row) => ({ rows: ['####', row, '####'] }));
  const map = { areas: Object.fromEntries(['home', 'end', ...lost].map((name, n) => [name, areas[n]])) };
  const { page } = await openEditor({ files: { 'levels.yaml': `level_overrides: {1: ${JSON.stringify({ map })}}` } });
  await verdict(page, 'Softlocked').click();
  await expect(page.locator('.dungeon-measures')).toContainText('Path lengthno wayBacktrackingno way');

  const remarks = page.getByRole('paragraph').filter({ hasText: 'No play enters' });
  const lines = await remarks.evaluate((paragraph) => {
    const rows = new Map<number, string>();
    const [walker, letter] = [document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT), new Range()];
    for (let node; (node = walker.nextNode());) {
      for (let at = 0; at < node.length; at++) {
        letter.setStart(node, at);
        letter.setEnd(node, at + 1);
        const { top } = letter.getBoundingClientRect();
        rows.set(top, (rows.get(top) ?? '') + node.data[at]);
      }
    }
    return [...rows.values()];
  });
  for (const name of lost.slice(0, 5)) expect(lines.join('\n')).toContain(name);
});
