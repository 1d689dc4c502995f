import { useState, type RefObject } from 'react';
import { clamp } from '../../../../shared/documents/values';
import { usePanZoom } from '../../../base/ui/use-pan-zoom';
import type { Box, Point, Size } from './geometry';

const MARGIN = 14;
const [LEAST_SCALE, MOST_SCALE, MOST_FITTED_SCALE] = [0.1, 2.5, 1.1];
const LEAST_READABLE_SCALE = 0.5;
export const ZOOM_STEP = 1.25;

interface Viewport extends Point {
  scale: number;
}

function fitted(content: Size, pane: Size): Viewport {
  const room = Math.min((pane.width - 2 * MARGIN) / content.width, (pane.height - 2 * MARGIN) / content.height);
  const scale = clamp(room, LEAST_SCALE, MOST_FITTED_SCALE);
  return { scale, x: (pane.width - content.width * scale) / 2, y: (pane.height - content.height * scale) / 2 };
}

/** How far a stretch must move to lie inside `room`. */
const shiftInto = (room: number, start: number, length: number): number =>
  Math.max(MARGIN - start, Math.min(0, room - MARGIN - start - length));

/** Pan and zoom. The content keeps fitting its pane until the user moves it. */
export function useViewport(surface: RefObject<HTMLElement | null>, content: Size, pane: Size) {
  const [moved, setMoved] = useState<Viewport>();
  const viewport = moved ?? fitted(content, pane);
  // Several moves may come before the next render.
  const move = (to: (from: Viewport) => Viewport) => setMoved((last) => to(last ?? viewport));

  function zoom(factor: number, about: Point = { x: pane.width / 2, y: pane.height / 2 }) {
    move((from) => {
      const scale = clamp(from.scale * factor, LEAST_SCALE, MOST_SCALE);
      const ratio = scale / from.scale;
      return { scale, x: about.x - (about.x - from.x) * ratio, y: about.y - (about.y - from.y) * ratio };
    });
  }

  /** From too far out to read, it also zooms in. */
  function bringIntoView(box: Box) {
    const { scale, x, y } = viewport;
    const dx = shiftInto(pane.width, x + box.x * scale, box.width * scale);
    const dy = shiftInto(pane.height, y + box.y * scale, box.height * scale);
    if (scale < LEAST_READABLE_SCALE) {
      setMoved({ scale: 1, x: (pane.width - box.width) / 2 - box.x, y: (pane.height - box.height) / 2 - box.y });
    } else if (moved) setMoved({ scale, x: x + dx, y: y + dy });
  }

  const pan = (by: Point) => move(({ scale, x, y }) => ({ scale, x: x - by.x, y: y - by.y }));
  const { handlers } = usePanZoom(surface, { pan, zoom });
  return { viewport, handlers, zoom, bringIntoView, fit: () => setMoved(undefined) };
}
