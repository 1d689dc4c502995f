import type { ReactNode } from 'react';
import { describeStranding } from '../../../shared/floor/text/stranding';
import { remembered } from '../../../shared/documents/remembered';
import { listed } from '../../../shared/documents/wording';
import type { SheetReading } from '../../../shared/paint/read-sheet';
import { Badge } from '../../base/ui/controls';
import { TONE_ICONS } from '../../base/ui/tone-icons';
import { Unbroken } from '../../base/ui/unbroken';
import { lookOf, standingOf, VerdictBadge } from '../../base/ui/verdict-badge';
import type { JudgedFloor } from '../floor-view/preview/preview-api';

/** Its words can take a search, and the strip is drawn far more often than the floor changes. */
const reasonFor = remembered((judged: JudgedFloor): string => {
  const { floor, insight } = judged;
  if (insight.stranding) return describeStranding(floor, insight.stranding.steps);
  if (floor.proof.verdict !== 'softlocked') return lookOf(standingOf(judged)).meaning;
  const blockers = judged.blockers.map(({ text }) => text);
  return blockers.join(' ') || lookOf(standingOf(judged)).meaning;
});

interface VerdictStripProps {
  reading: SheetReading;
  isRoom: boolean;
  /** The floor that the map is, or that the room is in. */
  explained?: JudgedFloor;
  /** Why there is none, if that is not the drawing's fault. */
  failure?: ReactNode;
  /** The verdict is on the sheet before this one. */
  isBusy: boolean;
}

function contentOf({
  reading: { sketch, problems },
  isRoom,
  explained,
  failure,
}: VerdictStripProps): [ReactNode, ReactNode] {
  const unproved = (label: string, tone: 'error' | 'info') => (
    <Badge tone={tone} icon={TONE_ICONS[tone]}>
      {label}
    </Badge>
  );
  const [worst] = problems;
  if (worst?.severity === 'error') return [unproved('Not proved', 'error'), worst.message];
  const lacking = isRoom
    ? []
    : [!sketch.start && 'the start', !sketch.stairsDown && 'the stairs'].filter((end) => end !== false);
  if (lacking.length > 0) return [unproved('Incomplete', 'info'), `Place ${listed(lacking, 'and')} to get a verdict.`];
  if (failure) return [unproved('Not proved', 'error'), failure];
  if (!explained) return [null, 'Proving…'];
  const { seed } = explained.floor;
  const sentences = [isRoom && `The floor of seed ${seed}, with this room.`, reasonFor(explained), worst?.message];
  return [<VerdictBadge key="verdict" {...standingOf(explained)} />, sentences.filter(Boolean).join(' ')];
}

/** Always one height, so that the canvas stays still as the verdict changes. */
export function VerdictStrip(props: VerdictStripProps) {
  const [badge, words] = contentOf(props);
  return (
    <div className="paint-verdict" role="status" tabIndex={0} aria-label="Verdict" aria-busy={props.isBusy}>
      {badge}
      <span>{typeof words === 'string' ? <Unbroken text={words} /> : words}</span>
    </div>
  );
}
