// Proves a floor of every level. It reads the project for itself, so that no proof can hold up the check of a keystroke.
import type { SourceFile } from '../../../shared/documents/types';
import { analyseProject, createTypingCache } from '../../../shared/project/analyse-project';
import { judgeLevel, specToJudge, type LevelVerdict } from '../../../shared/project/level-verdicts';
import { quickRepair } from '../../../shared/project/repair/level-repairs';
import { serve } from '../../base/workers/serve';
import { levelKey } from '../state/outline';

/** How long it works before it reports, and can be given newer text. */
const SLICE_MS = 50;

let files = new Map<string, SourceFile>();
const cache = createTypingCache();
/** By level: what was last proved, and from what. */
const kept = new Map<string, { inputs: string; verdict?: LevelVerdict; isPastRepair?: boolean }>();
let pending: Iterator<[string, LevelVerdict]> = [].values();

function* judgeAll(seed: string): Generator<[string, LevelVerdict]> {
  const project = analyseProject([...files.values()], cache);
  const warned: [string, number][] = [];
  for (const { path, levels } of project.templates) {
    for (const { level } of levels) {
      const spec = specToJudge(project, path, level);
      if (!spec) continue;
      const [key, inputs] = [levelKey(path, level), JSON.stringify(spec)];
      const before = kept.get(key);
      const stands = before?.inputs === inputs && before.verdict && (before.verdict.seed ?? seed) === seed;
      const verdict = stands ? before.verdict : judgeLevel(spec, seed);
      const isPastRepair = stands && before.isPastRepair;
      kept.set(key, { inputs, verdict, isPastRepair });
      if (verdict?.warning && !isPastRepair) warned.push([path, level]);
      if (verdict) yield [key, verdict];
    }
  }
  // Last, since a repair takes far longer than a verdict.
  for (const [templatePath, level] of warned) {
    const key = levelKey(templatePath, level);
    const repair = quickRepair({ files: [...files.values()], templatePath, level, seed });
    kept.get(key)!.isPastRepair = !repair;
    yield [key, { ...kept.get(key)!.verdict!, repair }];
  }
}

const verdictApi = {
  /** `given` is the whole project, with just the path of each file that has not changed since the last call. */
  begin(given: (SourceFile | string)[], seed: string): void {
    const sources = given.map((file) => (typeof file === 'string' ? files.get(file)! : file));
    files = new Map(sources.map((file) => [file.path, file]));
    pending = judgeAll(seed);
  },

  more(): { verdicts: [string, LevelVerdict][]; isDone: boolean } {
    const verdicts: [string, LevelVerdict][] = [];
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const next = pending.next();
      if (next.done) return { verdicts, isDone: true };
      verdicts.push(next.value);
    }
    return { verdicts, isDone: false };
  },
};
export type VerdictApi = typeof verdictApi;

serve(verdictApi);
