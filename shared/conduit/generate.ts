import { counted } from '../documents/wording';
import { InputError } from '../input-error';
import { CONDUIT_GENERATOR_VERSION, type ConduitDescriptor } from './descriptor';
import { addClues } from './generator/clues';
import { pinConstraints } from './generator/constraints';
import { countJunctions, mostArms, partsOf } from './generator/draft';
import { boardSeed, initPhase, recordPhase } from './generator/phase-helper';
import { carveSkeleton } from './generator/skeleton';
import type { ConduitOptions } from './options';
import { resolveOptions } from './settings';

const MAX_ATTEMPTS = 100;

/**
 * The board for an id, which is any text; a daily board's id is its date.
 * Throws an `InputError` that says what would work when the options cannot be met.
 */
export function generateBoard(puzzleId: string, options: ConduitOptions = {}): ConduitDescriptor {
  const settings = resolveOptions(options);
  const { difficulty, branchBudget } = settings;
  const seed = boardSeed(puzzleId);

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const first = initPhase('skeleton', seed, attempt);
    const skeleton = carveSkeleton(settings, first.random);
    if (!skeleton) continue;
    const second = initPhase('constraints', seed);
    const constrained = pinConstraints(skeleton, difficulty, second.random);
    const third = initPhase('clues', seed);
    const finished = addClues(constrained, difficulty, third.random);
    if (!finished) continue;

    const junctions = countJunctions(finished.masks);
    const branchFactor = mostArms(finished.masks);
    const carved = `${finished.entries.length} entries and ${counted(junctions, 'junction')}, on attempt ${attempt}`;
    const pinned = `${counted(constrained.locked.length, 'anchor')} and ${counted(constrained.hints.length, 'hint')}`;
    const clued = `${counted(finished.locked.length, 'prefilled cell')}; ${difficulty} reasoning proves one solution`;
    const parts = partsOf(finished);
    return {
      generatorVersion: CONDUIT_GENERATOR_VERSION,
      puzzleId,
      seed,
      width: parts.width,
      height: parts.height,
      entryPoints: parts.entryPoints,
      solutionCells: parts.solutionCells,
      directionalHints: parts.directionalHints,
      prefilledCells: parts.prefilledCells,
      phaseTrace: [
        { phase: first.name, seed: first.seed, summary: carved, attempt },
        recordPhase(second.name, second.seed, pinned),
        recordPhase(third.name, third.seed, clued),
      ],
      metadata: { difficulty, junctions, branchFactor, branchBudget },
    };
  }
  throw new InputError(
    `No ${difficulty} board was found for "${puzzleId}" in ${MAX_ATTEMPTS} attempts. Use another id or a larger branch budget.`,
  );
}
