import { useState, type CSSProperties, type HTMLAttributes, type KeyboardEvent, type MouseEvent } from 'react';
import { focusItem, typedSymbol } from './symbol-keys';

export const TINTS = 5;

interface SymbolGridProps extends HTMLAttributes<HTMLElement> {
  symbols: string[];
  gridWidth: number;
  /** For each cell, its place among `symbols`. */
  shown: number[];
  /** For a symbol that is typed. */
  set: (cell: number, place: number) => void;
  onPress: (cell: number, event: MouseEvent) => void;
}

export function SymbolGrid({ symbols, gridWidth, shown, set, onPress, ...rest }: SymbolGridProps) {
  const [focused, setFocused] = useState(0);
  const columns = { '--columns': gridWidth } as CSSProperties;

  function onKeyDown(event: KeyboardEvent<HTMLElement>, cell: number) {
    const typed = typedSymbol(event, symbols);
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -gridWidth, ArrowDown: gridWidth };
    const step = typed === undefined ? steps[event.key] : 1;
    if (step === undefined) return;
    if (typed !== undefined) set(cell, typed);
    focusItem(event, 'button', cell + step);
    event.preventDefault();
  }

  return (
    <div className="pattern-grid" style={columns} role="group" aria-label="Grid" data-repeats {...rest}>
      {shown.map((symbol, cell) => (
        <button
          key={cell}
          type="button"
          data-tint={symbol % TINTS}
          tabIndex={cell === focused % shown.length ? 0 : -1}
          aria-label={`Row ${Math.floor(cell / gridWidth) + 1}, column ${(cell % gridWidth) + 1}: ${symbols[symbol]}`}
          onFocus={() => setFocused(cell)}
          onClick={(event) => onPress(cell, event)}
          onKeyDown={(event) => onKeyDown(event, cell)}
        >
          {symbols[symbol]}
        </button>
      ))}
    </div>
  );
}
