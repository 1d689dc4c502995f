// From far away there are as many tiles as pixels, and it is quicker to ask what each pixel shows.
import { tileEdge } from '../floor/paint-terrain';

/** For each pixel of a run: the tile that it shows, and which of that tile's `side` pixels. */
interface ScanLine {
  tiles: Int32Array;
  within: Int32Array;
}

/** `first` is a pixel of the floor. Tiles count from `origin`, which need not be whole. */
export function scanLine(first: number, length: number, scale: number, origin = 0, side = 1): ScanLine {
  const [tiles, within] = [new Int32Array(length), new Int32Array(length)];
  let tile = Math.floor((first - 1) / scale - origin);
  for (let k = 0; k < length; k++) {
    while (tileEdge(origin + tile + 1, scale) <= first + k) tile++;
    const [start, end] = [tileEdge(origin + tile, scale), tileEdge(origin + tile + 1, scale)];
    tiles[k] = tile;
    within[k] = ((first + k - start + 0.5) * side) / (end - start);
  }
  return { tiles, within };
}
