import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { FloorFiles } from '../../shared/bundle/floor-files';
import { floorKeysOf, type FloorKey } from '../../shared/bundle/plan';
import { builtPath } from '../built-paths';
import { floorMaker, type FloorWork } from './floor-maker';

/** Each holds a copy of the plan. */
const MOST_THREADS = 4;
/** A thread takes as long to start and warm up as so many floors take to make. */
const LEAST_FLOORS_A_THREAD = 100;
/** A helper has enough orders in hand never to wait for the next. */
const ORDERS_IN_HAND = 6;
/** How many floors may wait for an earlier one. This keeps memory flat. */
const MOST_AHEAD = 48;

export const threadsFor = (floorCount: number): number =>
  Math.min(availableParallelism(), MOST_THREADS, Math.floor(floorCount / LEAST_FLOORS_A_THREAD));

/** A floor's place in the queue. It is empty while a helper works on it. */
type Slot = { floor?: FloorFiles };

/** Makes a bundle's floors on this thread and, if they are many, on helpers too. Which makes which changes no byte. */
export class FloorThreads {
  private readonly helpers: { thread: Worker; slots: Slot[] }[];
  private failure: Error | undefined;
  private onNews = () => {};

  constructor(private readonly work: FloorWork) {
    this.helpers = Array.from({ length: threadsFor(work.plan.floorCount) - 1 }, () => this.startHelper());
  }

  /** In the plan's order. */
  async *make(tileBringers: FloorKey[]): AsyncGenerator<FloorFiles> {
    for (const { thread } of this.helpers) thread.postMessage(tileBringers);
    const makeHere = floorMaker(this.work, tileBringers);
    const queue: Slot[] = [];
    for (const key of floorKeysOf(this.work.plan)) {
      const slot: Slot = {};
      queue.push(slot);
      const helper = this.helpers.find(({ slots }) => slots.length < ORDERS_IN_HAND);
      if (helper) {
        helper.slots.push(slot);
        helper.thread.postMessage(key);
      } else {
        slot.floor = makeHere(key);
        // Lets the helpers' answers in.
        await nextTurn();
      }
      while (queue[0]?.floor || queue.length >= MOST_AHEAD) yield await this.filled(queue.shift()!);
    }
    for (const slot of queue) yield await this.filled(slot);
  }

  async stop(): Promise<void> {
    await Promise.all(this.helpers.map(({ thread }) => thread.terminate()));
  }

  private async filled(slot: Slot): Promise<FloorFiles> {
    while (!slot.floor) {
      if (this.failure) throw this.failure;
      await new Promise<void>((resolve) => (this.onNews = resolve));
    }
    return slot.floor;
  }

  private startHelper() {
    const thread = new Worker(builtPath('main/floor-worker.js'), { workerData: this.work });
    // It answers in the order that it was asked.
    const slots: Slot[] = [];
    thread.on('message', (floor: FloorFiles) => {
      slots.shift()!.floor = floor;
      this.onNews();
    });
    thread.on('error', (error) => {
      this.failure = error;
      this.onNews();
    });
    return { thread, slots };
  }
}
