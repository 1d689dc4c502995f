import { plot, type PlotOptions } from '@observablehq/plot';
import { useEffect, useRef, useState, type CSSProperties, type KeyboardEvent } from 'react';
import { useElementSize } from '../../../base/ui/use-element-size';
import './charts.css';

interface Margins {
  marginTop: number;
  marginRight: number;
  marginBottom: number;
  marginLeft: number;
}

/** A clickable cell of an even grid over the plot area. Row 0 is at the bottom. */
interface Hotspot {
  column: number;
  row: number;
  label: string;
  onClick: () => void;
}

interface ChartProps {
  label: string;
  height: number;
  margins: Margins;
  options: PlotOptions;
  grid: { columns: number; rows: number };
  hotspots: Hotspot[];
}

const waiting = new Set<() => void>();

function drawNext(): void {
  const [draw] = waiting;
  if (!draw) return;
  waiting.delete(draw);
  if (waiting.size > 0) setTimeout(drawNext);
  draw();
}

/** One chart a task, so that a page of them never holds up a key. Returns the way to withdraw. */
function drawInTurn(draw: () => void): () => void {
  if (waiting.size === 0) setTimeout(drawNext);
  waiting.add(draw);
  return () => void waiting.delete(draw);
}

/** Each plot brings a style sheet, and swapping one restyles the whole window. `charts.css` has its rules. */
function unstyledPlot(options: PlotOptions): Element {
  const drawn = plot(options);
  drawn.querySelector('style')?.remove();
  return drawn;
}

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);

/** The index of the nearest hotspot in an arrow's direction, or -1. */
function neighbour(hotspots: Hotspot[], from: Hotspot, [right = 0, up = 0]: number[]): number {
  const distances = hotspots.map(({ column, row }) => {
    const [across, along] = [column - from.column, row - from.row];
    const ahead = across * right + along * up;
    return ahead > 0 ? ahead + 2 * Math.abs(across * up + along * right) : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}

/** The marks are redrawn as seeds arrive, so clicks and keys go to buttons that lie over them and stay. */
export function Chart({ label, height, margins, options, grid, hotspots }: ChartProps) {
  const [measure, { width }] = useElementSize();
  const holder = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);

  useEffect(() => {
    if (width === 0) return undefined;
    return drawInTurn(() => holder.current?.replaceChildren(unstyledPlot({ ...options, ...margins, width, height })));
  }, [options, margins, width, height]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const [arrow, from] = [ARROWS.get(event.key), hotspots[focused]];
    const next = arrow && from && event.currentTarget.children[neighbour(hotspots, from, arrow)];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  }

  const gridStyle: CSSProperties = {
    inset: `${margins.marginTop}px ${margins.marginRight}px ${margins.marginBottom}px ${margins.marginLeft}px`,
    gridTemplate: `repeat(${grid.rows}, 1fr) / repeat(${grid.columns}, 1fr)`,
  };
  return (
    <div className="chart" ref={measure} style={{ height }}>
      <div ref={holder} aria-hidden />
      <div className="chart-hotspots" role="group" aria-label={label} style={gridStyle} onKeyDown={onKeyDown}>
        {hotspots.map(({ column, row, label: name, onClick }, index) => (
          <button
            key={`${column} ${row}`}
            type="button"
            title={name}
            aria-label={name}
            tabIndex={index === Math.min(focused, hotspots.length - 1) ? 0 : -1}
            style={{ gridArea: `${grid.rows - row} / ${column + 1}` }}
            onFocus={() => setFocused(index)}
            onClick={onClick}
          />
        ))}
      </div>
    </div>
  );
}
