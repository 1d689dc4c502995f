import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import { InputError } from '../../shared/input-error';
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

/** A refusal is the message of an `InputError`. It waits its turn, so that the first floor at fault is the one named. */
type Answer = { result?: unknown; refusal?: string };

function answer(maker: object, { method, argument }: Call): Answer {
  try {
    return { result: (maker as Record<PropertyKey, (argument: unknown) => unknown>)[method]!(argument) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

/** A place in the queue. It is empty while a helper works on it. */
type Slot = { answer?: Answer };

/** What a helper's script ends with. Its first message says that it is ready, and then it answers each call in turn. */
export function serveFloors(maker: object): void {
  parentPort!.on('message', (call: Call) => parentPort!.postMessage(answer(maker, call)));
  parentPort!.postMessage({});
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
    this.own[method](argument);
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
      const helper = this.helpers.find(({ started, slots }) => started.answer && slots.length < ORDERS_IN_HAND);
      if (helper) {
        helper.slots.push(slot);
        helper.thread.postMessage({ method, argument });
      } else {
        slot.answer = answer(this.own, { method, argument });
        // Lets the helpers' answers in.
        await nextTurn();
      }
      while (queue[0]?.answer || queue.length >= MOST_AHEAD) yield await next();
    }
    while (queue.length > 0) yield await next();
  }

  async stop(): Promise<void> {
    await Promise.all(this.helpers.map(({ thread }) => thread.terminate()));
  }

  private async resultIn(slot: Slot): Promise<unknown> {
    while (!slot.answer && !this.failure) await new Promise<void>((resolve) => (this.onNews = resolve));
    if (this.failure) throw this.failure;
    const { result, refusal } = slot.answer!;
    if (refusal !== undefined) throw new InputError(refusal);
    return result;
  }

  private startHelper(script: string, workerData: unknown) {
    const thread = new Worker(builtPath(`main/${script}.js`), { workerData });
    const started: Slot = {};
    const slots = [started];
    thread.on('message', (given: Answer) => {
      slots.shift()!.answer = given;
      this.onNews();
    });
    thread.on('error', (error) => {
      this.failure = error;
      this.onNews();
    });
    return { thread, started, slots };
  }
}
