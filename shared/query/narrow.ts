import { isSameValue } from '../documents/values';
import { parseQuery, type Query } from './parse';

const demandsOf = (query: Query): Query[] => (query.kind === 'and' ? query.parts.flatMap(demandsOf) : [query]);

/** The same demand, or the same bound drawn tighter. */
function implies(own: Query, other: Query): boolean {
  if (isSameValue(own, other)) return true;
  if (own.kind !== 'compare' || other.kind !== 'compare') return false;
  if (own.left !== other.left || own.comparator !== other.comparator) return false;
  if (typeof own.right !== 'number' || typeof other.right !== 'number') return false;
  return own.comparator.startsWith(own.right < other.right ? '<' : '>');
}

function includes(whole: string, part: string): boolean {
  const demands = demandsOf(parseQuery(whole));
  return demandsOf(parseQuery(part)).every((demand) => demands.some((own) => implies(own, demand)));
}

/** The text of a query that asks for both. Where one says all that the other does, it is that one. */
export function narrowed(query: string | undefined, further: string): string {
  if (query !== undefined && includes(query, further)) return query;
  if (query === undefined || includes(further, query)) return further.trim();
  return [query, further]
    .map((text) => (parseQuery(text).kind === 'or' ? `(${text.trim()})` : text.trim()))
    .join(' and ');
}
