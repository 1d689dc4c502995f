import { counted } from '../../../shared/documents/wording';
import { Banner } from '../../base/ui/surfaces';
import type { ExportRun } from './use-export-run';

const MOST_LINES_SHOWN = 100;

function Lines({ label, lines }: { label: string; lines: string[] }) {
  const more = lines.length - MOST_LINES_SHOWN;
  return (
    <ul className="export-reasons" aria-label={label} tabIndex={0}>
      {lines.slice(0, MOST_LINES_SHOWN).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {more > 0 && <li className="muted">and {more} more</li>}
    </ul>
  );
}

function Refusal({ reasons, canForce }: { reasons: string[]; canForce?: boolean }) {
  return (
    <>
      <Banner tone="error">
        Nothing was exported.{' '}
        {canForce
          ? 'Change the rules or the seeds, or allow such floors under Proof.'
          : `Mend ${counted(reasons.length, 'problem')}, and try again.`}
      </Banner>
      <Lines label="Reasons" lines={reasons} />
    </>
  );
}

/** `searched` is how many floors a Where query chose from. */
export function RunStatus({ run, searched }: { run: ExportRun; searched?: number }) {
  switch (run.status) {
    case 'running': {
      const { stage = 'Starting', done, total } = run.progress ?? {};
      return (
        <div className="export-progress">
          <span>{stage}…</span>
          <span className="muted numeric">{total && `${done?.toLocaleString()} of ${total.toLocaleString()}`}</span>
          <progress aria-label="Export progress" value={done} max={total} />
        </div>
      );
    }
    case 'written':
      return (
        <>
          <Banner tone={run.warnings.length > 0 ? 'warning' : 'good'}>
            Wrote {run.summary} to <span className="code">{run.place}</span>.
            {searched !== undefined && ` Of ${counted(searched, 'floor')}, only those that match went in.`}
          </Banner>
          {run.warnings.length > 0 && <Lines label="Warnings" lines={run.warnings} />}
        </>
      );
    case 'refused':
      return <Refusal reasons={run.reasons} canForce={run.canForce} />;
    case 'cancelled':
      return <Banner tone="info">Cancelled. Nothing was written.</Banner>;
    case 'failed':
      return <Banner tone="error">{run.message}</Banner>;
  }
}
