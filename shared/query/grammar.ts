// What queries and conditions share: `and`, `or`, `not` and brackets, round the comparisons of each.
import type { Span } from '../documents/types';
import { shown } from '../documents/wording';
import { InputError } from '../input-error';
import { tokenise, type Token } from './tokens';

export class QueryError extends InputError {
  override name = 'QueryError';
  readonly span: Span;

  constructor(message: string, { start, end }: Span) {
    super(message);
    this.span = { start, end };
  }
}

/** What people bring from other languages, and what it is here. */
const SPELLINGS: Record<string, string> = {
  '=': '==',
  '===': '==',
  '=>': '>=',
  '=<': '<=',
  '≥': '>=',
  '≤': '<=',
  '≠': '!=',
  '<>': '!=',
  '!==': '!=',
  '&&': 'and',
  '&': 'and',
  '||': 'or',
  '|': 'or',
  '!': 'not',
};

export interface Language<Tree> {
  /** For messages: "query". */
  noun: string;
  maxNesting: number;
  /** Reads one comparison. */
  atom(tokens: Tokens): Tree;
  not(part: Tree): Tree;
  join(kind: 'and' | 'or', parts: Tree[]): Tree;
}

/** The tokens of a text, taken from the left. */
export class Tokens {
  private readonly tokens: Token[];
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly noun: string,
  ) {
    this.tokens = tokenise(text);
  }

  peek(): Token {
    const end = this.text.length;
    return this.tokens[this.position] ?? { kind: 'end', text: '', start: end, end };
  }

  take(...kinds: Token['kind'][]): Token | undefined {
    return kinds.includes(this.peek().kind) ? this.tokens[this.position++] : undefined;
  }

  /** For the next token, which is not what is `wanted`. */
  unexpected(wanted: string): QueryError {
    const token = this.peek();
    const { text, kind } = token;
    if (Object.hasOwn(SPELLINGS, text))
      return new QueryError(`Write "${SPELLINGS[text]}" in place of "${text}".`, token);
    if (text === '"' || text === "'") return new QueryError('This quote is never closed.', token);
    const found =
      kind === 'end' ? `the ${this.noun} ends` : `found ${kind === 'quoted' ? shown(text) : `"${shown(text)}"`}`;
    return new QueryError(`Expected ${wanted}, but ${found}.`, token);
  }
}

/** Throws a `QueryError` that points at the first thing wrong. `not` binds tightest, then `and`, then `or`. */
export function parseWith<Tree>(language: Language<Tree>, text: string): Tree {
  const { noun, maxNesting } = language;
  const tokens = new Tokens(text, noun);

  function term(depth: number): Tree {
    if (depth > maxNesting)
      throw new QueryError(`A ${noun} may nest ${maxNesting} levels deep at most.`, tokens.peek());
    if (tokens.take('not')) return language.not(term(depth + 1));
    const opening = tokens.take('(');
    if (!opening) return language.atom(tokens);
    const inner = either(depth + 1);
    if (tokens.take(')')) return inner;
    if (tokens.peek().kind === 'end') throw new QueryError('This bracket is never closed.', opening);
    throw tokens.unexpected('"and", "or" or ")"');
  }

  function joined(kind: 'and' | 'or', part: () => Tree): Tree {
    const parts = [part()];
    while (tokens.take(kind)) parts.push(part());
    return parts.length === 1 ? parts[0]! : language.join(kind, parts);
  }

  const either = (depth: number): Tree => joined('or', () => joined('and', () => term(depth)));

  const tree = either(0);
  if (tokens.peek().kind === ')') throw new QueryError('This bracket closes nothing.', tokens.peek());
  if (tokens.peek().kind !== 'end') throw tokens.unexpected('"and" or "or"');
  return tree;
}
