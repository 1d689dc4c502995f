// The repairs of a level's floor, as edits to its template wherever that is where the fault lies.
import type { FloorData } from '../../floor/floor-data';
import type { FloorEdit } from '../../floor/repair/edits';
import { bestOf, findRepairs, MOST_REPAIRS } from '../../floor/repair/repairs';
import { mended } from '../../paint/mend-sheet';
import { planSheet, readSheet } from '../../paint/sheet-text';
import { hashString } from '../../random/hash-string';
import { sourceOf } from '../../sources/source';
import { LEVELS_KEY } from '../../templates/template-schema';
import { keepsItsDoors, type LevelVerdict } from '../level-verdicts';
import { Confirmer } from './confirm';
import { templateOf, type LevelRepair, type RepairRequest } from './level-repair';
import { settingRepairs } from './setting-repairs';
import { whereToEdit } from './where-to-edit';

const mapPathOf = ({ level }: RepairRequest) => [LEVELS_KEY, level, 'map'];
const sheetOf = (request: RepairRequest) => readSheet(templateOf(request), mapPathOf(request));

function* floorRepairs(request: RepairRequest, confirmer: Confirmer, floor: FloorData): Generator<LevelRepair> {
  const { settings, puzzles, program } = confirmer.spec;
  const sheet = sheetOf(request);
  const inMap = settings.map && !sheet && whereToEdit(request, settings.map);
  const noteFor = (edits: FloorEdit[]): string =>
    inMap
      ? inMap(edits)
      : program
        ? 'Make this change in your generator.'
        : 'No setting does this. Paint the floor to make the change.';
  for (const { summary, edits } of findRepairs(floor, puzzles)) {
    if (!sheet) yield { summary, marks: edits, note: noteFor(edits) };
    const found =
      sheet && confirmer.confirm((file) => planSheet(file, mapPathOf(request), mended(sheet, floor, edits)), [['map']]);
    if (found) yield { summary, marks: edits, note: found.notes.join(' ') || undefined, edits: found.edits };
  }
}

/**
 * Each as soon as it is proved. The floor itself is edited only if no setting mends it. Throws an
 * `InputError` if the level has errors.
 *
 * @param given The floor, if a game's own program made it.
 */
export function* levelRepairs(request: RepairRequest, given?: FloorData): Generator<LevelRepair> {
  const confirmer = new Confirmer(request);
  const { spec } = confirmer;
  const floor = spec.program ? given : sourceOf(spec)(request.seed).data();
  if (!floor || floor.proof.verdict === 'completable') return;
  let isSettled = false;
  if (!spec.program && !keepsItsDoors(spec)) {
    for (const repair of settingRepairs(confirmer, floor)) {
      isSettled = true;
      yield repair;
    }
  }
  if (!isSettled) yield* floorRepairs(request, confirmer, floor);
}

/** Up to three, best first. */
export const bestRepairs = (found: readonly LevelRepair[]): LevelRepair[] =>
  found[0]?.isSetting ? found.slice(0, MOST_REPAIRS) : bestOf(found, ({ marks }) => marks);

/** The first repair that is an edit to the template. It is the designer's to choose, so `validate --fix` never makes it. */
export function quickRepair(request: RepairRequest): LevelVerdict['repair'] {
  if (!sheetOf(request)) return undefined;
  for (const { summary, edits } of levelRepairs(request)) {
    if (edits)
      return {
        fix: { title: summary.slice(0, -1), edits, guess: true },
        textHash: hashString(templateOf(request).text),
      };
  }
  return undefined;
}
