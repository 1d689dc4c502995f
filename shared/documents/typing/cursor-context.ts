// What may be written at a cursor in YAML, told from the text alone.
import type { Span, ValuePath } from '../types';
import { Nesting } from './nesting';
import { tokensOf, type Token } from './tokens';

interface Named {
  name: string;
  path: ValuePath;
  span: Span;
}

/** The kinds of thing that the word at the cursor could become. */
interface Roles {
  /** The value at this path. */
  value?: ValuePath;
  /** A key of this map, which has the keys `taken` already. */
  key?: { map: ValuePath; taken: string[] };
  /** A dash that starts an item of this list. */
  itemOf?: ValuePath;
}

export interface CursorContext extends Roles {
  /** The word at the cursor, without its quotes. Empty where one is yet to be typed. */
  span: Span;
  isQuoted: boolean;
  isAlias: boolean;
  hasColon: boolean;
  inFlow: boolean;
  column: number;
  /** The column of the block that holds the word, and how much further in a block under it goes. */
  blockColumn: number;
  indent: number;
  /** The anchors that an alias here could name. */
  anchors: Named[];
  /** Every alias in the text. */
  aliases: Named[];
  /** The anchors whose value the cursor is inside. */
  within: Named[];
}

/** Stands in the text for the cursor, so that there is a word there even before one is typed. */
const CURSOR = '\0';

function wordOf({ start, text }: Token, offset: number): { span: Span; isQuoted: boolean } {
  const word = text.replace(CURSOR, '');
  const quote = offset > start ? /^["']/.exec(word)?.[0] : undefined;
  if (!quote) return { span: { start, end: start + word.length }, isQuoted: false };
  const isClosed = word.length > 1 && word.endsWith(quote);
  const length = isClosed ? word.length - 2 : /^[^\s,\]}]*/.exec(word.slice(1))![0].length;
  return { span: { start: start + 1, end: Math.max(offset, start + 1 + length) }, isQuoted: true };
}

/** Takes the token too: as a key where it could be one, so that the keys below join its map. */
function takeRoles(nesting: Nesting, token: Token, follows: Token | undefined): Roles {
  const { inFlow } = nesting;
  const [isKey, opensLine] = [token.kind === 'key', token.startsLine && !inFlow];
  if (opensLine) nesting.closeBeyond(token.column);
  const { awaitsValue, innermost, path, column } = nesting;
  const roles: Roles = {};
  if (awaitsValue && !opensLine && !isKey) roles.value = path;
  if (opensLine && !isKey && awaitsValue && (innermost?.isMap || column < token.column)) roles.itemOf = path;
  else if (opensLine && !isKey && column === token.column && !innermost?.isMap) roles.itemOf = path.slice(0, -1);

  const isLevelWithMap = nesting.open.some((block) => block.isMap && block.column === token.column);
  const inBlock = opensLine ? isLevelWithMap || (awaitsValue && column < token.column) : follows?.kind === 'dash';
  const inBraces = innermost?.isMap && (follows?.kind === 'open' || follows?.kind === 'comma');
  const canBeKey = token.kind !== 'alias' && (inFlow ? inBraces : inBlock);
  nesting.take({ ...token, kind: canBeKey ? 'key' : token.kind });
  if (canBeKey) roles.key = { map: nesting.path.slice(0, -1), taken: nesting.innermost!.keys };
  return roles;
}

/** Each source of suggestions asks about the same place, and an answer takes a pass over the whole text. */
let last: { text: string; offset: number; context: CursorContext | undefined } | undefined;

/** Undefined in a comment, a block scalar or an anchor's name. */
export function contextAt(text: string, offset: number): CursorContext | undefined {
  if (last?.offset !== offset || last.text !== text) last = { text, offset, context: readContext(text, offset) };
  return last.context;
}

function readContext(text: string, offset: number): CursorContext | undefined {
  const nesting = new Nesting();
  const [anchors, aliases]: [Named[], Named[]] = [[], []];
  let context: CursorContext | undefined;
  let follows: Token | undefined;
  const namedBy = ({ text: word, start, end }: Token): Named => ({
    name: word.slice(1),
    path: nesting.path,
    span: { start, end },
  });

  for (const token of tokensOf(text.slice(0, offset) + CURSOR + text.slice(offset), nesting)) {
    const { kind, column } = token;
    if (context || token.end <= offset) {
      if (kind === 'alias') aliases.push(namedBy(token));
      if (kind === 'property' && token.text.startsWith('&')) anchors.push(namedBy(token));
      if (kind !== 'comment' && kind !== 'property') follows = token;
      nesting.take(token);
      continue;
    }
    if (kind !== 'key' && kind !== 'scalar' && kind !== 'alias') return undefined;
    const { inFlow, column: blockColumn } = nesting;
    const roles = takeRoles(nesting, token, follows);
    const { path: here, indent } = nesting;
    const isAround = ({ path }: Named) => path.every((step, depth) => step === here[depth]);
    context = {
      ...roles,
      ...wordOf(token, offset),
      isAlias: kind === 'alias',
      hasColon: kind === 'key',
      inFlow,
      column,
      blockColumn,
      indent,
      aliases,
      anchors: anchors.filter((anchor) => !isAround(anchor)),
      within: anchors.filter(isAround),
    };
  }
  return context;
}
