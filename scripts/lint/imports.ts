import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** Both paths are from the project's root, with forward slashes. */
export interface Import {
  from: string;
  to: string;
}

interface WrittenImport extends Import {
  range: [number, number];
}

// Imports, re-exports and `import()`, of values and of types, as the formatter writes them.
const RELATIVE_IMPORT = /(?<=\b(?:from |import |import\())(['"])(\.\.?\/[^'"?]*)[^'"]*\1/g;

/** Tests and their helpers may import from any layer. */
export const isLayered = (path: string): boolean => /\.tsx?$/.test(path) && !/\.test\.|\/testing\//.test(path);

export function importsIn(path: string, text: string): WrittenImport[] {
  return [...text.matchAll(RELATIVE_IMPORT)].map((match) => ({
    from: path,
    to: posix.join(posix.dirname(path), match[2]!),
    range: [match.index, match.index + match[0].length],
  }));
}

export function importsUnder(root: string, folder: string): Import[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter(isLayered)
    .flatMap((path) => importsIn(path, readFileSync(join(root, path), 'utf8')));
}
