import { nearest } from '../documents/nearest';
import { parseWith, QueryError, type Language, type Tokens } from './grammar';
import { isMetric, isRate, METRIC_NAMES, type MetricName } from './metric-table';
import type { Comparator } from './tokens';

export { QueryError };

export type Operand = MetricName | number;

export type Query =
  | { kind: 'compare'; left: Operand; comparator: Comparator; right: Operand }
  | { kind: 'and' | 'or'; parts: Query[] }
  | { kind: 'not'; part: Query };

export function unknownMetricMessage(name: string): string {
  const guess = nearest(name, METRIC_NAMES);
  return `No metric is called "${name}". ${guess ? `Did you mean ${guess}?` : `Choose from ${METRIC_NAMES.join(', ')}.`}`;
}

function operand(tokens: Tokens): Operand {
  const token = tokens.take('number', 'name');
  if (!token) throw tokens.unexpected('a metric or a number');
  const { kind, text } = token;
  if (kind === 'number') return Number(text);
  if (isMetric(text)) return text;
  const isFlag = text === 'true' || text === 'false';
  throw new QueryError(
    isFlag ? `Write "${Number(text === 'true')}" in place of "${text}".` : unknownMetricMessage(text),
    token,
  );
}

/** `2 <= doors <= 5` means what it does in mathematics, and a rate alone means `rate == 1`. */
function comparison(tokens: Tokens): Query {
  const parts: Query[] = [];
  let left = operand(tokens);
  for (let token = tokens.take('comparator'); token; token = tokens.take('comparator')) {
    const right = operand(tokens);
    parts.push({ kind: 'compare', left, comparator: token.text as Comparator, right });
    left = right;
  }
  if (parts.length > 0) return parts.length === 1 ? parts[0]! : { kind: 'and', parts };
  if (typeof left === 'string' && isRate(left)) return { kind: 'compare', left, comparator: '==', right: 1 };
  throw tokens.unexpected(`a comparison such as "${left} >= 2"`);
}

const QUERIES: Language<Query> = {
  noun: 'query',
  maxNesting: 100,
  atom: comparison,
  not: (part) => ({ kind: 'not', part }),
  join: (kind, parts) => ({ kind, parts }),
};

/** Throws a `QueryError` that points at the first thing wrong. */
export const parseQuery = (text: string): Query => parseWith(QUERIES, text);

/** For a field that is being typed in, where blank text asks nothing. */
export function readQuery(text: string): { query?: Query; error?: QueryError } {
  try {
    return text.trim() === '' ? {} : { query: parseQuery(text) };
  } catch (error) {
    if (error instanceof QueryError) return { error };
    throw error;
  }
}
