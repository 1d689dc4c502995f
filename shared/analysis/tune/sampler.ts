import type { FloorSpec } from '../../templates/spec';
import type { SeedRun } from '../chunks';
import type { SweepPool } from '../sweep-pool';
import { Sample } from './sample';
import { settingsAt, type Knob } from './knobs';

export interface TuneProgress {
  stage: 'Searching' | 'Confirming';
  floors: number;
}

export interface SampleRequest {
  spec: FloorSpec;
  knobs: Knob[];
  signal?: AbortSignal;
  onProgress?: (progress: TuneProgress) => void;
}

/** Measures a level at points, each of which gives a value to every knob. */
export function createSampler(pool: SweepPool, request: SampleRequest, searchSeeds: SeedRun) {
  const { spec, knobs, signal, onProgress } = request;
  const known = new Map<string, Sample>();
  let floors = 0;
  const specAt = (values: number[]) => ({ ...spec, settings: settingsAt(spec.settings, knobs, values) });

  const sweep = (stage: TuneProgress['stage'], points: number[][], seeds: SeedRun, totals: Sample[]) =>
    pool.sweep({
      specs: points.map(specAt),
      seeds,
      keepLayouts: stage === 'Searching',
      signal,
      onChunk(chunk) {
        chunk.rows.forEach((rows, k) => totals[k]!.add(rows));
        onProgress?.({ stage, floors: (floors += chunk.seeds.count * points.length) });
      },
    });

  /** Remembers its answers: a search comes back to the same points often. */
  async function onSearchSeeds(points: number[][]): Promise<Sample[]> {
    const fresh = new Map(points.filter((each) => !known.has(each.join())).map((each) => [each.join(), each]));
    const totals = Array.from(fresh, () => new Sample());
    if (fresh.size > 0) await sweep('Searching', [...fresh.values()], searchSeeds, totals);
    [...fresh.keys()].forEach((key, k) => known.set(key, totals[k]!));
    return points.map((values) => known.get(values.join())!);
  }

  const addSeeds = (values: number[], seeds: SeedRun, seen: Sample) => sweep('Confirming', [values], seeds, [seen]);

  return { specAt, onSearchSeeds, addSeeds };
}
