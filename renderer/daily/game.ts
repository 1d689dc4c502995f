import type { ConduitDescriptor } from '../../shared/conduit/descriptor';
import { adviceOf, takeHint } from '../../shared/conduit/play/advice';
import { describePiece } from '../../shared/conduit/play/describe-piece';
import { keyAction, type KeyAction } from '../../shared/conduit/play/keys';
import {
  addTime,
  isSolved,
  startPlay,
  toggleLock,
  turnPiece,
  undoMove,
  type ConduitGridState,
} from '../../shared/conduit/play/state';
import { formatElapsed } from '../../shared/conduit/words';
import { showAdvice } from './advice';
import { BoardView } from './board-view';
import { page } from './elements';
import { loadProgress, progressKey, storeProgress } from './progress';
import { showResult } from './result';

const TICK_MS = 250;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 5_000;

/** Plays one board on the page, and keeps its progress. */
export class Game {
  private readonly view: BoardView;
  private state: ConduitGridState;
  private cursor = 0;
  private lastTick = performance.now();

  constructor(private readonly board: ConduitDescriptor) {
    this.state = loadProgress(board) ?? startPlay(board);
    this.view = new BoardView(page.board, board, this.state);
  }

  start(): void {
    this.listenToBoard();
    page.undo.onclick = () => this.act({ type: 'undo' });
    page.hint.onclick = () => this.act({ type: 'hint' });
    page.lock.onclick = () => (page.lock.ariaPressed = String(page.lock.ariaPressed !== 'true'));
    page.lock.disabled = page.hint.disabled = false;
    // Another tab may be playing the same board.
    addEventListener('storage', ({ key }) => {
      const state = key === progressKey(this.board.puzzleId) && loadProgress(this.board);
      if (state && !isSolved(this.state)) this.show(state);
    });
    setInterval(() => this.tick(), TICK_MS);
    this.show(this.state);
  }

  private listenToBoard(): void {
    const press = (event: MouseEvent, backwards: boolean) => {
      const cell = this.view.cellAt(event);
      if (cell === undefined) return;
      event.preventDefault();
      this.cursor = cell;
      this.view.showCursor(undefined);
      this.act(page.lock.ariaPressed === 'true' ? { type: 'lock' } : { type: 'turn', turn: backwards ? -1 : 1 });
    };
    page.board.onclick = (event) => press(event, event.shiftKey);
    page.board.oncontextmenu = (event) => press(event, true);
    page.board.onfocus = () => this.view.showCursor(page.board.matches(':focus-visible') ? this.cursor : undefined);
    page.board.onblur = () => this.view.showCursor(undefined);
    page.board.onkeydown = (event) => {
      const action = keyAction(this.board, this.cursor, event);
      if (!action) return;
      event.preventDefault();
      this.act(action);
      this.view.showCursor(this.cursor);
      page.cursor.textContent = describePiece(this.board, this.state, this.cursor);
    };
  }

  /** The timer runs only while the page can be seen. */
  private tick(): void {
    const passed = performance.now() - this.lastTick;
    this.lastTick += passed;
    if (document.hidden || isSolved(this.state)) return;
    this.state = addTime(this.state, Math.min(passed, LONGEST_TICK_MS));
    const time = formatElapsed(this.state.elapsedMs);
    if (time === page.timer.textContent) return;
    page.timer.textContent = time;
    storeProgress(this.state);
  }

  private act(action: KeyAction): void {
    if (isSolved(this.state)) return;
    this.tick();
    if (action.type === 'move') this.cursor = action.cell;
    const state = this.after(action);
    storeProgress(state);
    this.show(state);
    if (isSolved(state)) page.result.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }

  private after(action: KeyAction): ConduitGridState {
    const { board, state, cursor } = this;
    if (action.type === 'turn') return turnPiece(board, state, cursor, action.turn, Date.now());
    if (action.type === 'lock') return toggleLock(state, cursor);
    if (action.type === 'undo') return undoMove(board, state);
    return action.type === 'hint' ? takeHint(board, state) : state;
  }

  private show(state: ConduitGridState): void {
    this.state = state;
    this.view.showState(state);
    page.timer.textContent = formatElapsed(state.elapsedMs);
    showAdvice(adviceOf(this.board, state)?.reasons ?? []);
    page.undo.disabled = state.moves.length === 0;
    page.tools.hidden = isSolved(state);
    if (isSolved(state)) showResult(this.board, state);
  }
}
