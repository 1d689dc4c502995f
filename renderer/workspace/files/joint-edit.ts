// An edit across several files, such as a rename. Half of it would leave errors, so it is undone and saved as one.
import type { TextEdit } from '../../../shared/documents/types';
import { listed } from '../../../shared/documents/wording';
import type { Draft } from '../../../shared/host/host';
import { notify } from '../../base/ui/notices';
import type { ProjectFile } from './project-file';

type Side = 'before' | 'after';

/** One file's share: its place in the undo history on each side of the edit. */
interface Part extends Record<Side, number> {
  file: ProjectFile;
}

interface JointEdit {
  name: string;
  parts: Part[];
  /** Takes down the message that it is half saved. */
  dismissWarning?: () => void;
}

/** The joint edits that were made, undone or redone since their files were last all saved. */
const notOnDisk = new Set<JointEdit>();

const placeOf = ({ buffer }: ProjectFile): number => buffer.model.getAlternativeVersionId();
const isOpen = ({ file }: Part): boolean => !file.buffer.model.isDisposed();
const unsavedIn = ({ parts }: JointEdit): ProjectFile[] =>
  parts.filter((part) => isOpen(part) && part.file.unsaved).map(({ file }) => file);

function bringAlong(edit: JointEdit, to: Side): void {
  const { name, parts } = edit;
  notOnDisk.add(edit);
  for (const part of parts.filter(isOpen)) {
    const { file } = part;
    if (placeOf(file) === part[to]) continue;
    if (placeOf(file) === part[to === 'before' ? 'after' : 'before']) {
      void file.buffer.model[to === 'before' ? 'undo' : 'redo']();
    }
    if (placeOf(file) !== part[to]) {
      const step = to === 'before' ? 'undone' : 'redone';
      notify('warning', `The ${name} was not ${step} in ${file.path}, which has been edited since.`);
    }
  }
}

/** One undo step in each file. `name` says what the edit is, as in "the rename". */
export function editTogether(name: string, edits: ReadonlyMap<ProjectFile, readonly TextEdit[]>): void {
  const parts = [...edits].map(([file, own]) => {
    const before = placeOf(file);
    file.buffer.edit(own);
    return { file, before, after: placeOf(file) };
  });
  const edit = { name, parts };
  notOnDisk.add(edit);
  let side: Side = 'after';
  for (const part of parts) {
    let last = part.after;
    part.file.buffer.model.onDidChangeContent(() => {
      const [from, now] = [last, placeOf(part.file)];
      const other = side === 'after' ? 'before' : 'after';
      last = now;
      if (from !== part[side] || now !== part[other]) return;
      side = other;
      // Not from within Monaco's own undo.
      queueMicrotask(() => bringAlong(edit, side));
    });
  }
}

/** These files, and the unsaved ones that share a joint edit with them. */
export function withPartners(files: ProjectFile[]): ProjectFile[] {
  const found = new Set(files);
  for (const member of found) {
    for (const edit of notOnDisk) {
      const unsaved = unsavedIn(edit);
      if (unsaved.includes(member)) for (const file of unsaved) found.add(file);
    }
  }
  return [...found];
}

/** What a draft keeps, so that the file is still saved with its partners after a restart. */
export function jointEditOf(file: ProjectFile): Draft['jointEdit'] {
  const edit = [...notOnDisk].find((one) => unsavedIn(one).includes(file));
  return edit && { name: edit.name, paths: withPartners([file]).map(({ path }) => path) };
}

/** Ties restored drafts together again. The history of the edit is gone, so only saving is joint. */
export function rejoin(name: string, files: ProjectFile[]): void {
  const isTied = ({ parts }: JointEdit) => files.every((file) => parts.some((part) => part.file === file));
  if ([...notOnDisk].some(isTied)) return;
  notOnDisk.add({ name, parts: files.map((file) => ({ file, before: placeOf(file), after: placeOf(file) })) });
}

/** Several files cannot be written in one step, so a save may reach only some of them. */
export function warnOfHalfSaved(saved: ProjectFile[], failed: ProjectFile[]): void {
  for (const edit of notOnDisk) {
    const pathsAmong = (files: ProjectFile[]) =>
      edit.parts.flatMap(({ file }) => (files.includes(file) ? file.path : []));
    const [written, left] = [pathsAmong(saved), pathsAmong(failed)];
    if (written.length === 0 || left.length === 0) continue;
    edit.dismissWarning?.();
    edit.dismissWarning = notify(
      'error',
      `The ${edit.name} is only half saved: it reached ${listed(written, 'and')}, but not ${listed(left, 'or')}. ` +
        'The files on disk disagree until you save the rest.',
    );
  }
}

export function forgetSavedJointEdits(): void {
  for (const edit of notOnDisk) {
    // Undone during a save, it looks saved only until that save ends.
    if (unsavedIn(edit).length > 0 || edit.parts.some(({ file }) => file.isSaving)) continue;
    edit.dismissWarning?.();
    notOnDisk.delete(edit);
  }
}
