import type { DirectionalHint } from '../descriptor';
import { OUTSIDE, neighbourOf } from '../grid';
import { SIDES, SIDE_NAMES, opposite, type DirectionMask, type Side } from '../masks';
import { nameArms } from '../words';
import { allowedByRule, type Reach } from './propagate';
import type { Puzzle } from './puzzle';
import { ANY_ROTATION, agreeingOn, isSettled, mayHaveArm, mayLackArm, withArm, type Rotations } from './rotations';

/** One thing known about a piece. */
export interface Fact {
  allows: Rotations;
  /** A clause for the player. */
  words: string;
  /** The cells that it is read from. */
  cells: number[];
  hint?: number;
}

/** All that is known of a piece's sides, plainest first. */
export function factsAbout(
  puzzle: Puzzle,
  hints: readonly DirectionalHint[],
  rotations: readonly Rotations[],
  cell: number,
  reach: Reach,
): Fact[] {
  const facts = borderFacts(puzzle, cell);
  const subtler: Fact[] = [];
  for (const side of SIDES) {
    const way = SIDE_NAMES[side];
    const next = neighbourOf(puzzle.grid, cell, side);
    if (next === OUTSIDE) continue;
    const arm = mayHaveArm(rotations[next]!, opposite(side));
    if (arm === mayLackArm(rotations[next]!, opposite(side))) continue;
    const known = { allows: withArm(side, arm), cells: [next] };
    if (isSettled(rotations[next]!)) {
      facts.push({ ...known, words: `the settled piece to the ${way} ${arm ? 'points here' : 'does not point here'}` });
    } else if (reach === 'shared') {
      subtler.push({
        ...known,
        words: `the piece to the ${way} ${arm ? 'must' : 'cannot'} point here however it lies`,
      });
    }
  }
  puzzle.rules.forEach((rule, hint) => {
    const allows = rule.cells.includes(cell) ? allowedByRule(rule, rotations, cell, reach) : ANY_ROTATION;
    if (allows === ANY_ROTATION) return;
    const words = hintWords(hints[hint]!, rule.side, mayHaveArm(allows, rule.side));
    facts.push({ allows, words, cells: rule.cells.filter((other) => other !== cell), hint });
  });
  return [...facts, ...subtler];
}

function borderFacts({ grid, masks }: Puzzle, cell: number): Fact[] {
  const entries = grid.borders[cell]! & masks[cell]!;
  const walls = grid.borders[cell]! ^ entries;
  const lying = (what: string, sides: DirectionMask): Fact[] =>
    sides ? [{ allows: agreeingOn(sides, entries), words: `${what} lies to the ${nameArms(sides)}`, cells: [] }] : [];
  return [...lying('the border', walls), ...lying('an entry', entries)];
}

function hintWords(hint: DirectionalHint, side: Side, arm: boolean): string {
  const way = SIDE_NAMES[side];
  if (hint.type === 'edgeCount') {
    const count = `its ${side % 2 === 0 ? 'column' : 'row'}’s count of ${hint.value}`;
    return arm ? `${count} needs its arm to the ${way}` : `${count} has no arm to the ${way} to spare`;
  }
  if (hint.type === 'forcedTurn' || !hint.pair) return `its hint asks for an arm to the ${way}`;
  const partnerHasArm = arm === hint.pair.same;
  return `it must ${hint.pair.same ? 'match' : 'differ from'} its pair, which has ${partnerHasArm ? 'an' : 'no'} arm to the ${way}`;
}

/** Drops the facts that add nothing, subtlest first. */
export function essentialFacts(facts: readonly Fact[], from: Rotations): Fact[] {
  const apply = (some: readonly Fact[]): Rotations => some.reduce((left, { allows }) => left & allows, from);
  const goal = apply(facts);
  return facts.reduceRight<Fact[]>(
    (kept, fact) => {
      const without = kept.filter((other) => other !== fact);
      return apply(without) === goal ? without : kept;
    },
    [...facts],
  );
}
