import { useMemo, useRef, useState } from 'react';
import { isWithin } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { samePoint } from '../../../shared/floor/rules/directions';
import type { Piece } from '../../../shared/paint/pieces';
import { boxOfSelection, selected, upToDate } from '../../../shared/paint/selection';
import type { Sheet } from '../../../shared/paint/sheet';
import { boxBetween } from '../../../shared/paint/tile-shapes';
import { afterStroke, selectionAfter, type Stroke } from '../../../shared/paint/tools';
import { notify } from '../../base/ui/notices';
import { cameraOf } from '../floor-view/canvas/camera-store';
import { paintCamera, select, usePaint } from './paint-store';

export interface HeldStroke extends Stroke {
  /** It follows the pointer with no button down, until the next click. */
  isLoose?: boolean;
}

export interface Strokes {
  /** The one under way. It is on the canvas, and goes into the text when it ends. */
  current?: HeldStroke;
  /** The sheet as that stroke would leave it. */
  result: Sheet;
  begin: (tile: Point, piece?: Piece) => void;
  extend: (tile: Point, hollow?: boolean) => void;
  /** Replaces the one under way. */
  hold: (stroke: HeldStroke) => void;
  end: () => void;
  cancel: () => void;
}

/** A fitted picture would shift under the pointer as the map grows. */
const holdCamera = (): void => paintCamera.place(cameraOf(paintCamera.useCamera.getState()));

/** The pointer and the keyboard make their strokes through this. */
export function useStroke(sheet: Sheet, write: (sheet: Sheet) => void): Strokes {
  const [current, show] = useState<HeldStroke>();
  const result = useMemo(() => (current ? afterStroke(sheet, current) : sheet), [sheet, current]);
  // Events may come faster than renders.
  const latest = useRef(current);
  const set = (stroke?: HeldStroke) => show((latest.current = stroke));
  function hold(stroke: HeldStroke) {
    holdCamera();
    set(stroke);
  }

  function finish(stroke: HeldStroke): HeldStroke | undefined {
    const [first, last] = [stroke.path[0]!, stroke.path.at(-1)!];
    // A click at each end makes a link too, and leaves time to turn to another area.
    if (stroke.tool === 'link' && samePoint(first, last) && stroke.area === sheet.area)
      return stroke.isLoose ? undefined : { ...stroke, isLoose: true };
    const after = stroke === current ? result : afterStroke(sheet, stroke);
    if (after !== sheet) write(after);
    else if (stroke.tool === 'link') notify('info', 'A link needs free tiles, and a wire a thing and a door.');
    if (stroke.tool === 'select') select(selectionAfter(stroke) ?? selected(sheet, boxBetween(first, last)));
    return undefined;
  }
  return {
    current,
    result,
    hold,
    begin(tile, piece) {
      const { tool, brush, selection } = usePaint.getState();
      const isGrabbed = selection && isWithin(boxOfSelection(selection), tile);
      hold({
        tool,
        brush,
        path: [tile],
        area: sheet.area,
        piece,
        selection: isGrabbed ? upToDate(selection, sheet) : undefined,
      });
    },
    extend(tile, hollow) {
      const stroke = latest.current;
      if (!stroke || (samePoint(stroke.path.at(-1)!, tile) && stroke.hollow === hollow)) return;
      set({ ...stroke, path: [...stroke.path, tile], hollow });
    },
    end: () => set(latest.current && finish(latest.current)),
    cancel: () => set(undefined),
  };
}
