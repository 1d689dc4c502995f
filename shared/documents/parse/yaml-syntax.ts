// From text to the `yaml` library's tree, refusing what PyYAML refuses and taking what it takes.
import { CST, Parser, type ParsedNode, type YAMLError } from 'yaml';
import { MAX_NESTING, MAX_VALUES } from '../limits';
import { Refusal, replaceWith } from '../report';
import { closerOf, neverClosed, tooDeep, tooManyValues } from './tree-rules';
import type { Span } from '../types';
import { shown } from '../wording';
import { refuseOddCharacters, refuseNoBreakSpaces, refuseTabs } from './yaml-characters';
import { explainYamlError, syntax } from './yaml-errors';
import { compose, lexLikePyYaml, MARKERS } from './yaml-library';

export interface AnchorMark {
  name: string;
  /** Of `&name`. */
  span: Span;
}

interface Scan {
  tokens: CST.Token[];
  anchors: AnchorMark[];
  /** Tokens in which white space is syntax, and that hold a tab or a no-break space. */
  oddlySpaced: Span[];
  openBrackets: (Span & { closer: string })[];
  /** The first bracket that met a closer of the other kind. */
  mismatched?: Span;
  /** Quoted text that runs over a line end, which usually means a lost quote. */
  longQuotes: Span[];
  refusal?: Refusal;
}

/** The parser's stack also holds the document and the scalar at hand. The exact limit is applied to the tree. */
const DEEPEST_STACK = MAX_NESTING + 3;
const VALUE_STARTS = '"\'*[{';

function notePlainScalar(scan: Scan, lexeme: string, span: Span): void {
  if (/[\t\u00a0]/.test(lexeme)) scan.oddlySpaced.push(span);
  if (scan.openBrackets.length > 0 && /^:|\?/.test(lexeme)) {
    const message = `Inside brackets, PyYAML cannot read ${shown(lexeme)} without quotes.`;
    scan.refusal ??= syntax(span, message, replaceWith(span, JSON.stringify(lexeme)));
  }
}

function noteToken(scan: Scan, type: string | null, lexeme: string, span: Span): void {
  if (type === 'space' && lexeme.includes('\t')) scan.oddlySpaced.push(span);
  else if (type === 'flow-map-start' || type === 'flow-seq-start')
    scan.openBrackets.push({ ...span, closer: closerOf(lexeme) });
  else if (type === 'flow-map-end' || type === 'flow-seq-end') {
    const opener = scan.openBrackets.pop();
    if (opener && opener.closer !== lexeme) scan.mismatched ??= opener;
  } else if (type?.endsWith('quoted-scalar') && lexeme.includes('\n')) scan.longQuotes.push(span);
  else if (type === 'anchor') {
    scan.anchors.push({ name: lexeme.slice(1), span });
    if (!/^&[\w-]+$/.test(lexeme)) {
      scan.refusal ??= syntax(span, `The anchor ${shown(lexeme)} may hold only the letters A to Z, digits, - and _.`);
    }
  }
}

/** Counts a long text's values without building anything. Empty ones show only in the marks between them. */
function refuseTooManyValues(text: string): void {
  if (text.length <= MAX_VALUES) return;
  let [values, separators, offset] = [0, 0, 0];
  for (const lexeme of lexLikePyYaml(text)) {
    if (lexeme === CST.SCALAR || VALUE_STARTS.includes(lexeme[0] ?? ' ')) values++;
    else if (lexeme === '-' || lexeme === ',' || lexeme === '?') separators++;
    if (Math.max(values, separators) > MAX_VALUES) throw tooManyValues({ start: offset, end: offset + 1 });
    if (!MARKERS.has(lexeme)) offset += lexeme.length;
  }
}

/** Stops at too deep a nesting, before the tree can use up the stack, and once a fault is certain. */
function scanText(text: string): Scan {
  const scan: Scan = {
    tokens: [],
    anchors: [],
    oddlySpaced: [],
    openBrackets: [],
    longQuotes: [],
  };
  const parser = new Parser();
  let documents = 0;
  let previous: string | null = null;
  let inBlockScalar = false;
  for (const lexeme of lexLikePyYaml(text)) {
    const span = { start: parser.offset, end: parser.offset + lexeme.length };
    const type: string | null = previous === 'scalar' ? 'text' : CST.tokenType(lexeme);
    if (type !== 'text') noteToken(scan, type, lexeme, span);
    else if (!inBlockScalar) notePlainScalar(scan, lexeme, span);
    inBlockScalar = type === 'block-scalar-header' || (inBlockScalar && type !== 'text');
    previous = type;

    for (const token of parser.next(lexeme)) {
      scan.tokens.push(token);
      if (token.type === 'document' || token.type === 'error') documents++;
    }
    if (parser.stack.length > DEEPEST_STACK) throw tooDeep(span);
    if (documents > 2) break;
  }
  scan.tokens.push(...parser.end());
  return scan;
}

function blame(text: string, scan: Scan, error: YAMLError): Refusal {
  const [at] = error.pos;
  const quote = scan.longQuotes.find(({ start }) => start <= at);
  const { mismatched, openBrackets } = scan;
  // A bracket that is left open takes the closer of the one around it, which then only seems to be at fault.
  const bracket = [mismatched ?? [], openBrackets].flat().find(({ start }) => start <= at);
  if (quote && !(bracket && bracket.start > quote.end)) {
    return syntax({ start: quote.start, end: quote.start + 1 }, 'This quote is not closed on its line.');
  }
  if (!bracket) return explainYamlError(text, error);
  return syntax({ start: bracket.start, end: bracket.end }, neverClosed(text[bracket.start]!));
}

/** Throws a `Refusal` at the first fault. Scalars are left as text. */
export function parseYamlSyntax(original: string): { contents: ParsedNode | null; anchors: AnchorMark[] } {
  refuseOddCharacters(original);
  // PyYAML also ends a line at these. One character for one keeps every offset.
  const text = original.replace(/\r(?!\n)|[\u0085\u2028\u2029]/g, '\n');
  refuseTooManyValues(text);
  const scan = scanText(text);
  refuseTabs(text, scan.oddlySpaced);
  refuseNoBreakSpaces(text, scan.oddlySpaced);

  const {
    documents: [first, second],
    error,
  } = compose(scan.tokens, text.length);
  if (error) throw blame(text, scan, error);
  if (scan.refusal) throw scan.refusal;
  if (second) {
    const start = second.range[0];
    throw syntax(
      { start, end: start + 3 },
      'A second document starts here, and the game reads only files with one. Remove the "---" or "...".',
    );
  }
  return { contents: first?.contents ?? null, anchors: scan.anchors };
}
