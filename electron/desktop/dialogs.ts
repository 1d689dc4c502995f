import { dirname, join } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { isZipPath } from '../export/destination';

export async function askForFolder(window: BrowserWindow, current: string): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open Folder',
    defaultPath: dirname(current),
    properties: ['openDirectory', 'createDirectory'],
  });
  return canceled ? undefined : filePaths[0];
}

/** A save dialog would not do: it adds its filter's extension to a name, and opens a folder instead of choosing it. */
export async function askForExportFolder(window: BrowserWindow, near: string): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: 'Export into an empty folder, or over an earlier export',
    message: 'Choose an empty folder, or an earlier export.',
    buttonLabel: 'Export',
    defaultPath: near,
    properties: ['openDirectory', 'createDirectory'],
  });
  return canceled ? undefined : filePaths[0];
}

export async function askForZipName(window: BrowserWindow, near: string, name: string): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Export',
    buttonLabel: 'Export',
    defaultPath: join(near, name),
    filters: [{ name: 'Zip archive', extensions: ['zip'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  // On Linux, the dialog may leave the extension off.
  return isZipPath(filePath) ? filePath : `${filePath}.zip`;
}

export async function askAboutUnsavedWork(window: BrowserWindow): Promise<'close' | 'stay' | 'save'> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Save your edits before closing?',
    detail: 'Edits that you do not save are kept as drafts, and offered when you next open this project.',
    buttons: ['Close Without Saving', 'Cancel', 'Save All'],
    cancelId: 1,
    defaultId: 2,
    noLink: true,
  });
  return (['close', 'stay', 'save'] as const)[response] ?? 'stay';
}

export async function askToReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window has crashed.',
    detail: 'Your files are untouched, and unsaved edits will be offered as drafts.',
    buttons: ['Reload', 'Close'],
    cancelId: 1,
  });
  return response === 0;
}
