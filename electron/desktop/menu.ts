import { app, Menu, type KeyboardEvent, type MenuItemConstructorOptions, type WebContents } from 'electron';
import { MENU_COMMANDS, type MenuCommand, type MenuCommandId } from '../../shared/host/commands';
import type { HostEvent } from '../../shared/host/host';
import { EVENT_CHANNEL } from '../../shared/host/transport';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function sendEvent(page: WebContents | undefined, event: HostEvent): void {
  if (page && !page.isDestroyed()) page.send(EVENT_CHANNEL, event);
}

/**
 * macOS alone ignores `registerAccelerator`, and passes a shortcut on to the menu. `triggeredByAccelerator` is set for
 * all but a mouse click, so only the modifiers tell a shortcut from an item that was chosen by keyboard.
 */
function isPressOf(shortcut: string | undefined, event: KeyboardEvent): boolean {
  if (process.platform !== 'darwin' || !shortcut || !event.triggeredByAccelerator) return false;
  const held = { Mod: event.metaKey, Ctrl: event.ctrlKey, Alt: event.altKey, Shift: event.shiftKey };
  return Object.entries(held).every(([name, isHeld = false]) => isHeld === shortcut.includes(`${name}+`));
}

export function installMenu(frontPage: () => WebContents | undefined, recentFolders: string[]): void {
  // The page handles every shortcut. One that it left alone is no command, but text fields edit by some of them.
  function command(id: MenuCommandId, unhandledKey?: 'undo' | 'redo' | 'selectAll'): MenuItemConstructorOptions {
    const { title, shortcut }: MenuCommand = MENU_COMMANDS[id];
    return {
      id,
      label: title,
      accelerator: shortcut?.replace('Mod', 'CmdOrCtrl'),
      registerAccelerator: false,
      click(_item, _window, event) {
        if (!isPressOf(shortcut, event)) sendEvent(frontPage(), { type: 'command', id });
        else if (unhandledKey) frontPage()?.[unhandledKey]();
      },
    };
  }
  const commands = (...ids: MenuCommandId[]) => ids.map((id) => command(id));
  const roles = (...names: MenuItemConstructorOptions['role'][]) => names.map((role) => ({ role }));

  const recent = recentFolders.map((folder) => ({
    // A single ampersand would mark a mnemonic.
    label: folder.replaceAll('&', '&&'),
    click: () => sendEvent(frontPage(), { type: 'command', id: 'project.openRecent', argument: folder }),
  }));
  const mac = process.platform === 'darwin';

  const template: MenuItemConstructorOptions[] = [
    ...(mac ? roles('appMenu') : []),
    {
      label: '&File',
      submenu: [
        ...commands('file.new', 'project.openFolder'),
        { label: MENU_COMMANDS['project.openRecent'].title, enabled: recent.length > 0, submenu: recent },
        SEPARATOR,
        ...commands('file.save', 'file.saveAll', 'map.import', 'export.open'),
        SEPARATOR,
        command('file.close'),
        mac ? { role: 'close', accelerator: 'Shift+Cmd+W' } : { role: 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        command('edit.undo', 'undo'),
        command('edit.redo', 'redo'),
        SEPARATOR,
        ...roles('cut', 'copy', 'paste'),
        command('edit.selectAll', 'selectAll'),
        SEPARATOR,
        command('edit.find'),
      ],
    },
    { label: '&Level', submenu: commands('level.new', 'level.rename', 'level.duplicate', 'level.copyDoorRules') },
    {
      label: '&View',
      submenu: [
        command('palette.open'),
        SEPARATOR,
        ...commands('view.dungeon', 'view.seeds', 'view.puzzles', 'view.conduit'),
        SEPARATOR,
        ...commands('panel.problems', 'panel.playtest', 'panel.log'),
        SEPARATOR,
        command('theme.toggle'),
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
        ...(app.isPackaged ? [] : roles('toggleDevTools')),
      ],
    },
    mac ? { role: 'windowMenu' } : { label: '&Help', submenu: roles('about') },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
