import type { Span } from '../documents/types';
import { completeWith, COMPARISONS, JOINS, NOT, type QueryCompletion } from './complete';
import { spelt } from './condition-text';
import { unquoted, type Token } from './tokens';

/** What the conditions of a level can speak of. */
export interface Vocabulary {
  /** Each with a few words on what it is. */
  names: ReadonlyMap<string, string>;
  switches: ReadonlyMap<string, readonly string[]>;
}

export const switchDetail = (states: readonly string[]): string => `switch: ${states.join(', ')}`;

export const stateCompletions = (name: string, states: readonly string[]): QueryCompletion[] =>
  states.map((state, k) => ({ text: spelt(state), detail: `${k === 0 ? 'initial state' : 'state'} of ${name}` }));

const isAll = (token: Token | undefined): boolean => token?.text.toLowerCase() === 'all';

function candidatesAfter([last, beforeLast]: Token[], { names, switches }: Vocabulary): QueryCompletion[] {
  const held = Array.from(names, ([name, detail]) => ({ text: spelt(name), detail }));
  if (isAll(last)) return held;
  switch (last?.kind) {
    case 'comparator': {
      const name = beforeLast ? unquoted(beforeLast) : '';
      return stateCompletions(name, switches.get(name) ?? []);
    }
    case 'name':
    case 'quoted':
      if (beforeLast?.kind === 'comparator' || isAll(beforeLast)) return JOINS;
      return switches.has(unquoted(last))
        ? COMPARISONS.filter(({ text }) => text === '==' || text === '!=')
        : [...JOINS, ...COMPARISONS];
    case 'number':
    case ')':
      return JOINS;
    default:
      return [
        ...held,
        ...Array.from(switches, ([name, states]) => ({ text: spelt(name), detail: switchDetail(states) })),
        { text: 'all', detail: 'as many as are on the floor' },
        NOT,
      ];
  }
}

/** What may be written at `offset`, best first, and the span that it would replace. */
export const completeCondition = (
  text: string,
  offset: number,
  vocabulary: Vocabulary,
): { span: Span; options: QueryCompletion[] } =>
  completeWith(text, offset, (before) => candidatesAfter(before, vocabulary));
