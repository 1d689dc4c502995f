import { ChevronDown, ChevronUp } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { focusItem, typedSymbol } from './symbol-keys';

interface DialRowProps {
  symbols: string[];
  /** For each dial, its place among `symbols`. */
  positions: number[];
  /** The place may be one past either end. */
  set: (dial: number, place: number) => void;
  submit?: () => void;
}

export function DialRow({ symbols, positions, set, submit }: DialRowProps) {
  function onKeyDown(event: KeyboardEvent<HTMLElement>, dial: number) {
    const typed = typedSymbol(event, symbols);
    if (typed !== undefined) {
      set(dial, typed);
      focusItem(event, '[role=spinbutton]', dial + 1);
    } else if (event.key === 'ArrowUp') set(dial, positions[dial]! + 1);
    else if (event.key === 'ArrowDown') set(dial, positions[dial]! - 1);
    else if (event.key === 'ArrowRight') focusItem(event, '[role=spinbutton]', dial + 1);
    else if (event.key === 'ArrowLeft' || event.key === 'Backspace') focusItem(event, '[role=spinbutton]', dial - 1);
    else if (event.key === 'Enter') submit?.();
    else return;
    event.preventDefault();
  }

  return (
    <div className="dials" role="group" aria-label="Dials" data-repeats>
      {positions.map((position, dial) => (
        <div key={dial} className="dial">
          <button
            type="button"
            tabIndex={-1}
            aria-label={`Turn dial ${dial + 1} up`}
            onClick={() => set(dial, position + 1)}
          >
            <ChevronUp size={14} aria-hidden />
          </button>
          <div
            role="spinbutton"
            tabIndex={0}
            aria-label={`Dial ${dial + 1}`}
            aria-valuenow={position}
            aria-valuetext={symbols[position]}
            onKeyDown={(event) => onKeyDown(event, dial)}
          >
            {symbols[position]}
          </div>
          <button
            type="button"
            tabIndex={-1}
            aria-label={`Turn dial ${dial + 1} down`}
            onClick={() => set(dial, position - 1)}
          >
            <ChevronDown size={14} aria-hidden />
          </button>
        </div>
      ))}
    </div>
  );
}
