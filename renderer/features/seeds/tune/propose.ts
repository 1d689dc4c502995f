import type { Knob } from '../../../../shared/analysis/tune/knobs';
import type { TunedText } from '../../../../shared/analysis/tune/plan-edit';
import type { Target } from '../../../../shared/analysis/tune/targets';
import { tune, type TuneRequest, type TuneResult } from '../../../../shared/analysis/tune/tune';
import type { ValuePath } from '../../../../shared/documents/types';
import { InputError } from '../../../../shared/input-error';
import { lineEdits } from '../../../workspace/text/line-edits';
import { analyseNow } from '../../../workspace/analysis/analysis';
import { analysisWorker } from '../../../workspace/analysis/analysis-client';
import { applyTextEdits, versionOf } from '../../../workspace/editing/edits';
import { requireFile } from '../../../workspace/files/files';
import { workspace } from '../../../workspace/state/store';
import { pool } from '../pool';

export interface Proposal extends TunedText {
  path: string;
  /** The version and the text that it was worked out from. */
  version?: number;
  textBefore: string;
  knobs: Knob[];
  result: TuneResult;
}

/** The selected level as its text stands. Throws an `InputError` if that gives no floor. */
export async function currentLevel() {
  await analyseNow();
  const { level } = workspace();
  if (!level?.spec || level.problem) throw new InputError(level?.problem ?? 'There is no level to tune.');
  return { ...level, spec: level.spec };
}

export async function propose(
  targets: Target[],
  paths: ValuePath[],
  control: Pick<TuneRequest, 'signal' | 'onProgress'>,
): Promise<Proposal> {
  const { templatePath: path, spec } = await currentLevel();
  const [{ source }, version] = [requireFile(path), versionOf(path)];
  const knobs = await analysisWorker.call(
    'knobsFor',
    source,
    spec,
    paths.map((each) => ({ path: each })),
  );
  const result = await tune(pool, { spec, knobs, targets, ...control });
  const tuned = await analysisWorker.call('tunedText', source, spec.level, knobs, result.values);
  return { ...tuned, path, version, textBefore: source.text, knobs, result };
}

/** One undo step. */
export function accept({ path, version, textBefore, text }: Proposal): void {
  if (!applyTextEdits(path, version, lineEdits(textBefore, text))) {
    throw new InputError(`${path} has changed since this was worked out. Go back and tune again.`);
  }
}
