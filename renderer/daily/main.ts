import { pacificDate } from '../../shared/conduit/dates';
import type { ConduitDescriptor } from '../../shared/conduit/descriptor';
import { describeHint } from '../../shared/conduit/hints';
import { messageOf } from '../../shared/input-error';
import { ignoreRepeatedPresses } from '../base/ui/single-press';
import { callService } from './api';
import { element, page } from './elements';
import { Game } from './game';
import { showLeaderboard } from './leaderboard';
import { deliver } from './outbox';
import './page.css';
import { readPlayer } from './player';

const CLOCK_CHECK_MS = 1000;

function showHeading({ puzzleId, width, height, metadata }: ConduitDescriptor): void {
  const date = new Date(puzzleId).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
  page.subtitle.textContent = `${date} · ${width}×${height} ${metadata.difficulty}`;
}

/** It is only offered, so that midnight does not take a board from under a player. */
function offerNewBoards({ puzzleId }: ConduitDescriptor): void {
  const check = () => (page.newBoard.hidden = puzzleId >= pacificDate(Date.now()));
  check();
  setInterval(check, CLOCK_CHECK_MS);
}

async function openBoard(): Promise<void> {
  const puzzleId = new URLSearchParams(location.search).get('puzzleId');
  const board = await callService<ConduitDescriptor>(
    puzzleId ? `puzzle?puzzleId=${encodeURIComponent(puzzleId)}` : 'puzzle',
  );
  showHeading(board);
  offerNewBoards(board);
  page.clues.replaceChildren(...board.directionalHints.map((hint) => element('li', describeHint(hint))));
  void showLeaderboard(board.puzzleId);
  new Game(board).start();
}

for (const result of readPlayer().unsent) void deliver(result);

ignoreRepeatedPresses();
page.reload.onclick = () => location.reload();
openBoard().catch((error: unknown) => {
  page.subtitle.textContent = 'No board';
  page.message.textContent = `The board could not be loaded. ${messageOf(error)}`;
  page.board.hidden = page.tools.hidden = page.timer.hidden = true;
  page.reload.hidden = false;
});
