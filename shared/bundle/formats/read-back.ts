import type { Drawing, Fields } from '../../maps/drawing/drawing';
import { readDrawing } from '../../maps/world/draw-map';

const drawings = new WeakMap<Uint8Array, Drawing>();

/** Reads the whole map as `prove` does, once for these bytes. An exported one needs no other file for that. */
export function readBack(path: string, bytes: Uint8Array): Drawing {
  if (!drawings.has(bytes)) {
    const file = { path, text: new TextDecoder().decode(bytes), encoding: 'utf-8' } as const;
    drawings.set(
      bytes,
      readDrawing(path, (wanted) => (wanted === path ? file : undefined)),
    );
  }
  return drawings.get(bytes)!;
}

export const readBackProperties = (path: string, bytes: Uint8Array): Fields => readBack(path, bytes).fields;
