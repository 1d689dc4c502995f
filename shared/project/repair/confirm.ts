// A repair is offered only once the edited text has been read again, and its floors proved.
import { applyEdits } from '../../documents/edit/edits';
import type { SourceFile, TextEdit } from '../../documents/types';
import type { FloorData } from '../../floor/floor-data';
import { sourceOf } from '../../sources/source';
import type { FloorSpec } from '../../templates/spec';
import { analyseProject, createAnalysisCache } from '../analyse-project';
import { floorSpecFor } from '../floor-spec';
import { keepsItsDoors, unlessRefused } from '../level-verdicts';
import { templateOf, type RepairRequest } from './level-repair';

/** A sweep has so many seeds, or fewer where floors are large. */
const MOST_SEEDS = 200;
const FEWEST_SEEDS = 10;
const MOST_TILES = 1_000_000;

export interface Confirmed {
  edits: TextEdit[];
  floor: FloorData;
  /** What the sweep found, on a level whose seeds differ. */
  note?: string;
  /** Every seed of the sweep is completable. */
  mendsAll: boolean;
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

  /** Undefined unless the edits mend the seed's floor, and leave no more seeds lost than there were. */
  confirm(plan: (file: SourceFile) => TextEdit[]): Confirmed | undefined {
    return unlessRefused(() => {
      const edits = plan(this.file);
      const spec = this.specWith(applyEdits(this.file.text, edits));
      const made = sourceOf(spec)(this.request.seed);
      if (made.verdict !== 'completable' || (made.unmet && !sourceOf(this.spec)(this.request.seed).unmet))
        return undefined;
      const floor = made.data();
      if (keepsItsDoors(spec)) return { edits, floor, mendsAll: true };
      const seeds = Math.max(FEWEST_SEEDS, Math.min(MOST_SEEDS, Math.floor(MOST_TILES / (floor.width * floor.height))));
      const [before, after] = [(this.lostBefore ??= lostAmong(this.spec, seeds)), lostAmong(spec, seeds)];
      const note = `Of seeds 1 to ${seeds}, ${seeds - after} are then completable, and ${seeds - before} are now.`;
      return after > before ? undefined : { edits, floor, note, mendsAll: after === 0 };
    });
  }

  private specWith(text: string): FloorSpec {
    const { files, templatePath, level } = this.request;
    const edited = files.map((file) => (file === this.file ? { ...file, text } : file));
    return floorSpecFor(analyseProject(edited, this.cache), templatePath, level);
  }
}
