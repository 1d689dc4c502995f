import type { Expectation } from '../../../../shared/templates/expectations';
import { TONE_ICONS } from '../../../base/ui/tone-icons';
import { showPage } from '../lab-store';
import type { SweepState } from '../use-sweep';
import { useOutcomes } from './use-outcomes';

/** Among the rates, for a level that states an expectation. */
export function ExpectationsMet({ expect, sweep }: { expect: Expectation[]; sweep: SweepState }) {
  const missed = useOutcomes(expect, sweep)?.filter(({ ok }) => !ok).length;
  const tone = missed === undefined ? 'neutral' : missed > 0 ? 'error' : 'good';
  const Icon = TONE_ICONS[tone];
  return (
    <button type="button" className="seeds-rate" title="Click to see each." onClick={() => showPage('expect')}>
      <Icon className={`tone-${tone}`} size={14} aria-hidden />
      Expectations <strong>{missed === undefined ? '–' : missed > 0 ? `${missed} missed` : 'met'}</strong>
    </button>
  );
}
