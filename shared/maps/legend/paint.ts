// The first pass over a drawing: paints its ground, and lists all else that the legend names.
import { withCommas } from '../../documents/limits';
import { MAX_THINGS } from '../../floor/floor-shape';
import { InputError } from '../../input-error';
import { areaAround, centreTile, coveredTiles, isOn, rectanglesOf } from '../drawing/cover';
import { NO_FIELDS, TileBudget, type Area, type Drawing, type DrawnObject, type Patch } from '../drawing/drawing';
import { Casting } from './casting';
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
  /** By a patch's cell: the tiles where that piece is drawn. */
  private readonly drawnAt = new Map<number, Set<number>>();
  /** An exported wide door is an object for each of its tiles, and they share a `doorId`. */
  private readonly leaves = new Map<string, { role: Role; tiles: number[]; object: DrawnObject }>();
  private drawnTiles = 0;

  constructor(
    private readonly drawing: Drawing,
    private readonly casting: Casting,
    private readonly findings: Findings,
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
        if (this.roles[cell]) this.notePiece(cell, y * ground.width + x);
        if (paint !== UNSET) ground.kinds[y * ground.width + x] = paint;
      }
    }
  }

  private cast(cell: number, x: number, y: number): number {
    const roles = this.casting.rolesOf(this.drawing.marks[cell - 1]!, { tile: { x, y } });
    const pieces = roles.filter((role) => this.paintOf(role) === PIECE);
    if (pieces.length > 0) this.roles[cell] = pieces;
    return (this.paints[cell] = roles.map((role) => this.paintOf(role)).findLast((paint) => paint > UNSET) ?? UNSET);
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

  /** In reading order. */
  listPaintedPieces(): void {
    const { ground } = this;
    for (const [cell, tiles] of this.drawnAt) {
      for (const role of this.roles[cell]!) {
        if (fillsArea(role)) this.addAreas(role, [...tiles]);
        else for (const tile of tiles) this.addStanding(role, { tile: ground.pointOf(tile) });
      }
    }
    this.pieces.sort((a, b) => ground.tileAt(a.tile) - ground.tileAt(b.tile));
  }

  paintObject(object: DrawnObject): void {
    const spot = { tile: centreTile(object.shape), object };
    for (const role of this.casting.rolesOf(object, spot)) this.paintObjectAs(role, spot);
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

/** Of two kinds of ground on one tile the upper counts, and objects lie above all tiles. */
export function paint(drawing: Drawing, legend: Legend, findings: Findings): { ground: Ground; pieces: Piece[] } {
  const casting = new Casting(drawing, legend, findings);
  const painter = new Painter(drawing, casting, findings);
  for (const patch of drawing.patches) painter.paintPatch(patch);
  painter.listPaintedPieces();
  for (const object of drawing.objects) painter.paintObject(object);
  painter.joinLeaves();
  casting.reportLeftovers();

  const fallback = drawing.format === 'text' ? undefined : entryIn(legend, DEFAULT_KEY);
  const paints = rolesOf(fallback ?? 'floor', NO_FIELDS).map((role) => painter.paintOf(role));
  const rest = paints.at(-1) ?? UNSET;
  if (paints.includes(PIECE))
    findings.addForSetting('error', 'On this map, default is wall, floor or a terrain.', 'legend', DEFAULT_KEY);
  painter.ground.finish(drawing.parts, rest > UNSET ? rest : FLOOR);
  return { ground: painter.ground, pieces: painter.pieces };
}
