// The `yaml` library's syntax errors, in a designer's words and on the line that is at fault.
import type { ErrorCode, YAMLError } from 'yaml';
import { DOCUMENT_CODES } from '../codes';
import { lineEnd, lineStart, nextLineStart } from '../lines';
import { asGuess, Refusal, replaceWith } from '../report';
import type { Span } from '../types';
import { counted, quoted } from '../wording';
import { misindentedLine } from './yaml-indents';

const MISALIGNED = 'This line does not line up with the others of its block. Check its indentation.';

const MESSAGES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'In double quotes a backslash starts an escape, and this is none. Write \\\\, or use single quotes.',
  BAD_SCALAR_START: 'A value that starts with this character needs quotes.',
  BLOCK_AS_IMPLICIT_KEY:
    'This line has a second ": ". Put each key on its own line, or put quotes round a value that holds a colon.',
  BLOCK_IN_FLOW: 'A comma is missing here, or an indented block stands inside brackets.',
  BAD_ALIAS: 'An anchor or an alias needs a name. Put quotes round a value that starts with & or *.',
  ALIAS_PROPS: 'An alias cannot have an anchor or a tag of its own.',
  KEY_OVER_1024_CHARS: 'This key is too long for YAML.',
};

export const syntax = (span: Span, message: string, fix?: Refusal['fix']) =>
  new Refusal(DOCUMENT_CODES.syntax, span, message, fix);

/** The line at `offset` without its indentation, list dashes and comment. */
function contentAt(text: string, offset: number): Span & { words: string } {
  const from = lineStart(text, offset);
  const line = text.slice(from, lineEnd(text, offset)).split(/(?:^|\s)#/)[0]!;
  const start = from + /^ *(?:- +)*/.exec(line)![0].length;
  const words = line.slice(start - from).trimEnd();
  return { start, end: start + words.length, words };
}

function nextContent(text: string, offset: number): ReturnType<typeof contentAt> {
  let content = contentAt(text, nextLineStart(text, offset));
  while (content.words === '' && lineEnd(text, content.start) < text.length) {
    content = contentAt(text, nextLineStart(text, content.start));
  }
  return content;
}

function previousContent(text: string, offset: number): ReturnType<typeof contentAt> | undefined {
  for (let start = lineStart(text, offset); start > 0;) {
    start = lineStart(text, start - (text[start - 2] === '\r' ? 2 : 1));
    const content = contentAt(text, start);
    if (content.words !== '') return content;
  }
  return undefined;
}

/** A line that was meant as `key: value`, and lacks the colon or the space after it. */
function explainLostColon(line: ReturnType<typeof contentAt>): Refusal | undefined {
  const [, key, rest] = /^(\w+)(.*)$/.exec(line.words) ?? [];
  if (key === undefined || rest === undefined || /:(?: |$)/.test(rest)) return undefined;
  const after = line.start + key.length;
  if (!rest.startsWith(':')) return syntax(line, `${quoted(key)} needs a colon after it, as in "key: value".`);
  const fix = replaceWith({ start: after + 1, end: after + 1 }, ' ', 'Add the space');
  return syntax(line, `${quoted(key)} needs a space after its colon.`, fix);
}

/** A block's first line without its colon is a good value if a comment ends it, so the library stumbles on the next. */
function explainLostColonAbove(text: string, line: ReturnType<typeof contentAt>): Refusal | undefined {
  const above = previousContent(text, line.start);
  const indentation = text.slice(lineStart(text, line.start), line.start);
  const isInItsBlock =
    above && !indentation.includes('-') && indentation.length >= above.start - lineStart(text, above.start);
  const endsInComment = above && !above.words.endsWith(',') && text.slice(above.end, line.start).includes('#');
  return isInItsBlock && endsInComment ? explainLostColon(above) : undefined;
}

/** `fault` is where the library stumbled, and stands if no line can be moved to mend it. */
function blameIndentation(text: string, fault: Span, message: string): Refusal {
  const line = misindentedLine(text, fault.start);
  if (!line) return syntax(fault, message);
  const { start, end, indent, meant } = line;
  const title = `Indent it by ${counted(meant, 'space')}`;
  const fix = asGuess(replaceWith({ start: start - indent, end: start }, ' '.repeat(meant), title));
  const isSameLine = start <= fault.start && fault.start <= end;
  return syntax({ start, end }, isSameLine ? message : MISALIGNED, fix);
}

export function explainYamlError(text: string, error: YAMLError): Refusal {
  const start = Math.min(error.pos[0], text.length);
  const here = contentAt(text, start);
  const line = here.words === '' || start > here.end ? nextContent(text, start) : here;
  const span = line === here ? { start, end: Math.max(start, here.end) } : line;

  const lostColon = (start <= line.start && explainLostColonAbove(text, line)) || explainLostColon(line);
  if (lostColon) return lostColon;
  if (line.words.startsWith('//')) {
    const fix = replaceWith({ start: line.start, end: line.start + 2 }, '#');
    return syntax(line, 'A YAML comment starts with #, not //.', fix);
  }
  if (/^-[a-z]\w*:/i.test(line.words)) {
    const fix = replaceWith({ start: line.start + 1, end: line.start + 1 }, ' ', 'Add the space');
    return syntax(line, 'The dash of a list entry needs a space after it.', fix);
  }
  if (/closing ["']?quote/.test(error.message)) return syntax(here, 'A quote on this line is never closed.');
  if (error.message.startsWith('Missing ,')) return syntax(span, 'A comma is missing here.');

  // A line that is indented too far reads as more of the value above it, which is where the library points.
  const runsOn = error.code === 'BLOCK_AS_IMPLICIT_KEY' || error.code === 'MULTILINE_IMPLICIT_KEY';
  if (runsOn && !/:(?: |$)/.test(text.slice(start, here.end))) {
    const message = `This line is indented under ${quoted(here.words)}, which already has a value. Line it up with its block, or remove that value.`;
    return blameIndentation(text, nextContent(text, start), message);
  }
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY' && start <= line.start) return blameIndentation(text, line, MISALIGNED);
  if (error.code === 'BAD_INDENT') return blameIndentation(text, span, MISALIGNED);
  const message = MESSAGES[error.code];
  if (message) return syntax(span, message);
  if (start <= line.start && /^[\w"']/.test(line.words)) return blameIndentation(text, line, MISALIGNED);
  return syntax(
    span,
    `YAML cannot read ${quoted(text.slice(span.start, span.end))} here. Check the indentation, brackets and quotes.`,
  );
}
