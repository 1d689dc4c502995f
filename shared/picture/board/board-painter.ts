import type { BoardLayout } from './board-layout';
import type { Shape } from './board-primitives';

/** What the contexts of a canvas, an offscreen canvas and Konva have in common. */
type Pen = Pick<CanvasState, 'save' | 'restore'> &
  Pick<CanvasTransform, 'translate'> &
  Pick<CanvasPath, 'roundRect' | 'lineTo' | 'closePath' | 'arc'> &
  Pick<CanvasFillStrokeStyles, 'fillStyle' | 'strokeStyle'> &
  Pick<CanvasPathDrawingStyles, 'lineWidth' | 'lineCap' | 'lineJoin'> &
  Pick<CanvasText, 'fillText'> &
  Pick<CanvasTextDrawingStyles, 'font' | 'textAlign'> &
  Record<'beginPath' | 'fill' | 'stroke', () => void>;

/** A digit's height as a share of the font size. */
const DIGIT_HEIGHT = 0.72;

/** Paints over whatever is there, and leaves the context as it was. */
export function paintShapes(pen: Pen, shapes: readonly Shape[], { scale, left, top }: BoardLayout): void {
  pen.save();
  pen.translate(left, top);
  pen.lineJoin = 'round';
  pen.textAlign = 'center';
  for (const shape of shapes) {
    pen.fillStyle = pen.strokeStyle = shape.colour;
    if (shape.kind === 'number') {
      pen.font = `650 ${(shape.height * scale) / DIGIT_HEIGHT}px 'Inter Variable', system-ui, sans-serif`;
      pen.fillText(String(shape.value), shape.centre[0] * scale, (shape.centre[1] + shape.height / 2) * scale);
      continue;
    }
    pen.beginPath();
    if (shape.kind === 'box') {
      const { centre, width, height, radius } = shape;
      const [x, y] = [centre[0] - width / 2, centre[1] - height / 2];
      pen.roundRect(x * scale, y * scale, width * scale, height * scale, radius * scale);
    } else {
      for (const [x, y] of shape.points) pen.lineTo(x * scale, y * scale);
    }
    const strokeWidth = shape.kind === 'line' ? shape.width : shape.kind === 'box' ? shape.outline : undefined;
    if (strokeWidth === undefined) {
      pen.fill();
    } else {
      pen.lineWidth = strokeWidth * scale;
      pen.lineCap = shape.kind === 'line' && shape.flatEnds ? 'butt' : 'round';
      pen.stroke();
    }
  }
  pen.restore();
}
