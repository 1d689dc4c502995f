import { FileWarning } from 'lucide-react';
import { type KeyboardEvent, useEffect, useMemo, useState } from 'react';
import { distinct } from '../../../shared/documents/distinct';
import type { Point } from '../../../shared/floor/floor-data';
import { tilesOfDoor } from '../../../shared/floor/rules/lookup';
import { interpretSheet } from '../../../shared/paint/read-sheet';
import { cellAt, type Sheet } from '../../../shared/paint/sheet';
import { covers, erased, piecesOn } from '../../../shared/paint/strokes';
import { afterStroke } from '../../../shared/paint/tools';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { useCommands } from '../../base/commands/registry';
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
import { nameOf } from './brushes';
import { PaintBar, TOOLS } from './paint-bar';
import { PaintCanvas } from './paint-canvas';
import { choiceFor, type Hand, onPaintKeyUp } from './paint-keys';
import { type Canvas, chooseBrush, chooseTool, mapPathOf } from './paint-store';
import { Palette } from './palette';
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

const STALE = 'The map’s text has a mistake, and cannot be painted until that is mended.';

export function PaintView(props: PaintViewProps) {
  const { canvas, active } = props;
  const { sheet, ...text } = useSheet(canvas);
  useEffect(() => (active ? holdPreview() : undefined), [active]);
  useEffect(() => attempt(revealValue(canvas.templatePath, levelPath(canvas.level, mapPathOf(canvas)))), [canvas]);
  useCommands(
    TOOLS.map(({ tool, label, key }) => ({
      id: `paint.${tool}`,
      title: `Paint: ${label} tool`,
      keyHint: key.toUpperCase(),
      when: () => active,
      run: () => chooseTool(tool),
    })),
  );
  if (sheet) return <Studio {...props} {...text} sheet={sheet} />;
  return (
    <EmptyState icon={FileWarning} title="This map cannot be painted yet">
      <LevelProblem level={props.level} />
    </EmptyState>
  );
}

function Studio({ canvas, level, isStale, ...text }: PaintViewProps & SheetInText & { sheet: Sheet }) {
  const [sheet, write] = useSoonWritten(text.sheet, text.write);
  const isRoom = canvas.room !== undefined;
  const strokes = useStroke(sheet, write);
  const { current } = strokes;
  // By its content, so that nothing is drawn or proved again when a stroke comes back from the text.
  const shown = useMemo(() => JSON.stringify(current ? afterStroke(sheet, current) : sheet), [sheet, current]);
  const reading = useMemo(() => interpretSheet(JSON.parse(shown) as Sheet, isRoom), [shown, isRoom]);
  const judgement = useJudgement(isRoom ? undefined : reading, level);
  const floor = usePreview((state) => (isRoom ? state.preview : undefined));
  const floorFailure = usePreview((state) => (isRoom ? state.failure : undefined));
  const looks = useMemo(() => looksFrom(level.catalogue, level.art), [level.catalogue, level.art]);

  const { sketch } = reading;
  const [cursor, moveCursor] = useState<Point>(sketch.start ?? { x: 1, y: 1 });
  const pieces = useMemo(() => piecesOn(sheet), [sheet]);
  const piece = pieces.find((candidate) => covers(candidate, cursor));
  const hand: Hand = {
    cursor,
    moveCursor,
    strokes,
    piece,
    remove: () => piece && !current && write(erased(sheet, tilesOfDoor(piece))),
    pickUp: (tile) => chooseBrush(cellAt(sheet, tile).at(-1) ?? 'floor'),
  };

  function choose(event: KeyboardEvent) {
    const choice =
      isTextField(event.target) || event.target instanceof HTMLSelectElement ? undefined : choiceFor(event);
    if (!choice) return;
    event.preventDefault();
    strokes.cancel();
    choice();
  }
  const typesOf = (kind: string) => sketch.entities.filter((entity) => entity.kind === kind).map(({ type }) => type);
  // The stroke may be what mends the level, and the checks have yet to see it.
  const isChecked = useWorkspace(() => isAnalysed(canvas.templatePath)) && !current && sheet === text.sheet;
  const hasErrors = level.problem !== undefined && (isRoom || isChecked);
  const failure = hasErrors ? <LevelProblem level={level} /> : (floorFailure ?? judgement?.failure);
  const proved = judgement?.isRough ? undefined : judgement?.explained;
  return (
    <div className="paint-view" onKeyDown={choose} onKeyUp={(event) => onPaintKeyUp(event, strokes)}>
      <div className="paint-picture">
        <PaintBar place={`${cursor.x}, ${cursor.y}: ${cellAt(sheet, cursor).map(nameOf).join(', ')}`} />
        <PaintCanvas
          label={`Painting ${isRoom ? 'a room of ' : ''}level ${level.level}`}
          {...{ sheet, pieces, reading, looks, hand }}
          explained={judgement?.explained}
        />
        <VerdictStrip
          {...{ reading, isRoom }}
          explained={isRoom ? floor : proved}
          failure={isStale ? STALE : failure}
          isBusy={judgement !== undefined && judgement.reading !== reading}
        />
      </div>
      <Palette
        {...{ sheet, looks, isRoom }}
        tags={distinct([...typesOf('key'), ...sketch.doors.map(({ keyTag }) => keyTag)])}
        levers={distinct([...typesOf('lever'), ...sketch.doors.map(({ leverId }) => leverId)])}
      />
    </div>
  );
}
