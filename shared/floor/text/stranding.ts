// A way to lose in words, for the window and the command line alike.
import { capitalised, counted, spoken } from '../../documents/wording';
import { tileName } from '../areas';
import { arrivingWith } from '../arrivals';
import { literalsOf } from '../condition';
import { conditionsOf } from '../conditions-of';
import type { EntityData, FloorData, ProofStep } from '../floor-data';
import { keyName, type Naming } from '../mechanics/names';
import { kindOf, namesGivenBy } from '../mechanics/things';
import { Prospects } from '../proof/prospects';
import { DIRECTION_NAMES } from '../rules/directions';
import { lookupOf } from '../rules/lookup';
import { entitiesOfSteps, opensDoor, stateAfter } from '../rules/proof-steps';
import { doorPlace, Obstruction } from './blockers';
import { dropOnto, floorAround } from './drops';
import { describeKeys, namingOf } from './naming';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** A step that cannot be taken back. */
interface Mistake {
  text: string;
  /** Where a key is spent: its tag, and the shorter words to use straight after another of that tag. */
  spent?: { tag: string; text: string };
}

function thingPlace(floor: FloorData, thing: EntityData, naming: Naming): string {
  const name = thing.kind === 'puzzle' ? naming.puzzle(thing.type) : `the ${kindOf(thing).name(thing.type)}`;
  return `${name} at ${tileName(floor, thing)}`;
}

/** The last step is the one that loses, whatever it is. */
function describeLast(floor: FloorData, step: ProofStep, thing: EntityData | undefined, naming: Naming): string {
  const lookup = lookupOf(floor);
  const [door, place] = [lookup.doorAt(step), tileName(floor, step)];
  if (thing && step.state !== undefined) return `set ${thingPlace(floor, thing, naming)} to ${spoken(step.state)}`;
  if (thing) return `${kindOf(thing).verb[0]} ${thingPlace(floor, thing, naming)}`;
  if (step.to) {
    const how = lookup.linksAt(step).some(({ forced }) => forced) ? 'step on the pit or warp' : 'follow the link';
    return `${how} at ${place} to ${tileName(floor, step.to)}`;
  }
  if (!door) {
    const drop = dropOnto(floor, step);
    return drop ? `go ${DIRECTION_NAMES[drop]} over the ledge to ${place}` : `go on to ${place}`;
  }
  return `go ${step.action === 'go' && door.oneWay ? `${DIRECTION_NAMES[door.oneWay]} ` : ''}through ${doorPlace(floor, door)}`;
}

function mistakesIn(floor: FloorData, steps: readonly ProofStep[], naming: Naming): Mistake[] {
  const things = entitiesOfSteps(floor, steps);
  const literals = conditionsOf(floor).flatMap((condition) => literalsOf(condition));
  const harmful = new Set(literals.flatMap(({ atom, negated }) => (negated && 'has' in atom ? atom.has : [])));
  const spent = new Map<string, number>();
  return steps.flatMap((step, index): Mistake | [] => {
    const { action, subject = '' } = step;
    const [door, thing] = [lookupOf(floor).doorAt(step), things[index]];
    if (action === 'fail') return { text: `fail ${naming.puzzle(subject)}` };
    if (action === 'unlock' && door?.consumesKey) {
      const earlier = spent.get(subject) ?? 0;
      spent.set(subject, earlier + 1);
      const [which, where] = [`the ${ORDINALS[earlier] ?? 'next'}`, `on ${doorPlace(floor, door)}`];
      return {
        text: `spend ${which} ${keyName(subject)} ${where}`,
        spent: { tag: subject, text: `${which} ${where}` },
      };
    }
    const isLastSwitch =
      action === 'switch' && steps.findLastIndex((one) => one.action === action && one.subject === subject) === index;
    const isHarmful = isLastSwitch || (thing && namesGivenBy(thing).some((name) => harmful.has(name)));
    return isHarmful || index === steps.length - 1 ? { text: describeLast(floor, step, thing, naming) } : [];
  });
}

/** How the sentence goes on: a condition that is then never met, or else the first thing of the walkthrough that is lost. */
function costOf(floor: FloorData, steps: readonly ProofStep[], naming: Naming): string {
  const state = stateAfter(floor, steps);
  const failedPuzzles = steps.flatMap(({ action, subject }) => (action === 'fail' ? subject! : []));
  const prospects = Prospects.of(floor, { ...state, failedPuzzles });
  if (!prospects) return ', and the stairs are out of reach';
  const sealed = floor.doors.find((door) => failedPuzzles.includes(door.puzzleId ?? '') && !prospects.reaches(door));
  if (sealed) return `, and ${doorPlace(floor, sealed)} stays sealed`;
  const obstruction = new Obstruction(floor, naming, prospects);
  const [blocker] = [...obstruction.ofGoal(), ...obstruction.ofWays(true)];
  if (blocker) return `. Then ${blocker.text}`;

  const things = entitiesOfSteps(floor, floor.proof.steps);
  // The keys of a lock that the player is left facing tell more than whatever else is lost.
  const faced = floor.doors.filter(
    (door) =>
      door.locked && !prospects.reaches(door) && floorAround(floor, door).some((tile) => prospects.reaches(tile)),
  );
  const tells = ({ subject }: ProofStep) => Number(faced.some(({ keyTag }) => keyTag === subject));
  for (const [index, step] of [...floor.proof.steps.entries()].sort(([, a], [, b]) => tells(b) - tells(a))) {
    if (prospects.reaches(step)) continue;
    const [thing, door] = [things[index], lookupOf(floor).doorAt(step)];
    if (door && opensDoor(step) && !state.openedDoors.includes(door.id))
      return `, and ${doorPlace(floor, door)} stays shut`;
    if (thing && !state.usedEntities.includes(thing.id))
      return `, and ${thingPlace(floor, thing, naming)} cannot be reached`;
  }
  return ', and the stairs are out of reach';
}

/** Of a long run of mistakes, the last ones are those that tell. */
const MOST_MISTAKES = 4;

/**
 * A way to lose as one sentence: "Spend the first small key on the closet door at 4,2, and the
 * hall door at 9,2 stays shut."
 */
export function describeStranding(
  floor: FloorData,
  stranding: readonly ProofStep[],
  puzzleName?: (id: string) => string,
): string {
  const naming = namingOf(floor, puzzleName);
  const mistakes = mistakesIn(floor, stranding, naming);
  const recent = mistakes.slice(-MOST_MISTAKES);
  const told = recent.map(({ text, spent }, index) =>
    spent && spent.tag === recent[index - 1]?.spent?.tag ? spent.text : text,
  );
  const lead =
    mistakes.length > told.length ? `after ${counted(mistakes.length - told.length, 'earlier choice')}, ` : '';
  const { assumedKeys } = floor.proof;
  const arrival = assumedKeys ? `bring ${describeKeys(assumedKeys)} from an earlier level, then ` : '';
  const cost = costOf(arrivingWith(floor, assumedKeys), stranding, naming);
  return capitalised(`${arrival}${lead}${told.join(', then ')}${cost}.`);
}
