import { expect, IN_ELECTRON, test } from './editor-fixture';

const LEVELS = '# first\nlevel_overrides:\n  1: {}\n';
const textIn = (page) => page.locator('.monaco-editor .view-lines').first();

test('a reloaded page still hears of changes on disk', async ({ openEditor }) => {
  const { page, write } = await openEditor({ files: { 'levels.yaml': LEVELS }, file: 'levels.yaml' });
  await expect(textIn(page)).toContainText('first');
  await page.reload();
  await expect(textIn(page)).toContainText('first');
  write('levels.yaml', LEVELS.replace('first', 'second'));
  await expect(textIn(page)).toContainText('second');
});

test('a page whose link drops catches up once it is back', async ({ openEditor }) => {
  test.skip(IN_ELECTRON, 'The desktop app has no link to lose.');
  const { page, write } = await openEditor({ files: { 'levels.yaml': LEVELS }, file: 'levels.yaml' });
  await page.route('**/api/events?*', (route) => route.abort());
  await page.reload();
  await expect(textIn(page)).toContainText('first');

  write('levels.yaml', LEVELS.replace('first', 'missed'));
  // A second page takes the news, so the first can learn of it only by asking again.
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(textIn(other)).toContainText('missed');
  await expect(textIn(page)).toContainText('first');

  await page.unrouteAll();
  await expect(textIn(page)).toContainText('missed');
});
