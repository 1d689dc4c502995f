// The first pass over a drawing: paints its ground, and lists all else that the legend names.
import { isWithin } from '../../floor/areas';
import type { Point } from '../../floor/floor-data';
import { centreTile, moved } from '../drawing/cover';
import { NO_FIELDS, TileBudget } from '../drawing/drawing';
import type { Area, Drawing, DrawnObject, Patch, Shape } from '../drawing/drawing';
import { filledRuns, footprintOf, tilesOfRuns, type Footprint, type Run } from '../drawing/footprint';
import { isSolid, type Casting } from './casting';
import type { Findings, Spot } from './findings';
import { FLOOR, Ground, UNSET, WALL } from './ground';
import { DEFAULT_KEY, entryIn, type MapOptions } from './legend';
import { isGlyph } from './names';
import { fillsArea, Pieces, type Piece } from './pieces';
import { rolesOf, type Role } from './role';

/** Stands in for a kind of ground, where a mark is a piece. */
const PIECE = -1;
const HERE = { x: 0, y: 0 };
const runAt = ({ x, y }: Point): Run => ({ x, y, length: 1 });

const leadsOut = ({ is }: Role): boolean => is === 'link' || is === 'link-to' || is === 'stairs';

type ObjectSpot = Spot & { object: DrawnObject };

/** What one kind of tile does wherever it is painted. */
interface Brush {
  paint: number;
  /** Each with the group in which touching tiles are one. */
  pieces: { role: Role; group: string }[];
  /** From its cell, unless it is just that cell. */
  footprint?: Footprint;
  /** True while nothing accounts for it. */
  isUnnamed: boolean;
}

class Painter {
  readonly ground: Ground;
  readonly pieces: Pieces;
  private readonly budget: TileBudget;
  /** The area that is being painted, or the whole map. */
  private bounds: Area;
  /** By a patch's cell. */
  private readonly brushes: Brush[] = [];

  constructor(
    private readonly drawing: Drawing,
    private readonly casting: Casting,
    private readonly findings: Findings,
    /** The legend's `default`. */
    private readonly fallback: Role | undefined,
    isDiagonal: boolean,
  ) {
    this.ground = new Ground(drawing.width, drawing.height);
    this.budget = new TileBudget(drawing.width * drawing.height);
    this.bounds = { ...HERE, width: drawing.width, height: drawing.height };
    this.pieces = new Pieces(this.ground, isDiagonal);
  }

  paintOf(role: Role): number {
    if (role.is === 'terrain') return this.ground.terrainKind(role.name, role.walkable, role.rule);
    return role.is === 'wall' ? WALL : role.is === 'floor' ? FLOOR : role.is === 'nothing' ? UNSET : PIECE;
  }

  paintPatch(patch: Patch): void {
    const { x: left, y: top, width, height, cells } = patch;
    this.bounds = patch.area ?? this.bounds;
    const { ground } = this;
    for (let y = Math.max(0, top); y < Math.min(ground.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(ground.width, left + width); x++) {
        const cell = cells[(y - top) * width + x - left]!;
        if (cell === 0) continue;
        const brush = (this.brushes[cell] ??= this.brushFor(cell, { x, y }, patch.offset));
        if (brush.isUnnamed) this.passOver(cell, x, y);
        if (brush.paint !== UNSET) {
          if (brush.footprint) this.stamp(this.placed(brush.footprint, { x, y }), brush.paint);
          else this.paintTile(y * ground.width + x, brush.paint);
        }
        if (brush.pieces.length > 0) this.addPainted(brush, { x, y });
      }
    }
  }

  private paintTile(tile: number, kind: number): void {
    this.ground.paint(tile, kind);
    this.pieces.cover(tile);
  }

  private brushFor(cell: number, tile: Point, offset = HERE): Brush {
    const { width, height } = this.bounds;
    const mark = this.drawing.marks[cell - 1]!;
    const roles = this.casting.rolesOf(mark, { tile });
    const around = { x: -width, y: -height, width: 2 * width, height: 2 * height };
    const footprintOfAll = (shapes: Shape[]): Footprint => {
      const each = shapes.map((shape) => footprintOf(moved(shape, offset), around, this.budget));
      return { runs: each.flatMap(({ runs }) => runs), crossings: each.flatMap(({ crossings }) => crossings) };
    };
    if (!roles) {
      const footprint = mark.collision && footprintOfAll(mark.collision);
      return { paint: footprint ? WALL : UNSET, pieces: [], footprint, isUnnamed: true };
    }
    // A door of two pictures is one door, but two glyphs are two.
    const groupOf = (role: Role) => JSON.stringify([isGlyph(mark) && cell, role]);
    const runs = mark.outline && footprintOfAll([mark.outline]).runs;
    return {
      paint: roles.map((role) => this.paintOf(role)).findLast((paint) => paint > UNSET) ?? UNSET,
      pieces: roles.filter((role) => this.paintOf(role) === PIECE).map((role) => ({ role, group: groupOf(role) })),
      footprint: runs?.length ? { runs, crossings: [] } : undefined,
      isUnnamed: false,
    };
  }

  /** `default` speaks for an unnamed tile, unless it says wall and the tile lies on floor: it may be a rug or a rock. */
  private passOver(cell: number, x: number, y: number): void {
    const { fallback, ground } = this;
    const tile = y * ground.width + x;
    if (fallback && !(isSolid(fallback) && ground.kinds[tile] !== UNSET && ground.isWalkable(tile))) return;
    this.brushes[cell]!.isUnnamed = false;
    this.casting.passOver(this.drawing.marks[cell - 1]!, { tile: { x, y } });
  }

  /** A brush's footprint at a cell, as far as it is on the map. */
  private placed({ runs, crossings }: Footprint, cell: Point): Footprint {
    const { bounds } = this;
    const placed: Footprint = { runs: [], crossings: [] };
    for (const run of runs) {
      const [x, y] = [Math.max(bounds.x, run.x + cell.x), run.y + cell.y];
      const length = Math.min(bounds.x + bounds.width, run.x + cell.x + run.length) - x;
      if (length > 0 && isWithin(bounds, { x, y })) placed.runs.push({ x, y, length });
      this.budget.spend(run.length);
    }
    for (const { x, y, heading } of crossings) {
      const crossing = { x: x + cell.x, y: y + cell.y, heading };
      if (isWithin(bounds, crossing)) placed.crossings.push(crossing);
    }
    this.budget.spend(crossings.length);
    return placed;
  }

  /** Ground that blocks is a fence where it is thin. Any other takes whole tiles. */
  private stamp(footprint: Footprint, kind: number): void {
    const { ground } = this;
    const blocks = !ground.isWalkableKind(kind);
    for (const { x, y, length } of blocks ? footprint.runs : filledRuns(footprint)) {
      for (let k = 0; k < length; k++) this.paintTile(y * ground.width + x + k, kind);
    }
    if (blocks) for (const crossing of footprint.crossings) ground.fence(crossing);
  }

  private addPainted({ pieces, footprint }: Brush, tile: Point): void {
    for (const { role, group } of pieces) {
      const large = footprint && fillsArea(role) && this.placed(footprint, tile);
      if (large && large.runs.length > 0) this.pieces.fill({ role, ...large });
      else if (fillsArea(role)) this.pieces.fill({ role, runs: [runAt(tile)], crossings: [], isPainted: true }, group);
      else this.pieces.stand(role, { tile });
    }
  }

  paintObject(object: DrawnObject): void {
    this.bounds = object.area ?? this.bounds;
    const spot = { tile: centreTile(object.shape), object };
    const roles = this.casting.rolesOf(object, spot);
    // An object's ground must not cover its own ledge.
    const inOrder = roles?.toSorted((a, b) => Number(a.is === 'steps') - Number(b.is === 'steps'));
    for (const role of inOrder ?? []) this.paintObjectAs(role, leadsOut(role) ? this.drawnIn(spot) : spot);
    if (roles) return;
    this.casting.passOver(object, spot);
    for (const shape of object.collision ?? []) this.stamp(this.footprintOnMap(shape), WALL);
  }

  /** A way out is often drawn just past the edge, for the player to walk off the map into it. */
  private drawnIn(spot: ObjectSpot): ObjectSpot {
    const { x, y, width, height } = this.bounds;
    const step = (place: number, first: number, size: number) =>
      Number(place === first - 1) - Number(place === first + size);
    const by = { x: step(spot.tile.x, x, width), y: step(spot.tile.y, y, height) };
    if (by.x === 0 && by.y === 0) return spot;
    const shape = moved(spot.object.shape, by);
    return { tile: centreTile(shape), object: { ...spot.object, shape } };
  }

  private footprintOnMap(shape: Shape): Footprint {
    return footprintOf(shape, this.bounds, this.budget);
  }

  private paintObjectAs(role: Role, spot: ObjectSpot): void {
    const { object, tile } = spot;
    const paint = this.paintOf(role);
    if (paint === UNSET) return;
    const stands = paint === PIECE && !fillsArea(role);
    // A pit or a warp takes the player wherever it is stepped on.
    const isWide = role.is === 'link-to' && role.rule?.forced;
    const footprint: Footprint = stands && !isWide ? { runs: [], crossings: [] } : this.footprintOnMap(object.shape);
    const isEmpty = () => footprint.runs.length + footprint.crossings.length === 0;
    // A wall that is in the way of no step is nothing. All else has at least the tile under its centre.
    if (isEmpty() && !isSolid(role) && isWithin(this.bounds, tile)) footprint.runs.push(runAt(tile));
    if (paint !== PIECE) this.stamp(footprint, paint);
    else if (isEmpty()) this.findings.add('warning', 'This lies off the map, and is left out.', spot);
    else if (isWide) {
      const covers = tilesOfRuns(filledRuns(footprint));
      this.pieces.stand(role, { object, tile: isWithin(this.bounds, tile) ? tile : covers[0]! }, covers);
    } else if (stands) this.pieces.stand(role, spot);
    else {
      // An exported wide door is an object for each of its tiles, and they share a `doorId`.
      const isLeaf = role.is === 'door' && object.fields.has('doorId');
      const group = isLeaf ? JSON.stringify(['leaf', object.fields.get('doorId'), role]) : undefined;
      this.pieces.fill({ role, object, ...footprint }, group);
    }
  }
}

/** Of two kinds of ground on one tile the upper counts, and objects lie above all tiles. */
export function paint(
  drawing: Drawing,
  casting: Casting,
  { legend = {}, diagonal = false }: MapOptions,
  findings: Findings,
): { ground: Ground; pieces: Piece[] } {
  const entry = drawing.format === 'text' ? undefined : entryIn(legend, DEFAULT_KEY);
  const fallbacks = entry === undefined ? [] : rolesOf(entry, NO_FIELDS);
  const painter = new Painter(drawing, casting, findings, fallbacks.at(-1), diagonal);
  for (const patch of drawing.patches) painter.paintPatch(patch);
  for (const object of drawing.objects) painter.paintObject(object);

  const { ground, pieces } = painter;
  const paints = fallbacks.map((role) => painter.paintOf(role));
  const rest = paints.at(-1) ?? UNSET;
  if (paints.includes(PIECE))
    findings.addForSetting('error', 'On this map, default is wall, floor or a terrain.', 'legend', DEFAULT_KEY);
  for (const tile of pieces.floorTiles()) ground.kinds[tile] ||= FLOOR;
  ground.finish(drawing.parts, rest > UNSET ? rest : FLOOR);
  return { ground, pieces: pieces.list() };
}
