import { randomBytes } from 'node:crypto';
import { rename, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { Draft } from '../../shared/host/host';
import { STORED_DRAFT } from './arguments';
import { isRunning } from '../files/is-running';
import { listRecords, nameFor, readRecord, writeRecord } from './records';

const HEARTBEAT_MS = 10_000;
const SILENCE_MS = 3 * HEARTBEAT_MS;

/** Whether each one's page is still open. */
const ownersInThisProcess = new Map<string, () => boolean>();

async function isAlive(owner: string, touched: number): Promise<boolean> {
  const pid = Number.parseInt(owner);
  if (pid === process.pid) return ownersInThisProcess.get(owner)?.() ?? false;
  return Date.now() - touched <= SILENCE_MS && isRunning(pid);
}

/**
 * One page's unsaved text. A draft's file is named after its owner, so two windows or browser tabs on one project
 * keep theirs apart, and each takes over only the drafts of one that has gone. Process ids are reused, so an owner
 * also shows that it lives by touching its drafts, for as long as its page is open.
 */
export class Drafts {
  readonly #folder: string;
  readonly #owner = `${process.pid}-${randomBytes(4).toString('hex')}`;
  readonly #paths = new Set<string>();
  readonly #heartbeat: NodeJS.Timeout;

  constructor(folder: string, hasPage: () => boolean) {
    this.#folder = folder;
    this.#heartbeat = setInterval(() => hasPage() && this.#touch(), HEARTBEAT_MS).unref();
    ownersInThisProcess.set(this.#owner, hasPage);
  }

  /** Of several abandoned drafts of one file, the newest comes first and the others wait for a later start. */
  async recover(): Promise<Draft[]> {
    for (const file of await this.#abandoned()) {
      const draft = await readRecord(file, STORED_DRAFT);
      if (!draft || (await readRecord(this.#fileFor(draft.path), STORED_DRAFT))) continue;
      // Of two editors that start together, only one can win the rename.
      await rename(file, this.#fileFor(draft.path)).then(
        () => this.#paths.add(draft.path),
        () => undefined,
      );
    }
    this.#touch();
    const drafts = await Promise.all(
      [...this.#paths].sort().map((path) => readRecord(this.#fileFor(path), STORED_DRAFT)),
    );
    return drafts.filter((draft) => draft !== undefined);
  }

  async save(draft: Draft): Promise<void> {
    await writeRecord(this.#fileFor(draft.path), draft);
    this.#paths.add(draft.path);
  }

  async discard(path: string): Promise<void> {
    await writeRecord(this.#fileFor(path), null);
    this.#paths.delete(path);
  }

  close(): void {
    clearInterval(this.#heartbeat);
    ownersInThisProcess.delete(this.#owner);
  }

  #fileFor(path: string): string {
    return join(this.#folder, `${this.#owner}.${nameFor(path)}.json`);
  }

  #touch(): void {
    const now = new Date();
    for (const path of this.#paths) utimes(this.#fileFor(path), now, now).catch(() => undefined);
  }

  async #abandoned(): Promise<string[]> {
    const found: { file: string; touched: number }[] = [];
    for (const name of await listRecords(this.#folder)) {
      const [owner, file] = [name.split('.')[0]!, join(this.#folder, name)];
      const touched = (await stat(file).catch(() => undefined))?.mtimeMs;
      if (touched === undefined || owner === this.#owner) continue;
      if (!(await isAlive(owner, touched))) found.push({ file, touched });
    }
    return found.sort((a, b) => b.touched - a.touched).map(({ file }) => file);
  }
}
