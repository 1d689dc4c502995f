import { CircleCheck, ListChecks, Wrench } from 'lucide-react';
import { useMemo } from 'react';
import type { Diagnostic, Severity } from '../../../shared/documents/types';
import { causesFirst, isCutShortNotice } from '../../../shared/project/listed-diagnostics';
import type { Feature } from '../feature';
import { revealSpan } from '../../workspace/editing/main-editor';
import { moveWithArrows } from '../../base/ui/arrow-keys';
import { Button } from '../../base/ui/controls';
import { attempt } from '../../base/ui/notices';
import { TONE_ICONS } from '../../base/ui/tone-icons';
import { VirtualList } from '../../base/ui/virtual-list';
import { selectAtCursor } from '../../workspace/editing/selection';
import { showTile } from '../../workspace/state/shown-tile';
import { useWorkspace } from '../../workspace/state/store';
import { mendProblem } from './mend-problem';
import { ProjectProblemCounts } from './problem-counts';

const RANK: Record<Severity, number> = { error: 0, warning: 1, info: 2 };
/** The notice that the list is cut short leads it, where it is seen. */
const rankOf = (problem: Diagnostic) => (isCutShortNotice(problem) ? -1 : RANK[problem.severity]);

function Problem({ problem }: { problem: Diagnostic }) {
  const { file, span, line, column, severity, code, message, fix, tile } = problem;
  const Icon = TONE_ICONS[severity];
  const levelName = useWorkspace(
    ({ outline }) =>
      outline.templates
        .find(({ path }) => path === file)
        ?.levels.find((level) => level.span.start <= span.start && span.start < level.span.end)?.name,
  );
  const jump = () => {
    revealSpan(file, span, { focus: true });
    selectAtCursor();
    if (tile) showTile(tile);
  };
  return (
    <div className="problem">
      <button type="button" className="problem-link" onClick={jump}>
        <Icon size={14} className={`tone-${severity}`} role="img" aria-label={severity} />
        <span className="problem-message">
          {message} <code className="muted">{code}</code>
        </span>
        <span className="problem-place truncate numeric">
          {levelName !== undefined && `${levelName} · `}
          {file}:{line}:{column}
        </span>
      </button>
      {fix && (
        <Button variant="quiet" icon={Wrench} title={fix.title} onClick={() => attempt(mendProblem(problem))}>
          Fix
        </Button>
      )}
    </div>
  );
}

function ProblemsPanel() {
  const diagnostics = useWorkspace((state) => state.outline.diagnostics);
  const worstFirst = useMemo(() => causesFirst(diagnostics).sort((a, b) => rankOf(a) - rankOf(b)), [diagnostics]);
  if (diagnostics.length === 0) {
    return (
      <p className="no-problems muted">
        <CircleCheck size={14} className="tone-good" aria-hidden /> No problems. Every file is checked as you type.
      </p>
    );
  }
  return (
    <VirtualList
      label="Problems"
      items={worstFirst}
      rowHeight={24}
      renderRow={(diagnostic) => <Problem problem={diagnostic} />}
      onKeyDown={moveWithArrows('.problem-link', 'column')}
    />
  );
}

export const feature: Feature = {
  panel: {
    id: 'problems',
    title: 'Problems',
    icon: ListChecks,
    order: 1,
    Content: ProblemsPanel,
    Count: ProjectProblemCounts,
  },
};
