// The running generators of one project. Whether one may run is for the caller to decide.
import { resolve } from 'node:path';
import { InputError } from '../../shared/input-error';
import { programKey, type ProgramName, type ProgramOrder } from '../../shared/sources/program/protocol';
import { RunningProgram } from './running-program';

interface PoolOptions {
  projectFolder: string;
  /** The most processes at once. */
  size: number;
  log: (line: string) => void;
}

interface Member {
  key: string;
  program: RunningProgram;
  busy: boolean;
  idleTimer?: NodeJS.Timeout;
}

const IDLE_MS = 5 * 60_000;

export class ProgramPool {
  readonly #options: PoolOptions;
  readonly #members = new Set<Member>();
  readonly #stopping = new Set<Promise<void>>();
  /** Orders that wait for a process, oldest first. */
  #waiting: { key: string; proceed: () => void; reject: (error: Error) => void }[] = [];

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  async ask(order: ProgramOrder, signal?: AbortSignal): Promise<string[]> {
    const key = programKey(order);
    while ([...this.#members].filter(({ busy }) => busy).length >= this.#options.size) {
      await new Promise<void>((proceed, reject) => this.#waiting.push({ key, proceed, reject }));
    }
    let member: Member | undefined;
    try {
      signal?.throwIfAborted();
      member = this.#take(key, order);
      return await member.program.answer(order, signal);
    } finally {
      if (member) this.#release(member);
      this.#waiting.shift()?.proceed();
    }
  }

  /** Ends one program's processes, or all, with the orders that wait for them. A later order starts anew. */
  async stop(name?: ProgramName): Promise<void> {
    const isMeant = ({ key }: { key: string }) => !name || key === programKey(name);
    for (const { reject } of this.#waiting.filter(isMeant)) reject(new InputError('The generator was stopped.'));
    this.#waiting = this.#waiting.filter((order) => !isMeant(order));
    for (const member of [...this.#members].filter(isMeant)) this.#retire(member);
    await Promise.all(this.#stopping);
  }

  #take(key: string, { folder, command }: ProgramName): Member {
    const { projectFolder, size, log } = this.#options;
    const cwd = resolve(projectFolder, folder);
    const idle = () => [...this.#members].filter(({ busy }) => !busy);
    for (const old of idle()) if (!old.program.isUsable) this.#retire(old);

    let member = idle().find((candidate) => candidate.key === key);
    if (!member) {
      if (this.#members.size >= size) this.#retire(idle()[0]!);
      member = { key, program: new RunningProgram(command, cwd, log), busy: true };
      this.#members.add(member);
    }
    clearTimeout(member.idleTimer);
    member.busy = true;
    return member;
  }

  #release(member: Member): void {
    member.busy = false;
    member.idleTimer = setTimeout(() => this.#retire(member), IDLE_MS).unref();
  }

  #retire(member: Member): void {
    if (!this.#members.delete(member)) return;
    clearTimeout(member.idleTimer);
    const stopped = member.program.stop().finally(() => this.#stopping.delete(stopped));
    this.#stopping.add(stopped);
  }
}
