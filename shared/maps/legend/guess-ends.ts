// Guesses at where a floor begins and ends. A wrong one gives a verdict on another walk, so a name must be plain.
import type { Drawing } from '../drawing/drawing';
import type { Guesses } from './guess-ground';
import { MONSTERS, says, wordsOf } from './guess-words';
import type { Found } from './inventory';

const PLAIN_STARTS = 'start|starting|player|hero|upstairs|stairs? up|up stair';
const STARTS = `${PLAIN_STARTS}|entrance|entry|spawn|spawnpoint`;
const ENDS = 'stair|exit|goal|finish|end|downstairs';
/** What else may spawn, start or end. */
const NO_END = `${MONSTERS}|npc|item|zone|camera|sound|music|dialog|cutscene|particle|effect`;
const FILLERS = 'the|main|level|map|game|dungeon|floor|up|down|point|position|pos|location|marker|flag|tile';

type End = 'start' | 'stairs';

function endIn(name: string): End | undefined {
  if (says(name, NO_END)) return undefined;
  if (says(name, STARTS)) return 'start';
  return says(name, ENDS) ? 'stairs' : undefined;
}

/** An object's own name is often a remark, as in "Rename player" and "To the back entrance". */
const endNamed = (name: string): End | undefined =>
  wordsOf(name)
    .split(' ')
    .every((word) => says(word, `${STARTS}|${ENDS}|${FILLERS}`))
    ? endIn(name)
    : undefined;

/** `name` is what `one` is about. */
export function guessEnd(name: string, one: Found): End | undefined {
  const isForOthers = !says(name, PLAIN_STARTS) && Object.keys(one.fields).some((field) => says(field, NO_END));
  const end = one.kind === 'name' ? endNamed(name) : endIn(name);
  return end === 'start' && isForOthers ? undefined : end;
}

/** Adds an end that only an object's own name tells of, and drops a `spawn` where there is a `player`. */
export function settleEnds({ objects }: Drawing, found: Found[], guesses: Guesses): void {
  const names = objects.flatMap(({ labels }) => labels.filter(({ kind }) => kind === 'name').map(({ name }) => name));
  const marking = (end: End) => [...guesses.keys()].filter((name) => guesses.get(name) === end);
  for (const end of ['start', 'stairs'] as const) {
    const isMarked = marking(end).length > 0 || found.some(({ name }) => name === end);
    const name = isMarked ? undefined : names.find((one) => !guesses.has(one) && endNamed(one) === end);
    if (name) guesses.set(name, end);
  }
  const vague = marking('start').filter((name) => !says(name, PLAIN_STARTS));
  if (vague.length < marking('start').length) for (const name of vague) guesses.delete(name);
}
