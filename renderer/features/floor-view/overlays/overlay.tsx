import type Konva from 'konva';
import { Shape } from 'react-konva';
import type { Point } from '../../../../shared/floor/floor-data';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';
import { tileEdge } from '../../../../shared/picture/floor/paint-terrain';
import type { Lens } from '../canvas/lens';

export type Pen = Konva.Context;
/** For a drawing that may also be made off the screen. */
export type AnyPen = Pen | OffscreenCanvasRenderingContext2D;

/** One Konva node for a whole overlay: a node for each of thousands of marks would make panning crawl. */
export function Overlay({ draw }: { draw: (pen: Pen) => void }) {
  return <Shape listening={false} sceneFunc={draw} />;
}

export function centreOf({ x, y }: Point, { scale }: Lens): [number, number] {
  return [(x + 0.5) * scale, (y + 0.5) * scale];
}

export function pixelBox({ x, y, width, height }: Rectangle, { scale }: Lens): [number, number, number, number] {
  const [left, top] = [tileEdge(x, scale), tileEdge(y, scale)];
  return [left, top, tileEdge(x + width, scale) - left, tileEdge(y + height, scale) - top];
}

/** Keeps a drawing off the other areas of a world. */
export function drawInArea(pen: AnyPen, lens: Lens, draw: () => void): void {
  pen.save();
  if (lens.area) {
    pen.beginPath();
    pen.rect(...pixelBox(lens.area, lens));
    pen.clip();
  }
  draw();
  pen.restore();
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Strokes the current path over a wider line of `halo`, so that it reads on any ground. */
export function strokeWithHalo(pen: Pen, colour: string, halo: string, width: number, { density }: Lens): void {
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = halo;
  pen.lineWidth = width + 2 * density;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function setLabelFont(pen: Pen, size: number): void {
  pen.font = `650 ${size}px 'Inter Variable', system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
}

/** A small filled disc that carries a sign or a number. */
export function drawBadge(
  pen: Pen,
  [x, y]: [number, number],
  text: string,
  colour: string,
  ink: string,
  lens: Lens,
): void {
  pen.beginPath();
  circle(pen, x, y, 6 * lens.density);
  pen.strokeStyle = ink;
  pen.lineWidth = 2 * lens.density;
  pen.stroke();
  pen.fillStyle = colour;
  pen.fill();
  setLabelFont(pen, (text.length > 1 ? 8 : 10) * lens.density);
  pen.fillStyle = ink;
  pen.fillText(text, x, y + 0.5 * lens.density);
}
