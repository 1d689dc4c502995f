// The shape of a moat across a generated room.
import { NO_PORT } from '../../floor/graph/play-graph';
import { zeros } from '../../floor/lists';
import { EAST, SOUTH, tileAt, xOf, yOf, type Tile } from '../../floor/tile';
import type { Layout } from '../layout/layout';
import type { Interior } from '../shapes/interior';
import type { MoatBed } from './room-tree';

/** In rows from the wall, the best first: the dry bank, and then the moat. */
const PROFILES = [
  [1, 2],
  [1, 1],
  [0, 2],
  [0, 1],
] as const;
/** The rows that are left to the room. */
const LEAST_ROWS = 2;

function isJoined(tiles: readonly Tile[], { topLeft, width, height }: Interior): boolean {
  const stride = width + 1;
  const cells = tiles.map((tile) => (yOf(tile - topLeft) + 1) * stride + xOf(tile - topLeft));
  const isLeft = zeros(stride * (height + 2));
  for (let at = 1; at < cells.length; at++) isLeft[cells[at]!] = 1;
  const reached = cells.slice(0, 1);
  const steps = [1, -1, stride, -stride];
  for (const cell of reached) for (const step of steps) if (isLeft[cell + step]!-- > 0) reached.push(cell + step);
  return reached.length === cells.length;
}

/** Along the wall that the port is in. Every other way out, the start and the stairs stay together on the other side. */
export function moatBefore({ graph, drawnRooms, start, stairs }: Layout, port: number): MoatBed | undefined {
  const room = graph.roomAt(port);
  if (drawnRooms.has(room)) return undefined;
  const [topLeft, threshold] = [graph.topLeft(room), graph.threshold(port)];
  const isUpright = yOf(graph.entrance(port)) === yOf(threshold);
  const rowOf = (tile: Tile): number => Math.abs(isUpright ? xOf(tile) - xOf(threshold) : yOf(tile) - yOf(threshold));

  const [width, height] = [graph.widthOf(room), graph.heightOf(room)];
  const [rows, length] = isUpright ? [width, height] : [height, width];
  let free = rows - LEAST_ROWS;
  for (const place of [start, stairs]) if (place.room === room) free = Math.min(free, rowOf(place.tile));
  for (let other = graph.firstPort(room); other !== NO_PORT; other = graph.nextPort(other))
    if (other !== port) free = Math.min(free, rowOf(graph.threshold(other)));
  if (free <= 0) return undefined;

  const interior = graph.interiorOf(room);
  const tilesInRows = (first: number, end: number): Tile[] => {
    const [across, along] = isUpright ? [EAST, SOUTH] : [SOUTH, EAST];
    const step = threshold - graph.entrance(port) > 0 ? across : -across;
    const corner = isUpright ? tileAt(xOf(threshold), yOf(topLeft)) : tileAt(xOf(topLeft), yOf(threshold));
    const tiles: Tile[] = [];
    for (let row = first; row < end; row++) {
      for (let at = 0, tile = corner + row * step; at < length; at++, tile += along)
        if (!interior || interior.isOpen(tile)) tiles.push(tile);
    }
    return tiles;
  };
  for (const [bank, depth] of PROFILES) {
    const taken = bank + depth;
    if (taken > free || (interior && !isJoined(tilesInRows(taken, rows), interior))) continue;
    const tiles = tilesInRows(bank, taken);
    // In a carved room these rows may be no more than the way in.
    if (tiles.length > depth) return { tiles, cutOff: { room, tiles: tilesInRows(0, taken) } };
  }
  return undefined;
}
