import * as v from 'valibot';
import { messageOf } from '../../../shared/input-error';
import { isNewerPlaytest, readPlaytestProgress, type PlaytestProgress } from '../../../shared/puzzles/progress';
import { LOG_SOURCE } from '../../../shared/puzzles/service';
import { logger } from '../../base/log/log-store';
import { readPersonal, usePersonal, whyNotWritten, writePersonal } from '../../workspace/state/personal-state';

/** `current` follows every command, so that closing the window loses nothing; `saved` is the tester's own bookmark. */
type Slot = 'current' | 'saved';

const ANYTHING = v.unknown();
const keyOf = (slot: Slot, puzzlesPath: string): string => `playtest.${slot}:${puzzlesPath}`;

/** Throws an `InputError` for progress that is damaged or newer. */
export function readStored(slot: Slot, puzzlesPath: string): PlaytestProgress | undefined {
  const stored = readPersonal(keyOf(slot, puzzlesPath), ANYTHING);
  return stored === undefined || stored === null ? undefined : readPlaytestProgress(stored);
}

export function readStoredOrStartAfresh(puzzlesPath: string): PlaytestProgress | undefined {
  try {
    return readStored('current', puzzlesPath);
  } catch (error) {
    logger.log('warning', LOG_SOURCE, `${messageOf(error)} Play on ${puzzlesPath} starts afresh.`);
    return undefined;
  }
}

/** Resolves with the reason, if the progress was not kept. A newer release's playtest is left as it is. */
export async function writeStored(
  slot: Slot,
  puzzlesPath: string,
  progress: PlaytestProgress,
): Promise<string | undefined> {
  const key = keyOf(slot, puzzlesPath);
  if (isNewerPlaytest(readPersonal(key, ANYTHING)))
    return 'A newer release of Portcullis has saved a playtest of this file.';
  writePersonal(key, progress);
  return whyNotWritten(key);
}

/** The ids that progress is kept under, a removed puzzle's too. A new puzzle takes none of them. */
export function playedIds(puzzlesPath: string): string[] {
  const schema = v.object({ puzzles: v.array(v.object({ id: v.string() })) });
  const slots = (['current', 'saved'] as const).map((slot) => readPersonal(keyOf(slot, puzzlesPath), schema));
  return slots.flatMap((stored) => stored?.puzzles.map(({ id }) => id) ?? []);
}

export function useHasSavedPlaytest(puzzlesPath = ''): boolean {
  return Boolean(usePersonal(keyOf('saved', puzzlesPath), ANYTHING, undefined)[0]);
}
