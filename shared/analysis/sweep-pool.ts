import type { FloorSpec } from '../templates/spec';
import { shelfKeyOf, type ChunkResult, type ChunkTask } from './chunk-runner';
import { chunkAt, chunkSizeOf, type SeedRun } from './chunks';

/** A thread that answers with a `chunkRunner`. Node and the window each supply their own kind. */
export interface SweepWorker {
  run(task: ChunkTask): Promise<ChunkResult>;
  /** Rejects the tasks that have no answer yet. */
  stop(): void;
}

export interface SweepRequest {
  /** Each is measured on every seed. Those that share a layout make it once. */
  specs: FloorSpec[];
  seeds: SeedRun;
  /** Also count set against seen, for the first spec. */
  tallies?: boolean;
  /** Keep the first spec's layouts for a later sweep. */
  keepLayouts?: boolean;
  /** Give way to sweeps that are not in the background. Sweeps of one kind take turns. */
  background?: boolean;
  signal?: AbortSignal;
  /** Called in seed order, whatever the number of workers. A promise holds the sweep back until it settles. */
  onChunk(chunk: ChunkResult): void | Promise<void>;
}

interface Slot {
  worker?: SweepWorker;
  busy: number;
}

interface PendingChunk {
  task: ChunkTask;
  shelf: string;
  /** Where it was sent. */
  slot?: Slot;
  result?: ChunkResult;
}

interface Sweep extends SweepRequest {
  id: number;
  chunkSize: number;
  /** Seeds that have been cut into tasks. */
  planned: number;
  /** Cut and not yet delivered, in seed order. */
  pending: PendingChunk[];
  delivering: boolean;
  /** When it last had a chunk sent, by the pool's count. */
  lastTurn: number;
  finish(error?: unknown): void;
}

/** With a second task waiting, a worker never idles while its answer travels. */
const TASKS_PER_WORKER = 2;
/** How far, in chunks a worker, a sweep may run ahead of its oldest undelivered chunk. This bounds its memory. */
const LOOKAHEAD_PER_WORKER = 8;

const byTurn = (a: Sweep, b: Sweep) => Number(!!a.background) - Number(!!b.background) || a.lastTurn - b.lastTurn;

/** Shares workers among sweeps. A chunk goes to the worker that holds its layouts, or else to the least busy. */
export class SweepPool {
  readonly #start: () => SweepWorker;
  readonly #patience?: () => Promise<void>;
  readonly #slots: Slot[];
  readonly #holders = new Map<string, Slot>();
  #sweeps: Sweep[] = [];
  #lastId = 0;
  #turns = 0;

  /**
   * Workers start when there is work for them. A cancelled sweep's last chunks may finish, so that their workers keep
   * their layouts; a worker that is still at one when `patience` resolves is ended.
   */
  constructor(size: number, start: () => SweepWorker, patience?: () => Promise<void>) {
    this.#start = start;
    this.#patience = patience;
    this.#slots = Array.from({ length: size }, () => ({ busy: 0 }));
  }

  /** Rejects with the signal's reason as soon as it is cancelled, and delivers nothing after that. */
  sweep(request: SweepRequest): Promise<void> {
    const { signal } = request;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = () => {
        sweep.finish(signal?.reason);
        void this.#patience?.().then(() => {
          for (const { slot, result } of sweep.pending) if (slot && !result) this.#retire(slot);
        });
      };
      const sweep: Sweep = {
        ...request,
        id: ++this.#lastId,
        chunkSize: chunkSizeOf(request.specs[0]!),
        planned: 0,
        pending: [],
        delivering: false,
        lastTurn: 0,
        finish: (error) => {
          signal?.removeEventListener('abort', cancel);
          this.#sweeps = this.#sweeps.filter((other) => other !== sweep);
          if (error === undefined) resolve();
          else reject(error);
        },
      };
      signal?.addEventListener('abort', cancel);
      this.#sweeps = [...this.#sweeps, sweep];
      void this.#deliver(sweep);
    });
  }

  /** Ends every worker at once, and with them every sweep and kept layout. The next sweep starts new ones. */
  stop(): void {
    for (const sweep of this.#sweeps) sweep.finish(new Error('The sweep was stopped.'));
    for (const slot of this.#slots) this.#retire(slot);
  }

  #retire(slot: Slot): void {
    slot.worker?.stop();
    slot.worker = undefined;
    for (const [shelf, holder] of this.#holders) if (holder === slot) this.#holders.delete(shelf);
  }

  #plan(sweep: Sweep): void {
    const { id, specs, tallies = false, keepLayouts = false } = sweep;
    while (sweep.planned < sweep.seeds.count && sweep.pending.length < LOOKAHEAD_PER_WORKER * this.#slots.length) {
      const seeds = chunkAt(sweep.seeds, sweep.planned, sweep.chunkSize);
      const task = { sweep: id, specs, seeds, tallies, keepLayouts };
      sweep.pending.push({ task, shelf: shelfKeyOf(task) });
      sweep.planned += seeds.count;
    }
  }

  #dispatch(): void {
    for (const sweep of this.#sweeps) this.#plan(sweep);
    let sent = true;
    while (sent) sent = this.#sweeps.toSorted(byTurn).some((sweep) => this.#sendNext(sweep));
  }

  /** False if none of its chunks can be sent now. */
  #sendNext(sweep: Sweep): boolean {
    for (const entry of sweep.pending) {
      if (entry.slot) continue;
      const slot = this.#holders.get(entry.shelf) ?? this.#slots.reduce((a, b) => (b.busy < a.busy ? b : a));
      if (slot.busy >= TASKS_PER_WORKER) continue;
      sweep.lastTurn = ++this.#turns;
      void this.#send(sweep, entry, slot);
      return true;
    }
    return false;
  }

  async #send(sweep: Sweep, entry: PendingChunk, slot: Slot): Promise<void> {
    entry.slot = slot;
    slot.busy++;
    // Claimed before the answer, so that a sweep that replaces this one follows it to the same worker.
    if (entry.task.keepLayouts) this.#holders.set(entry.shelf, slot);
    let worker = slot.worker;
    try {
      worker = slot.worker ??= this.#start();
      entry.result = await worker.run(entry.task);
      if (entry.task.keepLayouts && slot.worker === worker) this.#holders.set(entry.shelf, slot);
      for (const shelf of entry.result.droppedShelves) this.#holders.delete(shelf);
      const [{ first, count }, done] = [entry.task.seeds, entry.result.seeds.count];
      if (done < count) {
        const task = { ...entry.task, seeds: { first: first + done, count: count - done } };
        sweep.pending.splice(sweep.pending.indexOf(entry) + 1, 0, { task, shelf: entry.shelf });
      }
    } catch (error) {
      // If the worker was ended for another chunk's sake, this one is simply sent again.
      entry.slot = undefined;
      if (slot.worker === worker) {
        this.#retire(slot);
        sweep.finish(error);
      }
    }
    slot.busy--;
    void this.#deliver(sweep);
  }

  async #deliver(sweep: Sweep): Promise<void> {
    this.#dispatch();
    if (sweep.delivering) return;
    sweep.delivering = true;
    try {
      while (this.#sweeps.includes(sweep) && sweep.pending[0]?.result) {
        await sweep.onChunk(sweep.pending.shift()!.result!);
        this.#dispatch();
      }
      if (sweep.pending.length === 0) sweep.finish();
    } catch (error) {
      sweep.finish(error);
    }
    sweep.delivering = false;
  }
}
