// The text over the canvas, which is plain HTML.
import type { Visit } from './visit';
import { nameOf } from './words';

const element = (id: string) => document.getElementById(id)!;
const dialog = element('puzzle') as HTMLDialogElement;
const command = element('puzzle-command') as HTMLInputElement;

/** Pictures by tag. They outlast a floor, as a carried key does. */
export const keyIcons = new Map<string, string>();

export function say(message: string): void {
  element('message').textContent = message;
}

export function showStatus({ floor, held }: Visit): void {
  element('title').textContent = `Level ${floor.level}`;
  element('diagonals').hidden = !floor.diagonal;
  const items = [...held].map(([tag, count]) => {
    const item = document.createElement('li');
    if (keyIcons.has(tag)) item.append(Object.assign(new Image(), { src: keyIcons.get(tag), alt: '' }));
    item.append(count > 1 ? `${nameOf(tag)} × ${count}` : nameOf(tag));
    return item;
  });
  element('keys').replaceChildren(...items);
}

export const isPuzzleOpen = (): boolean => dialog.open;

/** Puzzles are played by the library's typed commands. A game of your own would give each kind a screen. */
export function openPuzzle(visit: Visit, onSolved: (message: string) => void): void {
  const tell = (line: string) => {
    const { message, isSolved } = visit.tellPuzzle(line);
    element('puzzle-text').textContent = message;
    command.value = '';
    if (!isSolved) return;
    dialog.close();
    onSolved(message);
  };
  element('puzzle-form').onsubmit = (event) => {
    event.preventDefault();
    tell(command.value);
  };
  dialog.showModal();
  const { type } = visit.puzzleHere!;
  tell(`solve ${type}`);
  if (dialog.open) tell(`examine ${type}`);
}
