import { useState, type PointerEvent } from 'react';
import type { PatternData } from '../../../../shared/puzzles/definition';
import { patternCells, patternSymbols } from '../../../../shared/puzzles/mechanics/pattern';
import { Segmented } from '../../../base/ui/controls';
import { SymbolGrid } from '../controls/symbol-grid';

/** A drag is one change, made when it ends. One that starts on a cell with the brush's symbol wipes instead. */
export function PatternPainter({ data, onChange }: { data: PatternData; onChange: (pattern: string) => void }) {
  const written = patternCells(data.targetPattern);
  const symbols = [...new Set([...patternSymbols(data), ...written])];
  const places = Array.from({ length: data.gridWidth * data.gridHeight }, (_, cell) =>
    Math.max(symbols.indexOf(written[cell]!), 0),
  );
  const [chosen, setChosen] = useState<string>();
  const brush = symbols.includes(chosen!) ? symbols.indexOf(chosen!) : Math.min(1, symbols.length - 1);
  const [stroke, setStroke] = useState<{ place: number; shown: number[] }>();

  const write = (next: number[]) => onChange(next.map((place) => symbols[place]).join(''));
  const inkFor = (cell: number) => (places[cell] === brush ? 0 : brush);
  function paint({ currentTarget, clientX, clientY }: PointerEvent, going = stroke) {
    const cell = [...currentTarget.children].indexOf(document.elementFromPoint(clientX, clientY)!);
    if (cell < 0) return;
    const place = going?.place ?? inkFor(cell);
    setStroke({ place, shown: (going?.shown ?? places).with(cell, place) });
  }
  return (
    <div className="pattern-painter">
      <Segmented
        label="Symbol to paint"
        value={symbols[brush]!}
        options={symbols.map((symbol) => ({ value: symbol, label: symbol === ' ' ? 'Space' : symbol }))}
        onChange={setChosen}
      />
      <div className="pattern-pair">
        <SymbolGrid
          aria-label="Pattern"
          symbols={symbols}
          gridWidth={data.gridWidth}
          shown={stroke?.shown ?? places}
          set={(cell, place) => write(places.with(cell, place))}
          // A pointer has painted already. This is for Space and Enter.
          onPress={(cell, { detail }) => detail === 0 && write(places.with(cell, inkFor(cell)))}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            paint(event);
          }}
          onPointerMove={(event) => stroke && paint(event)}
          onPointerUp={() => {
            if (stroke) write(stroke.shown);
            setStroke(undefined);
          }}
          onPointerCancel={() => setStroke(undefined)}
        />
      </div>
    </div>
  );
}
