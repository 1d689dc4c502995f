// The floors of a game's own generator. Its answers are fetched first, and then read as any other source's floors.
import { inflateSync, strFromU8 } from 'fflate';
import { quoted } from '../../documents/wording';
import { markSpentLocks } from '../../dungeon/furnish/doors';
import { tallyFloor } from '../../dungeon/tallies';
import type { FloorPlan } from '../../floor/floor-data';
import { puzzleMatcher } from '../../floor/floor-puzzles';
import { spentTags } from '../../floor/mechanics/doors';
import { measurePlan, provePlan } from '../../floor/prove-floor';
import { InputError } from '../../input-error';
import type { DrawnMap } from '../../maps/read-map';
import { withLevelRules } from '../../templates/level-rules';
import { DEFAULT_SETTINGS } from '../../templates/resolve-level';
import type { FloorSpec, ProgramSpec } from '../../templates/spec';
import { mapSource, withCarriedKeys } from '../map';
import type { Source, SourcedFloor } from '../sourced-floor';
import { ownDoorsOf } from './own-doors';
import { bypassedGate, missingProgression } from './own-gates';
import { describeCommand } from './protocol';
import { readAnswer } from './read-answer';

/** Later levels count on such a key, and are made without asking the program. */
function refuseSpentCarriedKeys({ plan }: DrawnMap, { keys = [], carriedIn = {}, settings }: FloorSpec): void {
  const spent = spentTags(plan);
  const isSure = (tag: string) =>
    Object.hasOwn(carriedIn, tag) || settings.progression.gates.some(({ key }) => key === tag);
  const rule = keys.find(({ tag, carried, consumed }) => carried && !consumed && spent.has(tag) && isSure(tag));
  if (!rule) return;
  throw new InputError(
    `A lock uses up ${quoted(rule.tag)}, which the player is to carry on. Have it leave the key, or add consumed: true under keys.`,
  );
}

function answerFor(
  spec: FloorSpec,
  program: ProgramSpec,
  seed: string,
  matchPuzzles: (plan: FloorPlan) => FloorPlan,
): DrawnMap {
  const { level } = spec;
  const line = program.answers?.get(seed);
  if (line === undefined) {
    throw new InputError(
      `Level ${level} is made by a program (${describeCommand(program.command)}), and the library runs none. ` +
        'Run it yourself and give its floor to proveFloor, or read a bundle from "portcullis export --trust".',
    );
  }
  try {
    const map = readAnswer(typeof line === 'string' ? line : strFromU8(inflateSync(line)), program, spec.switches);
    refuseSpentCarriedKeys(map, spec);
    return { ...map, plan: matchPuzzles(map.plan) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const name = describeCommand(program.command);
    throw new InputError(
      `The generator (${name}) gave no floor for level ${level}, seed ${quoted(seed)}: ${error.message}`,
    );
  }
}

/** The game has followed the settings itself, so nothing is added, and what it did is counted. */
function asGiven(spec: FloorSpec, map: DrawnMap, seed: string): SourcedFloor {
  const plan = withLevelRules(withCarriedKeys(map, spec).plan, spec);
  markSpentLocks(plan.doors, spec.keys);
  const proved = provePlan(plan, spec.puzzles);
  const missing = missingProgression(plan, spec);
  const outcomes = () => ({ sites: [], trapCounts: new Map(), ownDoors: ownDoorsOf(plan, spec.settings) });
  // A sweep never needs this, and it takes longer than the proof.
  const asMap = () => mapSource({ ...spec, settings: { ...DEFAULT_SETTINGS, goal: spec.settings.goal } }, map)(seed);
  return {
    verdict: proved.proof.verdict,
    unmet: missing ?? bypassedGate(plan, spec),
    isPastMending: missing !== undefined,
    data: () => asMap().data(),
    metrics: () => measurePlan(proved),
    insight: () => ({ ...asMap().insight(), tallies: tallyFloor(spec, outcomes()) }),
    shortfalls: () => [],
    outcomes,
  };
}

/** An answer with doorways asks to be furnished, as a map is. */
export function programSource(spec: FloorSpec, program: ProgramSpec): Source {
  const matchPuzzles = puzzleMatcher(program.hasPuzzlesFile ? spec.puzzles : undefined);
  return (seed) => {
    const map = answerFor(spec, program, seed, matchPuzzles);
    const isFurnishedHere = map.doorways.length > 0 || program.doorways === 'auto';
    return isFurnishedHere ? mapSource(spec, map)(seed) : asGiven(spec, map, seed);
  };
}
