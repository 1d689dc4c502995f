import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, dialog, ipcMain } from 'electron';
import { CALL_CHANNEL } from '../shared/host/transport';
import { messageOf } from '../shared/input-error';
import { EditorWindows } from './desktop/editor-windows';
import { adoptLoginPath } from './desktop/login-path';
import { configureSession, registerScheme } from './desktop/page-session';
import { chooseProject } from './host/choose-project';
import { userDataFolder } from './host/records';
import { LAUNCHER_VARIABLE, READY_LINE } from './launch/handshake';

const dataFolder = userDataFolder();
const windows = new EditorWindows(dataFolder);

/** Run as `electron FOLDER`, the app's own folder comes before the user's path. */
function pathAtLaunch(): string | undefined {
  const named = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[process.defaultApp ? 1 : 0];
  return named === undefined ? undefined : resolve(named);
}

const showFailure = (error: unknown) => dialog.showErrorBox('Portcullis cannot open the project', messageOf(error));

async function openProject(path: string | undefined): Promise<void> {
  await windows.show(await chooseProject(path, dataFolder));
}

async function start(path: string | undefined): Promise<void> {
  configureSession();
  ipcMain.handle(CALL_CHANNEL, (event, method: unknown, argument: unknown) => windows.answer(event, method, argument));
  const launched = process.env[LAUNCHER_VARIABLE] !== undefined;
  try {
    await openProject(path);
    if (launched) console.log(READY_LINE);
  } catch (error) {
    // The launcher explains a failure itself, and goes on in a browser.
    if (launched) console.error(messageOf(error));
    else showFailure(error);
    app.exit(1);
  }
}

/** `setPath` throws unless the folder exists, and at a first launch it does not. */
function keepProfileIn(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch {
    // Electron's own place will do. The window says that it cannot keep drafts.
  }
}

app.setName('Portcullis');
// Linux has no defaults for these.
app.setAboutPanelOptions({
  applicationName: 'Portcullis',
  applicationVersion: app.getVersion(),
  copyright: 'Copyright © The Portcullis authors',
});
keepProfileIn(resolve(dataFolder, 'electron'));
registerScheme();

let firstPath = pathAtLaunch();
if (app.requestSingleInstanceLock({ path: firstPath })) {
  // Top-level `await` would hang here: Electron becomes ready only once this module has run.
  const started = Promise.all([app.whenReady(), adoptLoginPath()]).then(() => start(firstPath));
  const openLater = (path: string | undefined) => void started.then(() => openProject(path)).catch(showFailure);

  app.on('second-instance', (_event, _argv, _folder, data) => openLater((data as { path?: string } | null)?.path));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (app.isReady()) openLater(path);
    else firstPath = path;
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    void windows.finishWriting().finally(() => app.exit(0));
  });
} else {
  app.exit(0);
}
