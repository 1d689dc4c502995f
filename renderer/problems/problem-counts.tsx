import type { Severity, Span } from '../../shared/documents/types';
import { counted } from '../../shared/documents/wording';
import { TONE_ICONS } from '../ui/tone-icons';
import { useWorkspace } from '../workspace/store';
import './problems.css';

interface ProblemCountsProps {
  /** Counts only this file, and within it only `span`. */
  path?: string;
  span?: Span;
  showZero?: boolean;
}

function Count({ severity, path, span, showZero }: ProblemCountsProps & { severity: Severity }) {
  const diagnostics = useWorkspace((state) => state.outline.diagnostics);
  const count = diagnostics.filter(
    (found) =>
      found.severity === severity &&
      (path === undefined || found.file === path) &&
      (!span || (found.span.start >= span.start && found.span.start < span.end)),
  ).length;
  if (count === 0 && !showZero) return null;
  const Icon = TONE_ICONS[severity];
  const label = counted(count, severity);
  return (
    <span
      className={`problem-count ${count > 0 ? `tone-${severity}` : ''}`}
      role="img"
      aria-label={label}
      title={label}
    >
      <Icon size={12} aria-hidden />
      {count}
    </span>
  );
}

export function ProblemCounts(props: ProblemCountsProps) {
  return (
    <>
      <Count severity="error" {...props} />
      <Count severity="warning" {...props} />
    </>
  );
}
