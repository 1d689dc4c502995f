import { InputError } from '../input-error';
import { MAX_LISTED } from './limits';
import { LineIndex } from './lines';
import type { Diagnostic, Fix, Severity, SourceFile, Span } from './types';

/** One entry of the manual's list of codes. A test checks that the example produces the code. */
export interface DiagnosticKind {
  code: string;
  severity: Severity;
  /** One sentence: when it is reported. */
  summary: string;
  /** A small project, by file name, whose first file has the mistake. Absent where a short text cannot show it. */
  example?: Record<string, string>;
}

/** Each key becomes its entry's `code`. */
export function defineCodes<Code extends string>(
  kinds: Record<Code, Omit<DiagnosticKind, 'code'>>,
): Record<Code, DiagnosticKind> {
  const entries = Object.entries<Omit<DiagnosticKind, 'code'>>(kinds);
  return Object.fromEntries(entries.map(([code, kind]) => [code, { code, ...kind }])) as Record<Code, DiagnosticKind>;
}

/** Enough for `--fix` to mend the largest file in a few rounds. */
const MOST_EXTRA_FIXES = 100_000;

/** Collects one file's diagnostics. A value that is reached twice, through an alias, is reported once. */
export class Report {
  /** The first `MAX_LISTED` of each code, and beyond them those that have a certain fix. */
  readonly diagnostics: Diagnostic[] = [];
  /** How often one was added and not kept. */
  dropped = 0;
  /** How often one was added at all. */
  added = 0;
  /** Every error added, even if repeated or dropped. What follows a remembered length belongs to one level or puzzle. */
  readonly errors: Diagnostic[] = [];
  private readonly seen = new Map<string, Diagnostic>();
  private readonly keptByCode = new Map<string, number>();
  private readonly messages = new Map<string, string>();
  private extraFixes = 0;
  private lines: LineIndex | undefined;

  constructor(readonly file: SourceFile) {}

  add(
    { code, severity }: Pick<DiagnosticKind, 'code' | 'severity'>,
    span: Span,
    message: string,
    fix?: Fix,
  ): Diagnostic {
    this.added++;
    const identity = `${span.start} ${code} ${message}`;
    let diagnostic = this.seen.get(identity);
    if (!diagnostic) {
      const { line, column } = this.positionAt(span.start);
      diagnostic = { file: this.file.path, span, line, column, severity, code, message };
      if (this.findRoomFor(code, fix)) {
        if (fix) diagnostic.fix = fix;
        this.seen.set(identity, diagnostic);
        this.diagnostics.push(diagnostic);
      } else {
        this.dropped++;
        diagnostic.message = this.oneCopyOf(message);
        // One error is enough to mark a place as faulty.
        if (this.errors.at(-1)?.span.start === span.start) diagnostic = this.errors.at(-1)!;
      }
    }
    if (severity === 'error') this.errors.push(diagnostic);
    return diagnostic;
  }

  /** A flood says the same few things over and over. */
  private oneCopyOf(message: string): string {
    if (this.messages.size < MAX_LISTED && !this.messages.has(message)) this.messages.set(message, message);
    return this.messages.get(message) ?? message;
  }

  private findRoomFor(code: string, fix?: Fix): boolean {
    const kept = this.keptByCode.get(code) ?? 0;
    if (kept >= MAX_LISTED) return fix !== undefined && !fix.guess && this.extraFixes++ < MOST_EXTRA_FIXES;
    this.keptByCode.set(code, kept + 1);
    return true;
  }

  positionAt(offset: number): { line: number; column: number } {
    this.lines ??= new LineIndex(this.file.text);
    return this.lines.positionAt(offset);
  }
}

export const replaceWith = (span: Span, text: string, title = `Change to ${text}`): Fix => ({
  title,
  edits: [{ start: span.start, end: span.end, text }],
});

/** A fix that the editor offers, and `validate --fix` leaves alone. */
export const asGuess = (fix: Fix): Fix => ({ ...fix, guess: true });

/** `file:line:column severity message [code]` */
export const formatDiagnostic = ({ file, line, column, severity, message, code }: Diagnostic): string =>
  `${file}:${line}:${column} ${severity} ${message} [${code}]`;

const ERRORS_SHOWN = 20;

/** An `InputError` that lists errors under a heading, each with its file and line. */
export function refusalFor(heading: string, errors: Diagnostic[]): InputError {
  const more = errors.length > ERRORS_SHOWN ? [`and ${errors.length - ERRORS_SHOWN} more`] : [];
  return new InputError([heading, ...errors.slice(0, ERRORS_SHOWN).map(formatDiagnostic), ...more].join('\n'));
}

/** Thrown by a parser at a fault that leaves nothing to read. */
export class Refusal extends Error {
  constructor(
    readonly kind: DiagnosticKind,
    readonly span: Span,
    message: string,
    readonly fix?: Fix,
  ) {
    super(message);
  }
}
