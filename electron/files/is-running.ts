import { readFile } from 'node:fs/promises';
import { codeOf } from './file-errors';

export async function isRunning(pid: number): Promise<boolean> {
  // A killed process keeps its id until its parent notices, which in a container may be never.
  if (/^State:\s+Z/m.test(await readFile(`/proc/${pid}/status`, 'utf8').catch(() => ''))) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
