import {
  Gift,
  KeyRound,
  Layers,
  ListTree,
  MoveRight,
  Skull,
  TriangleAlert,
  Unlink,
  type LucideIcon,
} from 'lucide-react';
import { STATE_LABELS } from '../../../../shared/puzzles/console/describe';
import { PUZZLE_STATES } from '../../../../shared/puzzles/puzzle';
import type { Tone } from '../../../base/ui/controls';
import { PopoverButton } from '../../../base/ui/surfaces';
import { STATE_LOOKS } from '../looks';

const ROWS: { icon: LucideIcon; tone: Tone; meaning: string }[] = [
  { icon: MoveRight, tone: 'neutral', meaning: 'Solving one puzzle unlocks the next: drag between them, or press L' },
  { icon: Layers, tone: 'info', meaning: 'A level that uses the puzzle' },
  { icon: Gift, tone: 'good', meaning: 'A reward for solving it' },
  { icon: KeyRound, tone: 'good', meaning: 'A key that it gives on a level' },
  { icon: Skull, tone: 'warning', meaning: 'Can fail for good: limited attempts, no reset' },
  { icon: Unlink, tone: 'warning', meaning: 'Out of reach after such a failure' },
  { icon: TriangleAlert, tone: 'warning', meaning: 'Problems in its text' },
  ...PUZZLE_STATES.map((state) => ({ ...STATE_LOOKS[state], meaning: `${STATE_LABELS[state]} in this playtest` })),
];

export function Legend() {
  return (
    <PopoverButton label="Legend" icon={ListTree}>
      <ul className="graph-legend">
        {ROWS.map(({ icon: Icon, tone, meaning }) => (
          <li key={meaning}>
            <Icon size={14} className={`tone-${tone}`} aria-hidden />
            {meaning}
          </li>
        ))}
      </ul>
    </PopoverButton>
  );
}
