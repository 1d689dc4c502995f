// Every control changes the project by editing its text, so one undo covers them all.
import { sharedAnchorAt, type PlannedEdits } from '../../../shared/documents/edit/edits';
import type { Fix, SourceFile, TextEdit, ValuePath } from '../../../shared/documents/types';
import { Turns } from '../../../shared/host/turns';
import { InputError } from '../../../shared/input-error';
import { formatSetting } from '../../../shared/templates/plan-setting';
import { revealSpan, stepHistory } from './main-editor';
import type { TrackedSpan } from '../text/text-buffer';
import { attempt, notify } from '../../base/ui/notices';
import { analysisWorker } from '../analysis/analysis-client';
import { createFile, fileAt, requireFile } from '../files/files';
import type { ProjectFile } from '../files/project-file';
import { openTab } from '../state/tabs';

/** Edits that wait for the worker or the disk would otherwise overtake each other. */
const valueTurns = new Turns();
const saveTurns = new Turns();
let timesCalledOff = 0;

/** The path of a level's setting from the root of its template. */
export const levelPath = (level: number, setting: ValuePath = []): ValuePath => ['level_overrides', level, ...setting];

export const versionOf = (path: string): number | undefined => fileAt(path)?.buffer.version;

function editableFile(path: string): ProjectFile {
  const file = requireFile(path);
  if (file.state.unreadable) throw new InputError(`${path} cannot be edited. ${file.state.unreadable}`);
  return file;
}

/** One undo step. Returns false, and changes nothing, if the text is no longer at `version`. */
export function applyTextEdits(path: string, version: number | undefined, edits: readonly TextEdit[]): boolean {
  const file = editableFile(path);
  if (file.buffer.version !== version) return false;
  openTab(path);
  file.buffer.edit(edits);
  return true;
}

export function notifyFixOutdated(): void {
  notify('info', 'The text has changed since that fix was worked out.');
}

export function applyFix(path: string, version: number | undefined, fix: Fix): void {
  if (!applyTextEdits(path, version, fix.edits)) notifyFixOutdated();
  else if (fix.encoding) requireFile(path).setEncoding(fix.encoding);
}

/** Plans and applies an edit in one go, as one undo step. The plan parses on the UI thread: not for drags. */
export function editFile(path: string, plan: (file: SourceFile) => TextEdit[]): void {
  applyTextEdits(path, versionOf(path), plan(editableFile(path).source));
}

function noteSharing(anchor: string | undefined): void {
  if (anchor) notify('info', `This value is shared through the anchor &${anchor}, so its other users change too.`);
}

/** As `editFile`, for an edit of the value at `valuePath`. It says so if other levels share that value. */
export function editValue(
  path: string,
  valuePath: ValuePath,
  plan: (file: SourceFile, at: ValuePath) => TextEdit[],
): void {
  const anchor = sharedAnchorAt(editableFile(path).source, valuePath);
  editFile(path, (file) => plan(file, valuePath));
  noteSharing(anchor);
}

/** For a file that a control keeps, such as the pins: creates it if need be, and saves this edit alone. */
export function editAndSave(path: string, newText: string, plan: (file: SourceFile) => TextEdit[]): Promise<void> {
  return saveTurns.take(async () => {
    if (!fileAt(path)) await createFile(path, newText);
    await editableFile(path).editAndSave(plan);
  });
}

/** Runs `compute` in the worker until its answer fits the text as it stands. */
async function onCurrentText<Result>(file: ProjectFile, compute: (source: SourceFile) => Promise<Result>) {
  for (;;) {
    const { version } = file.buffer;
    const result = await compute(file.source);
    if (file.buffer.version === version) return result;
  }
}

function applyPlan({ path, buffer }: ProjectFile, { edits, valueSpan, sharedAnchor }: PlannedEdits, joinNext = false) {
  openTab(path);
  buffer.edit(edits, joinNext);
  if (valueSpan) revealSpan(path, valueSpan, { moveCursor: false });
  noteSharing(sharedAnchor);
}

async function writeValue(path: string, valuePath: ValuePath, value: unknown): Promise<TrackedSpan> {
  const file = editableFile(path);
  const plan = await onCurrentText(file, (source) => analysisWorker.call('planOwnSetting', source, valuePath, value));
  applyPlan(file, plan, true);
  return file.buffer.track(plan.valueSpan);
}

/** Sets one setting of a template, adding any blocks that are missing, as one undo step. `confirm` may call it off. */
export const setValue = (
  path: string,
  valuePath: ValuePath,
  value: unknown,
  confirm?: () => Promise<boolean>,
): Promise<void> =>
  valueTurns.take(async () => {
    if (!confirm || (await confirm())) (await writeValue(path, valuePath, value)).release();
    else timesCalledOff++;
  });

/** A control shows its value before the text has it, and an undo or another edit in that moment must come after it. */
export const afterPendingValues = (act: () => void | Promise<void>): Promise<void> =>
  valueTurns.take(async () => act());

type Planned = PlannedEdits | TextEdit[];

/** One undo step, after the changes that the controls already show. A plan may go to the worker, for a long file's sake. */
export const editInTurn = (path: string, plan: (file: SourceFile) => Planned | Promise<Planned>): Promise<void> =>
  afterPendingValues(async () => {
    const file = editableFile(path);
    const planned = await onCurrentText(file, async (source) => plan(source));
    applyPlan(file, Array.isArray(planned) ? { edits: planned } : planned);
  });

/** An undo that was meant for a change which is then called off must not take back the one before. */
export function stepHistoryInTurn(direction: 'undo' | 'redo'): Promise<void> {
  const before = timesCalledOff;
  return afterPendingValues(() => {
    if (timesCalledOff === before) stepHistory(direction);
  });
}

/** What saving, exporting, closing and reverting wait for. */
export const valuesWritten = (): Promise<void> => valueTurns.finish();

/** For leaving the page, which cannot wait. */
export const hasPendingEdits = (): boolean => valueTurns.isBusy || saveTurns.isBusy;

export interface NumberDrag {
  update(value: number): void;
  /** Resolves once the last value is in the text. */
  end(): Promise<void>;
}

/** A drag is one undo step. Only its first value waits for a parse; the rest replace the range that it wrote. */
export function beginNumberDrag(path: string, valuePath: ValuePath): NumberDrag {
  let begun = false;
  let span: TrackedSpan | undefined;
  return {
    update(value) {
      if (begun) attempt(valueTurns.take(async () => span?.replace(formatSetting(valuePath, value))));
      else attempt(valueTurns.take(async () => (span = await writeValue(path, valuePath, value))));
      begun = true;
    },
    end: () => valueTurns.take(async () => span?.release()),
  };
}

/** Shows the line of a value or, if it is not written, of its nearest parent that is. */
export async function revealValue(path: string, valuePath: ValuePath): Promise<void> {
  const span = await onCurrentText(requireFile(path), (source) =>
    analysisWorker.call('locateValue', source, valuePath),
  );
  if (span) revealSpan(path, span);
}
