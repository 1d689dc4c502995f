import { runCommand } from '../../base/commands/registry';
import { host } from '../../base/host/client';
import { ask } from '../../base/ui/dialog-stack';
import { fileAt, forgetFile, saveFiles, unsavedFiles } from '../files/files';
import { withPartners } from '../files/joint-edit';
import type { ProjectFile } from '../files/project-file';
import { valuesWritten } from './edits';
import { selectAtCursor } from './selection';
import { showView, workspace } from '../state/store';
import { dropTab, openTab } from '../state/tabs';

/** Brings up the view that can show a level or a puzzle, unless the one in front already can. */
export function showViewFor(subject: 'level' | 'puzzle'): void {
  const { view, previewHolds } = workspace();
  if (previewHolds > 0) return;
  if (subject === 'level' && view !== 'seeds') showView('dungeon');
  if (subject === 'puzzle' && view !== 'conduit') showView('puzzles');
}

export function openFile(path: string): void {
  openTab(path);
  const { outline, selection } = workspace();
  const kind = outline.kinds.get(path);
  if (kind === 'template') showViewFor('level');
  if (kind === 'puzzles') showViewFor('puzzle');
  if (kind === 'board' && workspace().previewHolds === 0) runCommand('conduit.open-file', path);
  if (path !== selection.templatePath) selectAtCursor();
}

async function discardEdits(file: ProjectFile): Promise<void> {
  if (!file.state.missing) {
    await file.revert();
    return;
  }
  await file.flushDraft();
  forgetFile(file);
  await host.discardDraft({ path: file.path });
}

/** Asks what to do with unsaved edits. Resolves with whether it is safe to go on. */
async function settleEdits(files: ProjectFile[]): Promise<boolean> {
  if (files.length === 0) return true;
  const choice = await ask({
    title: `Save your edits to ${files.map(({ path }) => path).join(' and ')}?`,
    message: 'They are not on disk yet.',
    choices: [
      { value: 'discard', label: 'Discard edits', danger: true },
      { value: 'save', label: 'Save' },
    ],
  });
  if (choice === 'discard') await Promise.all(files.map(discardEdits));
  return choice === 'save' ? saveFiles(files) : choice === 'discard';
}

export async function closeFile(path: string): Promise<void> {
  await valuesWritten();
  const file = fileAt(path);
  if (await settleEdits(file?.unsaved ? withPartners([file]) : [])) dropTab(path);
}

export async function openFolder(recent?: string): Promise<void> {
  await valuesWritten();
  if ((await settleEdits(unsavedFiles())) && (await host.openFolder({ recent }))) location.reload();
}
