import { InputError } from '../input-error';

/** What came of checking some of a bundle's files. It is plain data, so another thread can find it. */
export interface CheckedFiles {
  /** A sentence each. */
  problems: string[];
  /** The files whose hashes were checked. */
  visited: string[];
}

export function ensure(holds: boolean, path: string, fault: string): void {
  if (!holds) throw new InputError(`${path} ${fault}.`);
}

/** Runs a check of one file, notes the `InputError` that it throws, and tells whether it passed. */
export function check({ problems, visited }: CheckedFiles, path: string, run: () => unknown): boolean {
  visited.push(path);
  try {
    run();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.message.startsWith(path) ? error.message : `${path}: ${error.message}`);
    return false;
  }
}

export const lackOfBoard = (puzzle: string, seed?: string): string =>
  `The puzzle "${puzzle}" has no board${seed === undefined ? '' : ` for seed "${seed}"`}.`;
