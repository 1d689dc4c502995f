import { delimiter } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { shellPath } from 'shell-path';

/** A shell's start-up files may wait for input for ever. One that answers later still counts from then on. */
const PATIENCE_MS = 3000;

/**
 * An app that the Finder or a Linux desktop starts has a bare PATH, without the `node` or `python3` that a game's
 * generator needs. This puts the folders of the user's own shell first. A terminal has passed its own on already.
 */
export async function adoptLoginPath(env = process.env, readPath = shellPath): Promise<void> {
  if (process.platform === 'win32' || env.TERM !== undefined) return;
  const adopted = readPath().then((path) => {
    const folders = [path, env.PATH].flatMap((list) => list?.split(delimiter) ?? []);
    env.PATH = [...new Set(folders)].join(delimiter);
  });
  await Promise.race([adopted, pause(PATIENCE_MS, undefined, { ref: false })]);
}
