import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, scratchFolder, writeFiles } from '../testing/scratch';
import { ProjectFolder } from './project-folder';

const onPosix = test.skipIf(process.platform === 'win32');

async function openFolder(files = { 'a.yaml': 'old' }, folder = scratchFolder(files)) {
  const news = [];
  const project = new ProjectFolder(folder, (event) =>
    news.push(event.type === 'file-changed' ? `${event.file.path}: ${event.file.text}` : `${event.path} removed`),
  );
  onTestFinished(() => project.close());
  const [first] = (await project.list()).files;
  const save = (changes) => project.save({ ...first, baseRevision: first?.revision ?? null, ...changes });
  const hears = (line) => eventually(() => expect(news).toContain(line));
  return { project, folder, first, news, save, hears, read: (path) => fs.readFileSync(join(folder, path), 'utf8') };
}

describe('saving', () => {
  test('twenty saves in a row leave the last text, no stray file and no news', async () => {
    const { project, folder, first, news, save, read } = await openFolder();
    let { revision } = first;
    for (let count = 1; count <= 20; count++) {
      ({ revision } = await save({ text: 'line\n'.repeat(count * 500), baseRevision: revision }));
    }
    expect((await project.list()).files).toMatchObject([{ revision }]);
    expect([read('a.yaml'), fs.readdirSync(folder), news]).toEqual(['line\n'.repeat(10_000), ['a.yaml'], []]);
  });

  test('of two saves from one revision, the first wins and the second is told', async () => {
    const { save, read } = await openFolder();
    const results = await Promise.all([save({ text: 'first' }), save({ text: 'second' })]);
    expect(results).toMatchObject([{ status: 'saved' }, { status: 'conflict', onDisk: { text: 'first' } }]);
    expect(read('a.yaml')).toBe('first');
  });

  test('never overwrites a newer file, even one of the same size and time', async () => {
    const { folder, save, read } = await openFolder();
    const { atime, mtime } = fs.statSync(join(folder, 'a.yaml'));
    writeFiles(folder, { 'a.yaml': 'new' });
    fs.utimesSync(join(folder, 'a.yaml'), atime, mtime);
    expect(await save({ text: 'mine' })).toMatchObject({ status: 'conflict', onDisk: { text: 'new' } });
    expect(read('a.yaml')).toBe('new');
  });

  test('creates a file and its folder, but not over one that exists', async () => {
    const { save, read } = await openFolder();
    expect(await save({ path: 'x/y/b.json', text: '{}', baseRevision: null })).toMatchObject({ status: 'saved' });
    expect(await save({ text: 'mine', baseRevision: null })).toMatchObject({ status: 'conflict' });
    expect([read('x/y/b.json'), read('a.yaml')]).toEqual(['{}', 'old']);
  });

  test.each([
    ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('keeps %s, mixed line ends and awkward characters', async (_name, encode) => {
    const { folder, first, save } = await openFolder({ 'a.yaml': encode('# é\r\nname: x\nend') });
    const name = `"\\n \\\\ ' 🗝️ <b>$&"`;
    await save({ text: first.text.split('x').join(name) });
    expect(fs.readFileSync(join(folder, 'a.yaml'))).toEqual(encode(`# é\r\nname: ${name}\nend`));
  });

  test('never rewrites a file that is not valid text', async () => {
    const bytes = Buffer.from('name: caf\xe9 noir', 'latin1');
    const { folder, save } = await openFolder({ 'a.yaml': bytes });
    await expect(save({})).rejects.toThrow(/a\.yaml was left as it is.*not valid UTF-8/);
    expect(fs.readFileSync(join(folder, 'a.yaml'))).toEqual(bytes);
  });

  test.each([
    ['line 2 holds a broken character', 'a\n\uD83D'],
    ['line 1 holds a broken character', 'a\0'],
    ['over the limit of 5 MB', 'é'.repeat(3_000_000)],
  ])('refuses text that could not be read back: %s', async (message, text) => {
    const { save, read } = await openFolder();
    await expect(save({ text })).rejects.toThrow(message);
    expect(read('a.yaml')).toBe('old');
  });

  test("says when the project's folder is gone, and works again once it is back", async () => {
    const { folder, save, read } = await openFolder();
    fs.rmSync(folder, { recursive: true });
    await expect(save({ text: 'mine', baseRevision: null })).rejects.toThrow('has been moved or deleted');
    fs.mkdirSync(folder);
    await save({ text: 'mine' });
    expect(read('a.yaml')).toBe('mine');
  });

  onPosix('does not follow a linked folder out of the project', async () => {
    const { folder, save } = await openFolder();
    const outside = scratchFolder();
    fs.symlinkSync(outside, join(folder, 'link'));
    await expect(save({ path: 'link/new/b.yaml', baseRevision: null })).rejects.toThrow('outside the project');
    expect(fs.readdirSync(outside)).toEqual([]);
  });

  test('clears away the temporary file of a killed save, but not that of one under way', async () => {
    const [old, young] = ['.portcullis-000000000000.tmp', '.portcullis-111111111111.tmp'];
    const folder = scratchFolder({ [old]: '', [young]: '' });
    fs.utimesSync(join(folder, old), 1, 1);
    await openFolder({}, folder);
    expect(fs.readdirSync(folder)).toEqual([young]);
  });
});

describe('watching', () => {
  test('follows a branch switch', async () => {
    const { folder, news, hears } = await openFolder({ 'a.yaml': 'old', 'same.yaml': 'same', 'gone/b.yaml': '' });
    for (const name of ['a.yaml', 'same.yaml', 'gone']) fs.rmSync(join(folder, name), { recursive: true });
    writeFiles(folder, { 'a.yaml': 'new', 'same.yaml': 'same', 'fresh/deep/c.json': '{}', 'notes.txt': '' });
    await hears('gone/b.yaml removed');
    expect(news).toEqual(['a.yaml: new', 'fresh/deep/c.json: {}', 'gone/b.yaml removed']);

    writeFiles(folder, { 'fresh/deep/c.json': '[]' });
    await hears('fresh/deep/c.json: []');
  });

  test('a file that is deleted and then written again comes back', async () => {
    const { folder, hears } = await openFolder();
    fs.rmSync(join(folder, 'a.yaml'));
    await hears('a.yaml removed');
    writeFiles(folder, { 'a.yaml': 'old' });
    await hears('a.yaml: old');
  });

  test('survives the whole folder being replaced', async () => {
    const { folder, hears } = await openFolder();
    fs.rmSync(folder, { recursive: true });
    await hears('a.yaml removed');
    writeFiles(folder, { 'a.yaml': 'restored' });
    await hears('a.yaml: restored');
  });

  test('reports a change back to the text from before a save', async () => {
    const { folder, save, hears } = await openFolder();
    await save({ text: 'mine' });
    writeFiles(folder, { 'a.yaml': 'old' });
    await hears('a.yaml: old');
  });

  onPosix('hears of a change to the target of a link', async () => {
    const [folder, outside] = [scratchFolder(), scratchFolder({ 'real.yaml': 'old' })];
    fs.symlinkSync(join(outside, 'real.yaml'), join(folder, 'a.yaml'));
    const { hears } = await openFolder({}, folder);
    writeFiles(outside, { 'real.yaml': 'new' });
    await hears('a.yaml: new');
  });
});
