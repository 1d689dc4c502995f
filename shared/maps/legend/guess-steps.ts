// Guesses at ledges and fences that a map states by the sides of a tile, as in `enter_from=up,left`.
import type { Heading } from '../../floor/floor-data';
import { opposite } from '../../floor/rules/directions';
import type { Drawing } from '../drawing/drawing';
import type { Guesses } from './guess-ground';
import { wordsOf } from './guess-words';
import type { LegendEntry } from './legend';
import { headingOf } from './settings';

const ENTERS_FROM = /^(?:can )?(?:enter|entry) (?:from|sides?)$/;
const LEAVES_BY = /^(?:can )?(?:exit|leave) (?:from|to|by|sides?)$/;

/** Undefined if the text holds anything else. */
function sidesIn(text: string): Heading[] | undefined {
  const sides = (text.match(/[^\s,]+/g) ?? []).map(headingOf);
  return sides.every((side) => side !== undefined) ? sides : undefined;
}

function guessSides(property: string, text: string): LegendEntry | undefined {
  const [words, sides] = [wordsOf(property), sidesIn(text)];
  if (!sides) return undefined;
  // A tile that says how it is entered is ground of its own, as a bridge is, whatever lies under it.
  if (ENTERS_FROM.test(words)) return sides.length > 0 ? ['floor', { enter: sides.map(opposite) }] : 'wall';
  return LEAVES_BY.test(words) && sides.length > 0 ? { leave: sides } : undefined;
}

export function guessSteps({ marks, objects }: Drawing): Guesses {
  const guesses: Guesses = new Map();
  for (const { fields } of [...marks, ...objects]) {
    for (const [property, value] of fields) {
      const guess = typeof value === 'string' && guessSides(property, value);
      if (guess) guesses.set(`${property}=${value}`, guess);
    }
  }
  return guesses;
}
