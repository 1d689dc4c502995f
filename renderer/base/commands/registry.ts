import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { attempt } from '../ui/notices';

export interface Command {
  id: string;
  /** As the palette lists it: "Dungeon: Next seed". */
  title: string;
  /** Works anywhere in the window: `Mod+Shift+E`, `Alt+]`, `F5`. `Mod` is Ctrl, or Cmd on a Mac; `Ctrl` is Ctrl there too. */
  shortcut?: string;
  /** Keys that the feature handles itself, for the palette to show. */
  keyHint?: string;
  /** Never in the palette. */
  unlisted?: boolean;
  /** Left out of the palette, and not run, while this is false. */
  when?: () => boolean;
  run: (argument?: string) => unknown;
}

export const useCommandList = create<Command[]>(() => []);

// For the developer console, and for the test that presses every shortcut.
Object.assign(globalThis, { commandList: useCommandList });

export function registerCommands(commands: Command[]): () => void {
  useCommandList.setState((list) => [...list, ...commands], true);
  return () => useCommandList.setState((list) => list.filter((command) => !commands.includes(command)), true);
}

export const isAvailable = (command: Command): boolean => command.when?.() ?? true;

export function runCommand(id: string, argument?: string): void {
  const command = useCommandList.getState().find((candidate) => candidate.id === id && isAvailable(candidate));
  if (command) attempt((async () => command.run(argument))(), id);
}

/** Offers commands while a component is mounted. They may close over its latest state. */
export function useCommands(commands: Command[]): void {
  const latest = useRef(commands);
  useEffect(() => {
    latest.current = commands;
  });
  const listing = commands.map(({ id, title }) => `${id} ${title}`).join('\n');
  useEffect(() => {
    const current = (id: string) => latest.current.find((command) => command.id === id);
    return registerCommands(
      latest.current.map((command) => ({
        ...command,
        when: () => current(command.id)?.when?.() ?? true,
        run: (argument) => current(command.id)?.run(argument),
      })),
    );
  }, [listing]);
}
