import { applyCertainFixes } from '../documents/edit/fixes';
import type { Diagnostic, SourceFile } from '../documents/types';
import { analyseProject, createAnalysisCache, diagnosticsToFix } from './analyse-project';

/** One fix can uncover the next, as a syntax error hides all that follows it. */
const MOST_ROUNDS = 20;

interface FixedFile {
  file: SourceFile;
  /** Each with its place in the text of its own round. */
  applied: Diagnostic[];
}

/** Applies the certain fixes of the files at `paths`, and gives those that changed. The catalogue and files that are none of ours are left alone. */
export function fixProject(
  files: SourceFile[],
  paths: ReadonlySet<string>,
  cache = createAnalysisCache(),
): FixedFile[] {
  const fixed = new Map<string, FixedFile>();
  for (let round = 0, isSettled = false; round < MOST_ROUNDS && !isSettled; round++) {
    const current = files.map((file) => fixed.get(file.path)?.file ?? file);
    const found = diagnosticsToFix(current, cache);
    isSettled = true;
    for (const [k, before] of current.entries()) {
      if (!paths.has(before.path)) continue;
      const { file, applied } = applyCertainFixes(before, found[k]!);
      if (applied.length === 0) continue;
      fixed.set(file.path, { file, applied: [...(fixed.get(file.path)?.applied ?? []), ...applied] });
      isSettled = false;
    }
  }
  // What a broken file is shows only once it is mended, and it may turn out to be none of ours.
  const { files: kinds } = analyseProject(
    files.map((file) => fixed.get(file.path)?.file ?? file),
    cache,
  );
  return kinds.flatMap(({ path, kind }) =>
    ['other', 'catalogue', 'broken'].includes(kind) ? [] : (fixed.get(path) ?? []),
  );
}
