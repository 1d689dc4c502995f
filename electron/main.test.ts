// The built main and preload bundles, against a stand-in for Electron.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { MENU_COMMANDS } from '../shared/host/commands';
import { BRIDGE_NAME } from '../shared/host/transport';
import { buildApp, STAND_IN_PAGE } from './testing/build-app';
import { eventually, scratchFolder, writeFiles } from './testing/scratch';
import { isPrevented, standInElectron } from './testing/stand-in-electron';

const built = mkdtempSync(join(tmpdir(), 'portcullis-app-'));
beforeAll(() => buildApp(built));
afterAll(() => rmSync(built, { recursive: true }));

/** Runs the preload script as a sandbox would: as CommonJS that can require nothing but Electron. */
function preloadBridge(electron, window) {
  const { webContents } = window;
  const [[handledChannel, handle]] = electron.ipcMain.handle.mock.calls;
  const invoke = async (channel, ...args) => {
    expect(channel).toBe(handledChannel);
    const event = { sender: webContents, senderFrame: webContents.mainFrame };
    return structuredClone(await handle(event, ...structuredClone(args)));
  };
  const exposed = {};
  const require = (name) => {
    expect(name).toBe('electron');
    const contextBridge = { exposeInMainWorld: (key, value) => (exposed[key] = value) };
    return { contextBridge, ipcRenderer: Object.assign(webContents.ipcRenderer, { invoke }) };
  };
  runInNewContext(readFileSync(window.options.webPreferences.preload, 'utf8'), { require });
  expect(Object.keys(exposed)).toEqual([BRIDGE_NAME]);
  return exposed[BRIDGE_NAME];
}

async function runMain(args, dataFolder = scratchFolder(), electron = standInElectron()) {
  // Under node_modules, the bundle is loaded by Node itself and not by Vite.
  const modules = join(scratchFolder(), 'node_modules');
  cpSync(built, join(modules, 'app'), { recursive: true });
  writeFiles(modules, {
    'electron/package.json': '{ "type": "module", "main": "index.js" }',
    'electron/index.js': `export const { ${Object.keys(electron).join()} } = globalThis.standIn;`,
  });
  vi.stubGlobal('standIn', electron);
  vi.stubEnv('PORTCULLIS_DATA_DIR', dataFolder);
  vi.stubEnv('TERM', 'dumb');
  const { argv } = process;
  process.argv = ['portcullis', '--some-chromium-switch', ...args];
  await import(pathToFileURL(join(modules, 'app/out/main/main.js')).href).finally(() => (process.argv = argv));
  electron.becomeReady();
  return electron;
}

async function startApp({ args, dataFolder }: { args?: string[]; dataFolder?: string } = {}) {
  const folder = scratchFolder({ 'levels.yaml': 'level_overrides:\n  1: { door_rules: { spawn_ratio: 1.0 } }\n' });
  const electron = await runMain(args ?? [folder], dataFolder);
  await eventually(() => expect(electron.windows[0]?.webContents.mainFrame.url).toBeTruthy());
  const [window] = electron.windows;
  const bridge = preloadBridge(electron, window);
  const events = [];
  bridge.subscribe((...args) => events.push(...args));
  const session = (await bridge.call('openSession')).value;

  const quit = async () => {
    for (const each of electron.windows.splice(0)) ['close', 'closed'].forEach((name) => each.emit(name));
    expect(isPrevented(electron.app, 'will-quit')).toBe(true);
    await eventually(() => expect(electron.app.exit).toHaveBeenCalledWith(0));
  };
  onTestFinished(quit);
  const flatten = (items) => items.flatMap((item) => [item, ...flatten(item.submenu ?? [])]);
  const menuItems = () => flatten(electron.Menu.setApplicationMenu.mock.lastCall[0]);
  return { ...electron, window, page: window.webContents, bridge, events, session, folder, menuItems, quit };
}

test('the window is sandboxed, and gets its page from a secure scheme under a strict policy', async () => {
  const { window, page, protocol } = await startApp();
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(protocol.registerSchemesAsPrivileged.mock.lastCall[0]).toMatchObject([
    { scheme: 'portcullis', privileges: { standard: true, secure: true } },
  ]);

  const [, serve] = protocol.handle.mock.lastCall;
  const response = await serve({ url: page.mainFrame.url });
  expect(await response.text()).toBe(STAND_IN_PAGE);
  expect(response.headers.get('Content-Security-Policy')).toContain("script-src 'self';");
  for (const url of ['portcullis://editor/..%2Fmain%2Fmain.js', 'portcullis://other/', 'portcullis://editor/%']) {
    expect((await serve({ url })).status).toBe(404);
  }
});

test("a first launch makes the folder of Electron's profile before it names it", async () => {
  const dataFolder = join(scratchFolder(), 'not', 'yet');
  const { app } = await startApp({ dataFolder });
  expect(app.setPath).toHaveBeenCalledWith('userData', join(dataFolder, 'electron'));
  expect(app.setPath).toHaveReturned();
});

test('the page may reload and use the clipboard, and nothing else', async () => {
  const { page, shell } = await startApp();
  expect(isPrevented(page, 'will-navigate', { url: page.mainFrame.url })).toBe(false);
  expect(isPrevented(page, 'will-navigate', { url: 'https://example.invalid/' })).toBe(true);
  expect(isPrevented(page, 'will-navigate', { url: 'file:///dropped.yaml' })).toBe(true);
  const [openWindow] = page.setWindowOpenHandler.mock.lastCall;
  for (const url of ['file:///program', 'https://example.invalid/']) expect(openWindow({ url }).action).toBe('deny');
  expect(shell.openExternal.mock.calls).toEqual([['https://example.invalid/']]);

  const [allows] = globalThis.standIn.session.defaultSession.setPermissionCheckHandler.mock.lastCall;
  expect(['clipboard-sanitized-write', 'media'].map((name) => allows(page, name))).toEqual([true, false]);
});

test('calls and events cross the bridge', async () => {
  const { bridge, events, session, folder } = await startApp();
  expect(session).toMatchObject({ shell: 'desktop', project: { folder } });
  const [{ path, revision }] = session.project.files;
  await bridge.call('saveFile', { path, text: 'a: 1\n', encoding: 'utf-8', baseRevision: revision });
  expect(readFileSync(join(folder, path), 'utf8')).toBe('a: 1\n');
  expect(await bridge.call('discardDraft', { path: '../a.yaml' })).toEqual({
    ok: false,
    message: '../a.yaml is outside the project.',
  });

  writeFiles(folder, { [path]: 'a: 2\n' });
  await eventually(() => expect(events.at(-1)).toMatchObject({ type: 'file-changed', file: { text: 'a: 2\n' } }));
  expect(events.every((event) => event.type === 'file-changed')).toBe(true);
});

test("only the editor's own top frame is answered", async () => {
  const { page, ipcMain } = await startApp();
  const [, handle] = ipcMain.handle.mock.lastCall;
  const strangers = [
    { sender: {}, senderFrame: page.mainFrame },
    { sender: page, senderFrame: null },
    { sender: page, senderFrame: { ...page.mainFrame, parent: page.mainFrame } },
    { sender: page, senderFrame: { url: 'https://example.invalid/', parent: null } },
  ];
  for (const event of strangers) expect(await handle(event, 'openSession')).toMatchObject({ ok: false });
});

function pretendToRunOn(platform) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }));
}

test.each(['win32', 'darwin'])('on %s every command is in the menus, for the mouse and the keyboard', async (name) => {
  const { menuItems, events } = await startApp();
  pretendToRunOn(name);
  const items = menuItems().filter(({ id }) => id);
  const ids = Object.keys(MENU_COMMANDS).filter((id) => id !== 'project.openRecent');
  expect(items.map(({ id }) => id).sort()).toEqual(ids.sort());
  expect(items.find(({ id }) => id === 'file.saveAll').accelerator).toBe('CmdOrCtrl+Shift+S');
  // Electron sets the flag for Enter in an open menu too. On Windows, Alt may still be held from opening it.
  const ways = [{ triggeredByAccelerator: false }, { triggeredByAccelerator: true, altKey: name === 'win32' }];
  for (const item of items) {
    expect(item.registerAccelerator).toBe(false);
    for (const way of ways) item.click(item, undefined, way);
  }
  expect(events).toEqual(items.flatMap(({ id }) => ways.map(() => ({ type: 'command', id }))));
});

test('on macOS a shortcut that the page left alone is no command, but still edits a text field', async () => {
  const { menuItems, events, page } = await startApp();
  pretendToRunOn('darwin');
  for (const item of menuItems().filter(({ id, accelerator }) => id && accelerator)) {
    const [metaKey, altKey, shiftKey] = ['Cmd', 'Alt', 'Shift'].map((name) => item.accelerator.includes(name));
    item.click(item, undefined, { triggeredByAccelerator: true, metaKey, altKey, shiftKey });
  }
  expect(events).toEqual([]);
  for (const edit of [page.undo, page.redo, page.selectAll]) expect(edit).toHaveBeenCalledOnce();
});

test('Open Folder changes the project, and the last one joins the recent menu', async () => {
  const { bridge, dialog, folder, menuItems, events } = await startApp();
  const other = scratchFolder({ 'other.yaml': '' });
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] });
  expect((await bridge.call('openFolder', {})).value).toBe(false);
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [other] });
  expect((await bridge.call('openFolder', {})).value).toBe(true);
  expect((await bridge.call('openSession')).value).toMatchObject({ recentFolders: [other, folder] });

  menuItems()
    .find(({ label }) => label === folder)
    .click();
  expect(events).toEqual([{ type: 'command', id: 'project.openRecent', argument: folder }]);
});

test('closing with unsaved work is refused, asks once, and goes on as answered', async () => {
  const { window, page, dialog, events } = await startApp();
  const closesOn = async (button) => {
    dialog.showMessageBox
      .mockReset()
      .mockImplementation(async (_window, { buttons }) => ({ response: buttons.indexOf(button) }));
    window.close();
    window.close();
    expect(window.isClosed).toBe(false);
    expect(dialog.showMessageBox).not.toHaveBeenCalled();
    await eventually(() => expect(dialog.showMessageBox).toHaveResolvedTimes(1));
    return window.isClosed;
  };
  expect(await closesOn('Cancel')).toBe(false);
  expect(events).toEqual([]);
  // A reload, which is how the page moves to another project.
  expect(isPrevented(page, 'will-prevent-unload')).toBe(true);
  expect(await closesOn('Save All')).toBe(false);
  expect(events).toEqual([{ type: 'command', id: 'file.saveAll', argument: 'close' }]);
  expect(await closesOn('Close Without Saving')).toBe(true);
});

test('the next start has the last project, the last draft and the last place, on screen', async () => {
  const dataFolder = scratchFolder();
  const first = await startApp({ dataFolder });
  const draft = { path: 'levels.yaml', text: 'unsaved', baseRevision: null };
  Object.assign(first.window, { bounds: { x: 5000, y: 40, width: 900, height: 600 }, maximised: true });
  void first.bridge.call('saveDraft', draft);
  await first.quit();

  const { session, window } = await startApp({ args: [], dataFolder });
  expect(session.project).toMatchObject({ folder: first.folder, drafts: [draft] });
  expect(window).toMatchObject({ bounds: { x: 700, y: 40, width: 900, height: 600 }, maximised: true });
});

test('a second launch opens another project, or brings up the window that has it', async () => {
  const { app, windows, window, folder } = await startApp();
  app.emit('second-instance', {}, [], '/', { path: join(folder, 'levels.yaml') });
  await eventually(() => expect(window.focus).toHaveBeenCalled());
  app.emit('second-instance', {}, [], '/', { path: scratchFolder() });
  await eventually(() => expect(windows).toHaveLength(2));

  const second = standInElectron();
  second.app.requestSingleInstanceLock.mockReturnValue(false);
  await runMain([folder], scratchFolder(), second);
  expect(second.app.requestSingleInstanceLock).toHaveBeenCalledWith({ path: folder });
  expect(second.app.exit).toHaveBeenCalledWith(0);
});

test('a path that does not exist is explained', async () => {
  const { dialog, app } = await runMain([join(scratchFolder(), 'gone')]);
  await eventually(() => expect(app.exit).toHaveBeenCalledWith(1));
  expect(dialog.showErrorBox.mock.lastCall[1]).toMatch(/gone: there is no such file or folder/);
});

test('a crashed page can be reloaded', async () => {
  const { page, dialog, window } = await startApp();
  dialog.showMessageBox.mockResolvedValue({ response: 0 });
  page.emit('render-process-gone', {}, { reason: 'oom' });
  await eventually(() => expect(window.reload).toHaveBeenCalled());
});

test("an export goes where the system's dialog says, as a zip or a folder", async () => {
  const { bridge, dialog, folder } = await startApp();
  const request = { target: 'bundle', templatePath: 'levels.yaml', seeds: { from: 1, to: 1 }, force: false };
  const exportTo = async (filePath) => {
    dialog.showSaveDialog.mockResolvedValueOnce({ canceled: !filePath, filePath });
    return (await bridge.call('runExport', request)).value;
  };
  expect(await exportTo('')).toEqual({ status: 'cancelled' });
  expect(await exportTo(join(folder, 'game'))).toMatchObject({ status: 'written', place: join(folder, 'game.zip') });
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [join(folder, 'bundle')] });
  await bridge.call('runExport', { ...request, asFolder: true });
  expect(readFileSync(join(folder, 'game.zip'), 'latin1')).toMatch(/^PK/);
  expect(readdirSync(join(folder, 'bundle'))).toContain('manifest.json');
  expect((await bridge.call('openSession')).value.project.files).toMatchObject([{ path: 'levels.yaml' }]);
});

test('the pickers of an export start in the project, add no second extension, and can be cancelled', async () => {
  const { bridge, dialog, folder, window } = await startApp();
  const request = { target: 'bundle', templatePath: 'levels.yaml', seeds: { from: 1, to: 1 }, force: false };
  const exported = async (asFolder) => (await bridge.call('runExport', { ...request, asFolder })).value;

  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] });
  expect(await exported(true)).toEqual({ status: 'cancelled' });
  expect(dialog.showOpenDialog).toHaveBeenLastCalledWith(
    window,
    expect.objectContaining({ defaultPath: folder, properties: ['openDirectory', 'createDirectory'] }),
  );

  const filePath = join(folder, 'game.ZIP');
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath });
  expect(await exported(false)).toMatchObject({ status: 'written', place: filePath });
  const [, { defaultPath, properties }] = dialog.showSaveDialog.mock.lastCall;
  expect([dirname(defaultPath), extname(defaultPath)]).toEqual([folder, '.zip']);
  expect(properties).toContain('showOverwriteConfirmation');
});

test('About names the app and its version', async () => {
  const { app } = await startApp();
  expect(app.setAboutPanelOptions.mock.lastCall).toMatchObject([
    { applicationName: 'Portcullis', applicationVersion: '1.2.3' },
  ]);
});

test('a download goes to a save dialog', async () => {
  await startApp();
  const item = { getFilename: () => 'floor.png', setSaveDialogOptions: vi.fn() };
  expect(isPrevented(globalThis.standIn.session.defaultSession, 'will-download', {}, item)).toBe(false);
  expect(item.setSaveDialogOptions.mock.lastCall[0].defaultPath).toBe(join('/downloads', 'floor.png'));
});
