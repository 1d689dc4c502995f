import { useMemo, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { partsOfDesign, type BoardDesign } from '../../../../shared/conduit/design';
import { describeSpot } from '../../../../shared/conduit/designer/describe-spot';
import {
  isCell,
  isSameSpot,
  lineAt,
  nearestSpot,
  strokeTo,
  type Spot,
} from '../../../../shared/conduit/designer/spots';
import { applyStroke, type DesignTool } from '../../../../shared/conduit/designer/strokes';
import { boundTo } from '../../../../shared/key-press';
import { fitBoard } from '../../../../shared/picture/board/board-layout';
import type { BoardScene } from '../../../../shared/picture/board/board-shapes';
import { BoardCanvas } from '../board-canvas';

const RIGHT_BUTTON = 2;
/** From a cell's centre, in cells. Nearer its sides, a shaky hand would lay pipes that it did not mean. */
const REACH = 0.4;
const STEPS: Record<string, Spot> = {
  arrowup: { r: -1, c: 0 },
  arrowright: { r: 0, c: 1 },
  arrowdown: { r: 1, c: 0 },
  arrowleft: { r: 0, c: -1 },
};

interface Stroke {
  tool: DesignTool;
  spots: Spot[];
}

interface DesignCanvasProps {
  design: BoardDesign;
  tool: DesignTool;
  /** What the verdict adds to the picture, between strokes. */
  scene: BoardScene;
  onStroke: (tool: DesignTool, spots: Spot[]) => void;
  onFocus: () => void;
}

/** A stroke is drawn as it goes, and given to the owner when the button, or Shift, is let go. */
export function DesignCanvas({ design, tool, scene, onStroke, onFocus }: DesignCanvasProps) {
  const [stroke, setStroke] = useState<Stroke>();
  const [place, setPlace] = useState<Spot>({ r: 0, c: 0 });
  const [pointing, setPointing] = useState<'mouse' | 'keys'>();
  const cursor = nearestSpot(design, place);
  const board = useMemo(
    () => partsOfDesign(stroke ? applyStroke(design, stroke.tool, stroke.spots) : design),
    [design, stroke],
  );

  function moveTo(spot: Spot, going = stroke) {
    if (!isSameSpot(spot, place)) setPlace(spot);
    if (going && !isSameSpot(spot, going.spots.at(-1)!)) setStroke({ ...going, spots: strokeTo(going.spots, spot) });
  }
  function finish() {
    if (stroke) onStroke(stroke.tool, stroke.spots);
    setStroke(undefined);
  }

  function under({ currentTarget, clientX, clientY }: PointerEvent) {
    const box = currentTarget.getBoundingClientRect();
    const { scale, left, top } = fitBoard(design, box);
    const [x, y] = [(clientX - box.left - left) / scale, (clientY - box.top - top) / scale];
    const spot = nearestSpot(design, { r: Math.floor(y), c: Math.floor(x) });
    const [across, down] = [Math.abs(x - spot.c - 0.5), Math.abs(y - spot.r - 0.5)];
    // Beyond the frame, any distance outwards will do.
    const isNear = (offset: number, at: number, length: number) =>
      offset < REACH || (offset > 0.5 && (at < 0 || at >= length));
    return { spot, isSure: isNear(across, spot.c, design.width) && isNear(down, spot.r, design.height) };
  }
  function onPointerDown(event: PointerEvent) {
    if (!event.isPrimary || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { spot } = under(event);
    setPlace(spot);
    setStroke({ tool: event.button === RIGHT_BUTTON ? 'erase' : tool, spots: [spot] });
  }
  function onPointerMove(event: PointerEvent) {
    if (!event.isPrimary || (stroke && event.buttons === 0)) return;
    const { spot, isSure } = under(event);
    setPointing('mouse');
    if (!stroke || isSure) moveTo(spot);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = boundTo(event, STEPS);
    const pressed = boundTo<DesignTool>(event, { ' ': tool, enter: tool, delete: 'erase', backspace: 'erase' });
    if (step) {
      const to = nearestSpot(design, { r: cursor.r + step.r, c: cursor.c + step.c });
      moveTo(to, stroke ?? (event.shiftKey ? { tool, spots: [cursor] } : undefined));
    } else if (event.key === 'Escape' && stroke) setStroke(undefined);
    else if (pressed && stroke) finish();
    else if (pressed) onStroke(pressed, [cursor]);
    else return;
    setPointing('keys');
    event.preventDefault();
    event.stopPropagation();
  }

  const showsCursor = pointing === 'keys' || (pointing && (isCell(design, cursor) || lineAt(design, cursor)));
  return (
    <>
      <BoardCanvas
        board={board}
        scene={{ ...(!stroke && scene), spot: showsCursor ? cursor : undefined }}
        className="conduit-canvas conduit-drawing"
        role="application"
        aria-label="Board being designed"
        aria-description="Arrow keys move, and with Shift held they drag. Space uses the tool, and Delete erases."
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={finish}
        onPointerCancel={() => setStroke(undefined)}
        onPointerLeave={() => pointing === 'mouse' && setPointing(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === 'Shift' && pointing === 'keys' && finish()}
        onFocus={({ target }) => {
          if (target.matches(':focus-visible')) setPointing('keys');
          onFocus();
        }}
        onBlur={() => {
          finish();
          setPointing(undefined);
        }}
      />
      <span className="conduit-spoken" aria-live="polite">
        {pointing === 'keys' && describeSpot(design, cursor)}
      </span>
    </>
  );
}
