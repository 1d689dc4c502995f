// Running other programs from scripts that must work on every system, before anything is installed.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const fromRoot = (path) => join(ROOT, path);

/** Progress goes to standard error, which keeps standard output for results such as the editor's address. */
export const announce = (message) => console.error(`\n> ${message}`);

export function succeeds(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** On Windows npm is a batch file, which only a shell runs. The arguments are ours, and need no quoting. */
export const npmSucceeds = (command, options) => succeeds(`npm ${command}`, [], { shell: true, ...options });

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
