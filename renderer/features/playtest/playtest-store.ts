// The playtest of the selected puzzle file, which the Puzzles view and the console share.
import { create } from 'zustand';
import type { Diagnostic } from '../../../shared/documents/types';
import { counted } from '../../../shared/documents/wording';
import { isNamed, PUZZLES_FILE } from '../../../shared/project/paths';
import { PuzzleConsole } from '../../../shared/puzzles/console/puzzle-console';
import { foldCase } from '../../../shared/puzzles/definition';
import { FRESH_PLAYTEST, type PlaytestProgress } from '../../../shared/puzzles/progress';
import { LOG_SOURCE } from '../../../shared/puzzles/service';
import { logger } from '../../base/log/log-store';
import { ask } from '../../base/ui/dialog-stack';
import { notify } from '../../base/ui/notices';
import type { Outline } from '../../workspace/state/outline';
import { selectPuzzle } from '../../workspace/editing/selection';
import { useWorkspace, watch, workspace, type WorkspaceState } from '../../workspace/state/store';
import { readStored, readStoredOrStartAfresh, writeStored } from './stored-playtests';
import { record } from './transcript';

export interface OpenPlaytest {
  path: string;
  playtest: PuzzleConsole;
}

/** `open` is a new object after every change, since the engine inside it changes in place. */
export const usePlaytest = create<{ open?: OpenPlaytest; restarts: number }>(() => ({ restarts: 0 }));

const opened = (): OpenPlaytest | undefined => usePlaytest.getState().open;

export const hasPlaytest = (): boolean => opened() !== undefined;

const puzzleFileAt = (path: string | undefined) => workspace().outline.puzzleFiles.find((file) => file.path === path);

function load(path: string, progress: PlaytestProgress | undefined): void {
  const entries = puzzleFileAt(path)?.puzzles ?? [];
  const definitions = entries.flatMap(({ definition }) => definition ?? []);
  const unplayable = entries.filter(({ definition }) => !definition);
  const { seed } = workspace().selection;
  const playtest = new PuzzleConsole(definitions, { seed, progress, unplayable, logger, clock: Date.now });
  usePlaytest.setState({ open: { path, playtest } });
}

/** Call after changing the engine. */
function keepPlaytest(): void {
  const open = opened();
  if (!open) return;
  void writeStored('current', open.path, open.playtest.save());
  usePlaytest.setState({ open: { ...open } });
}

// The view and the console have one selection: replies go to the puzzle that is shown.
function takeSelectionFromView(): void {
  const open = opened();
  const { puzzlesPath, puzzleId } = workspace().selection;
  if (!open || open.path !== puzzlesPath || puzzleId === undefined || puzzleId === open.playtest.selectedId) return;
  open.playtest.select(puzzleId);
  usePlaytest.setState({ open: { ...open } });
}

function showSelectionInView(): void {
  const open = opened();
  if (open?.playtest.selectedId) selectPuzzle(open.path, open.playtest.selectedId, { reveal: false });
  else takeSelectionFromView();
}

const removedFrom = ({ playtest }: OpenPlaytest): string =>
  playtest
    .save()
    .puzzles.flatMap(({ id, removed }) => (removed ? id : []))
    .join();

/** Each edit makes a new engine, which takes up the old one's progress. */
function followFile(): void {
  const file = puzzleFileAt(workspace().selection.puzzlesPath) ?? workspace().outline.puzzleFiles[0];
  const open = opened();
  if (!file) return usePlaytest.setState({ open: undefined });
  load(file.path, file.path === open?.path ? open.playtest.save() : readStoredOrStartAfresh(file.path));
  // The next session must know which puzzles have gone, though no command is run before it.
  if (open?.path === file.path && removedFrom(open) !== removedFrom(opened()!)) keepPlaytest();
}

/** Why the project's `puzzles.json` gives no puzzles at all, if that is so. */
export function whyUnreadable({ kinds, diagnostics }: Outline): Diagnostic | undefined {
  return diagnostics.find(({ file }) => isNamed(file, PUZZLES_FILE) && kinds.get(file) !== 'puzzles');
}

/** The same words for as long as the same puzzles fail, so that typing does not fill the log. */
function describeFailures({ outline }: WorkspaceState): string {
  const unreadable = whyUnreadable(outline);
  if (unreadable?.severity === 'error') return `${unreadable.file} cannot be loaded`;
  const failures = outline.puzzleFiles.map(({ path, puzzles }) => ({
    path,
    count: puzzles.filter(({ definition }) => !definition).length,
  }));
  return failures
    .flatMap(({ path, count }) => (count > 0 ? `${counted(count, 'puzzle')} of ${path} cannot be loaded` : []))
    .join('; ');
}

export function startFollowingPuzzles(): void {
  let logged = '';
  const logFailures = () => {
    const failures = describeFailures(workspace());
    if (failures && failures !== logged) logger.log('error', LOG_SOURCE, `${failures}: see Problems`);
    logged = failures;
  };
  logFailures();
  watch((state) => state.outline, logFailures);

  followFile();
  takeSelectionFromView();
  useWorkspace.subscribe(({ outline, selection }, before) => {
    const same =
      outline.puzzleFiles === before.outline.puzzleFiles &&
      selection.puzzlesPath === before.selection.puzzlesPath &&
      selection.seed === before.selection.seed;
    if (!same) followFile();
    if (!same || selection !== before.selection) takeSelectionFromView();
  });
}

export function runPlaytestCommand(command: string): string {
  const open = opened();
  if (!open) return '';
  const { message } = open.playtest.run(command);
  record('room', { command, message });
  keepPlaytest();
  showSelectionInView();
  return message;
}

function goTo(path: string, progress: PlaytestProgress, note: string): void {
  load(path, progress);
  showSelectionInView();
  keepPlaytest();
  usePlaytest.setState(({ restarts }) => ({ restarts: restarts + 1 }));
  record('room', { message: note });
}

export async function restartPlaytest(): Promise<void> {
  const open = opened();
  if (!open) return;
  const played = open.playtest.save().puzzles.filter(({ removed }) => !removed).length;
  const question = {
    title: 'Restart the playtest?',
    message: `That forgets your progress on ${counted(played, 'puzzle')}, and cannot be undone. A playtest that you have saved stays.`,
    choices: [{ value: 'restart', label: 'Restart', danger: true }],
  };
  if (played === 0 || (await ask(question))) goTo(open.path, FRESH_PLAYTEST, 'The playtest starts again.');
}

/** Forgets one puzzle's progress, which no player can: for trying it again after an edit. */
export function restartPuzzle(puzzleId: string): void {
  const open = opened();
  if (!open) return;
  const progress = open.playtest.save();
  const puzzles = progress.puzzles.filter(({ id }) => foldCase(id) !== foldCase(puzzleId));
  goTo(open.path, { ...progress, puzzles, hintCheck: undefined }, `${puzzleId} starts again.`);
}

export async function savePlaytest(): Promise<void> {
  const open = opened();
  if (!open) return;
  const progress = open.playtest.save();
  const failure = await writeStored('saved', open.path, progress);
  if (failure) throw new Error(`The playtest was not saved. ${failure}`);
  notify('good', `Saved the playtest at turn ${progress.turn}.`);
}

export function resumePlaytest(): void {
  const open = opened();
  const progress = open && readStored('saved', open.path);
  if (progress) goTo(open.path, progress, `Resumed the playtest saved at turn ${progress.turn}.`);
  else notify('info', 'No playtest of this file has been saved yet.');
}
