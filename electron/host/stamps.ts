import type { Stats } from 'node:fs';

/** Some disks keep times this coarsely, so a file this young could change again without its times showing it. */
const CLOCK_GRAIN_MS = 2000;

export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => [ino, size, mtimeMs, ctimeMs].join();

/** While this stays the same, the file need not be read again. Undefined for one that is too young to tell. */
export const settledStampOf = (stats: Stats): string | undefined =>
  Math.abs(Date.now() - stats.ctimeMs) < CLOCK_GRAIN_MS ? undefined : stampOf(stats);
