import type { ConduitOptions } from '../conduit/options';
import type { SourceFile, TextEncoding } from '../documents/types';
import type { ProgramName, ProgramOrder } from '../sources/program/protocol';
import type { Trust, TrustAnswer } from './programs';

export interface StoredFile extends SourceFile {
  /** Changes whenever the bytes on disk do. */
  revision: string;
}

/** Unsaved text, kept in the user's data folder so that a crash loses nothing. */
export interface Draft {
  path: string;
  text: string;
  /** The revision that the edits started from; null if the file was gone. */
  baseRevision: string | null;
  /** For a file that is gone by the next start. Without it, UTF-8. */
  encoding?: TextEncoding;
  /** An edit across several files that it holds a part of, such as a rename. Those files are saved together. */
  jointEdit?: { name: string; paths: string[] };
}

export interface OpenProject {
  name: string;
  folder: string;
  /** Every YAML and JSON file, by its path inside the folder. */
  files: StoredFile[];
  /** The file named at launch. */
  initialPath?: string;
  /** Set when the folder is too large for all of it to be listed; fit to show. */
  overflow?: string;
  /** The game that a portcullis.json above the folder states. */
  outerGame?: string;
  drafts: Draft[];
  /** One person's view state and progress in this project, as last given to `writeState`. */
  state: Record<string, unknown>;
}

export interface Session {
  /** In a browser, the project is fixed and an export is a download. */
  shell: 'desktop' | 'browser';
  project: OpenProject;
  recentFolders: string[];
}

export interface NewFile {
  path: string;
  text: string;
  encoding: TextEncoding;
}

export interface SaveRequest extends NewFile {
  /** The revision that the caller expects on disk; null when it expects no file. */
  baseRevision: string | null;
}

export type SaveResult = { status: 'saved'; revision: string } | { status: 'conflict'; onDisk: StoredFile };

export interface BundleRequest {
  target: 'bundle';
  templatePath: string;
  /** Every level when absent. */
  levels?: number[];
  seeds: { from: number; to: number } | 'pinned';
  daily?: { from: string; days: number };
  /** A query. Of those seeds, only the floors that match it go in. */
  where?: string;
  /** Allows floors that are softlocked, undecided or unmet. */
  force: boolean;
  /** Refuses warnings and floors at risk too. */
  strict?: boolean;
  /** What goes beside each floor's JSON, by extension. `tmj` and `png` when absent. */
  formats?: string[];
  /** Adds the script that makes any seed's floor inside a game. */
  runtime?: boolean;
}

export interface DailySiteRequest {
  target: 'daily';
  options: Pick<ConduitOptions, 'size' | 'difficulty'>;
}

export type ExportRequest = (BundleRequest | DailySiteRequest) & {
  /** On the desktop: asks for a folder to fill, and not for the name of a zip. */
  asFolder?: boolean;
};

export interface ExportProgress {
  stage: string;
  done: number;
  total: number;
}

export type ExportOutcome =
  | { status: 'written'; summary: string; warnings: string[]; place: string; downloadUrl?: string }
  /** `canForce` is set when softlocks are all that is wrong. */
  | { status: 'refused'; reasons: string[]; canForce?: boolean }
  | { status: 'cancelled' };

export type ListedKind = 'map' | 'tileset';

/** All that the window may ask of Node. A call that fails rejects with a message fit to show. */
export interface Host {
  openSession(): Promise<Session>;
  /** Atomic, and in the order asked. Never overwrites a revision other than `baseRevision`. */
  saveFile(request: SaveRequest): Promise<SaveResult>;
  saveDraft(draft: Draft): Promise<void>;
  discardDraft(request: { path: string }): Promise<void>;
  /** A null value removes the key. */
  writeState(request: { key: string; value: unknown }): Promise<void>;
  /** Those of these maps that are there, with the files that they name. `maps-changed` says when to ask again. */
  readMaps(request: { paths: string[] }): Promise<StoredFile[]>;
  /** The paths of the project's files that are named as maps are, or as tilesets are. */
  listMaps(request?: { kind: ListedKind }): Promise<string[]>;
  /** Writes a map and the files that it names: all of them or none, and never over another file. */
  addMaps(request: { files: NewFile[] }): Promise<void>;
  /** Exports what is saved on disk. */
  runExport(request: ExportRequest): Promise<ExportOutcome>;
  cancelExport(): Promise<void>;
  readTrust(): Promise<TrustAnswer[]>;
  /** Null takes the answer back. */
  answerTrust(answer: ProgramName & { trust: Trust | null }): Promise<void>;
  /** The program's line for each seed. Rejects, and runs nothing, unless the program is trusted. */
  askProgram(request: { id: string; order: ProgramOrder }): Promise<string[]>;
  cancelOrder(request: { id: string }): Promise<void>;
  restartPrograms(): Promise<void>;
  /**
   * Desktop only: asks for a folder, or opens a recent one. True when the project changed: the next `openSession`
   * gives the new one, and calls until then still go to the old one.
   */
  openFolder(request: { recent?: string }): Promise<boolean>;
}

export type HostEvent =
  | { type: 'file-changed'; file: StoredFile }
  | { type: 'file-removed'; path: string }
  | { type: 'maps-changed' }
  | { type: 'export-progress'; progress: ExportProgress }
  /** An answer about trust has changed, or programs will start anew. */
  | { type: 'programs-changed' }
  | { type: 'program-log'; lines: string[] }
  /** A native menu item was chosen. */
  | { type: 'command'; id: string; argument?: string }
  /** Browser only. Changes made while the link was down were not reported. */
  | { type: 'connection'; connected: boolean };

/** What a transport gives the window. */
export interface HostClient extends Host {
  subscribe(listener: (event: HostEvent) => void): () => void;
}
