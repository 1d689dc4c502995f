// The one way to a level's floors.
import type { FloorSpec } from '../templates/spec';
import { rehearseAttempts, withAttempts } from './attempts';
import { ownSource } from './own-source';
import { orderFor } from './program/order';
import { programSource } from './program/program';
import type { AskProgram } from './program/protocol';
import type { Source, SourcedFloor, Supplies } from './sourced-floor';

/** For a caller that cannot wait. */
export function sourceOf(spec: FloorSpec, supplies: Supplies = {}): Source {
  return spec.program ? withAttempts(spec, programSource(spec, spec.program)) : ownSource(spec, supplies);
}

/** The spec with all that its program must answer before `sourceOf` can give the floors of these seeds. */
export async function withAnswers(spec: FloorSpec, seeds: readonly string[], ask?: AskProgram): Promise<FloorSpec> {
  if (!spec.program || !ask) return spec;
  const answers = new Map<string, string>();
  const program = { ...spec.program, answers };
  await rehearseAttempts(spec, seeds, programSource(spec, program), async (wanted) => {
    const lines = await ask(orderFor(spec, program, wanted));
    wanted.forEach((seed, k) => answers.set(seed, lines[k]!));
  });
  return { ...spec, program };
}

/** A source that is ready for these seeds. Whatever has to be fetched for them is fetched first, as one batch. */
export async function readySource(spec: FloorSpec, seeds: readonly string[], supplies: Supplies = {}): Promise<Source> {
  return sourceOf(await withAnswers(spec, seeds, supplies.askProgram), supplies);
}

/** For seeds that come one at a time. Only a program's source is made anew for each. */
export function floorsFor(spec: FloorSpec, supplies?: Supplies): (seed: string) => Promise<SourcedFloor> {
  if (spec.program) return (seed) => floorFor(spec, seed, supplies);
  const source = sourceOf(spec, supplies);
  return async (seed) => source(seed);
}

export async function floorFor(spec: FloorSpec, seed: string, supplies?: Supplies): Promise<SourcedFloor> {
  return (await readySource(spec, [seed], supplies))(seed);
}
