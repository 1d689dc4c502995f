import { DOCUMENT_CODES } from '../codes';
import { readJson } from './json-tree';
import { lineEnd, LineIndex } from '../lines';
import type { DocumentNode } from '../nodes';
import { remembered } from '../remembered';
import { Refusal, Report } from '../report';
import type { Diagnostic, SourceFile } from '../types';
import type { YamlPieces } from './yaml-pieces';
import { readYaml, type Anchor } from './yaml-tree';

export type DocumentFormat = 'yaml' | 'json';

export interface ParsedDocument {
  file: SourceFile;
  format: DocumentFormat;
  /** Absent when the file does not parse, and then `diagnostics` says why. */
  root?: DocumentNode;
  anchors: ReadonlyMap<string, Anchor>;
  /** What can be said without knowing the file's kind: encoding, syntax, limits, repeated keys, lenient JSON. */
  diagnostics: Diagnostic[];
  /** All the errors, however many `diagnostics` has dropped. */
  errors: Diagnostic[];
  dropped: number;
}

export const formatOf = (path: string): DocumentFormat => (/\.json$/i.test(path) ? 'json' : 'yaml');

function refuseUnreadable({ text, unreadable }: SourceFile): void {
  if (unreadable) {
    const start = new LineIndex(text).startOfLine(unreadable.line ?? 1);
    const kind = { ...DOCUMENT_CODES['not-text'], code: unreadable.code };
    throw new Refusal(kind, { start, end: lineEnd(text, start) }, unreadable.message);
  }
  const fence = /^```.*/m.exec(text);
  if (fence) {
    const message = 'This is a Markdown code fence, which came along when the text was pasted. Remove the ``` lines.';
    throw new Refusal(DOCUMENT_CODES.syntax, { start: fence.index, end: fence.index + fence[0].length }, message);
  }
  const marker = /^<{7} .*/m.exec(text);
  if (marker) {
    const message = 'A merge conflict starts here. Keep one side, and remove the <<<<<<<, ======= and >>>>>>> lines.';
    const span = { start: marker.index, end: marker.index + marker[0].length };
    throw new Refusal(DOCUMENT_CODES['merge-conflict'], span, message);
  }
}

function startReport(file: SourceFile): Report {
  const report = new Report(file);
  if (file.encoding.startsWith('utf-16') && !file.unreadable) {
    const message = 'This file is saved as UTF-16, which the game cannot read. Save it as UTF-8.';
    const span = { start: 0, end: lineEnd(file.text, 0) };
    report.add(DOCUMENT_CODES['utf-16'], span, message, { title: 'Save as UTF-8', edits: [], encoding: 'utf-8' });
  }
  return report;
}

const findingsOf = ({ diagnostics, errors, dropped }: Report) => ({ diagnostics, errors, dropped });

function parse(file: SourceFile, pieces?: YamlPieces): ParsedDocument {
  const format = formatOf(file.path);
  try {
    refuseUnreadable(file);
    const report = startReport(file);
    const tree =
      format === 'json' ? { root: readJson(report), anchors: new Map() } : (pieces?.read(file) ?? readYaml(report));
    return { file, format, ...tree, ...findingsOf(report) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const report = startReport(file);
    const [start, end] = [error.span.start, error.span.end].map((offset) => Math.min(offset, file.text.length));
    report.add(error.kind, { start: start!, end: end! }, error.message, error.fix);
    return { file, format, anchors: new Map(), ...findingsOf(report) };
  }
}

/** A host looks in a file for the others that it names, and then the checks read it. */
const parseOnce = remembered((file: SourceFile) => parse(file));

/**
 * Reads YAML as PyYAML does, and JSON as leniently as the game does. Never throws, whatever the text.
 * `pieces` keeps what it can for the next reading of this file, and changes no result.
 */
export const parseDocument = (file: SourceFile, pieces?: YamlPieces): ParsedDocument =>
  pieces ? parse(file, pieces) : parseOnce(file);
