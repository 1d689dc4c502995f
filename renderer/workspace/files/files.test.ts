import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { InputError } from '../../../shared/input-error';
import { notify } from '../../base/ui/notices';
import { workspace } from '../state/store';
import { host } from '../testing/memory-host';
import { allFiles, createFile, fileAt, forgetFile, noteRemoval, restoreDraft, saveFiles, takeFromDisk } from './files';
import { editTogether } from './joint-edit';

vi.mock('../text/monaco', () => import('../testing/headless-monaco'));
vi.mock('../../base/host/client', () => import('../testing/memory-host'));
vi.mock('../../base/ui/notices', () => ({ notify: vi.fn() }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.clearAllTimers();
  vi.clearAllMocks();
  allFiles().forEach(forgetFile);
  host.reset();
});

async function open(text = 'old\n', path = 'a.yaml', encoding = 'utf-8') {
  await takeFromDisk(host.put(path, text, encoding));
  return fileAt(path);
}
const atStart = (text) => [{ start: 0, end: 0, text }];
const type = (file, text) => file.buffer.edit(atStart(text));
const pause = (ms = 250) => vi.advanceTimersByTimeAsync(ms);
const shown = ({ path }) => workspace().files.get(path);

describe('saving', () => {
  test('keeps the encoding and mixed line ends', async () => {
    const file = await open('a\r\nb\nc\r\n', 'a.yaml', 'utf-16le-bom');
    type(file, 'x');
    expect(await saveFiles()).toBe(true);
    expect(host.disk.get('a.yaml')).toMatchObject({ text: 'xa\r\nb\nc\r\n', encoding: 'utf-16le-bom' });
    expect(shown(file).unsaved).toBe(false);
  });

  test('what is typed during a save stays unsaved, and is backed up', async () => {
    const file = await open();
    type(file, '1');
    const { saveFile } = host;
    vi.spyOn(host, 'saveFile').mockImplementationOnce((request) => (type(file, '2'), saveFile(request)));
    await saveFiles();
    expect([host.textOf('a.yaml'), host.drafts.get('a.yaml').text]).toEqual(['1old\n', '21old\n']);
    expect(shown(file).unsaved).toBe(true);
  });

  test('a failure says why and brings the file to the front, until a save works', async () => {
    const [other, file] = [await open('', 'b.yaml'), await open()];
    type(other, 'x');
    await saveFiles();
    type(file, 'x');
    host.isDown = true;
    expect(await saveFiles()).toBe(false);
    expect(workspace().activePath).toBe('a.yaml');
    expect(shown(file)).toMatchObject({ unsaved: true, saveError: 'Portcullis is not answering.' });
    host.isDown = false;
    expect(await saveFiles()).toBe(true);
    expect(shown(file)).toMatchObject({ unsaved: false, saveError: undefined });
  });

  test('a new file never replaces one that is there', async () => {
    host.put('a.yaml', 'theirs');
    await expect(createFile('a.yaml', 'mine')).rejects.toThrow('a.yaml already exists.');
    expect(host.textOf('a.yaml')).toBe('theirs');
  });
});

describe('drafts', () => {
  test('follow steady typing, and go once nothing is unsaved', async () => {
    const file = await open();
    for (const key of 'abc') {
      type(file, key);
      await pause(100);
    }
    expect(host.drafts.get('a.yaml').text).toBe('cbaold\n');
    for (let step = 0; step < 3; step++) await file.buffer.model.undo();
    await pause();
    expect(host.drafts.size).toBe(0);
  });

  test('edits count as only in the page exactly while the host lacks them', async () => {
    const file = await open();
    type(file, 'early');
    await pause();
    host.isDown = true;
    await saveFiles();
    expect(shown(file).onlyInPage).toBe(false);
    type(file, 'late');
    await pause();
    expect(shown(file).onlyInPage).toBe(true);
    host.isDown = false;
    await file.flushDraft();
    expect([shown(file).onlyInPage, host.drafts.get('a.yaml').text]).toEqual([false, 'lateearlyold\n']);
  });

  test('a restored one is unsaved and can be undone; one of an older revision is a conflict', async () => {
    const [same, changed] = [await open(), await open('newer', 'b.yaml')];
    restoreDraft({ path: 'a.yaml', text: 'draft', baseRevision: host.disk.get('a.yaml').revision });
    restoreDraft({ path: 'b.yaml', text: 'draft', baseRevision: 'older' });
    expect(shown(same)).toMatchObject({ unsaved: true, conflict: undefined });
    expect(shown(changed).conflict.text).toBe('newer');
    await same.buffer.model.undo();
    expect(same.buffer.text).toBe('old\n');
  });

  test('that of a deleted file writes it again', async () => {
    restoreDraft({ path: 'gone.yaml', text: 'draft', baseRevision: 'older', encoding: 'utf-8-bom' });
    await saveFiles();
    expect(host.disk.get('gone.yaml')).toMatchObject({ text: 'draft', encoding: 'utf-8-bom' });
  });
});

describe('a change on disk', () => {
  test('reloads a clean file, and a removal closes it; one with edits stays', async () => {
    const [clean, edited] = [await open(), await open('', 'b.yaml')];
    await takeFromDisk(host.put('a.yaml', 'new\n'));
    expect([clean.buffer.text, shown(clean).unsaved, workspace().tabs]).toEqual(['new\n', false, []]);
    type(edited, 'mine');
    await Promise.all(['a.yaml', 'b.yaml'].map(noteRemoval));
    expect([...workspace().files.values()]).toMatchObject([{ path: 'b.yaml', missing: true }]);
  });

  test('is never overwritten, even unreported, until the user keeps their edits', async () => {
    const file = await open();
    type(file, 'mine ');
    host.put('a.yaml', 'theirs\n');
    expect([await saveFiles(), await saveFiles(), host.textOf('a.yaml')]).toEqual([false, false, 'theirs\n']);
    await file.keepMine();
    await saveFiles();
    expect(host.textOf('a.yaml')).toBe('mine old\n');
  });

  test('can be taken instead, and one undo brings the edits back', async () => {
    const file = await open();
    type(file, 'mine ');
    await takeFromDisk(host.put('a.yaml', 'theirs\n'));
    await file.revert();
    expect([file.buffer.text, host.drafts.size]).toEqual(['theirs\n', 0]);
    await file.buffer.model.undo();
    expect(file.buffer.text).toBe('mine old\n');
  });

  test.each(['old\n', 'mine old\n'])('to %j is no conflict', async (text) => {
    const file = await open();
    type(file, 'mine ');
    await takeFromDisk(host.put('a.yaml', text));
    expect([shown(file).conflict, file.buffer.text]).toEqual([undefined, 'mine old\n']);
  });
});

describe("a control's edit", () => {
  function pin({ text }) {
    if (text.includes('broken')) throw new InputError('It has an error.');
    return [{ start: text.length, end: text.length, text: 'pin\n' }];
  }

  test('reaches the disk, and leaves edits by hand unsaved', async () => {
    const file = await open();
    await file.editAndSave(pin);
    expect([shown(file).unsaved, workspace().tabs]).toEqual([false, []]);
    type(file, 'hand ');
    await file.editAndSave(pin);
    expect([host.textOf('a.yaml'), file.buffer.text]).toEqual(['old\npin\npin\n', 'hand old\npin\npin\n']);
  });

  test('builds on a change on disk that was not yet reported', async () => {
    const file = await open();
    host.put('a.yaml', 'theirs\n');
    await file.editAndSave(pin);
    expect([host.textOf('a.yaml'), file.buffer.text]).toEqual(['theirs\npin\n', 'theirs\npin\n']);
  });

  test.each([
    ['old\n', () => (host.isDown = true), 'not answering'],
    ['old\n', (file) => type(file, 'broken'), 'It has an error.'],
    ['broken\n', (file) => file.buffer.replaceAll('mended\n'), 'Save your edits to a.yaml first'],
    ['old\n', (file) => (type(file, 'mine'), host.put('a.yaml', 'theirs')), 'Save your edits to a.yaml first'],
  ])('is made nowhere if it cannot be saved (%#)', async (text, spoil, reason) => {
    const file = await open(text);
    spoil(file);
    await expect(file.editAndSave(pin)).rejects.toThrow(reason);
    expect(host.textOf('a.yaml') + file.buffer.text).not.toContain('pin');
  });
});

describe('an edit across files', () => {
  async function renamed() {
    const files = [await open('a'), await open('b', 'b.json')];
    editTogether('rename', new Map(files.map((file) => [file, atStart('new ')])));
    return files;
  }
  const inEditor = () => allFiles().map(({ buffer }) => buffer.text);
  const onDisk = () => ['a.yaml', 'b.json'].map(host.textOf);
  async function step({ buffer }, direction) {
    buffer.model[direction]();
    await pause(0);
  }

  test('is still saved as one when restored from drafts', async () => {
    await renamed();
    await pause();
    const drafts = [...host.drafts.values()];
    allFiles().forEach(forgetFile);
    const [a] = [await open('a', 'a.yaml'), await open('b', 'b.json')];
    for (const draft of drafts) restoreDraft({ ...draft, baseRevision: host.disk.get(draft.path).revision });
    await saveFiles([a]);
    expect(onDisk()).toEqual(['new a', 'new b']);
  });

  test('is still saved as one when undone during its save', async () => {
    const [a] = await renamed();
    const { saveFile } = host;
    const slowly = (request) => new Promise((resolve) => setTimeout(resolve, 10)).then(() => saveFile(request));
    vi.spyOn(host, 'saveFile').mockImplementationOnce(slowly).mockImplementationOnce(slowly);
    const saving = saveFiles([a]);
    await pause(1);
    await step(a, 'undo');
    await pause(20);
    await saving;
    await saveFiles([a]);
    expect(onDisk()).toEqual(['a', 'b']);
  });

  test('is undone, redone and saved from any of them', async () => {
    const [a, b] = await renamed();
    await step(a, 'undo');
    expect(inEditor()).toEqual(['a', 'b']);
    await step(b, 'redo');
    await saveFiles([a]);
    expect(onDisk()).toEqual(['new a', 'new b']);
    await step(b, 'undo');
    await saveFiles([b]);
    expect(onDisk()).toEqual(['a', 'b']);
    expect(notify).not.toHaveBeenCalled();
  });

  test('ties the files no longer once it is saved', async () => {
    const [a, b] = await renamed();
    await saveFiles([a]);
    for (const file of [a, b]) type(file, '!');
    await saveFiles([a]);
    await step(a, 'undo');
    expect([onDisk(), inEditor()]).toEqual([
      ['!new a', 'new b'],
      ['new a', '!new b'],
    ]);
  });

  test('never takes back later edits in another file, and says so', async () => {
    const [a, b] = await renamed();
    type(b, '!');
    await step(a, 'undo');
    expect(inEditor()).toEqual(['a', '!new b']);
    expect(notify).toHaveBeenCalledExactlyOnceWith('warning', expect.stringContaining('not undone in b.json'));
    await step(b, 'undo');
    await step(b, 'undo');
    await step(b, 'redo');
    expect(inEditor()).toEqual(['new a', 'new b']);
  });

  test.each([
    ['a write fails', () => vi.spyOn(host, 'saveFile').mockRejectedValueOnce(new Error('The disk is full.'))],
    ['a change on disk is found too late', () => host.put('b.json', 'theirs')],
  ])('says that it is half saved when %s, until the rest is saved', async (_, spoil) => {
    const [, b] = await renamed();
    const dismiss = vi.fn();
    notify.mockReturnValueOnce(dismiss);
    spoil();
    expect(await saveFiles([b])).toBe(false);
    expect(notify).toHaveBeenCalledExactlyOnceWith(
      'error',
      expect.stringContaining('The rename is only half saved: it reached a.yaml, but not b.json.'),
    );
    expect(dismiss).not.toHaveBeenCalled();
    await b.keepMine();
    await saveFiles([b]);
    expect(onDisk()).toEqual(['new a', 'new b']);
    expect(dismiss).toHaveBeenCalledOnce();
  });

  test('is not saved by half while one file waits for a choice', async () => {
    const [a] = await renamed();
    await takeFromDisk(host.put('b.json', 'theirs'));
    expect([await saveFiles([a]), workspace().activePath, onDisk()]).toEqual([false, 'b.json', ['a', 'theirs']]);
  });
});
