import type { Span } from '../documents/types';
import { descriptionOf, isMetric, isRate, METRIC_NAMES } from './metric-table';
import { COMPARATORS, tokenise, type Comparator, type Token } from './tokens';

export interface QueryCompletion {
  text: string;
  detail: string;
}

const COMPARATOR_WORDS: Record<Comparator, string> = {
  '<': 'is less than',
  '<=': 'is at most',
  '==': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '>': 'is more than',
};
export const COMPARISONS = COMPARATORS.map((text) => ({ text, detail: COMPARATOR_WORDS[text] }));
export const JOINS = [
  { text: 'and', detail: 'both hold' },
  { text: 'or', detail: 'either holds' },
];
export const NOT = { text: 'not', detail: 'the opposite' };
const YES_OR_NO = [
  { text: '1', detail: 'yes' },
  { text: '0', detail: 'no' },
];

const isRateToken = (token: Token | undefined) => token !== undefined && isMetric(token.text) && isRate(token.text);

function candidatesAfter([last, beforeLast]: Token[], typed: string): QueryCompletion[] {
  const metrics = METRIC_NAMES.map((name) => ({ text: name, detail: descriptionOf(name) }));
  switch (last?.kind) {
    case 'comparator':
      // A number is the usual thing here, so metrics wait for a first letter.
      if (typed !== '') return metrics;
      return isRateToken(beforeLast) ? YES_OR_NO : [];
    case 'name':
    case 'number':
      if (beforeLast?.kind === 'comparator') return JOINS;
      return isRateToken(last) ? [...JOINS, ...COMPARISONS] : COMPARISONS;
    case ')':
      return JOINS;
    default:
      return [...metrics, NOT];
  }
}

/** What may be written at `offset`, best first, and the span that it would replace. */
export const completeQuery = (query: string, offset: number) => completeWith(query, offset, candidatesAfter);

/** @param candidates Is given the tokens before the word at `offset`, the nearest first, and what is typed of that. */
export function completeWith(
  query: string,
  offset: number,
  candidates: (before: Token[], typed: string) => QueryCompletion[],
): { span: Span; options: QueryCompletion[] } {
  const before = tokenise(query).filter(({ start }) => start < offset);
  const last = before.at(-1);
  const current = last && last.end >= offset && !'()'.includes(last.text) ? before.pop() : undefined;
  const span = { start: current?.start ?? offset, end: current?.end ?? offset };
  const typed = query.slice(span.start, offset).toLowerCase();
  const placeIn = ({ text }: QueryCompletion) => text.toLowerCase().indexOf(typed);
  const options = candidates(before.toReversed(), typed)
    .filter((option) => placeIn(option) >= 0)
    .sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b)));
  return { span, options: options.some(({ text }) => text === current?.text) ? [] : options };
}
