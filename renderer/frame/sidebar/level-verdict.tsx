import type { LevelVerdict } from '../../../shared/project/level-verdicts';
import type { Tone } from '../../base/ui/controls';
import { TONE_ICONS } from '../../base/ui/tone-icons';
import { lookOf } from '../../base/ui/verdict-badge';
import { useWorkspace } from '../../workspace/state/store';

export function markOf(verdict: LevelVerdict): { tone: Tone; words: string } {
  const [{ label, tone }, { seed }] = [lookOf(verdict), verdict];
  return { tone, words: `${label} on ${seed === undefined ? 'every seed' : `seed ${seed}`}` };
}

/** The row's title says it in words. */
export function VerdictMark({ tone }: { tone?: Tone }) {
  const isStale = useWorkspace((state) => state.areVerdictsStale);
  const Icon = tone && TONE_ICONS[tone];
  return (
    <span className="outline-verdict" data-stale={isStale} aria-hidden>
      {Icon && <Icon size={12} className={`tone-${tone}`} />}
    </span>
  );
}
