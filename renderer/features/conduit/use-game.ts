import { useEffect, useEffectEvent, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import * as v from 'valibot';
import type { ConduitDescriptor } from '../../../shared/conduit/descriptor';
import { CONDUIT_PROGRESS } from '../../../shared/conduit/play/progress';
import { findSavedGame, withSavedGame } from '../../../shared/conduit/play/saved-games';
import { addTime, isSolved, startPlay, type ConduitGridState } from '../../../shared/conduit/play/state';
import { readPersonal, writePersonal } from '../../workspace/state/personal-state';

const TICK_MS = 1000;
/** A longer gap between ticks means that the computer slept. */
const LONGEST_TICK_MS = 10_000;

const stored = (): unknown => readPersonal(CONDUIT_PROGRESS, v.unknown());

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

interface Game {
  state: ConduitGridState;
  update: (next: ConduitGridState) => void;
  restart: () => void;
}

/** The saved game on a board, or a new one. The timer starts at the first move, and runs while the board is in sight. */
export function useGame(board: ConduitDescriptor, inSight: boolean): Game {
  const loaded = useMemo(() => findSavedGame(stored(), board) ?? startPlay(board), [board]);
  const [played, setPlayed] = useState({ board, state: loaded });
  const state = played.board === board ? played.state : loaded;
  const countedUpTo = useRef<number>(undefined);

  const keep = (next: ConduitGridState) => {
    setPlayed({ board, state: next });
    const games = withSavedGame(stored(), next);
    if (games) writePersonal(CONDUIT_PROGRESS, games);
  };
  const update = (next: ConduitGridState) => {
    if (countedUpTo.current === undefined) return keep(next);
    const gap = Math.min(performance.now() - countedUpTo.current, LONGEST_TICK_MS);
    countedUpTo.current = performance.now();
    // Time is added to the state before the move, so that the winning move's own counts too.
    keep({ ...next, elapsedMs: addTime(state, gap).elapsedMs });
  };

  const isVisible = useSyncExternalStore(watchVisibility, () => !document.hidden);
  const hasBegun = state.moves.length > 0 || state.hintsUsed > 0 || state.elapsedMs > 0;
  const isRunning = inSight && isVisible && hasBegun && !isSolved(state);
  const tick = useEffectEvent(() => update(state));
  useEffect(() => {
    if (!isRunning) return undefined;
    countedUpTo.current = performance.now();
    const timer = setInterval(tick, TICK_MS);
    return () => {
      clearInterval(timer);
      countedUpTo.current = undefined;
    };
  }, [isRunning, board]);

  return { state, update, restart: () => keep(startPlay(board)) };
}
