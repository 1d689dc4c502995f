import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The system's Chromium, or the one that PORTCULLIS_CHROMIUM names. Undefined leaves the choice to Playwright. */
export function findChromium() {
  if (process.env.PORTCULLIS_CHROMIUM) return process.env.PORTCULLIS_CHROMIUM;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find((path) => existsSync(path));
}
