// Every other solution must break a hint, so the fewest hints are a smallest cover of those solutions. There may be too
// many to list, so each guess at that cover is tried on the solver, and a solution that survives it joins the list.
import type { DirectionalHint } from '../descriptor';
import { gridOf, positionOf } from '../grid';
import { ruleHolds, ruleOf } from '../hints';
import { EDGES, SIDES, hasArm, type DirectionMask } from '../masks';
import { puzzleOf } from '../solver/puzzle';
import { findOtherSolution } from '../solver/search';
import { openCells } from '../solver/solve';
import { partsOfDesign, type BoardDesign } from '../design';
import { bitsOf, cover, type Bits } from './cover';
import { armHints, countHint, hasRoomForCount, pairHint, saysTheSame } from './true-hints';

const MOST_ROUNDS = 60;
const MOST_GUESSES = 5000;
const MOST_LOOKS = 5_000_000;

interface AddedHints {
  hints: DirectionalHint[];
  /** Whether it is proved that no fewer hints of any kind would do. */
  isFewest: boolean;
}

type Solution = DirectionMask[];

interface Candidate {
  /** The solutions that break it. */
  broken: Bits;
  hint(): DirectionalHint;
}

const arrowsOn = (design: BoardDesign, cell: number): DirectionalHint[] =>
  armHints(design, positionOf(design, cell)).filter(({ type }) => type === 'flowMatch');

function countsOn(design: BoardDesign): DirectionalHint[] {
  const lines = EDGES.flatMap((edge) =>
    Array.from({ length: Math.max(design.width, design.height) }, (_, index) => ({ edge, index })),
  );
  return lines.filter((line) => hasRoomForCount(design, line)).map((line) => countHint(design, line));
}

/** A solution breaks a pair when just one of its two arms differs from the design. Of arms that go alike, one serves. */
function pairsAgainst(design: BoardDesign, others: readonly Solution[]): Candidate[] {
  return SIDES.flatMap((side) => {
    const differing = design.masks.map((mask, cell) => bitsOf(others, (other) => hasArm(other[cell]! ^ mask, side)));
    const arms = [...new Set(differing)].map((bits) => ({ bits, at: positionOf(design, differing.indexOf(bits)) }));
    return arms.flatMap((one, place) =>
      arms.slice(place + 1).map(({ bits, at }) => ({
        broken: one.bits ^ bits,
        hint: () => pairHint(design, one.at, at, side),
      })),
    );
  });
}

/** The hints to add to a valid design so that it has one solution. Its own hints stay. */
export function fewestHints(design: BoardDesign): AddedHints {
  const [puzzle, grid] = [puzzleOf(partsOfDesign(design)), gridOf(design.width, design.height)];
  const puzzleWith = (hints: DirectionalHint[]) => ({
    ...puzzle,
    rules: [...puzzle.rules, ...hints.map((hint) => ruleOf(grid, hint))],
  });
  // Arrows first: of two hints that do as much, the plainer is chosen.
  const plain = [...openCells(puzzle, 'medium').flatMap((cell) => arrowsOn(design, cell)), ...countsOn(design)].map(
    (hint) => ({ hint, rule: ruleOf(grid, hint) }),
  );
  /** The other solutions that have been met, each with the number of plain hints that it breaks. */
  const met: { other: Solution; breaks: number }[] = [];
  const plainCandidates = (): Candidate[] =>
    plain.map(({ hint, rule }) => ({ hint: () => hint, broken: bitsOf(met, ({ other }) => !ruleHolds(rule, other)) }));

  /** Notes a solution, and gives the hint against it that rules out most others too. */
  function hintAgainst(other: Solution): DirectionalHint {
    const against = plain.filter(({ rule }) => !ruleHolds(rule, other));
    const reach = against.map(({ rule }) => met.filter((one) => !ruleHolds(rule, one.other)).length);
    met.push({ other, breaks: against.length });
    return against[reach.indexOf(Math.max(...reach))]!.hint;
  }

  function completed(start: DirectionalHint[]): DirectionalHint[] {
    const chosen = [...start];
    for (;;) {
      const { other, gaveUp } = findOtherSolution(puzzleWith(chosen), MOST_GUESSES);
      if (other) chosen.push(hintAgainst(other));
      else if (gaveUp) {
        const arrows = arrowsOn(design, openCells(puzzleWith(chosen), 'medium')[0]!);
        chosen.push(arrows.find((arrow) => !chosen.some((hint) => saysTheSame(hint, arrow)))!);
      } else return chosen;
    }
  }

  function improved(hints: DirectionalHint[], candidatesNow: () => Candidate[]): AddedHints {
    const budget = { looks: MOST_LOOKS };
    for (let round = 0; round < MOST_ROUNDS && hints.length > 0; round++) {
      met.sort((a, b) => a.breaks - b.breaks);
      const candidates = candidatesNow();
      const sets = candidates.map(({ broken }) => broken);
      const smaller = cover(
        sets,
        bitsOf(met, () => true),
        hints.length - 1,
        budget,
      );
      if (!smaller) return { hints, isFewest: budget.looks >= 0 };
      const whole = completed(smaller.map((place) => candidates[place]!.hint()));
      if (whole.length < hints.length) hints = whole;
    }
    return { hints, isFewest: hints.length === 0 };
  }

  // A pair is harder to read, so pairs are used only where they save a hint.
  const withoutPairs = improved(completed([]), plainCandidates);
  const withPairs = () => [
    ...plainCandidates(),
    ...pairsAgainst(
      design,
      met.map(({ other }) => other),
    ),
  ];
  let { hints, isFewest } = withoutPairs.isFewest ? improved(withoutPairs.hints, withPairs) : withoutPairs;
  for (const spare of isFewest ? [] : hints) {
    const others = hints.filter((hint) => hint !== spare);
    const { other, gaveUp } = findOtherSolution(puzzleWith(others), MOST_GUESSES);
    if (!other && !gaveUp) hints = others;
  }
  return { hints, isFewest };
}
