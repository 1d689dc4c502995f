import { ChevronLeft, ChevronRight, Dices } from 'lucide-react';
import { memo } from 'react';
import { IconButton, SelectingInput } from '../../base/ui/controls';
import { useTrimmedInput } from '../../base/ui/use-trimmed-input';
import { selectSeed } from '../../workspace/editing/selection';
import { useWorkspace, workspace } from '../../workspace/state/store';
import { randomSeed, steppedSeed } from './seed-steps';

export function stepSeed(step: 1 | -1): void {
  const { seed } = workspace().selection;
  selectSeed(steppedSeed(seed, step) ?? seed);
}

export const SeedField = memo(function SeedField({ disabled }: { disabled: boolean }) {
  const seed = useWorkspace((state) => state.selection.seed);
  const input = useTrimmedInput(seed, selectSeed);
  return (
    <div className="dungeon-seed" data-repeats>
      <IconButton
        icon={ChevronLeft}
        label="Previous seed"
        disabled={disabled || !steppedSeed(seed, -1)}
        onClick={() => stepSeed(-1)}
      />
      <label className="input" title="Any text is a seed">
        <span aria-hidden>Seed</span>
        <SelectingInput
          aria-label="Seed"
          spellCheck={false}
          disabled={disabled}
          {...input}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
            event.preventDefault();
            stepSeed(event.key === 'ArrowUp' ? 1 : -1);
          }}
        />
      </label>
      <IconButton icon={ChevronRight} label="Next seed" disabled={disabled} onClick={() => stepSeed(1)} />
      <IconButton icon={Dices} label="Random seed" disabled={disabled} onClick={() => selectSeed(randomSeed())} />
    </div>
  );
});
