import { InputError } from '../../../shared/input-error';
import type { ProgramOrder } from '../../../shared/sources/program/protocol';
import { answerOrder, type OrderMessage } from '../../../shared/sources/program/relay';
import type { WorkerApi, WorkerReply, WorkerRequest } from './protocol';

class WorkerStopped extends Error {
  override name = 'WorkerStopped';
}

/** `signal` aborts when the worker that asked is stopped. */
type Ask = (order: ProgramOrder, signal: AbortSignal) => Promise<string[]>;

/** Calls a worker's functions. The worker starts at the first call, and again after a crash or a `stop`. */
export class WorkerClient<Api extends WorkerApi> {
  readonly #start: () => Worker;
  readonly #ask?: Ask;
  readonly #waiting = new Map<number, { resolve: (result: never) => void; reject: (error: Error) => void }>();
  #worker: Worker | undefined;
  #life = new AbortController();
  #lastId = 0;

  constructor(start: () => Worker, ask?: Ask) {
    this.#start = start;
    this.#ask = ask;
  }

  /** False when the next call meets a new worker, which remembers nothing. */
  get running(): boolean {
    return this.#worker !== undefined;
  }

  /** Has the worker load its code while the window is busy with something else. */
  warmUp(): void {
    this.#worker ??= this.#launch();
  }

  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const ports = (args as unknown[]).filter((arg) => arg instanceof MessagePort);
      (this.#worker ??= this.#launch()).postMessage({ id, name, args } satisfies WorkerRequest, ports);
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** A hard cancel: calls in progress reject with `reason`. */
  stop(reason: Error = new WorkerStopped('The work was cancelled.')): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#life.abort();
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #launch(): Worker {
    const worker = this.#start();
    const { signal } = (this.#life = new AbortController());
    const ask = this.#ask && ((order: ProgramOrder) => this.#ask!(order, signal));
    worker.addEventListener('message', ({ data: reply }: MessageEvent<WorkerReply | OrderMessage>) => {
      if ('order' in reply) return void answerOrder(reply, ask).then((answer) => worker.postMessage(answer));
      const caller = this.#waiting.get(reply.id);
      this.#waiting.delete(reply.id);
      if ('result' in reply) caller?.resolve(reply.result as never);
      else caller?.reject(reply.badInput ? new InputError(reply.failure) : new Error(reply.failure));
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.stop(new Error(event.message || 'A background worker could not start.'));
    });
    return worker;
  }
}
