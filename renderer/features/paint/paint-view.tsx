import { FileWarning } from 'lucide-react';
import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { placeAt } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { pieceAt, piecesOn } from '../../../shared/paint/pieces';
import { interpretSheet } from '../../../shared/paint/read-sheet';
import { cellAt, ENDS, type Sheet, thingsOf } from '../../../shared/paint/sheet';
import { onArea } from '../../../shared/paint/storeys';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { isTextField } from '../../base/commands/shortcuts';
import { attempt } from '../../base/ui/notices';
import { EmptyState } from '../../base/ui/surfaces';
import { isAnalysed } from '../../workspace/analysis/analysis';
import { LevelProblem } from '../../workspace/editing/level-problem';
import { levelPath, revealValue } from '../../workspace/editing/edits';
import { holdPreview } from '../../workspace/editing/selection';
import type { LevelDetail } from '../../workspace/state/outline';
import { useWorkspace } from '../../workspace/state/store';
import { usePreview } from '../floor-view/preview/preview-store';
import type { Hand } from './hand';
import { PaintBar } from './paint-bar';
import { PaintCanvas } from './paint-canvas';
import { choiceFor, onPaintKeyUp } from './paint-keys';
import { PaintPanel } from './paint-panel';
import { type Canvas, mapPathOf, showPage, usePaint } from './paint-store';
import { RepairStrip } from './repair-strip';
import { useJudgement } from './use-judgement';
import { type SheetInText, useSheet } from './use-sheet';
import { useSoonWritten } from './use-soon-written';
import { useStroke } from './use-stroke';
import { VerdictStrip } from './verdict-strip';
import './paint.css';

interface PaintViewProps {
  canvas: Canvas;
  level: LevelDetail;
  active: boolean;
}

const CANVAS = '[role=application]';
const STALE = 'The map’s text has a mistake, and cannot be painted until that is mended.';

export function PaintView(props: PaintViewProps) {
  const { canvas, active } = props;
  const { sheet, ...text } = useSheet(canvas);
  useEffect(() => (active ? holdPreview() : undefined), [active]);
  useEffect(() => attempt(revealValue(canvas.templatePath, levelPath(canvas.level, mapPathOf(canvas)))), [canvas]);
  if (sheet) return <Studio {...props} {...text} sheet={sheet} />;
  return (
    <EmptyState icon={FileWarning} title="This map cannot be painted yet">
      <LevelProblem level={props.level} />
    </EmptyState>
  );
}

function Studio({ canvas, level, active, isStale, ...text }: PaintViewProps & SheetInText & { sheet: Sheet }) {
  const [whole, write] = useSoonWritten(text.sheet, text.write);
  const area = usePaint((state) => state.area);
  const sheet = useMemo(() => onArea(whole, area), [whole, area]);
  const isRoom = canvas.room !== undefined;
  const strokes = useStroke(sheet, write);
  const { current } = strokes;
  // By its content, so that nothing is drawn or proved again when a stroke comes back from the text.
  const shown = useMemo(() => JSON.stringify(strokes.result), [strokes.result]);
  const reading = useMemo(() => interpretSheet(JSON.parse(shown) as Sheet, isRoom), [shown, isRoom]);
  const judgement = useJudgement(isRoom ? undefined : reading, level);
  const floor = usePreview((state) => (isRoom ? state.preview : undefined));
  const floorFailure = usePreview((state) => (isRoom ? state.failure : undefined));
  const looks = useMemo(() => looksFrom(level.catalogue, level.art), [level.catalogue, level.art]);

  const { sketch } = reading;
  const [cursor, moveCursor] = useState<Point>(() => {
    const { x, y } = sketch.start ? placeAt(sketch, sketch.start) : { x: 1, y: 1 };
    return { x, y };
  });
  // Finding the pieces reads the whole map, which a stroke over bare ground can do without.
  const isMoving = usePaint((state) => state.tool === 'move');
  const needsPieces = isMoving || ENDS.some((end) => sheet[end]) || thingsOf(cellAt(sheet, cursor)).length > 0;
  const pieces = useMemo(() => (needsPieces ? piecesOn(sheet) : []), [sheet, needsPieces]);
  const hand: Hand = { sheet, write, cursor, moveCursor, strokes, piece: pieceAt(pieces, cursor) };

  const view = useRef<HTMLDivElement>(null);
  const focusOn = (selector: string) => view.current?.querySelector<HTMLElement>(selector)?.focus();
  function openSettings() {
    flushSync(() => showPage('tile'));
    focusOn('.paint-page :is(input, select, textarea)');
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.defaultPrevented) return;
    if (event.key === 'Escape') return focusOn(CANVAS);
    const isTyping = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    const choice = isTyping ? undefined : choiceFor(event, hand, openSettings);
    if (!choice) return;
    event.preventDefault();
    // A key may take away the page that has the focus, and a paste is put down on the canvas.
    focusOn(CANVAS);
    choice();
  }
  // The stroke may be what mends the level, and the checks have yet to see it.
  const isChecked = useWorkspace(() => isAnalysed(canvas.templatePath)) && !current && whole === text.sheet;
  const hasErrors = level.problem !== undefined && (isRoom || isChecked);
  const failure = hasErrors ? <LevelProblem level={level} /> : (floorFailure ?? judgement?.failure);
  const proved = judgement?.isRough ? undefined : judgement?.explained;
  return (
    <div className="paint-view" ref={view} onKeyDown={onKeyDown} onKeyUp={(event) => onPaintKeyUp(event, strokes)}>
      {/* What is half typed in a form is written before the press does anything. */}
      <div
        className="paint-picture"
        onPointerDownCapture={() => isTextField(document.activeElement) && flushSync(() => focusOn(CANVAS))}
      >
        <PaintBar {...{ hand, active }} />
        <PaintCanvas
          label={`Painting ${isRoom ? 'a room of ' : ''}level ${level.level}`}
          {...{ pieces, reading, looks, hand }}
          explained={judgement?.explained}
        />
        <VerdictStrip
          {...{ reading, isRoom }}
          explained={isRoom ? floor : proved}
          failure={isStale ? STALE : failure}
          isBusy={judgement !== undefined && judgement.reading !== reading}
        />
        {!isRoom && (
          <RepairStrip level={level} floor={current || isStale ? undefined : proved?.floor} stroke={current} />
        )}
      </div>
      <PaintPanel {...{ canvas, level, hand, sketch, looks }} />
    </div>
  );
}
