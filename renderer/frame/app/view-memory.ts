// Reopens a project as it was left.
import * as v from 'valibot';
import { mayBeTemplate } from '../../../shared/project/recognise';
import { fileAt } from '../../workspace/files/files';
import { settleSelection } from '../../workspace/state/merge-analysis';
import { readPersonal, writePersonal } from '../../workspace/state/personal-state';
import { selectLevel } from '../../workspace/editing/selection';
import { showView, useWorkspace, watch, workspace, type WorkspaceState } from '../../workspace/state/store';
import { openTab } from '../../workspace/state/tabs';
import { PANELS, VIEWS } from './features';
import { chosenPanel, openProblemsWhenNeeded } from './open-problems';

const KEY = 'window';

const RememberedView = v.object({
  tabs: v.array(v.string()),
  activePath: v.optional(v.string()),
  view: v.string(),
  panel: v.optional(v.string()),
  selection: v.object({
    templatePath: v.optional(v.string()),
    level: v.pipe(v.number(), v.integer()),
    seed: v.pipe(v.string(), v.nonEmpty()),
    puzzlesPath: v.optional(v.string()),
    puzzleId: v.optional(v.string()),
  }),
});

function viewOf(state: WorkspaceState): string {
  const { tabs, activePath, view, selection } = state;
  return JSON.stringify({ tabs, activePath, view, panel: chosenPanel(state), selection });
}

function restore({ tabs, activePath, view, panel, selection }: v.InferOutput<typeof RememberedView>): void {
  const { outline } = workspace();
  useWorkspace.setState({
    selection: settleSelection(selection, outline, outline),
    panel: PANELS.find(({ id }) => id === panel)?.id,
  });
  if (VIEWS.some(({ id }) => id === view)) showView(view);
  for (const path of tabs.filter(fileAt)) openTab(path, { activate: path === activePath });
}

function openFirstFiles(): void {
  const { kinds, templates, puzzleFiles, diagnostics } = workspace().outline;
  const template = templates[0]?.path ?? [...kinds.keys()].find((path) => mayBeTemplate(path, kinds.get(path)));
  const paths = [template, puzzleFiles[0]?.path].filter((path) => path !== undefined);
  for (const path of paths.length > 0 ? paths : diagnostics.slice(0, 1).map(({ file }) => file)) {
    openTab(path, { activate: false });
  }
  if (template === undefined && puzzleFiles.length > 0) showView('puzzles');
}

function openNamedFile(path: string): void {
  openTab(path);
  const { outline, selection } = workspace();
  const template = outline.templates.find((candidate) => candidate.path === path);
  if (template && path !== selection.templatePath) selectLevel(path, template.levels[0]?.level ?? 1, { reveal: false });
  if (outline.kinds.get(path) === 'puzzles') showView('puzzles');
}

export function restoreView(initialPath: string | undefined): void {
  const remembered = readPersonal(KEY, RememberedView);
  if (remembered) restore(remembered);
  if (initialPath !== undefined && fileAt(initialPath) && initialPath !== workspace().activePath) {
    openNamedFile(initialPath);
  }
  if (workspace().tabs.length === 0) openFirstFiles();
  openProblemsWhenNeeded(remembered !== undefined);
  watch(viewOf, (view) => writePersonal(KEY, JSON.parse(view)));
}

/** Scrolls to the selected level once the editor has a size. */
export function revealRestoredLevel(): void {
  const { selection, activePath, outline } = workspace();
  const firstLevel = outline.templates.find(({ path }) => path === activePath)?.levels[0]?.level;
  if (activePath !== undefined && activePath === selection.templatePath && selection.level !== firstLevel) {
    selectLevel(activePath, selection.level);
  }
}
