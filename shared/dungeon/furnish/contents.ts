import { addThingRule } from '../../floor/mechanics/things';
import type { PlacedEntity } from '../floor';
import { blanks, zeros } from '../../floor/lists';
import { distance, tileAt, type Tile } from '../../floor/tile';
import type { Site } from './site';

export const PLINTHS = 4;

/** An entity that has yet to be given a place. */
export type Thing = Omit<PlacedEntity, 'room' | 'tile'>;

/**
 * What stands in the rooms, one thing a tile.
 *
 * Every room of 3 × 3 or more has four plinths, set round its centre. Keys and puzzles go on those, and everything else
 * keeps off them until the room is full. So a key can follow its lock without pushing a monster aside.
 */
export class Contents {
  readonly entities: PlacedEntity[] = [];
  private readonly taken = new Set<Tile>();
  private readonly counts: number[];
  /** For each room that has any, how many of its tiles are kept clear. */
  private readonly clear: (number | undefined)[] = [];
  /** For each room, once they have been asked for. */
  private readonly plinths: (Tile[] | undefined)[];
  /** For each room, how far `firstFree` has looked. */
  private cursors: Map<number, number> | undefined;

  constructor(readonly site: Site) {
    this.counts = zeros(site.graph.roomCount);
    this.plinths = blanks(site.graph.roomCount);
  }

  add(thing: Thing, room: number, tile: Tile): void {
    const { kind, type, setting } = thing;
    this.entities.push(addThingRule({ kind, type, room, tile, setting }, thing));
    this.taken.add(tile);
    this.counts[room]!++;
  }

  /** Takes tiles from a room, before anything is put there. */
  keepClear(room: number, tiles: readonly Tile[]): void {
    this.clear[room] = tiles.filter((tile) => this.isFree(room, tile)).length;
    for (const tile of tiles) this.taken.add(tile);
  }

  isFree(room: number, tile: Tile): boolean {
    const { graph, start, stairs } = this.site;
    return tile !== start.tile && tile !== stairs.tile && graph.isFloor(room, tile) && !this.taken.has(tile);
  }

  countIn(room: number): number {
    return this.counts[room]!;
  }

  /** The room's tiles, less the start, the stairs and what is kept clear. */
  capacityOf(room: number): number {
    const { graph, start, stairs } = this.site;
    const kept = Number(room === start.room) + Number(room === stairs.room) + (this.clear[room] ?? 0);
    return graph.floorCount(room) - kept;
  }

  hasSpace(room: number): boolean {
    return this.countIn(room) < this.capacityOf(room);
  }

  private hasPlinths(room: number): boolean {
    return this.site.graph.widthOf(room) >= 3 && this.site.graph.heightOf(room) >= 3;
  }

  isPlinth(room: number, tile: Tile): boolean {
    return this.hasPlinths(room) && this.plinthsOf(room).includes(tile);
  }

  /** A free plinth, the favourite if it can be had, or else any free tile. The room must have space. */
  freePlinth(room: number, favourite: number): Tile {
    for (let turn = 0; turn < PLINTHS; turn++) {
      const tile = this.plinthsOf(room)[(favourite + turn) % PLINTHS]!;
      if (this.isFree(room, tile)) return tile;
    }
    return this.firstFree(room);
  }

  boundsArea(room: number): number {
    return this.site.graph.widthOf(room) * this.site.graph.heightOf(room);
  }

  /** Tile number `index` of a room's bounds, so that a change of shape renumbers none. They are counted row by row. */
  tileIn(room: number, index: number): Tile {
    const width = this.site.graph.widthOf(room);
    return this.site.graph.topLeft(room) + tileAt(index % width, Math.floor(index / width));
  }

  /** The first free tile that is no plinth, from tile number `index` on and round again. */
  nextOffPlinths(room: number, index: number): Tile | undefined {
    const area = this.boundsArea(room);
    for (let step = 0; step < area; step++) {
      const tile = this.tileIn(room, (index + step) % area);
      if (this.isFree(room, tile) && !this.isPlinth(room, tile)) return tile;
    }
    return undefined;
  }

  /** The first free tile, leaving the plinths for a second pass. The room must have space. */
  firstFree(room: number): Tile {
    const area = this.boundsArea(room);
    this.cursors ??= new Map();
    for (let cursor = this.cursors.get(room) ?? 0; cursor < 2 * area; cursor++) {
      const tile = this.tileIn(room, cursor % area);
      if (!this.isFree(room, tile) || (cursor < area && this.isPlinth(room, tile))) continue;
      this.cursors.set(room, cursor);
      return tile;
    }
    throw new RangeError(`Room ${room} is full.`);
  }

  private plinthsOf(room: number): Tile[] {
    return (this.plinths[room] ??= this.findPlinths(room));
  }

  private findPlinths(room: number): Tile[] {
    const { graph } = this.site;
    const right = graph.widthOf(room) - 1;
    const bottom = graph.heightOf(room) - 1;
    const plinths: Tile[] = [];
    for (let index = 0; index < PLINTHS; index++) {
      const x = index & 1 ? right - (right >> 2) : right >> 2;
      const y = index & 2 ? bottom - (bottom >> 2) : bottom >> 2;
      const tile = graph.topLeft(room) + tileAt(x, y);
      plinths.push(graph.isFloor(room, tile) ? tile : this.nearestFloor(room, tile));
    }
    return plinths;
  }

  private nearestFloor(room: number, target: Tile): Tile {
    let nearest = target;
    let least = Infinity;
    const { graph } = this.site;
    for (let y = graph.heightOf(room) - 1; y >= 0 && least > 1; y--) {
      const first = graph.topLeft(room) + tileAt(0, y);
      for (let tile = first + graph.widthOf(room) - 1; tile >= first && least > 1; tile--) {
        if (distance(tile, target) >= least || !graph.isFloor(room, tile)) continue;
        nearest = tile;
        least = distance(tile, target);
      }
    }
    return nearest;
  }
}
