// The first pass over a drawing: paints its ground, and lists all else that the legend names.
import { withCommas } from '../../documents/limits';
import { MAX_THINGS } from '../../floor/floor-shape';
import type { Point } from '../../floor/floor-data';
import { tilesOfDoor } from '../../floor/rules/lookup';
import { InputError } from '../../input-error';
import { areaAround, centreTile, coveredTiles, isOn, rectanglesOf } from '../drawing/cover';
import { NO_FIELDS, TileBudget, type Area, type Drawing, type DrawnObject, type Patch } from '../drawing/drawing';
import { isSolid, type Casting } from './casting';
import { doorRowsOf } from './door-rows';
import type { Findings, Spot } from './findings';
import { FLOOR, Ground, UNSET, WALL } from './ground';
import { DEFAULT_KEY, entryIn, type Legend } from './legend';
import { rolesOf, type Role } from './role';

/** Anything but ground. A door, a doorway or a room fills its area, and all else stands on its tile. */
export interface Piece<Of extends Role = Role> extends Spot {
  role: Of;
  area: Area;
}

export type PieceOf<Is extends Role['is']> = Piece<Role & { is: Is }>;

export const piecesOf = <Is extends Role['is']>(pieces: Piece[], is: Is): PieceOf<Is>[] =>
  pieces.filter((piece): piece is PieceOf<Is> => piece.role.is === is);

const fillsArea = ({ is }: Role): boolean => is === 'door' || is === 'doorway' || is === 'room';

/** Stands in for a kind of ground, where a mark is a piece. */
const PIECE = -1;

class Painter {
  readonly ground: Ground;
  readonly pieces: Piece[] = [];
  private readonly budget = new TileBudget();
  /** By a patch's cell: the pieces that it draws, if any. */
  private readonly roles: (Role[] | undefined)[] = [];
  /** By a patch's cell: what it paints. */
  private readonly paints = [UNSET];
  /** By a patch's cell: true while nothing accounts for it. */
  private readonly isUnnamed: boolean[] = [];
  /** By a patch's cell: the tiles where that piece is drawn. */
  private readonly drawnAt = new Map<number, Set<number>>();
  /** An exported wide door is an object for each of its tiles, and they share a `doorId`. */
  private readonly leaves = new Map<string, { role: Role; tiles: number[]; object: DrawnObject }>();
  private drawnTiles = 0;

  constructor(
    private readonly drawing: Drawing,
    private readonly casting: Casting,
    private readonly findings: Findings,
    /** The legend's `default`. */
    private readonly fallback: Role | undefined,
  ) {
    this.ground = new Ground(drawing.width, drawing.height);
  }

  paintOf(role: Role): number {
    if (role.is === 'terrain') return this.ground.terrainKind(role.name, role.walkable);
    return role.is === 'wall' ? WALL : role.is === 'floor' ? FLOOR : role.is === 'nothing' ? UNSET : PIECE;
  }

  paintPatch({ x: left, y: top, width, height, cells }: Patch): void {
    const { ground } = this;
    for (let y = Math.max(0, top); y < Math.min(ground.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(ground.width, left + width); x++) {
        const cell = cells[(y - top) * width + x - left]!;
        const paint = this.paints[cell] ?? this.cast(cell, x, y);
        if (this.isUnnamed[cell]) this.passOver(cell, x, y);
        if (this.roles[cell]) this.notePiece(cell, y * ground.width + x);
        if (paint !== UNSET) ground.kinds[y * ground.width + x] = paint;
      }
    }
  }

  private cast(cell: number, x: number, y: number): number {
    const named = this.casting.rolesOf(this.drawing.marks[cell - 1]!, { tile: { x, y } });
    const roles = named ?? [];
    this.isUnnamed[cell] = named === undefined;
    const pieces = roles.filter((role) => this.paintOf(role) === PIECE);
    if (pieces.length > 0) this.roles[cell] = pieces;
    return (this.paints[cell] = roles.map((role) => this.paintOf(role)).findLast((paint) => paint > UNSET) ?? UNSET);
  }

  /** `default` speaks for an unnamed tile, unless it says wall and the tile lies on floor: it may be a rug or a rock. */
  private passOver(cell: number, x: number, y: number): void {
    const { fallback, ground } = this;
    const tile = y * ground.width + x;
    if (fallback && !(isSolid(fallback) && ground.kinds[tile] !== UNSET && ground.isWalkable(tile))) return;
    this.isUnnamed[cell] = false;
    this.casting.passOver(this.drawing.marks[cell - 1]!, { tile: { x, y } });
  }

  private notePiece(cell: number, tile: number): void {
    this.count(this.roles[cell]!.length);
    if (!this.drawnAt.has(cell)) this.drawnAt.set(cell, new Set());
    this.drawnAt.get(cell)!.add(tile);
  }

  private count(tiles: number): void {
    this.drawnTiles += tiles;
    if (this.drawnTiles <= MAX_THINGS) return;
    throw new InputError(`Doors, keys and the like cover over ${withCommas(MAX_THINGS)} of its tiles.`);
  }

  listPaintedPieces(): void {
    const { ground } = this;
    for (const [cell, tiles] of this.drawnAt) {
      for (const role of this.roles[cell]!) {
        if (fillsArea(role)) this.addAreas(role, [...tiles]);
        else for (const tile of tiles) this.addStanding(role, { tile: ground.pointOf(tile) });
      }
    }
  }

  paintObject(object: DrawnObject): void {
    const spot = { tile: centreTile(object.shape), object };
    const roles = this.casting.rolesOf(object, spot);
    if (!roles) this.casting.passOver(object, spot);
    for (const role of roles ?? []) this.paintObjectAs(role, spot);
  }

  private paintObjectAs(role: Role, spot: Spot & { object: DrawnObject }): void {
    const { ground } = this;
    const { object } = spot;
    const paint = this.paintOf(role);
    if (paint === UNSET) return;
    const stands = paint === PIECE && !fillsArea(role);
    const tiles = stands ? [] : coveredTiles(object.shape, ground, this.budget);
    if (paint !== PIECE) {
      for (const tile of tiles) ground.kinds[tile] = paint;
    } else if (stands ? !isOn(ground, spot.tile) : tiles.length === 0) {
      this.findings.add('warning', 'This lies off the map, and is left out.', spot);
    } else if (role.is === 'room') {
      this.pieces.push({ role, ...spot, area: areaAround(tiles, ground.width) });
    } else {
      this.count(tiles.length || 1);
      if (stands) this.addStanding(role, spot);
      else if (role.is === 'door' && object.fields.has('doorId')) this.addLeaf(role, tiles, object);
      else this.addAreas(role, tiles, object);
    }
  }

  private addLeaf(role: Role, tiles: number[], object: DrawnObject): void {
    const key = JSON.stringify([object.fields.get('doorId'), role]);
    if (this.leaves.has(key)) this.leaves.get(key)!.tiles.push(...tiles);
    else this.leaves.set(key, { role, tiles, object });
  }

  /** Leaves that do not touch stay apart, as a door does that was copied in the editor. */
  joinLeaves(): void {
    for (const { role, tiles, object } of this.leaves.values()) this.addAreas(role, tiles, object);
  }

  private addStanding(role: Role, { tile, object }: Spot): void {
    this.pieces.push({ role, area: { x: tile.x, y: tile.y, width: 1, height: 1 }, tile, object });
    this.ground.kinds[this.ground.tileAt(tile)] ||= FLOOR;
  }

  private addAreas(role: Role, tiles: number[], object?: DrawnObject): void {
    for (const area of rectanglesOf(tiles, this.ground.width)) {
      this.pieces.push({ role, area, tile: { x: area.x, y: area.y }, object });
    }
  }
}

/** A door that is painted tile by tile may be several. An object is one, however deep. */
function withDoorRows(pieces: Piece[], ground: Ground): Piece[] {
  const doors = new Set(
    piecesOf(pieces, 'door').flatMap(({ area }) => tilesOfDoor(area).map((one) => ground.tileAt(one))),
  );
  const openness = (point: Point) => {
    if (!isOn(ground, point)) return 0;
    return doors.has(ground.tileAt(point)) ? 1 : ground.isWalkable(ground.tileAt(point)) ? 2 : 0;
  };
  const split = pieces.flatMap((piece) => {
    if (piece.role.is !== 'door' || piece.role.isDeep || piece.object) return piece;
    return doorRowsOf(piece.area, openness).map((area) => ({ ...piece, area, tile: { x: area.x, y: area.y } }));
  });
  const painted = split.filter(({ object }) => !object).sort((a, b) => ground.tileAt(a.tile) - ground.tileAt(b.tile));
  return [...painted, ...split.filter(({ object }) => object)];
}

/** Of two kinds of ground on one tile the upper counts, and objects lie above all tiles. */
export function paint(
  drawing: Drawing,
  casting: Casting,
  legend: Legend,
  findings: Findings,
): { ground: Ground; pieces: Piece[] } {
  const entry = drawing.format === 'text' ? undefined : entryIn(legend, DEFAULT_KEY);
  const fallbacks = entry === undefined ? [] : rolesOf(entry, NO_FIELDS);
  const painter = new Painter(drawing, casting, findings, fallbacks.at(-1));
  for (const patch of drawing.patches) painter.paintPatch(patch);
  painter.listPaintedPieces();
  for (const object of drawing.objects) painter.paintObject(object);
  painter.joinLeaves();

  const paints = fallbacks.map((role) => painter.paintOf(role));
  const rest = paints.at(-1) ?? UNSET;
  if (paints.includes(PIECE))
    findings.addForSetting('error', 'On this map, default is wall, floor or a terrain.', 'legend', DEFAULT_KEY);
  painter.ground.finish(drawing.parts, rest > UNSET ? rest : FLOOR);
  return { ground: painter.ground, pieces: withDoorRows(painter.pieces, painter.ground) };
}
