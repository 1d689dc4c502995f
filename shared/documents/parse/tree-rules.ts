// The rules that YAML and JSON share while their trees are built.
import { DOCUMENT_CODES } from '../codes';
import { MAX_NESTING, MAX_VALUES, withCommas } from '../limits';
import { writtenSpan, type Entry } from '../nodes';
import { Refusal, type Report } from '../report';
import type { Span } from '../types';
import { quoted } from '../wording';

export const tooDeep = (span: Span): Refusal =>
  new Refusal(
    DOCUMENT_CODES['too-deep'],
    span,
    `Blocks and lists are nested too deeply here: the limit is ${MAX_NESTING} levels of nesting.`,
  );

export const tooManyValues = (span: Span): Refusal =>
  new Refusal(
    DOCUMENT_CODES['too-many-values'],
    span,
    `This file is over the limit of ${withCommas(MAX_VALUES)} values, counting every use of an alias.`,
  );

export function reportRepeat(report: Report, earlier: Entry, later: Entry): void {
  const { line } = report.positionAt(writtenSpan(earlier.keyNode).start);
  report.add(
    DOCUMENT_CODES['duplicate-key'],
    writtenSpan(later.keyNode),
    `The key ${quoted(later.key)} is repeated: the game keeps this one, and drops the one on line ${line}. Merge the two, or remove one.`,
  );
}

/** Keeps the later of two equal keys, and reports it. */
export function withoutRepeats(entries: Entry[], report: Report): Entry[] {
  if (entries.length < 2) return entries;
  const byKey = new Map<string | number, Entry>();
  for (const entry of entries) {
    const earlier = byKey.get(entry.key);
    if (earlier) reportRepeat(report, earlier, entry);
    byKey.set(entry.key, entry);
  }
  return byKey.size === entries.length ? entries : [...byKey.values()];
}

export const closerOf = (opener: string): string => (opener === '{' ? '}' : ']');
export const neverClosed = (opener: string): string => `This ${opener} is never closed: add a ${closerOf(opener)}.`;
