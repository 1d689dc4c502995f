import { CircleDashed } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import type { Tone } from '../../base/ui/controls';
import { TONE_ICONS } from '../../base/ui/tone-icons';
import { lookOf, type Standing } from '../../base/ui/verdict-badge';
import { shownStanding, usePreview } from '../../features/floor-view/preview/preview-store';
import { levelKey } from '../../workspace/state/outline';
import { useWorkspace } from '../../workspace/state/store';

interface Mark {
  /** Absent until the level is proved again. */
  tone?: Tone;
  words: string;
}

const STALE: Mark = { words: 'Not proved since it changed' };

function markOf(standing: Standing, seed?: string): Mark {
  const { label, tone } = lookOf(standing);
  return { tone, words: `${label} on ${seed === undefined ? 'every seed' : `seed ${seed}`}` };
}

/** The outline's verdicts come after a pause. Until then, only the level on show has one: the toolbar's. */
export function useLevelMark(path: string, level: number, revision: number): Mark | undefined {
  const proved = useWorkspace(
    useShallow(({ verdicts, selection: { seed }, outline }) => {
      const verdict = verdicts.get(levelKey(path, level));
      if (!verdict || outline.kinds.get(path) === 'broken') return undefined;
      return verdict.revision === revision && (verdict.seed ?? seed) === seed ? markOf(verdict, verdict.seed) : STALE;
    }),
  );
  const seed = useWorkspace(({ selection }) => selection.seed);
  const shown = usePreview(
    useShallow((state) => {
      const standing = shownStanding(state, revision, seed);
      return standing && markOf(standing, seed);
    }),
  );
  return proved && shown && proved.tone !== shown.tone ? shown : proved;
}

/** The row's title says it in words. */
export function VerdictMark({ mark }: { mark?: Mark }) {
  const Icon = mark && (mark.tone ? TONE_ICONS[mark.tone] : CircleDashed);
  return (
    <span className="outline-verdict" aria-hidden>
      {Icon && <Icon size={12} className={`tone-${mark.tone ?? 'neutral'}`} />}
    </span>
  );
}
