import { keyNames, typesWithOption } from '../../../shared/key-press';
import { isDialogOpen } from '../ui/dialog-stack';
import { isAvailable, runCommand, useCommandList, type Command } from './registry';

const IS_MAC = navigator.platform.startsWith('Mac');
const MAC_SYMBOLS: Record<string, string> = { Mod: '⌘', Ctrl: '⌃', Shift: '⇧', Alt: '⌥' };

/** A text field keeps these for itself. */
const EDITING_COMMANDS = new Set(['edit.undo', 'edit.redo', 'edit.find']);

export function shortcutLabel(shortcut: string): string {
  if (!IS_MAC) return shortcut.replace('Mod', 'Ctrl');
  return shortcut.replaceAll(/(\w+)\+/g, (_part, name: string) => MAC_SYMBOLS[name] ?? `${name}+`);
}

function matches(event: KeyboardEvent, keyName: string, shortcut: string): boolean {
  const parts = shortcut.replace('Mod', IS_MAC ? 'Meta' : 'Ctrl').split('+');
  const held = { Ctrl: event.ctrlKey, Meta: event.metaKey, Shift: event.shiftKey, Alt: event.altKey };
  return (
    keyName === parts.at(-1)?.toLowerCase() &&
    Object.entries(held).every(([modifier, isHeld]) => isHeld === parts.includes(modifier))
  );
}

export const isShortcut = (event: KeyboardEvent, shortcut: string): boolean =>
  keyNames(event).some((name) => matches(event, name, shortcut));

function commandFor(event: KeyboardEvent): Command | undefined {
  const commands = useCommandList.getState();
  return keyNames(event)
    .flatMap((name) => commands.filter(({ shortcut }) => shortcut && matches(event, name, shortcut)))
    .find(isAvailable);
}

const isInside = (element: EventTarget | null, selector: string): boolean =>
  element instanceof Element && element.closest(selector) !== null;

export const isTextField = (element: EventTarget | null): boolean =>
  isInside(element, 'textarea, .monaco-editor, input:not([type=range], [type=checkbox], [type=radio])');

/** The project's text itself, and a field whose entry has gone into it. */
const UNDOES_PROJECT = '.text-editor :is(.native-edit-context, .inputarea), [data-undoes-project=true]';

export const hasOwnHistory = (element: EventTarget | null): boolean =>
  isTextField(element) && !isInside(element, UNDOES_PROJECT);

/** Alt is how a Mac types many characters, and how Windows takes a character's number. */
function typesCharacter({ altKey, metaKey, key, code }: KeyboardEvent): boolean {
  return altKey && !metaKey && (IS_MAC ? typesWithOption({ key, code }) : /^Numpad\d/.test(code));
}

function runShortcut(event: KeyboardEvent): void {
  const command = event.defaultPrevented || isDialogOpen() ? undefined : commandFor(event);
  if (!command) return;
  if (hasOwnHistory(event.target) && EDITING_COMMANDS.has(command.id)) return;
  if (isTextField(event.target) && typesCharacter(event)) return;
  event.preventDefault();
  event.stopPropagation();
  runCommand(command.id);
}

export function listenForShortcuts(): void {
  // A view goes first, as a walk has its own undo. Monaco does not: it has unlisted uses for some of our keys.
  addEventListener('keydown', runShortcut);
  addEventListener(
    'keydown',
    (event) => {
      if (isInside(event.target, '.monaco-editor') && !isInside(event.target, '.find-widget')) runShortcut(event);
    },
    { capture: true },
  );
}
