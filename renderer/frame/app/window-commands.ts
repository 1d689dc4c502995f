import { flushSync } from 'react-dom';
import { capitalised } from '../../../shared/documents/wording';
import { MENU_COMMANDS, type MenuCommandId } from '../../../shared/host/commands';
import { levelPhrase } from '../../../shared/templates/level-name';
import { openPalette } from '../../base/commands/palette';
import type { Command } from '../../base/commands/registry';
import { hasOwnHistory } from '../../base/commands/shortcuts';
import { copyDoorRules, duplicateLevel, renameLevel } from '../sidebar/level-dialogs';
import { newLevel } from '../sidebar/new-level-dialog';
import { newFile } from '../sidebar/new-file-dialog';
import { stepHistoryInTurn, valuesWritten } from '../../workspace/editing/edits';
import { focusEditor, runEditorAction } from '../../workspace/editing/main-editor';
import { selectAll } from '../../workspace/editing/select-all';
import { focusInside } from '../../base/ui/focus-inside';
import { fileAt, saveFiles } from '../../workspace/files/files';
import { selectLevel, selectPuzzle, togglePreviewLock } from '../../workspace/editing/selection';
import { fillWindow, showPanel, showView, workspace } from '../../workspace/state/store';
import { toggleTheme } from '../../workspace/state/theme';
import type { Pane } from '../../features/feature';
import { PANELS, VIEWS } from './features';
import { closeFile, openFile, openFolder, showViewFor } from '../../workspace/editing/file-actions';

const activeFile = () => fileAt(workspace().activePath);
const hasFile = () => activeFile() !== undefined;
const isOnDisk = () => activeFile()?.state.missing === false;
const inConflict = () => activeFile()?.state.conflict !== undefined;
const hasTemplate = () => workspace().selection.templatePath !== undefined;
const onDesktop = () => workspace().shell === 'desktop';

/** A command that the native menus also list, under their title and shortcut. Only a menu capitalises each word. */
function menuCommand(id: MenuCommandId, run: Command['run'], when?: Command['when']): Command {
  const command = MENU_COMMANDS[id];
  return { id, ...command, title: capitalised(command.title.toLowerCase()), run, when };
}

function paneCommands(kind: 'view' | 'panel', panes: Pane[], show: (id: string) => void): Command[] {
  const showOrEnter = (id: string) =>
    workspace()[kind] === id
      ? focusInside(document.querySelector(`.pane-host-${kind} > .pane:not([hidden])`))
      : show(id);
  return panes.map(({ id, title }) => ({
    ...menuCommand(`${kind}.${id}` as MenuCommandId, () => showOrEnter(id)),
    title: `Show the ${title} ${kind}`,
  }));
}

async function undoOrRedo(direction: 'undo' | 'redo'): Promise<void> {
  // From the native menu, a plain text field has no other way to its own history.
  if (hasOwnHistory(document.activeElement)) document.execCommand(direction);
  else await stepHistoryInTurn(direction);
}

async function save(): Promise<void> {
  await valuesWritten();
  await saveFiles([activeFile()!]);
}

async function revert(): Promise<void> {
  const file = activeFile();
  await valuesWritten();
  await file?.revert();
}

/** The desktop shell's prompt on closing passes `close`. */
async function saveAll(then?: string): Promise<void> {
  await valuesWritten();
  if ((await saveFiles()) && then === 'close') window.close();
}

function showText(): void {
  // A hidden editor cannot take the focus.
  flushSync(() => fillWindow(false));
  focusEditor();
}

function stepTab(by: number): void {
  const { tabs, activePath = '' } = workspace();
  const next = tabs.at((tabs.indexOf(activePath) + by) % tabs.length);
  if (next !== undefined) openFile(next);
}

function places(): Command[] {
  const { outline, files, recentFolders } = workspace();
  const place = (title: string, run: () => unknown) => ({ title, run });
  return [
    ...[...files.keys()]
      .filter((path) => outline.kinds.get(path) !== 'other')
      .map((path) => place(`Open ${path}`, () => openFile(path))),
    ...outline.templates.flatMap(({ path, levels }) =>
      levels.map(({ level, name }) =>
        place(`Go to ${levelPhrase({ level, name })} of ${path}`, () => {
          showViewFor('level');
          selectLevel(path, level);
        }),
      ),
    ),
    ...outline.puzzleFiles.flatMap(({ path, puzzles }) =>
      puzzles.map(({ id, name }) =>
        place(`Go to puzzle ${name} (${id})`, () => {
          showViewFor('puzzle');
          selectPuzzle(path, id);
        }),
      ),
    ),
    ...(onDesktop() ? recentFolders : []).map((folder) => place(`Open recent: ${folder}`, () => openFolder(folder))),
  ].map((entry, index) => ({ id: `place.${index}`, ...entry }));
}

const editorAction = (id: string, title: string, keyHint?: string): Command => ({
  id,
  title: `Text: ${title}`,
  keyHint,
  when: hasFile,
  run: () => runEditorAction(id),
});

export function windowCommands(): Command[] {
  return [
    menuCommand('file.save', save, hasFile),
    menuCommand('file.saveAll', saveAll),
    menuCommand('file.new', newFile),
    menuCommand('file.close', () => closeFile(activeFile()!.path), hasFile),
    { id: 'file.revert', title: 'Revert: use the file on disk', when: isOnDisk, run: revert },
    {
      id: 'file.keepMine',
      title: 'Keep my edits over the file on disk',
      when: inConflict,
      run: () => activeFile()?.keepMine(),
    },
    menuCommand('project.openFolder', () => openFolder(), onDesktop),
    { ...menuCommand('project.openRecent', openFolder, onDesktop), unlisted: true },
    menuCommand('level.new', newLevel),
    menuCommand('level.rename', renameLevel, hasTemplate),
    menuCommand('level.duplicate', duplicateLevel, hasTemplate),
    menuCommand('level.copyDoorRules', copyDoorRules, hasTemplate),
    ...paneCommands('view', VIEWS, showView),
    ...paneCommands('panel', PANELS, showPanel),
    {
      id: 'panel.toggle',
      title: 'Show or hide the bottom panel',
      shortcut: 'Mod+J',
      run: () => showPanel(workspace().panel ? undefined : PANELS[0]?.id),
    },
    {
      id: 'window.fill',
      title: 'Fill the window with the view, or bring back the text',
      shortcut: 'F4',
      run: () => fillWindow(!workspace().filled),
    },
    { id: 'preview.lock', title: 'Lock or unlock the preview', run: togglePreviewLock },
    menuCommand('theme.toggle', toggleTheme),
    menuCommand('edit.undo', () => undoOrRedo('undo')),
    menuCommand('edit.redo', () => undoOrRedo('redo')),
    // Each place has its own answer to the key.
    { ...menuCommand('edit.selectAll', selectAll), shortcut: undefined, unlisted: true },
    menuCommand('edit.find', () => runEditorAction('actions.find'), hasFile),
    { id: 'text.focus', title: 'Text: Move the focus to the text', shortcut: 'Alt+0', run: showText },
    { id: 'tab.next', title: 'Text: Next tab', shortcut: 'Alt+PageDown', run: () => stepTab(1) },
    { id: 'tab.previous', title: 'Text: Previous tab', shortcut: 'Alt+PageUp', run: () => stepTab(-1) },
    editorAction('editor.action.quickFix', 'Quick fix', 'Mod+.'),
    editorAction('editor.action.marker.next', 'Next problem', 'Alt+F8'),
    editorAction('editor.action.revealDefinition', 'Go to the puzzle under the cursor', 'F12'),
    editorAction('editor.action.rename', 'Rename the puzzle id under the cursor', 'F2'),
    {
      ...editorAction('editor.action.toggleTabFocusMode', 'Let Tab leave the text, or indent again'),
      shortcut: 'Ctrl+M',
    },
    editorAction('editor.action.quickCommand', 'All text commands', 'F1'),
    { ...menuCommand('palette.open', () => openPalette(places())), unlisted: true },
  ];
}
