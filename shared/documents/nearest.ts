import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 100;

/** Letter case, full-width letters, separators and stray quotes are all the same slip. */
export const essenceOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const sortedLetters = (name: string): string => name.split('').sort().join('');

/** Whether one word of `name` ends, and another begins, after so many letters of its essence. */
function breaksAt(name: string, letters: number): boolean {
  const breaks = name.matchAll(/[^\p{L}\p{N}]|(?<=\p{Ll})\p{Lu}/gu);
  return [...breaks].some(({ index }) => essenceOf(name.slice(0, index)).length === letters);
}

/** `map_07-2` has "7 2". */
const numbersIn = (name: string): string | undefined =>
  name
    .normalize('NFKC')
    .match(/[1-9]\d*|0(?!\d)/g)
    ?.join(' ');

/** Two of a series, such as `cave_3` and `cave_5`, are two things. */
function areNumberedApart(name: string, known: string): boolean {
  const [one, other] = [numbersIn(name), numbersIn(known)];
  return one !== undefined && other !== undefined && one !== other;
}

/** Lower is nearer, and Infinity is no likely slip. `wanted` is the essence of `name`. */
function remoteness(name: string, wanted: string, known: string): number {
  const candidate = essenceOf(known);
  const [shorter, longer] = wanted.length < candidate.length ? [wanted, candidate] : [candidate, wanted];
  const allowed = Math.min(3, Math.max(1, Math.floor(longer.length / 4)));
  const extra = longer.length - shorter.length;
  if (extra <= 3) {
    const edits = distance(wanted, candidate);
    if (edits === 2 && sortedLetters(wanted) === sortedLetters(candidate)) return 1;
    if (edits <= allowed && edits < longer.length) return edits;
  }
  // Half a name, such as "bronze" for "bronze_key". Whole words come first: "locked" is nearer "lockedDoors" than
  // "softlocked".
  const cut = longer.startsWith(shorter) ? shorter.length : longer.endsWith(shorter) ? extra : undefined;
  if (shorter.length < 3 || cut === undefined) return Infinity;
  return 3 + extra + (breaksAt(longer === wanted ? name : known, cut) ? 0 : LONGEST_NAME);
}

/** The known name that `name` is most likely a slip for, if any is near. The first wins a tie. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const wanted = essenceOf(name);
  if (wanted === '' || wanted.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const score = remoteness(name, wanted, candidate);
    if (score < least && (score === 0 || !areNumberedApart(name, candidate))) [best, least] = [candidate, score];
  }
  return best;
}

const COMPARISONS = 300_000;

/** `nearest` for many names against one long list. It stops suggesting before the work can grow quadratic. */
export function suggesterFor(known: readonly string[]): (name: string) => string | undefined {
  const answers = new Map<string, string | undefined>();
  return (name) => {
    if (!answers.has(name) && answers.size * known.length < COMPARISONS) answers.set(name, nearest(name, known));
    return answers.get(name);
  };
}
