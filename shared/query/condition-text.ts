// A condition as designers write it: `gem >= 3 and not crystal == blue`.
import { withCommas } from '../documents/limits';
import type { Span } from '../documents/types';
import { shown } from '../documents/wording';
import { MAX_CONDITION_DEPTH, MAX_COUNT, type Condition, type Holding } from '../floor/condition';
import { everyOne, isEveryOne } from '../floor/count-all';
import type { Switches } from '../floor/floor-data';
import { parseWith, QueryError, type Tokens } from './grammar';
import { tokenise, unquoted, type Comparator, type Token } from './tokens';

export interface Word extends Span {
  text: string;
}

/** A name in a condition, where it is written. */
export interface Mention {
  name: Word;
  /** Present where the name is a switch's. */
  state?: Word;
}

const wordOf = (token: Token): Word => ({ start: token.start, end: token.end, text: unquoted(token) });

/** Reads a name, and refuses one that runs on into characters that no bare name has. */
function takeWord(tokens: Tokens, wanted: string, ...more: Token['kind'][]): Word {
  const token = tokens.take('name', 'quoted', ...more);
  if (!token) throw tokens.unexpected(wanted);
  const next = tokens.peek();
  if (next.start === token.end && /^[-.:/]/.test(next.text)) {
    throw new QueryError(`A name with "${next.text[0]}" in it must be in quotes.`, { ...token, end: next.end });
  }
  if (unquoted(token) === '') throw new QueryError('This name is empty.', token);
  return wordOf(token);
}

function takeCount(tokens: Tokens, comparator: string): number {
  const token = tokens.take('number');
  if (!token) throw tokens.unexpected(`a number after ${comparator}`);
  const count = Number(token.text);
  if (Number.isInteger(count) && count >= 0 && count < MAX_COUNT) return count;
  throw new QueryError(`${shown(token.text)} is not a whole number from 0 to ${withCommas(MAX_COUNT - 1)}.`, token);
}

function compared(has: string, comparator: Comparator, count: number): Condition {
  const [atLeast, more]: [Holding, Holding] = [
    { has, count },
    { has, count: count + 1 },
  ];
  const exactly = count === 0 ? { not: more } : { all: [atLeast, { not: more }] };
  const other = count === 0 ? more : { not: exactly };
  return { '>=': atLeast, '>': more, '<': { not: atLeast }, '<=': { not: more }, '==': exactly, '!=': other }[
    comparator
  ];
}

function atom(tokens: Tokens, switches: Switches, mentions: Mention[]): Condition {
  const isAll = tokens.peek().text.toLowerCase() === 'all';
  const name = takeWord(tokens, 'a name');
  if (isAll) {
    const counted = takeWord(tokens, 'a name after all');
    mentions.push({ name: counted });
    return everyOne(counted.text);
  }
  const comparator = tokens.take('comparator')?.text as Comparator | undefined;
  // A number is a count, unless the name is a switch whose states are numbers.
  const isCount = tokens.peek().kind === 'number' && !Object.hasOwn(switches, name.text);
  if ((comparator === '==' || comparator === '!=') && !isCount) {
    const state = takeWord(tokens, `a state or a number after ${comparator}`, 'number');
    mentions.push({ name, state });
    const standing = { switch: name.text, is: state.text };
    return comparator === '==' ? standing : { not: standing };
  }
  mentions.push({ name });
  return comparator ? compared(name.text, comparator, takeCount(tokens, comparator)) : { has: name.text };
}

const partsOf = (condition: Condition): Condition[] =>
  'not' in condition ? [condition.not] : 'all' in condition ? condition.all : 'any' in condition ? condition.any : [];

const depthOf = (condition: Condition): number =>
  partsOf(condition).reduce((deepest, part) => Math.max(deepest, 1 + depthOf(part)), 0);

/** Throws a `QueryError`. What `all NAME` comes to is settled by `countAll`, on the finished floor. */
export function readCondition(text: string, switches: Switches = {}): { condition: Condition; mentions: Mention[] } {
  const mentions: Mention[] = [];
  const condition = parseWith<Condition>(
    {
      noun: 'condition',
      // A level of the condition may be written as a `not` and a bracket.
      maxNesting: 2 * MAX_CONDITION_DEPTH,
      atom: (tokens) => atom(tokens, switches, mentions),
      not: (part) => ({ not: part }),
      join: (kind, parts) => (kind === 'and' ? { all: parts } : { any: parts }),
    },
    text,
  );
  if (depthOf(condition) <= MAX_CONDITION_DEPTH) return { condition, mentions };
  throw new QueryError(`A condition may nest ${MAX_CONDITION_DEPTH} levels deep at most.`, {
    start: 0,
    end: text.length,
  });
}

export const parseCondition = (text: string, switches?: Switches): Condition => readCondition(text, switches).condition;

/** A name as a condition must spell it: in quotes, unless it is one plain word. */
export function spelt(name: string): string {
  const [token, more] = tokenise(name);
  const isBare = token?.kind === 'name' && !more && token.text === name && name.toLowerCase() !== 'all';
  return isBare ? name : `"${name.replaceAll(/["\\]/g, '\\$&')}"`;
}

/** The text that parses to this condition. */
export function conditionText(condition: Condition): string {
  if ('has' in condition) {
    const { has, count } = condition;
    return isEveryOne(condition) ? `all ${spelt(has)}` : count === undefined ? spelt(has) : `${spelt(has)} >= ${count}`;
  }
  if ('switch' in condition) return `${spelt(condition.switch)} == ${spelt(condition.is)}`;
  const bracketed = (part: Condition) =>
    'all' in part || 'any' in part ? `(${conditionText(part)})` : conditionText(part);
  if (!('not' in condition))
    return partsOf(condition)
      .map(bracketed)
      .join('all' in condition ? ' and ' : ' or ');
  const { not } = condition;
  if ('switch' in not) return `${spelt(not.switch)} != ${spelt(not.is)}`;
  return 'has' in not && not.count !== undefined && !isEveryOne(not)
    ? `${spelt(not.has)} < ${not.count}`
    : `not ${bracketed(not)}`;
}
