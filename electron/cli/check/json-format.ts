import { formatExpectation } from '../../../shared/templates/expectations';
import { diagnosticJson } from '../diagnose';
import type { CheckedLevel, CheckResult } from './run-check';
import { failuresOf } from './words';

function statusOf({ isNew, comparison }: CheckedLevel): string {
  if (comparison) return comparison.isChanged ? 'changed' : 'unchanged';
  return isNew ? 'new' : 'not-compared';
}

function levelJson(checked: CheckedLevel, isCompared: boolean): object {
  const { file, line, level, name, ok, problem, metrics = {}, comparison } = checked;
  const failures = failuresOf(checked).map((failure) => {
    const { metric, mean, seeds } = failure;
    return { metric, expected: formatExpectation(failure), mean, seeds };
  });
  return {
    file,
    line,
    level,
    name,
    ok,
    problem,
    metrics,
    failures,
    status: isCompared ? statusOf(checked) : undefined,
    changes: comparison?.changes,
    seedsChanged: comparison?.seedsChanged,
    pinsChanged: comparison?.pins,
  };
}

export function asJson({ ok, seeds, against, diagnostics, levels, removed }: CheckResult): string {
  const isCompared = against !== undefined;
  return `${JSON.stringify({
    ok,
    seeds: { from: seeds.first, to: seeds.first + seeds.count - 1 },
    diagnostics: diagnostics.map(diagnosticJson),
    levels: levels.map((level) => levelJson(level, isCompared)),
    removed: isCompared ? removed : undefined,
  })}\n`;
}
