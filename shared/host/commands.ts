export interface MenuCommand {
  title: string;
  /** `Mod` is Command on macOS and Control elsewhere. The page handles the keys; a menu only shows them. */
  shortcut?: string;
}

/** The commands that the native menus offer. The page reads its titles and shortcuts from here too. */
export const MENU_COMMANDS = {
  'file.new': { title: 'New File…', shortcut: 'Alt+N' },
  'file.save': { title: 'Save', shortcut: 'Mod+S' },
  'file.saveAll': { title: 'Save All', shortcut: 'Mod+Shift+S' },
  'file.close': { title: 'Close Tab', shortcut: 'Alt+W' },
  'project.openFolder': { title: 'Open Folder…', shortcut: 'Mod+O' },
  /** Its argument is the folder. */
  'project.openRecent': { title: 'Open Recent' },
  'map.import': { title: 'Import Map…' },
  'export.open': { title: 'Export…', shortcut: 'Mod+Shift+E' },
  'edit.undo': { title: 'Undo', shortcut: 'Mod+Z' },
  'edit.redo': { title: 'Redo', shortcut: 'Mod+Shift+Z' },
  'edit.selectAll': { title: 'Select All', shortcut: 'Mod+A' },
  'edit.find': { title: 'Find', shortcut: 'Mod+F' },
  'level.new': { title: 'New Level…' },
  'level.rename': { title: 'Rename Level…' },
  'level.duplicate': { title: 'Duplicate Level…' },
  'level.copyDoorRules': { title: 'Copy Door Rules to Other Levels…' },
  'palette.open': { title: 'Command Palette…', shortcut: 'Mod+Shift+P' },
  'view.dungeon': { title: 'Dungeon', shortcut: 'Alt+1' },
  'view.seeds': { title: 'Seeds', shortcut: 'Alt+2' },
  'view.puzzles': { title: 'Puzzles', shortcut: 'Alt+3' },
  'view.conduit': { title: 'Conduit', shortcut: 'Alt+4' },
  'panel.problems': { title: 'Problems', shortcut: 'Alt+5' },
  'panel.playtest': { title: 'Playtest', shortcut: 'Alt+6' },
  'panel.log': { title: 'Log', shortcut: 'Alt+7' },
  'theme.toggle': { title: 'Switch Light and Dark' },
} as const satisfies Record<string, MenuCommand>;

export type MenuCommandId = keyof typeof MENU_COMMANDS;
