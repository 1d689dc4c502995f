import type { FloorData } from '../floor/floor-data';
import type { Compressor } from '../picture/raster/png';
import { metricsMatcherOf } from '../query/match';
import { parseQuery } from '../query/parse';
import { sourceOf } from '../sources/source';
import type { Source } from '../sources/sourced-floor';
import { textFile, type OutputFile } from './archive';
import { safeName } from './file-names';
import { formatVersionFor } from './format-version';
import { filesInFormat } from './formats/format-files';
import { formatsAmong } from './formats/formats';
import type { FloorListing } from './manifest';
import type { BundlePlan, FloorKey } from './plan';
import type { ProvedFloor } from './survey';
import { Tilesets } from './tilesets';

export interface KeptFloor extends FloorKey {
  json: string;
}

export interface SurveyedFloor extends KeptFloor, ProvedFloor {
  /** It needs a tile that no floor surveyed before it by the same maker did. */
  bringsTiles: boolean;
}

/** All that a bundle takes from one floor. It is plain data, so another thread can make it. */
export interface FloorFiles {
  listing: FloorListing;
  files: OutputFile[];
  /** The ids of the puzzles that stand on it. */
  puzzles: string[];
  formatVersion: number;
}

/** A floor whose JSON was not kept is made again. */
export type FloorOrder = FloorKey & Partial<KeptFloor>;

/** The work on one floor at a time, in an export's two passes. Several makers can share the floors in any way. */
export class FloorMaker {
  private readonly sources: Source[];
  private tilesets: Tilesets;

  constructor(
    private readonly plan: BundlePlan,
    private readonly compressor?: Compressor,
  ) {
    this.sources = plan.levels.map(({ spec }) => sourceOf(spec));
    this.tilesets = new Tilesets(plan);
  }

  /** Those that match the plan's `where`. */
  matching(keys: readonly FloorKey[]): FloorKey[] {
    const matches = metricsMatcherOf(parseQuery(this.plan.settings.where!));
    return keys.filter(({ index, seed }) => matches(this.sources[index]!(seed).metrics()));
  }

  /** The floors must come in the plan's order, though some may be left out. */
  survey({ index, seed }: FloorKey): SurveyedFloor {
    const sourced = this.sources[index]!(seed);
    const floor = sourced.data();
    const bringsTiles = this.tilesets.admit(index, floor);
    return {
      index,
      seed,
      verdict: floor.proof.verdict,
      unmet: sourced.unmet,
      bringsTiles,
      json: JSON.stringify(floor),
    };
  }

  /** Ends the first pass. */
  settleTiles(bringers: readonly KeptFloor[]): void {
    this.tilesets = new Tilesets(this.plan);
    for (const { index, json } of bringers) this.tilesets.admit(index, JSON.parse(json) as FloorData);
    this.tilesets.close();
  }

  files({ index, seed, json = JSON.stringify(this.sources[index]!(seed).data()) }: FloorOrder): FloorFiles {
    const floor = JSON.parse(json) as FloorData;
    const { level } = this.plan.levels[index]!.spec;
    const stem = `dungeons/level-${level}/seed-${safeName(seed)}`;
    const path = `${stem}.json`;
    const listing: FloorListing = { level, seed, verdict: floor.proof.verdict, path };
    const sheet = this.tilesets.sheetOf(index, floor);
    const files = [textFile(path, `${json}\n`)];
    for (const [name, format] of formatsAmong(this.plan.settings.formats)) {
      const own = filesInFormat(sheet, stem, name, format, this.compressor);
      listing[format.field] = own[0]!.path;
      files.push(...own);
    }
    const puzzles = floor.entities.filter(({ kind }) => kind === 'puzzle').map(({ type }) => type);
    return { listing, files, puzzles, formatVersion: formatVersionFor(floor) };
  }
}
