import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 100;

/** Letter case, full-width letters, separators and stray quotes are all the same slip. */
export const essenceOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const sortedLetters = (name: string): string => name.split('').sort().join('');

/** Lower is nearer, and Infinity is no likely slip. */
function remoteness(wanted: string, candidate: string): number {
  const [shorter, longer] = wanted.length < candidate.length ? [wanted, candidate] : [candidate, wanted];
  const allowed = Math.min(3, Math.max(1, Math.floor(longer.length / 4)));
  const extra = longer.length - shorter.length;
  if (extra <= 3) {
    const edits = distance(wanted, candidate);
    if (edits === 2 && sortedLetters(wanted) === sortedLetters(candidate)) return 1;
    if (edits <= allowed && edits < longer.length) return edits;
  }
  // Half a name, such as "bronze" for "bronze_key".
  const isPart = shorter.length >= 3 && (longer.startsWith(shorter) || longer.endsWith(shorter));
  return isPart ? 3 + extra : Infinity;
}

/** The known name that `name` is most likely a slip for, if any is near. The first wins a tie. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const wanted = essenceOf(name);
  if (wanted === '' || wanted.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const score = remoteness(wanted, essenceOf(candidate));
    if (score < least) [best, least] = [candidate, score];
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
