import { fileURLToPath } from 'node:url';

/** A path under `out/`. Every chunk of the Node build lies in `out/main/`, so this holds wherever the code ends up. */
export const builtPath = (path: string): string => fileURLToPath(new URL(`../${path}`, String(import.meta.url)));
