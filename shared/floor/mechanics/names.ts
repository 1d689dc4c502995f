// Names and conditions in a designer's words.
import { listed, spoken } from '../../documents/wording';
import type { Condition, Holding } from '../condition';

/** Tags that say which key, and name no thing. */
const KIND_OF_KEY =
  /^(\d+|red|green|blue|yellow|orange|purple|white|black|gold|golden|silver|bronze|iron|copper|small|big|boss|master)$/i;

/** A text map's tags are single letters. Any other tag may be a thing of its own, such as `silver_chalice`. */
export const keyName = (tag: string): string =>
  /^\p{L}$/u.test(tag) ? `"${tag}" key` : KIND_OF_KEY.test(tag) ? `${tag} key` : spoken(tag);

const IS_A_CONTROL = /lever|switch|button|wheel|crank/i;

export const leverName = (id: string): string => (IS_A_CONTROL.test(id) ? spoken(id) : `${spoken(id)} lever`);

export const switchName = (id: string): string => (IS_A_CONTROL.test(id) ? spoken(id) : `${spoken(id)} switch`);

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export const numberWord = (count: number): string => NUMBERS[count] ?? String(count);

export function plural(noun: string): string {
  if (/(?:ss|x|ch|sh)$/.test(noun)) return `${noun}es`;
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : noun.endsWith('s') ? noun : `${noun}s`;
}

/** What words need to know of a floor. */
export interface Naming {
  puzzle(id: string): string;
  /** Such as "the hookshot", "three gems" or "both guards defeated". */
  holding(name: string, count: number): string;
}

const PLAIN_NAMING: Naming = {
  puzzle: (id) => id,
  holding: (name, count) => (count === 1 ? `the ${spoken(name)}` : `${numberWord(count)} ${plural(spoken(name))}`),
};

function describeLack({ has, count = 1 }: Holding, naming: Naming): string {
  const held = naming.holding(has, count);
  return count === 1
    ? held.replace(/^(?:the |one )?/, 'no ')
    : `fewer than ${held.replace(/^both /, 'two ').replace(/^all /, '')}`;
}

/** A phrase to follow "needs", such as "three gems and the crystal switch set to blue". */
export function describeCondition(condition: Condition, naming = PLAIN_NAMING, negated = false): string {
  if ('not' in condition) return describeCondition(condition.not, naming, !negated);
  if ('has' in condition)
    return negated ? describeLack(condition, naming) : naming.holding(condition.has, condition.count ?? 1);
  if ('switch' in condition)
    return `the ${switchName(condition.switch)} ${negated ? 'not ' : ''}set to ${spoken(condition.is)}`;

  const parts = 'all' in condition ? condition.all : condition.any;
  const join = 'all' in condition === negated ? 'or' : 'and';
  if (parts.length === 0) return join === 'and' ? 'nothing' : 'what cannot be had';
  const isCompound = (part: Condition): boolean =>
    'not' in part ? isCompound(part.not) : !('has' in part || 'switch' in part);
  const words = parts.map((part) => {
    const text = describeCondition(part, naming, negated);
    return parts.length > 1 && isCompound(part) ? `(${text})` : text;
  });
  return listed(words, join);
}
