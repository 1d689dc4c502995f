import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { clamp } from '../../../shared/documents/values';
import { useCommands } from '../../base/commands/registry';
import { IconButton } from '../../base/ui/controls';

interface StepperProps {
  /** What is stepped through, in lower case: "phase". */
  noun: string;
  /** From 0. */
  step: number;
  last: number;
  active: boolean;
  onStep: (step: number) => void;
  /** Further buttons. */
  children?: ReactNode;
}

export function Stepper({ noun, step, last, active, onStep, children }: StepperProps) {
  const move = (by: number) => () => onStep(clamp(step + by, 0, last));
  useCommands([
    { id: `conduit.previous-${noun}`, title: `Conduit: Previous ${noun}`, when: () => active, run: move(-1) },
    { id: `conduit.next-${noun}`, title: `Conduit: Next ${noun}`, when: () => active, run: move(1) },
  ]);
  return (
    <div className="conduit-row">
      <IconButton label={`Previous ${noun}`} icon={ChevronLeft} data-repeats disabled={step === 0} onClick={move(-1)} />
      <input
        className="conduit-slider"
        type="range"
        aria-label={`Current ${noun}`}
        min={0}
        max={last}
        value={step}
        onChange={(event) => onStep(event.target.valueAsNumber)}
      />
      <IconButton label={`Next ${noun}`} icon={ChevronRight} data-repeats disabled={step === last} onClick={move(1)} />
      {children}
    </div>
  );
}
