import type { CSSProperties } from 'react';
import type { PatternData } from '../../../../shared/puzzles/definition';
import { patternCells, patternSymbols } from '../../../../shared/puzzles/mechanics/pattern';
import { Button } from '../../../base/ui/controls';
import { SymbolGrid, TINTS } from './symbol-grid';
import { useEntry, type EntryProps } from './use-entry';

export function PatternGrid({ data, ...entry }: EntryProps & { data: PatternData }) {
  const { gridWidth } = data;
  const symbols = patternSymbols(data);
  const target = patternCells(data.targetPattern);
  const { places: shown, set, submit } = useEntry(entry, { symbols, length: target.length, split: patternCells });
  const columns = { '--columns': gridWidth } as CSSProperties;

  return (
    <>
      <div className="pattern-pair">
        <SymbolGrid
          symbols={symbols}
          gridWidth={gridWidth}
          shown={shown}
          set={set}
          onPress={(cell) => set(cell, shown[cell]! + 1)}
        />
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
