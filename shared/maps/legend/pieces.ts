// All on a map that is not ground. Doors get their tiles last, when it is known what lies around them.
import { withCommas } from '../../documents/limits';
import type { Point } from '../../floor/floor-data';
import { MAX_THINGS } from '../../floor/floor-shape';
import { InputError } from '../../input-error';
import { areaAround, isOn, rectanglesOf } from '../drawing/cover';
import type { Area, DrawnObject } from '../drawing/drawing';
import { filledRuns, tilesOfRuns, type Footprint } from '../drawing/footprint';
import { doorRowsOf } from './door-rows';
import type { Spot } from './findings';
import type { Ground } from './ground';
import type { Role } from './role';
import { seatThinDoor } from './thin-doors';

/** A door, a doorway, a room or a ledge fills its area, and all else stands on its tile. */
export interface Piece<Of extends Role = Role> extends Spot {
  role: Of;
  area: Area;
  /** All the tiles of a pit or a warp. */
  covers?: Point[];
}

export type PieceOf<Is extends Role['is']> = Piece<Role & { is: Is }>;

export const piecesOf = <Is extends Role['is']>(pieces: Piece[], is: Is): PieceOf<Is>[] =>
  pieces.filter((piece): piece is PieceOf<Is> => piece.role.is === is);

export const fillsArea = ({ is }: Role): boolean => ['door', 'doorway', 'room', 'steps'].includes(is);

/** What fills an area, while its parts are gathered. */
interface Filling extends Footprint {
  role: Role;
  object?: DrawnObject;
  /** Painted tile by tile, so that it may be several doors. */
  isPainted?: boolean;
}

export class Pieces {
  private readonly standing: Piece[] = [];
  private readonly fillings = new Map<unknown, Filling>();
  /** By tile, the ledges that no later ground has covered. */
  private readonly ledges = new Map<number, Filling[]>();
  private drawnTiles = 0;

  constructor(
    private readonly ground: Ground,
    private readonly isDiagonal: boolean,
  ) {}

  stand(role: Role, { tile, object }: Spot, covers?: Point[]): void {
    this.count(covers?.length ?? 1);
    this.standing.push({ role, area: { x: tile.x, y: tile.y, width: 1, height: 1 }, tile, object, covers });
  }

  /** Fillings of one `group` are one where they touch. */
  fill(filling: Filling, group: unknown = filling): void {
    const { role, runs, crossings } = filling;
    if (role.is !== 'room') this.count(runs.reduce((sum, { length }) => sum + length, crossings.length));
    const known = this.fillings.get(group);
    if (!known) this.fillings.set(group, filling);
    for (const run of known ? runs : []) known!.runs.push(run);
    for (const crossing of known ? crossings : []) known!.crossings.push(crossing);
    for (const point of role.is === 'steps' ? tilesOfRuns(filledRuns(filling)) : []) {
      const tile = this.ground.tileAt(point);
      if (!this.ledges.get(tile)?.push(known ?? filling)) this.ledges.set(tile, [known ?? filling]);
    }
  }

  /** New ground covers the ledges of the old, as it does its fences. */
  cover(tile: number): void {
    if (this.ledges.size > 0) this.ledges.delete(tile);
  }

  private count(tiles: number): void {
    this.drawnTiles += tiles;
    if (this.drawnTiles <= MAX_THINGS) return;
    throw new InputError(`Doors, keys and the like cover over ${withCommas(MAX_THINGS)} of its tiles.`);
  }

  /** The tiles on which something stands. */
  takenTiles(): Set<number> {
    const things = this.standing.filter(({ role }) => role.is !== 'blocked-step');
    return new Set(things.flatMap(({ tile, covers = [tile] }) => covers.map((one) => this.ground.tileAt(one))));
  }

  /** Those that are floor unless something says otherwise. */
  floorTiles(): number[] {
    return [...this.takenTiles(), ...this.ledges.keys()];
  }

  /** Call it once the ground is finished. Those that are painted come first, in reading order. */
  list(): Piece[] {
    const { ground } = this;
    const taken = this.takenTiles();
    const seated = [...this.fillings.values()].map((filling) => {
      const isThin = ['door', 'doorway'].includes(filling.role.is) && filling.crossings.length > 0;
      const points = isThin ? seatThinDoor(filling, ground, taken, this.isDiagonal) : tilesOfRuns(filledRuns(filling));
      const shows = (tile: number) => filling.role.is !== 'steps' || this.ledges.get(tile)?.includes(filling);
      return { ...filling, tiles: points.map((point) => ground.tileAt(point)).filter(shows) };
    });
    const doors = new Set(seated.flatMap(({ role, tiles }) => (role.is === 'door' ? tiles : [])));
    const openness = (point: Point) => {
      if (!isOn(ground, point)) return 0;
      return doors.has(ground.tileAt(point)) ? 1 : ground.isWalkable(ground.tileAt(point)) ? 2 : 0;
    };
    const filled = seated.flatMap(({ role, object, isPainted, tiles }) => {
      const blocks =
        role.is === 'room' && object ? [areaAround(tiles, ground.width)] : rectanglesOf(tiles, ground.width);
      const isSeveral = isPainted && role.is === 'door' && !role.isDeep;
      const areas = isSeveral ? blocks.flatMap((block) => doorRowsOf(block, openness)) : blocks;
      return areas.map((area): Piece => ({ role, area, tile: { x: area.x, y: area.y }, object }));
    });
    const all = [...this.standing, ...filled];
    const painted = all.filter(({ object }) => !object).sort((a, b) => ground.tileAt(a.tile) - ground.tileAt(b.tile));
    return [...painted, ...all.filter(({ object }) => object)];
  }
}
