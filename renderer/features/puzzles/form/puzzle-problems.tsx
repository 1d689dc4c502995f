import type { Diagnostic } from '../../../../shared/documents/types';
import { Button } from '../../../base/ui/controls';
import { Banner } from '../../../base/ui/surfaces';
import { applyFix } from '../../../workspace/editing/edits';
import { useWorkspace } from '../../../workspace/state/store';

/** The gravest one, under the form, where it moves no field. */
export function PuzzleProblems({ problems }: { problems: Diagnostic[] }) {
  const versions = useWorkspace((state) => state.analysedVersions);
  const problem = problems.find(({ severity }) => severity === 'error') ?? problems[0];
  if (!problem) return null;
  const { file, severity, message, fix } = problem;
  const mend = fix && <Button onClick={() => applyFix(file, versions.get(file), fix)}>{fix.title}</Button>;
  return (
    <Banner tone={severity} actions={mend}>
      {message}
      {problems.length > 1 && ` Problems lists ${problems.length - 1} more.`}
    </Banner>
  );
}
