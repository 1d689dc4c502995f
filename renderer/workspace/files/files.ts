// The project's files, and the store's record of them.
import { shallow } from 'zustand/shallow';
import type { SourceFile } from '../../../shared/documents/types';
import type { Draft, StoredFile } from '../../../shared/host/host';
import { InputError } from '../../../shared/input-error';
import { host } from '../../base/host/client';
import { notify } from '../../base/ui/notices';
import { forgetSavedJointEdits, jointEditOf, rejoin, warnOfHalfSaved, withPartners } from './joint-edit';
import { ProjectFile, type FileListener } from './project-file';
import { useWorkspace, workspace } from '../state/store';
import { dropTab, openTab } from '../state/tabs';

const files = new Map<string, ProjectFile>();
const textListeners = new Set<(path: string) => void>();

const announceText = (path: string) => textListeners.forEach((listen) => listen(path));
const countDiskChange = () => useWorkspace.setState(({ diskGeneration }) => ({ diskGeneration: diskGeneration + 1 }));

const listener: FileListener = {
  textChanged: ({ path }) => announceText(path),
  diskChanged: countDiskChange,
  jointEditOf,
  stateChanged(file) {
    const { state } = file;
    if (files.get(file.path) !== file || shallow(state, workspace().files.get(file.path))) return;
    useWorkspace.setState((store) => ({ files: new Map(store.files).set(file.path, state) }));
    // Unsaved work is always in sight, whatever made the edit.
    if (state.unsaved) openTab(file.path, { activate: false });
    else forgetSavedJointEdits();
  },
  draftFailed(message) {
    if (workspace().connected) notify('warning', `Unsaved edits are not being backed up: ${message}`);
  },
};

export const fileAt = (path: string | undefined): ProjectFile | undefined =>
  path === undefined ? undefined : files.get(path);
export const allFiles = (): ProjectFile[] => [...files.values()];
export const fileOfModel = (model: unknown): ProjectFile | undefined =>
  allFiles().find(({ buffer }) => buffer.model === model);
export const unsavedFiles = (): ProjectFile[] => allFiles().filter((file) => file.unsaved);

/** A file's text as it stands in the editor. */
export const sourceOf = (path: string): SourceFile | undefined => files.get(path)?.source;

export function requireFile(path: string): ProjectFile {
  const file = files.get(path);
  if (!file) throw new InputError(`${path} is no longer in the project.`);
  return file;
}

/** Also called when a file comes or goes. */
export function onTextChanged(listen: (path: string) => void): () => void {
  textListeners.add(listen);
  return () => textListeners.delete(listen);
}

function addFile(stored: StoredFile): ProjectFile {
  const file = new ProjectFile(stored, host, listener);
  files.set(file.path, file);
  listener.stateChanged(file);
  announceText(file.path);
  countDiskChange();
  return file;
}

export function forgetFile(file: ProjectFile): void {
  files.delete(file.path);
  dropTab(file.path);
  useWorkspace.setState((store) => ({ files: new Map([...store.files].filter(([path]) => path !== file.path)) }));
  file.buffer.model.dispose();
  announceText(file.path);
  countDiskChange();
}

export async function takeFromDisk(stored: StoredFile): Promise<void> {
  const file = files.get(stored.path);
  await file?.changedOnDisk(stored);
  if (!files.has(stored.path)) addFile(stored);
}

export async function noteRemoval(path: string): Promise<void> {
  const file = files.get(path);
  if (file && !(await file.removedFromDisk()) && files.get(path) === file) forgetFile(file);
}

/** Brings every file in line with a full listing of the folder. */
export async function takeListing(listing: StoredFile[]): Promise<void> {
  const listed = new Set(listing.map(({ path }) => path));
  const gone = [...files.keys()].filter((path) => !listed.has(path));
  await Promise.all([...listing.map(takeFromDisk), ...gone.map(noteRemoval)]);
}

export function restoreDraft(draft: Draft): void {
  let file = files.get(draft.path);
  if (!file) {
    file = addFile({ path: draft.path, text: draft.text, encoding: draft.encoding ?? 'utf-8', revision: '' });
    file.markMissing();
  }
  file.restoreDraft(draft);
  const { jointEdit } = draft;
  if (jointEdit)
    rejoin(
      jointEdit.name,
      jointEdit.paths.flatMap((path) => files.get(path) ?? []),
    );
  openTab(draft.path);
}

/** Writes a new file at once. Never overwrites. */
export async function createFile(path: string, text: string): Promise<void> {
  const result = await host.saveFile({ path, text, encoding: 'utf-8', baseRevision: null });
  if (result.status === 'conflict') throw new InputError(`${path} already exists.`);
  await takeFromDisk({ path, text, encoding: 'utf-8', revision: result.revision });
}

const waitsForChoice = (file: ProjectFile) => withPartners([file]).some(({ state }) => state.conflict);

/** Resolves with whether all were saved. One that was not comes to the front, where its tab says why. */
export async function saveFiles(chosen: ProjectFile[] = unsavedFiles()): Promise<boolean> {
  const toSave = withPartners(chosen);
  const saved = await Promise.all(toSave.map(async (file) => !waitsForChoice(file) && file.save()));
  const failed = toSave.filter((_, index) => !saved[index]);
  warnOfHalfSaved(
    toSave.filter((_, index) => saved[index]),
    failed,
  );
  const shown = failed.find(({ state }) => state.conflict) ?? failed[0];
  if (shown) openTab(shown.path);
  return !shown;
}
