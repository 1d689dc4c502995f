// The bottom panel starts closed, to leave the room to the map, and opens by itself while there is something to read.
import { useWorkspace, watch, workspace, type WorkspaceState } from '../../workspace/state/store';

/** Since the last edit. Text is broken all the time while it is typed, and a typist stops to think within a word. */
const PATIENCE_MS = 1500;

/** A verdict is in sight already, and comes and goes between the strokes of a painter. */
const problemCount = ({ outline }: WorkspaceState): number =>
  outline.diagnostics.filter(({ severity, code }) => severity !== 'info' && code !== 'not-completable').length;

/** A board has errors until it is finished, and its designer says what they are. */
const isDesigningBoard = ({ view, outline, activePath = '' }: WorkspaceState): boolean =>
  view === 'conduit' && outline.kinds.get(activePath) === 'board';

/** During a walk or a stroke, the canvas must not move under the pointer. */
const mayMove = (state: WorkspaceState): boolean =>
  !state.filled && state.previewHolds === 0 && !isDesigningBoard(state);

/** Undefined if the panel is closed, or opened by itself. */
export const chosenPanel = ({ panel, panelOpenedItself }: WorkspaceState): string | undefined =>
  panelOpenedItself ? undefined : panel;

/** Until the user opens, closes or chooses a panel. */
export function openProblemsWhenNeeded(wereSeenBefore: boolean): void {
  if (workspace().panel !== undefined) return;
  const known = wereSeenBefore ? problemCount(workspace()) : 0;
  const isNeeded = () => problemCount(workspace()) > known;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isMoving = false;

  function move(open: boolean): void {
    if (open === workspace().panelOpenedItself || !mayMove(workspace())) return;
    isMoving = true;
    useWorkspace.setState({ panel: open ? 'problems' : undefined, panelOpenedItself: open });
    isMoving = false;
  }
  function follow(): void {
    clearTimeout(timer);
    if (isNeeded()) timer = setTimeout(() => move(true), PATIENCE_MS);
    else move(false);
  }
  function leaveToUser(): void {
    if (isMoving) return;
    clearTimeout(timer);
    for (const stop of stops) stop();
  }
  const stops = [
    watch(({ panel, panelOpenedItself }) => `${panel} ${panelOpenedItself}`, leaveToUser),
    watch(({ outline }) => outline, follow),
    watch(mayMove, follow),
  ];
  move(isNeeded());
}
