import { useMemo } from 'react';
import type { Sketch } from '../../../shared/maps/legend/apply-legend';
import { namesOnSheet } from '../../../shared/paint/condition-parts';
import { resettled } from '../../../shared/paint/renames';
import { blockOf, cellAt, groundOf } from '../../../shared/paint/sheet';
import { roleKeyOf } from '../../../shared/paint/value-form';
import { nameOf } from '../../../shared/paint/value-name';
import type { Looks } from '../../../shared/picture/floor/looks';
import { Segmented } from '../../base/ui/controls';
import type { LevelDetail } from '../../workspace/state/outline';
import { useWorkspace } from '../../workspace/state/store';
import type { Hand } from './hand';
import { Areas, Bounds } from './map-page';
import { type Canvas, mapPathOf, showPage, usePaint } from './paint-store';
import { Palette } from './palette';
import { RulesForm, StatesForm } from './rules-form';
import { type Surroundings, ValueForm } from './value-form';

const PAGES = [
  { value: 'palette', label: 'Palette' },
  { value: 'tile', label: 'Tile' },
  { value: 'map', label: 'Map' },
] as const;

interface PaintPanelProps {
  canvas: Canvas;
  level: LevelDetail;
  hand: Hand;
  /** Of all the areas. */
  sketch: Sketch;
  looks: Looks;
}

function usePuzzleIds(templatePath: string): string[] {
  const file = useWorkspace(({ outline }) => {
    const wanted = outline.templates.find(({ path }) => path === templatePath)?.puzzlesPath;
    return outline.puzzleFiles.find(({ path }) => path === wanted);
  });
  return useMemo(() => file?.puzzles.flatMap(({ id }) => id ?? []) ?? [], [file]);
}

export function PaintPanel({ canvas, level, hand, sketch, looks }: PaintPanelProps) {
  const page = usePaint((state) => state.page);
  const isRoom = canvas.room !== undefined;
  const names = useMemo(() => namesOnSheet(hand.sheet, sketch), [hand.sheet, sketch]);
  const around = { sketch, names, catalogue: level.catalogue, puzzleIds: usePuzzleIds(canvas.templatePath) };
  return (
    <aside className="paint-panel" aria-label="Palette and settings">
      <Segmented label="Page" value={page} options={PAGES} onChange={showPage} />
      {page === 'palette' && <Palette legend={hand.sheet.legend} {...{ around, looks, isRoom }} />}
      {page === 'tile' && (
        <TilePage key={`${hand.sheet.area} ${hand.cursor.x} ${hand.cursor.y}`} {...{ canvas, hand, around }} />
      )}
      {page === 'map' && (
        <div className="paint-page">
          {!isRoom && <Areas hand={hand} />}
          <Bounds hand={hand} />
          <RulesForm {...{ hand, names }} path={mapPathOf(canvas)} />
          {Array.from(names.switches.keys(), (name) => (
            <StatesForm key={name} {...{ hand, name }} />
          ))}
        </div>
      )}
    </aside>
  );
}

/** A form for each thing under the cursor, and one for its terrain. */
function TilePage({ canvas, hand, around }: { canvas: Canvas; hand: Hand; around: Surroundings }) {
  const { sheet, cursor, piece, write } = hand;
  const ground = groundOf(cellAt(sheet, cursor));
  const values = [...(piece?.things ?? []), ...(roleKeyOf(ground) ? [ground] : [])];
  const box = piece ?? { ...cursor, width: 1, height: 1 };
  return (
    <div className="paint-page">
      {values.map((value, index) => {
        const { link, switch: name, terrain } = blockOf(value);
        return (
          <section key={index}>
            <h2 className="paint-title">{nameOf(value)}</h2>
            {typeof link === 'object' && <p className="muted">Drag from it with the Link tool to aim it anew.</p>}
            {terrain !== undefined && <p className="muted">For every tile of it.</p>}
            <ValueForm
              label={`Settings of the ${roleKeyOf(value)}`}
              {...{ value, around }}
              onChange={(next) => write(resettled(sheet, box, value, next))}
            />
            {name !== undefined && <StatesForm {...{ hand, name }} />}
            {value === 'stairs' && <RulesForm hand={hand} names={around.names} path={mapPathOf(canvas)} only="goal" />}
          </section>
        );
      })}
      {values.length === 0 && (
        <p className="muted">Nothing here has settings. Click a thing with the Move tool, or put the cursor on it.</p>
      )}
    </div>
  );
}
