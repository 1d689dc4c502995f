import type { FloorInsight } from '../../../shared/dungeon/insight';
import type { FloorData, Verdict } from '../../../shared/floor/floor-data';
import { Badge, type Tone } from './controls';
import { TONE_ICONS } from './tone-icons';

interface VerdictLook {
  label: string;
  tone: Tone;
  meaning: string;
}

/** All that decides how a floor's verdict is shown. */
export interface Standing {
  verdict: Verdict;
  /** It lacks its level's progression, or fails its `require`. */
  unmet: boolean;
}

const VERDICT_LOOKS: Record<Verdict, VerdictLook> = {
  completable: {
    label: 'Completable',
    tone: 'good',
    meaning: 'No order of play strands the player: the stairs can always be reached.',
  },
  'at-risk': {
    label: 'At risk',
    tone: 'warning',
    meaning: 'The stairs can be reached, but a player can lose them for good.',
  },
  softlocked: { label: 'Softlocked', tone: 'error', meaning: 'No play reaches the stairs.' },
  undecided: {
    label: 'Undecided',
    tone: 'warning',
    meaning: 'There are too many orders of play to try them all, so nothing is proved.',
  },
};

const UNMET = 'This floor is not what its level asks for, so export refuses it.';

export const standingOf = ({ floor, insight }: { floor: FloorData; insight: FloorInsight }): Standing => ({
  verdict: floor.proof.verdict,
  unmet: insight.metrics.unmet > 0,
});

/** An unmet floor never looks good, however safe it is to play. */
export function lookOf({ verdict, unmet }: Standing): VerdictLook {
  const look = VERDICT_LOOKS[verdict];
  if (!unmet) return look;
  if (verdict !== 'completable') return { ...look, meaning: `${look.meaning} ${UNMET}` };
  return { label: 'Unmet', tone: 'warning', meaning: `${UNMET} ${look.meaning}` };
}

const SCOPE =
  'The verdict is about this exact floor: one that Portcullis generates, your map, or what your own generator gave. ' +
  'It covers doors, keys, levers and puzzles, and not combat.';

export function VerdictBadge({ iconOnly = false, ...standing }: Standing & { iconOnly?: boolean }) {
  const { label, tone, meaning } = lookOf(standing);
  return (
    <Badge tone={tone} icon={TONE_ICONS[tone]} title={`${meaning} ${SCOPE}`} role="img" aria-label={label}>
      {!iconOnly && label}
    </Badge>
  );
}
