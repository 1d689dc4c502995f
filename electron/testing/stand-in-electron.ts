// As much of Electron's main-process API as the shell uses, recording what it is asked.
import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import { vi } from 'vitest';

const WORK_AREA = { x: 0, y: 0, width: 1600, height: 1000 };

/** Emits an event that a listener may prevent, and says whether one did. */
export function isPrevented(emitter, name, details = {}, ...rest) {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault }, ...rest);
  return preventDefault.mock.calls.length > 0;
}

class WebContents extends EventEmitter {
  ipcRenderer = new EventEmitter();
  mainFrame = { url: '', parent: null };
  undo = vi.fn();
  redo = vi.fn();
  selectAll = vi.fn();
  setWindowOpenHandler = vi.fn();
  isDestroyed = () => false;
  send = (channel, message) => this.ipcRenderer.emit(channel, { sender: this.ipcRenderer }, structuredClone(message));
}

export function standInElectron() {
  const windows = [];
  let becomeReady;
  const ready = new Promise((resolve) => (becomeReady = resolve));
  let isReady = false;
  const needsReady = (result?) =>
    vi.fn(() => {
      if (!isReady) throw new Error('Called before the app was ready.');
      return result;
    });

  class BrowserWindow extends EventEmitter {
    static fromWebContents = (contents) => windows.find((window) => window.webContents === contents) ?? null;
    static getFocusedWindow = () => null;
    webContents = new WebContents();
    maximised = false;
    isClosed = false;
    focus = vi.fn();
    reload = vi.fn();

    constructor(options) {
      super();
      const { x, y, width, height } = options;
      Object.assign(this, { options, bounds: { x, y, width, height } });
      windows.push(this);
    }

    loadURL = async (url) => void (this.webContents.mainFrame.url = url);
    /** The page always has unsaved work, and objects. */
    close() {
      this.emit('close');
      this.isClosed = isPrevented(this.webContents, 'will-prevent-unload');
    }

    maximize = () => (this.maximised = true);
    isMaximized = () => this.maximised;
    isMinimized = () => false;
    isDestroyed = () => false;
    getNormalBounds = () => this.bounds;
  }

  return {
    windows,
    becomeReady() {
      isReady = true;
      becomeReady();
    },
    BrowserWindow,
    app: Object.assign(new EventEmitter(), {
      isPackaged: true,
      isReady: () => isReady,
      whenReady: () => ready,
      getPath: (name) => `/${name}`,
      getVersion: () => '1.2.3',
      setName: vi.fn(),
      setAboutPanelOptions: vi.fn(),
      setPath: vi.fn((_name, folder) => statSync(folder)),
      requestSingleInstanceLock: vi.fn(() => true),
      quit: vi.fn(),
      exit: vi.fn(),
    }),
    dialog: {
      showErrorBox: vi.fn(),
      showMessageBox: vi.fn(),
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
    },
    ipcMain: { handle: vi.fn() },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: needsReady() },
    nativeTheme: { shouldUseDarkColors: true },
    protocol: {
      handle: needsReady(),
      registerSchemesAsPrivileged: vi.fn(() => {
        if (isReady) throw new Error('Called after the app was ready.');
      }),
    },
    screen: {
      getPrimaryDisplay: needsReady({ workArea: WORK_AREA }),
      getDisplayMatching: needsReady({ workArea: WORK_AREA }),
    },
    session: {
      defaultSession: Object.assign(new EventEmitter(), {
        setPermissionCheckHandler: needsReady(),
        setPermissionRequestHandler: needsReady(),
      }),
    },
    shell: { openExternal: vi.fn(async () => undefined) },
  };
}
