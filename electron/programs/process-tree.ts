// A child process that takes all that it has started with it, however this process ends.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { rmSync } from 'node:fs';
import crossSpawn from 'cross-spawn';

const HAS_GROUPS = process.platform !== 'win32';
/** Its input closes when this process ends, even by SIGKILL or a crash, where no handler of ours would run. */
const WATCHDOG = 'read -r line; kill -s KILL -- "-$1"; rm -rf -- "$2"';

export interface ProcessTree {
  child: ChildProcessWithoutNullStreams;
  /** Ends every process of the tree at once, and removes the scratch folder. */
  kill(): void;
}

/** Returns the way to dismiss it. Windows needs none: there, Node puts children in a job that ends with it. */
function startWatchdog(group: number, scratch: string): () => void {
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'portcullis-watchdog', String(group), scratch], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => undefined);
  return () => void watchdog.kill('SIGKILL');
}

function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  try {
    if (pid === undefined) return;
    if (HAS_GROUPS) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } catch {
    // All of it has ended already.
  }
}

/** `scratch` is a folder that must go when the tree does. A command that cannot start is an `error` of the child. */
export function startTree([file, ...rest]: readonly string[], cwd: string, scratch: string): ProcessTree {
  // Python holds its output back when it writes to a pipe, which would look like a hang.
  const env = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8', ...process.env };
  // On Windows, Node's own cannot start `npx`, a `.bat` or a script with a `#!` line.
  const child = crossSpawn(file!, rest, { cwd, env, detached: HAS_GROUPS, windowsHide: true }) as ProcessTree['child'];
  const dismiss = HAS_GROUPS && child.pid !== undefined ? startWatchdog(child.pid, scratch) : undefined;
  let alive = true;
  return {
    child,
    kill() {
      if (!alive) return;
      alive = false;
      killTree(child);
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
      dismiss?.();
    },
  };
}
