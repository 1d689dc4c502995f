import { BrowserWindow, nativeTheme, shell, type IpcMainInvokeEvent, type Rectangle } from 'electron';
import type { Reply } from '../../shared/host/transport';
import { builtPath } from '../built-paths';
import { answerCall } from '../host/arguments';
import type { ProjectChoice } from '../host/choose-project';
import { ProjectHost } from '../host/project-host';
import { guardClosing } from './close-guard';
import { askForExportFolder, askForFolder, askForZipName, askToReload } from './dialogs';
import { installMenu, sendEvent } from './menu';
import { isOwnPage, PAGE_URL } from './page-session';
import { lastPlace, rememberPlace } from './window-place';

function createWindow(bounds: Rectangle): BrowserWindow {
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 800,
    minHeight: 520,
    title: 'Portcullis',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#171a20' : '#f5f6f8',
    webPreferences: {
      preload: builtPath('preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const page = window.webContents;
  // A reload counts as a navigation, and is how the page moves to another project.
  page.on('will-navigate', (event) => isOwnPage(event.url) || event.preventDefault());
  page.setWindowOpenHandler(({ url }) => {
    if (url.startsWith('https://')) shell.openExternal(url).catch(() => undefined);
    return { action: 'deny' };
  });
  guardClosing(window);
  return window;
}

/** A window and a host for each open project. */
export class EditorWindows {
  readonly #dataFolder: string;
  readonly #hosts = new Map<BrowserWindow, ProjectHost>();
  readonly #lastWrites: Promise<unknown>[] = [];

  constructor(dataFolder: string) {
    this.#dataFolder = dataFolder;
  }

  async show(project: ProjectChoice): Promise<void> {
    const [existing] = [...this.#hosts].find(([, host]) => host.folder === project.folder) ?? [];
    if (existing?.isMinimized()) existing.restore();
    if (existing) return existing.focus();

    const { bounds, maximised } = await lastPlace(this.#dataFolder);
    if (this.#hosts.size === 0) this.#installMenu([]);
    const window = createWindow(bounds);
    if (maximised) window.maximize();
    const host = this.#createHost(window, project);
    this.#hosts.set(window, host);
    window.on('close', () => this.#lastWrites.push(rememberPlace(this.#dataFolder, window).catch(() => undefined)));
    window.on('closed', () => {
      this.#hosts.delete(window);
      this.#lastWrites.push(host.close());
    });

    const page = window.webContents;
    await window.loadURL(PAGE_URL).catch((error: unknown) => {
      // Closing the window while it loads is no failure.
      if (!window.isDestroyed()) throw error;
    });
    page.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit') return;
      void askToReload(window).then((reload) => (reload ? window.reload() : window.destroy()));
    });
  }

  async answer({ sender, senderFrame }: IpcMainInvokeEvent, method: unknown, argument: unknown): Promise<Reply> {
    const window = BrowserWindow.fromWebContents(sender);
    const host = window && this.#hosts.get(window);
    if (host && senderFrame && !senderFrame.parent && isOwnPage(senderFrame.url)) {
      return answerCall(host, method, argument);
    }
    return { ok: false, message: 'Only the editor may call the host.' };
  }

  async finishWriting(): Promise<void> {
    await Promise.allSettled(this.#lastWrites);
  }

  #createHost(window: BrowserWindow, project: ProjectChoice): ProjectHost {
    const page = window.webContents;
    const host: ProjectHost = new ProjectHost({
      project,
      dataFolder: this.#dataFolder,
      shell: {
        kind: 'desktop',
        emit: (event) => sendEvent(page, event),
        pickFolder: () => askForFolder(window, host.folder),
        async deliverExport(name, write, asFolder) {
          const destination = await (asFolder
            ? askForExportFolder(window, host.folder)
            : askForZipName(window, host.folder, name));
          return destination ? write(destination) : { status: 'cancelled' };
        },
        sessionOpened: ({ recentFolders }) => this.#installMenu(recentFolders),
      },
    });
    return host;
  }

  #installMenu(recentFolders: string[]): void {
    installMenu(() => (BrowserWindow.getFocusedWindow() ?? [...this.#hosts.keys()].at(-1))?.webContents, recentFolders);
  }
}
