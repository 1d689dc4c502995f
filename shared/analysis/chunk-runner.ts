import type { FloorSpec } from '../templates/spec';
import { generateLayout, layoutBytes, layoutKey, type Layout } from '../dungeon/generate';
import { TallySheet, type Tally } from '../dungeon/tallies';
import type { AskProgram } from '../sources/program/protocol';
import { readySource } from '../sources/source';
import { chunkSizeOf, placeOf, type SeedRun } from './chunks';
import { LayoutCache } from './layout-cache';
import { readySpecs } from './ready-specs';
import { METRIC_COUNT, writeRow, type MetricRows } from '../query/metric-table';

export interface ChunkTask {
  /** The same for all chunks of one sweep. */
  sweep: number;
  specs: FloorSpec[];
  seeds: SeedRun;
  tallies: boolean;
  keepLayouts: boolean;
}

export interface ChunkResult {
  /** Those of the task, or only the first of them if they took many attempts. */
  seeds: SeedRun;
  /** One table for each spec. */
  rows: MetricRows[];
  /** Empty unless asked for. */
  tallies: Tally[];
  layoutsMade: number;
  /** The shelves that this worker does not hold any more. */
  droppedShelves: string[];
}

/** A chunk is sized for one attempt a seed. At this many times that, it answers with what it has. */
const MOST_OVERRUN = 4;

const startOf = ({ specs, seeds }: ChunkTask) => placeOf(seeds.first, chunkSizeOf(specs[0]!));

export const shelfKeyOf = (task: ChunkTask): string => `${startOf(task).chunk} of ${layoutKey(task.specs[0]!)}`;

/** What each worker of a pool runs. It keeps layouts between tasks, within `cacheBytes`. */
export function chunkRunner(cacheBytes: number, askProgram?: AskProgram): (task: ChunkTask) => Promise<ChunkResult> {
  const cache = new LayoutCache<Layout>(cacheBytes);
  const ready = readySpecs();

  return async (task) => {
    const { seeds, keepLayouts } = task;
    const { specs, mapSources } = ready(task.sweep, task.specs);
    const keys = specs.map(layoutKey);
    const firstAlike = keys.map((key) => keys.indexOf(key));
    const shelfKey = shelfKeyOf(task);
    const { place } = startOf(task);
    const kept = cache.take(shelfKey);
    const shelf = kept ?? { layouts: [], bytes: 0 };
    const rows = specs.map(() => new Int32Array(seeds.count * METRIC_COUNT));
    const sheet = task.tallies ? new TallySheet(specs[0]!) : undefined;
    let layoutsMade = 0;

    const names = Array.from({ length: seeds.count }, (_, row) => String(seeds.first + row));
    /** Those of the row in hand, by the first spec that has the same key. */
    const inHand: (Layout | undefined)[] = specs.map(() => undefined);
    let row = 0;
    const layoutsOf = (k: number) => (spec: FloorSpec, seed: string) => {
      // A source may ask for the layout of another seed, which has no place on the shelf.
      if (seed !== names[row]) return undefined;
      const first = firstAlike[k]!;
      let layout = inHand[first] ?? (first === 0 ? shelf.layouts[place + row] : undefined);
      if (!layout) {
        layoutsMade++;
        if (!keepLayouts && specs.length === 1) return undefined;
        layout = generateLayout(spec, seed);
        if (first === 0 && keepLayouts) {
          shelf.layouts[place + row] = layout;
          shelf.bytes += layoutBytes(layout);
        }
      }
      return (inHand[first] = layout);
    };

    const sources = await Promise.all(
      specs.map(async (spec, k) => mapSources[k] ?? readySource(spec, names, { layoutFor: layoutsOf(k), askProgram })),
    );
    // A program has made every attempt by now.
    let attemptsLeft = specs[0]!.program ? Infinity : MOST_OVERRUN * chunkSizeOf(specs[0]!) * specs.length;
    for (; row < seeds.count && attemptsLeft > 0; row++) {
      for (let k = 0; k < specs.length; k++) {
        const floor = sources[k]!(names[row]!);
        const metrics = floor.metrics();
        writeRow(rows[k]!, row, metrics);
        attemptsLeft -= metrics.attempts;
        if (k === 0) sheet?.add(floor.outcomes());
      }
      inHand.fill(undefined);
    }

    const droppedShelves = kept || keepLayouts ? cache.keep(shelfKey, shelf, task.sweep) : [];
    return {
      seeds: { ...seeds, count: row },
      rows: rows.map((table) => table.subarray(0, row * METRIC_COUNT)),
      tallies: sheet?.tallies ?? [],
      layoutsMade,
      droppedShelves,
    };
  };
}
