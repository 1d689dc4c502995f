import { sourceOf } from '../sources/source';
import { jsonFile, type OutputFile } from './archive';
import { safeName } from './file-names';
import { formatVersionFor } from './format-version';
import { filesInFormat } from './formats/format-files';
import { formatsAmong } from './formats/formats';
import { MapSheet } from './formats/map-sheet';
import type { FloorListing } from './manifest';
import type { BundlePlan, FloorKey } from './plan';
import { Tilesets } from './tilesets';

/** All that a bundle takes from one floor. It is plain data, so another thread can make it. */
export interface FloorFiles {
  listing: FloorListing;
  files: OutputFile[];
  /** The ids of the puzzles that stand on it. */
  puzzles: string[];
  formatVersion: number;
}

/**
 * Makes the files of a plan's floors, in any order.
 * @param tileBringers The floors that added to the tilesets, in the order that they did so.
 */
export function floorFilesOf(plan: BundlePlan, tileBringers: readonly FloorKey[]): (key: FloorKey) => FloorFiles {
  const sources = plan.levels.map(({ spec }) => sourceOf(spec));
  const floorAt = ({ index, seed }: FloorKey) => sources[index]!(seed).data();
  const tilesets = new Tilesets(plan);
  for (const key of tileBringers) tilesets.admit(plan.levels[key.index]!, floorAt(key));
  tilesets.close();

  return (key) => {
    const { seed } = key;
    const level = plan.levels[key.index]!;
    const floor = floorAt(key);
    const tileset = tilesets.of(level);
    const stem = `dungeons/level-${level.spec.level}/seed-${safeName(seed)}`;
    const path = `${stem}.json`;
    const listing: FloorListing = { level: level.spec.level, seed, verdict: floor.proof.verdict, path };
    const sheet = new MapSheet(floor, tileset.atlas, `../../${tileset.path}`);
    const files = [jsonFile(path, floor)];
    for (const [name, format] of formatsAmong(plan.settings.formats)) {
      const own = filesInFormat(sheet, stem, name, format);
      listing[format.field] = own[0]!.path;
      files.push(...own);
    }
    const puzzles = floor.entities.filter(({ kind }) => kind === 'puzzle').map(({ type }) => type);
    return { listing, files, puzzles, formatVersion: formatVersionFor(floor) };
  };
}
