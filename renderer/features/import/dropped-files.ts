// Files that come from outside, by a drop or from the file picker.
import { create } from 'zustand';
import { decodeFile, mostBytesIn } from '../../../shared/documents/encoding';
import type { SourceFile } from '../../../shared/documents/types';
import { mayBeMapFile } from '../../../shared/maps/readers/map-files';
import { mapFormatOf } from '../../../shared/maps/readers/read-areas';
import { attempt } from '../../base/ui/notices';

const MOST_FILES = 2000;

export const isMap = ({ path, text }: SourceFile): boolean => mapFormatOf(path, text) !== undefined;

/** Each one's path is its name alone. What no map could name is passed over. */
export const readFiles = (files: File[]): Promise<SourceFile[]> =>
  Promise.all(
    files
      .filter(({ name }) => mayBeMapFile(name))
      .map(async (file) => {
        const start = await file.slice(0, mostBytesIn(file.name) + 1).arrayBuffer();
        return decodeFile(file.name, new Uint8Array(start));
      }),
  );

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

/** With what is inside dropped folders, since LDtk keeps its level files in one. */
async function filesIn({ items }: DataTransfer): Promise<File[]> {
  // The items are gone after the first wait.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? file : []));
  const entries = dropped.flatMap(({ entry }) => (entry?.isDirectory ? entry : []));
  for (const entry of entries) {
    if (entries.length > MOST_FILES) throw new Error('That folder holds too many files. Drop the map itself.');
    if (entry.isDirectory) entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    else files.push(await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
  }
  return files;
}

/** Set while the dialog is open, which then takes further files itself. */
export const useReceiver = create<{ receive?: (files: SourceFile[]) => void }>(() => ({}));

/** Listens ahead of the text editor, which would type the file's name, and of the browser, which would open it. */
export function takeDrops(isWanted: () => boolean, receive: (files: SourceFile[]) => void): void {
  const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent, data: DataTransfer) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event, event.dataTransfer);
    };
    addEventListener(type, listener, { capture: true });
  };
  const showTarget = (isShown: boolean) => document.body.classList.toggle('takes-map', isShown);
  on('dragover', (_event, data) => (data.dropEffect = showTarget(isWanted()) ? 'copy' : 'none'));
  on('dragleave', ({ relatedTarget }) => relatedTarget ?? showTarget(false));
  on('drop', (_event, data) => {
    showTarget(false);
    if (isWanted()) attempt(filesIn(data).then(readFiles).then(receive));
  });
}
