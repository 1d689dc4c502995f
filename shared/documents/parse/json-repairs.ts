// A JSON reader stumbles far from a lost bracket or backslash. So each likely slip is mended on trial, and the one
// that lets the file be read furthest is blamed.
import { createScanner, visit } from 'jsonc-parser';
import { DOCUMENT_CODES } from '../codes';
import { lineEnd } from '../lines';
import { asGuess, Refusal, replaceWith } from '../report';
import type { Fix, Span } from '../types';
import { closerOf, neverClosed } from './tree-rules';

interface Token extends Span {
  /** Its first character. */
  mark: string;
  startsLine: boolean;
  /** Of its line. */
  indent: number;
}

interface Repair {
  span: Span;
  message: string;
  /** Of one edit. */
  fix: Fix;
}

/** Of each kind of slip, since every trial reads the file again. */
const MOST_TRIALS = 3;
/** A repair must get past so many tokens after the fault, or else past its line. */
const PROOF_TOKENS = 3;

const inserting = (at: number, text: string, title: string): Fix => replaceWith({ start: at, end: at }, text, title);

/** Those before `fault`, the one at it, and a few more. */
function tokensUpTo(text: string, fault: number): Token[] {
  const scanner = createScanner(text, true);
  const tokens: Token[] = [];
  let [line, indent, beyond] = [-1, 0, 0];
  while (beyond <= PROOF_TOKENS) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const startsLine = scanner.getTokenStartLine() !== line;
    if (startsLine) [line, indent] = [scanner.getTokenStartLine(), scanner.getTokenStartCharacter()];
    tokens.push({ start, end: scanner.getPosition(), mark: text[start] ?? '', startsLine, indent });
    if (start >= fault) beyond++;
  }
  return tokens;
}

/** Where the first fault lies once the fix is made, as an offset of the text before it. */
function reachWith(text: string, { edits: [edit] }: Fix): number {
  const { start, end, text: written } = edit!;
  let reach = Infinity;
  const stop = new Error('The first fault ends the reading.');
  const onError = (_code: unknown, at: number) => {
    reach = at - written.length + end - start;
    throw stop;
  };
  try {
    visit(text.slice(0, start) + written + text.slice(end), { onError }, { allowTrailingComma: true });
  } catch (error) {
    // A text nested too deeply for the stack proves nothing.
    if (error !== stop) return 0;
  }
  return reach;
}

function addingComma([previous, found]: Token[]): Repair[] {
  if (!previous || /[,:[{]/.test(previous.mark) || /[,:\]}]/.test(found!.mark)) return [];
  const fix = inserting(previous.end, ',', 'Add the comma');
  const span = { start: previous.end - 1, end: previous.end };
  return [{ span, message: 'A comma is missing here.', fix: found!.startsLine ? fix : asGuess(fix) }];
}

/** Closes `opener` just before `tokens[place]`, or before the comma that leads to it. */
function closing(tokens: Token[], opener: Token, place: number): Repair {
  const followsComma = tokens[place - 1]!.mark === ',';
  const last = tokens[place - (followsComma ? 2 : 1)]!;
  const closer = closerOf(opener.mark);
  const comma = followsComma || /^[,\]}]?$/.test(tokens[place]!.mark) ? '' : ',';
  const fix = asGuess(inserting(last.end, closer + comma, `Add the ${closer}`));
  return { span: opener, message: neverClosed(opener.mark), fix };
}

/** First those that the indentation shows to have ended, and then the innermost. */
function closingBrackets(tokens: Token[], at: number): Repair[] {
  const open: Token[] = [];
  const ended = new Map<Token, Repair>();
  tokens.slice(0, at + 1).forEach((token, place) => {
    const top = open.at(-1);
    if (top && token.startsLine && !ended.has(top) && ended.size < MOST_TRIALS) {
      const isOutside = token.mark === closerOf(top.mark) ? token.indent < top.indent : token.indent <= top.indent;
      if (isOutside) ended.set(top, closing(tokens, top, place));
    }
    if (place === at) return;
    if (token.mark === '{' || token.mark === '[') open.push(token);
    else if (token.mark === '}' || token.mark === ']') open.pop();
  });
  const top = open.at(-1);
  // In a list, a colon shows that the text before it was meant as a key.
  const followsKey = tokens[at]!.mark === ':' && tokens[at - 1]!.mark === '"';
  const innermost = top ? [closing(tokens, top, followsKey ? at - 1 : at)] : [];
  return [...ended.values(), ...innermost];
}

function openingBlock([key, found]: Token[]): Repair[] {
  if (key?.mark !== '"' || found!.mark !== ':') return [];
  const fix = asGuess(inserting(key.start, '{ ', 'Add the {'));
  return [{ span: key, message: 'This key is in no block: a { is missing before it.', fix }];
}

function escapingQuotes(text: string, [previous, found]: Token[]): Repair[] {
  if (previous?.mark !== '"' || found!.startsLine) return [];
  const start = previous.end - 1;
  const rest = text.slice(start, lineEnd(text, start));
  const ends = [...rest.matchAll(/(?<=.)"(?=\s*(?:[,\]}]|$))/g)].slice(0, MOST_TRIALS);
  return ends.map(({ index }) => {
    const escaped = rest.slice(0, index).replaceAll(/\\.|"/g, (part) => (part === '"' ? '\\"' : part));
    return {
      span: { start, end: start + 1 },
      message: 'This quote ends the text too soon. Inside text, write a quote as \\".',
      fix: asGuess(replaceWith({ start, end: start + index }, escaped, 'Add the backslashes')),
    };
  });
}

/** Undefined if no single repair gets the reader past `fault`. Of two that get equally far, the likelier is first. */
export function likelySlip(text: string, fault: number): Refusal | undefined {
  const tokens = tokensUpTo(text, fault);
  const at = tokens.length - PROOF_TOKENS - 1;
  if (at === 0) return undefined;
  const pair = tokens.slice(at - 1, at + 1);
  const repairs = [
    ...addingComma(pair),
    ...closingBrackets(tokens, at),
    ...openingBlock(pair),
    ...escapingQuotes(text, pair),
  ];
  // At the end of the file, only reading all of it is progress.
  const enough = Math.min(tokens.at(-1)!.start, lineEnd(text, fault) + 1);
  let [best, furthest]: [Repair | undefined, number] = [undefined, Math.max(enough - 1, fault)];
  for (const repair of repairs) {
    const reach = reachWith(text, repair.fix);
    if (reach > furthest) [best, furthest] = [repair, reach];
    if (reach === Infinity) break;
  }
  return (
    best && new Refusal(DOCUMENT_CODES.syntax, { start: best.span.start, end: best.span.end }, best.message, best.fix)
  );
}
