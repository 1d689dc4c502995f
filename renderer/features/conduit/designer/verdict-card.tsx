import { CircleDashed, CircleHelp, LoaderCircle, ShieldCheck, Split, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DesignVerdict } from '../../../../shared/conduit/designer/judge';
import { counted } from '../../../../shared/documents/wording';
import type { Tone } from '../../../base/ui/controls';

const TIERS = {
  easy: 'The border, the hints and settled neighbours finish it.',
  medium: 'The player must also use what all the rotations of a piece share.',
  hard: 'The player must also try a rotation, and see it fail.',
};

function wordsFor(verdict: DesignVerdict): [icon: LucideIcon, tone: Tone, title: string, detail: string] {
  switch (verdict.kind) {
    case 'invalid':
      return [CircleDashed, 'neutral', 'Not valid yet', verdict.reason];
    case 'ambiguous':
      return [
        Split,
        'warning',
        'Valid, but not unique',
        `A second solution differs in the ${counted(verdict.cells.length, 'marked piece')}.`,
      ];
    case 'undecided':
      return [CircleHelp, 'warning', 'Valid, but not proved', 'The search for a second solution reached its limit.'];
    case 'unique':
      return verdict.tier
        ? [ShieldCheck, 'good', `One solution, ${verdict.tier}`, TIERS[verdict.tier]]
        : [ShieldCheck, 'good', 'One solution, beyond hard', 'It takes a trial within a trial.'];
  }
}

interface VerdictCardProps {
  /** The latest, which is about an earlier stroke while `isThinking`. */
  verdict: DesignVerdict | undefined;
  isThinking: boolean;
  children: ReactNode;
}

export function VerdictCard({ verdict, isThinking, children }: VerdictCardProps) {
  const [Icon, tone, title, detail] = verdict ? wordsFor(verdict) : [];
  return (
    <div className="conduit-card conduit-verdict" role="status" aria-label="Verdict" aria-busy={isThinking}>
      {Icon && (
        <div className="conduit-verdict-words">
          <h2 className={`conduit-row tone-${tone}`}>
            <Icon size={15} aria-hidden /> {title}
          </h2>
          <p>{detail}</p>
          {children}
        </div>
      )}
      {isThinking && (
        <p className="conduit-thinking conduit-row muted">
          <LoaderCircle size={15} aria-hidden /> Still thinking…
        </p>
      )}
    </div>
  );
}
