// Every other solution must break a hint, so the fewest hints are a smallest hitting set. There may be too many
// solutions to list, so each guess at that set is tried on the solver, and a solution that survives it joins the list.
import type { DirectionalHint } from '../descriptor';
import { gridOf, positionOf } from '../grid';
import { ruleHolds, ruleOf } from '../hints';
import { EDGES } from '../masks';
import { puzzleOf } from '../solver/puzzle';
import { findOtherSolution } from '../solver/search';
import { openCells } from '../solver/solve';
import { partsOfDesign, type BoardDesign } from '../design';
import { armHints, countHint, hasRoomForCount } from './true-hints';

const MOST_ROUNDS = 60;
const MOST_GUESSES = 5000;
const MOST_BRANCHES = 20_000;

export interface AddedHints {
  hints: DirectionalHint[];
  /** Whether it is proved that no fewer arrows and counts would do. */
  isFewest: boolean;
}

/** Arrows first: of two hints that do as much, the plainer is chosen. */
function candidatesFor(design: BoardDesign, cells: readonly number[]): DirectionalHint[] {
  const arrows = cells.flatMap((cell) => armHints(design, positionOf(design, cell)));
  const lines = EDGES.flatMap((edge) =>
    Array.from({ length: Math.max(design.width, design.height) }, (_, index) => ({ edge, index })),
  );
  const counts = lines.filter((line) => hasRoomForCount(design, line)).map((line) => countHint(design, line));
  return [...arrows.filter(({ type }) => type === 'flowMatch'), ...counts];
}

/** Sets that share no member each need one of their own. */
function lowerBound(sets: readonly number[][]): number {
  const taken = new Set<number>();
  let count = 0;
  for (const set of sets) {
    if (set.some((member) => taken.has(member))) continue;
    for (const member of set) taken.add(member);
    count++;
  }
  return count;
}

/** One member for each way of meeting the sets that no other member betters, those that meet most first. */
function worthTrying(members: readonly number[], sets: readonly number[][]): number[] {
  const reach = members
    .map((member) => ({ member, met: sets.filter((set) => set.includes(member)) }))
    .sort((a, b) => b.met.length - a.met.length);
  const isBettered = ({ met }: (typeof reach)[number], place: number) =>
    reach.slice(0, place).some(({ member }) => met.every((set) => set.includes(member)));
  return reach.filter((one, place) => !isBettered(one, place)).map(({ member }) => member);
}

/** At most `size` members that meet every set. Undefined if there are none, or if the branches ran out. */
function hittingSet(sets: readonly number[][], size: number, budget: { branches: number }): number[] | undefined {
  if (sets.length === 0) return [];
  if (--budget.branches < 0 || lowerBound(sets) > size) return undefined;
  for (const member of worthTrying(sets[0]!, sets)) {
    const unmet = sets.filter((set) => !set.includes(member));
    const rest = hittingSet(unmet, size - 1, budget);
    if (rest) return [member, ...rest];
  }
  return undefined;
}

/** The hints to add to a valid design so that it has one solution. Its own hints stay. */
export function fewestHints(design: BoardDesign): AddedHints {
  const puzzle = puzzleOf(partsOfDesign(design));
  const candidates = candidatesFor(design, openCells(puzzle, 'medium'));
  const rules = candidates.map((hint) => ruleOf(gridOf(design.width, design.height), hint));
  const puzzleWith = (chosen: number[]) => ({ ...puzzle, rules: [...puzzle.rules, ...chosen.map((k) => rules[k]!)] });
  /** For each other solution that has been met, the candidates that it breaks. */
  const sets: number[][] = [];

  function completed(start: number[]): number[] {
    const chosen = [...start];
    for (;;) {
      const { other, gaveUp } = findOtherSolution(puzzleWith(chosen), MOST_GUESSES);
      if (other) {
        sets.push([...rules.keys()].filter((k) => !ruleHolds(rules[k]!, other)));
        chosen.push(worthTrying(sets.at(-1)!, sets)[0]!);
      } else if (gaveUp) {
        const [open] = openCells(puzzleWith(chosen), 'medium');
        chosen.push(rules.findIndex(({ cells }, k) => cells[0] === open && !chosen.includes(k)));
      } else return chosen;
    }
  }
  const suffices = (chosen: number[]): boolean => {
    const { other, gaveUp } = findOtherSolution(puzzleWith(chosen), MOST_GUESSES);
    return !other && !gaveUp;
  };

  let best = completed([]);
  let isFewest = best.length === 0;
  const budget = { branches: MOST_BRANCHES };
  for (let round = 0; round < MOST_ROUNDS && !isFewest && budget.branches >= 0; round++) {
    sets.sort((a, b) => a.length - b.length);
    const smaller = hittingSet(sets, best.length - 1, budget);
    const whole = smaller && completed(smaller);
    if (whole && whole.length < best.length) best = whole;
    isFewest = !smaller && budget.branches >= 0;
  }
  for (const spare of isFewest ? [] : best) {
    const others = best.filter((k) => k !== spare);
    if (suffices(others)) best = others;
  }
  return { hints: best.map((k) => candidates[k]!), isFewest };
}
