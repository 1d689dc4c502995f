import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import { builtPath } from '../built-paths';

/** Each holds a copy of the plan. */
const MOST_THREADS = 4;
/** Fewer are done before a helper has started, unless they are very large. */
const LEAST_FLOORS_A_THREAD = 8;
/** A helper has enough orders in hand never to wait for the next. */
const ORDERS_IN_HAND = 8;
/** How many floors may wait for an earlier one. This keeps memory flat. */
const MOST_AHEAD = 64;

/** Its methods each take one argument, and take and give plain data. */
type Maker<Own> = Record<keyof Own, (argument: never) => unknown>;

interface Call {
  method: PropertyKey;
  argument: unknown;
}

const callOn = (maker: object, { method, argument }: Call): unknown =>
  (maker as Record<PropertyKey, (argument: unknown) => unknown>)[method]!(argument);

/** A place in the queue. */
type Slot = { isFilled?: true; result?: unknown };

/** What a helper's script ends with. Its first message says that it is ready, and then it answers each call in turn. */
export function serveFloors(maker: object): void {
  parentPort!.on('message', (call: Call) => parentPort!.postMessage(callOn(maker, call)));
  parentPort!.postMessage(undefined);
}

/** Shares floors between this thread and, if they are many, helpers that each have a maker of the same kind. */
export class FloorThreads<Own extends Maker<Own>> {
  private readonly helpers: { thread: Worker; started: Slot; slots: Slot[] }[];
  private failure: Error | undefined;
  private onNews = () => {};

  constructor(
    floorCount: number,
    private readonly own: Own,
    script: string,
    workerData: unknown,
  ) {
    const count = Math.min(availableParallelism(), MOST_THREADS, Math.floor(floorCount / LEAST_FLOORS_A_THREAD));
    this.helpers = Array.from({ length: count - 1 }, () => this.startHelper(script, workerData));
  }

  /** Calls the method on every thread. */
  tellAll<Method extends keyof Own>(method: Method, argument: Parameters<Own[Method]>[0]): void {
    for (const { thread, slots } of this.helpers) {
      slots.push({});
      thread.postMessage({ method, argument });
    }
    callOn(this.own, { method, argument });
  }

  /** Calls the method for each item on whichever thread is free, and gives the results in the items' order. */
  async *map<Method extends keyof Own>(
    method: Method,
    items: Iterable<Parameters<Own[Method]>[0]>,
  ): AsyncGenerator<ReturnType<Own[Method]>> {
    const queue: Slot[] = [];
    const next = async () => (await this.resultIn(queue.shift()!)) as ReturnType<Own[Method]>;
    for (const argument of items) {
      const slot: Slot = {};
      queue.push(slot);
      const helper = this.helpers.find(({ started, slots }) => started.isFilled && slots.length < ORDERS_IN_HAND);
      if (helper) {
        helper.slots.push(slot);
        helper.thread.postMessage({ method, argument });
      } else {
        slot.result = callOn(this.own, { method, argument });
        slot.isFilled = true;
        // Lets the helpers' answers in.
        await nextTurn();
      }
      while (queue[0]?.isFilled || queue.length >= MOST_AHEAD) yield await next();
    }
    while (queue.length > 0) yield await next();
  }

  async stop(): Promise<void> {
    await Promise.all(this.helpers.map(({ thread }) => thread.terminate()));
  }

  private async resultIn(slot: Slot): Promise<unknown> {
    while (!slot.isFilled && !this.failure) await new Promise<void>((resolve) => (this.onNews = resolve));
    if (this.failure) throw this.failure;
    return slot.result;
  }

  private startHelper(script: string, workerData: unknown) {
    const thread = new Worker(builtPath(`main/${script}.js`), { workerData });
    const started: Slot = {};
    const slots = [started];
    thread.on('message', (result: unknown) => {
      Object.assign(slots.shift()!, { isFilled: true, result });
      this.onNews();
    });
    thread.on('error', (error) => {
      this.failure = error;
      this.onNews();
    });
    return { thread, started, slots };
  }
}
