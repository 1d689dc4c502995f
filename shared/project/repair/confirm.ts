// A repair is offered only once the edited text has been read again, and its floors proved.
import { distinct } from '../../documents/distinct';
import { applyEdits, sharedAnchorAt } from '../../documents/edit/edits';
import type { SourceFile, TextEdit, ValuePath } from '../../documents/types';
import { clamp } from '../../documents/values';
import type { FloorData } from '../../floor/floor-data';
import { sourceOf } from '../../sources/source';
import type { FloorSpec } from '../../templates/spec';
import { LEVELS_KEY } from '../../templates/template-schema';
import { analyseProject, createAnalysisCache } from '../analyse-project';
import { floorSpecFor } from '../floor-spec';
import { keepsItsDoors, unlessRefused } from '../level-verdicts';
import { templateOf, type RepairRequest } from './level-repair';

/** A sweep has so many seeds, or fewer where floors are large. */
const MOST_SEEDS = 200;
const FEWEST_SEEDS = 10;
const MOST_TILES = 4_000_000;

export interface Confirmed {
  edits: TextEdit[];
  floor: FloorData;
  /** What the sweep found, on a level whose seeds differ, and who else the edits touch. */
  notes: string[];
  /** How many of the level's floors are not completable. */
  lost: { before: number; after: number };
}

function lostAmong(spec: FloorSpec, seeds: number): number {
  const source = sourceOf(spec);
  const verdicts = Array.from({ length: seeds }, (_, index) => unlessRefused(() => source(String(index + 1)).verdict));
  return verdicts.filter((verdict) => verdict !== 'completable').length;
}

export class Confirmer {
  readonly spec: FloorSpec;
  private readonly file: SourceFile;
  private readonly cache = createAnalysisCache();
  private lostBefore: number | undefined;

  /** Throws an `InputError` if the level has errors. */
  constructor(private readonly request: RepairRequest) {
    this.file = templateOf(request);
    this.spec = this.specWith(this.file.text);
  }

  /**
   * Undefined unless the edits mend the seed's floor, and leave no more seeds lost than there were.
   *
   * @param paths Those that the edits write to, inside the level.
   */
  confirm(plan: (file: SourceFile) => TextEdit[], paths: readonly ValuePath[]): Confirmed | undefined {
    const { seed, level } = this.request;
    return unlessRefused(() => {
      const edits = plan(this.file);
      const spec = this.specWith(applyEdits(this.file.text, edits));
      const made = sourceOf(spec)(seed);
      if (made.verdict !== 'completable' || (made.unmet && !sourceOf(this.spec)(seed).unmet)) return undefined;
      const floor = made.data();
      const anchors = distinct(paths.map((path) => sharedAnchorAt(this.file, [LEVELS_KEY, level, ...path])));
      const notes = anchors.map((anchor) => `The other users of &${anchor} change too.`);
      if (keepsItsDoors(spec)) return { edits, floor, notes, lost: { before: 1, after: 0 } };
      const seeds = clamp(Math.floor(MOST_TILES / (floor.width * floor.height)), FEWEST_SEEDS, MOST_SEEDS);
      const lost = { before: (this.lostBefore ??= lostAmong(this.spec, seeds)), after: lostAmong(spec, seeds) };
      if (lost.after > lost.before) return undefined;
      const change = lost.after < lost.before ? `up from ${seeds - lost.before}` : 'as now';
      const swept = `${seeds - lost.after} of the first ${seeds} seeds are then completable, ${change}.`;
      return { edits, floor, notes: [swept, ...notes], lost };
    });
  }

  private specWith(text: string): FloorSpec {
    const { files, templatePath, level } = this.request;
    const edited = files.map((file) => (file === this.file ? { ...file, text } : file));
    return floorSpecFor(analyseProject(edited, this.cache), templatePath, level);
  }
}
