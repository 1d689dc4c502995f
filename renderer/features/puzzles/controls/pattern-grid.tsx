import { useState, type CSSProperties, type KeyboardEvent } from 'react';
import type { PatternData } from '../../../../shared/puzzles/definition';
import { patternCells } from '../../../../shared/puzzles/mechanics/pattern';
import { Button } from '../../../base/ui/controls';
import { focusItem, typedSymbol } from './symbol-keys';
import { useEntry, type EntryProps } from './use-entry';

const TINTS = 5;

/** Without `elements`, the target's own symbols, in an order that gives nothing away. */
function symbolsOf({ elements, targetPattern }: PatternData): string[] {
  if (elements?.length) return [...new Set(elements.flatMap(patternCells))];
  const used = [...new Set(patternCells(targetPattern))].sort();
  return used.length > 1 ? used : [used[0] === '.' ? '#' : '.', ...used];
}

export function PatternGrid({ data, ...entry }: EntryProps & { data: PatternData }) {
  const { gridWidth } = data;
  const symbols = symbolsOf(data);
  const target = patternCells(data.targetPattern);
  const { places: shown, set, submit } = useEntry(entry, { symbols, length: target.length, split: patternCells });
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
    <>
      <div className="pattern-pair">
        <div className="pattern-grid" style={columns} role="group" aria-label="Grid" data-repeats>
          {shown.map((symbol, cell) => (
            <button
              key={cell}
              type="button"
              data-tint={symbol % TINTS}
              tabIndex={cell === focused % shown.length ? 0 : -1}
              aria-label={`Row ${Math.floor(cell / gridWidth) + 1}, column ${(cell % gridWidth) + 1}: ${symbols[symbol]}`}
              onFocus={() => setFocused(cell)}
              onClick={() => set(cell, symbol + 1)}
              onKeyDown={(event) => onKeyDown(event, cell)}
            >
              {symbols[symbol]}
            </button>
          ))}
        </div>
        {data.showTargetPattern !== false && (
          <figure>
            <div className="pattern-grid is-target" style={columns}>
              {target.map((symbol, cell) => (
                <span key={cell} data-tint={symbols.indexOf(symbol) % TINTS}>
                  {symbol}
                </span>
              ))}
            </div>
            <figcaption className="muted">Target</figcaption>
          </figure>
        )}
      </div>
      <Button variant="primary" onClick={submit}>
        Try the pattern
      </Button>
    </>
  );
}
