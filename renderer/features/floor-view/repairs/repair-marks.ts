// The repair that is pointed at, on the canvas.
import { create } from 'zustand';
import type { Point } from '../../../../shared/floor/floor-data';
import type { EditKind } from '../../../../shared/floor/repair/edits';
import { markSize } from '../../../../shared/picture/floor/place-marks';
import type { RepairMark } from '../../../../shared/project/repair/level-repair';
import type { Lens } from '../canvas/lens';
import type { Inks } from '../overlays/inks';
import { centreOf, circle, drawBadge, drawInArea, type Pen, strokeWithHalo } from '../overlays/overlay';

const useMarks = create<readonly RepairMark[] | undefined>(() => undefined);
export const showRepair = (marks: readonly RepairMark[] | undefined): void => useMarks.setState(marks, true);

const SIGNS: Record<EditKind, string | undefined> = {
  'move-thing': undefined,
  'add-key': '+',
  'add-switch': '+',
  'add-link': '+',
  'make-two-way': '↔',
  'remove-lock': '−',
};

/** From the edge of one ring to that of the other. */
function traceArrow(pen: Pen, from: Point, to: Point, radius: number, lens: Lens): void {
  const [[x0, y0], [x1, y1]] = [centreOf(from, lens), centreOf(to, lens)];
  if (Math.hypot(x1 - x0, y1 - y0) <= 2 * radius) return;
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const along = (x: number, y: number, length: number, turn = 0) =>
    [x + length * Math.cos(angle + turn), y + length * Math.sin(angle + turn)] as const;
  const tip = along(x1, y1, -radius);
  pen.moveTo(...along(x0, y0, radius));
  pen.lineTo(...tip);
  for (const turn of [-0.5, 0.5]) {
    pen.moveTo(...along(...tip, -10 * lens.density, turn));
    pen.lineTo(...tip);
  }
}

function drawMark(pen: Pen, { kind, at, to }: RepairMark, lens: Lens, inks: Inks): void {
  const radius = markSize('door', lens.scale, lens.density) * 0.56 + 2 * lens.density;
  pen.beginPath();
  for (const tile of to ? [at, to] : [at]) circle(pen, ...centreOf(tile, lens), radius);
  if (to) traceArrow(pen, ...(kind === 'make-two-way' ? ([to, at] as const) : ([at, to] as const)), radius, lens);
  strokeWithHalo(pen, inks.good, inks.halo, 2.5 * lens.density, lens);
  const [x, y] = centreOf(at, lens);
  const sign = SIGNS[kind];
  if (sign) drawBadge(pen, [x + 0.7 * radius, y + 0.7 * radius], sign, inks.good, inks.halo, lens);
}

export function useRepairMarks(inks: Inks): (pen: Pen, lens: Lens) => void {
  const marks = useMarks();
  return (pen, lens) => marks && drawInArea(pen, lens, () => marks.forEach((mark) => drawMark(pen, mark, lens, inks)));
}
