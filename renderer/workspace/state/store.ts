import { create } from 'zustand';
import type { SourceFile, TextEncoding } from '../../../shared/documents/types';
import type { Session, StoredFile } from '../../../shared/host/host';
import type { LevelVerdict } from '../../../shared/project/level-verdicts';
import { EMPTY_OUTLINE, type LevelDetail, type Outline } from './outline';

export interface FileState {
  path: string;
  encoding: TextEncoding;
  unsaved: boolean;
  /** Why the bytes are not text. */
  unreadable?: string;
  /** Deleted on disk while it had unsaved edits. */
  missing: boolean;
  /** What is on disk, when that changed under unsaved edits. */
  conflict?: StoredFile;
  saveError?: string;
  /** The last draft could not be written, so some edits exist only in this page. */
  onlyInPage: boolean;
}

export interface Selection {
  templatePath?: string;
  level: number;
  seed: string;
  puzzlesPath?: string;
  puzzleId?: string;
}

export interface WorkspaceState {
  shell: Session['shell'];
  projectName: string;
  projectFolder: string;
  recentFolders: string[];
  connected: boolean;

  files: Map<string, FileState>;
  /** Counts changes to what is on disk. */
  diskGeneration: number;
  tabs: string[];
  activePath?: string;

  outline: Outline;
  /** The version of each text that `outline` and `level` were computed from. */
  analysedVersions: Map<string, number>;
  analysisFailure?: string;
  level?: LevelDetail;
  /** The map and tileset files that the templates name, as they were last read. */
  mapFiles: SourceFile[];
  /** By `levelKey`. They follow the text and the seed after a pause, so each says which revision it is about. */
  verdicts: ReadonlyMap<string, LevelVerdict & { revision?: number }>;

  selection: Selection;
  previewLocked: boolean;
  /** How many features, such as a walk, keep the preview from following the cursor. */
  previewHolds: number;
  view: string;
  /** Undefined while the bottom panel is closed. */
  panel?: string;
  /** The user did not ask for the panel, so it may close by itself too. */
  panelOpenedItself: boolean;
  /** The view has the whole window. */
  filled: boolean;
}

export const useWorkspace = create<WorkspaceState>(() => ({
  shell: 'browser',
  projectName: '',
  projectFolder: '',
  recentFolders: [],
  connected: true,
  files: new Map(),
  diskGeneration: 0,
  tabs: [],
  outline: EMPTY_OUTLINE,
  analysedVersions: new Map(),
  mapFiles: [],
  verdicts: new Map(),
  selection: { level: 1, seed: '1' },
  previewLocked: false,
  previewHolds: 0,
  view: 'dungeon',
  panelOpenedItself: false,
  filled: false,
}));

export const workspace = useWorkspace.getState;

export const showView = (view: string): void => useWorkspace.setState({ view });
export const showPanel = (panel: string | undefined): void =>
  useWorkspace.setState({ panel, panelOpenedItself: false, filled: false });
export const fillWindow = (filled: boolean): void => useWorkspace.setState({ filled });

/** Calls back whenever the picked value is another. */
export function watch<Value>(pick: (state: WorkspaceState) => Value, onChange: (value: Value) => void): () => void {
  return useWorkspace.subscribe((state, before) => {
    if (pick(state) !== pick(before)) onChange(pick(state));
  });
}
