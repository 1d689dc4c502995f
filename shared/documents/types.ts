/** Keys and list indices from a document's root to one value. Level numbers are numbers, not strings. */
export type ValuePath = readonly (string | number)[];

/** UTF-16 offsets into a file's text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface TextEdit extends Span {
  text: string;
}

export type TextEncoding = 'utf-8' | 'utf-8-bom' | 'utf-16le-bom' | 'utf-16be-bom';

export interface SourceFile {
  /** With forward slashes. Its extension decides between YAML and JSON. */
  path: string;
  /** Without the byte-order mark, and with the file's own line ends. For a PNG image, its bytes in base64. */
  text: string;
  encoding: TextEncoding;
  /** Set when the bytes could not become text. Such a file is never written. Where `text` is empty, `excerpt` has its start. */
  unreadable?: { code: string; message: string; line?: number; excerpt?: string };
}

export type Severity = 'error' | 'warning' | 'info';

export interface Fix {
  title: string;
  edits: TextEdit[];
  /** Set when the fix is to save the file in another encoding. */
  encoding?: TextEncoding;
  /** A guess, such as the nearest known id: offered in the editor, never applied by `validate --fix`. */
  guess?: boolean;
}

export interface Diagnostic {
  file: string;
  span: Span;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
  severity: Severity;
  code: string;
  message: string;
  fix?: Fix;
  /** On a problem in a map: the tile that it is about. */
  tile?: { x: number; y: number };
}
