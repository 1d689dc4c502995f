import type { Fields } from '../../maps/drawing/drawing';
import { readDrawing } from '../../maps/world/draw-map';

/** Reads the whole map as `prove` does. An exported one needs no other file for that. */
export function readBackProperties(path: string, bytes: Uint8Array): Fields {
  const file = { path, text: new TextDecoder().decode(bytes), encoding: 'utf-8' } as const;
  return readDrawing(path, (wanted) => (wanted === path ? file : undefined)).fields;
}
