import { ChevronDown, ChevronUp } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import type { CombinationData } from '../../../../shared/puzzles/definition';
import { codeSymbols, dialSymbols } from '../../../../shared/puzzles/mechanics/combination';
import { Button } from '../../../base/ui/controls';
import { focusItem, typedSymbol } from './symbol-keys';
import { useEntry, type EntryProps } from './use-entry';

export function Dials({ data, ...entry }: EntryProps & { data: CombinationData }) {
  const symbols = dialSymbols(data);
  const split = (code: string) => codeSymbols(data, code);
  const { places: positions, set, submit } = useEntry(entry, { symbols, length: split(data.solution).length, split });

  function onKeyDown(event: KeyboardEvent<HTMLElement>, dial: number) {
    const typed = typedSymbol(event, symbols);
    if (typed !== undefined) {
      set(dial, typed);
      focusItem(event, '[role=spinbutton]', dial + 1);
    } else if (event.key === 'ArrowUp') set(dial, positions[dial]! + 1);
    else if (event.key === 'ArrowDown') set(dial, positions[dial]! - 1);
    else if (event.key === 'ArrowRight') focusItem(event, '[role=spinbutton]', dial + 1);
    else if (event.key === 'ArrowLeft' || event.key === 'Backspace') focusItem(event, '[role=spinbutton]', dial - 1);
    else if (event.key === 'Enter') submit();
    else return;
    event.preventDefault();
  }

  return (
    <>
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
      <Button variant="primary" onClick={submit}>
        Try the code
      </Button>
    </>
  );
}
