import { isSameValue } from '../../documents/values';
import { quoted } from '../../documents/wording';
import type { BlockedStep, FloorPlan, Heading, Point, TerrainRule } from '../../floor/floor-data';
import { beside, HEADINGS, opposite } from '../../floor/rules/directions';
import { InputError } from '../../input-error';
import { isOn } from '../drawing/cover';
import type { Area } from '../drawing/drawing';

/** What a tile is made of. Each terrain is a further kind. */
export const UNSET = 0;
export const WALL = 1;
export const FLOOR = 2;
const FIRST_TERRAIN = 3;

const TERRAIN_GLYPHS = '~,:;=%^*"-_!$&/0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const DECODER = new TextDecoder();

/** A bit for each heading, by its place in `HEADINGS`. */
const bitOf = (heading: Heading): number => 1 << HEADINGS.indexOf(heading);
function reversed(step: BlockedStep): BlockedStep {
  const { x, y } = beside(step, step.heading);
  return { x, y, heading: opposite(step.heading) };
}

/** A floor's tiles while they are painted. A tile is `y * width + x`. */
export class Ground {
  readonly kinds: Uint8Array;
  /** 1 where a door stands. */
  readonly doors: Uint8Array;
  /** The sides of each tile on which a thin wall runs. Each is kept by the tile in which it lies. */
  private readonly fences: Uint8Array;
  private readonly walkable = [true, false, true];
  private readonly terrains: string[] = [];
  /** By a walkable terrain's name. */
  private readonly rules = new Map<string, TerrainRule>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.kinds = new Uint8Array(width * height);
    this.doors = new Uint8Array(width * height);
    this.fences = new Uint8Array(width * height);
  }

  tileAt({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(tile: number): Point {
    return { x: tile % this.width, y: Math.floor(tile / this.width) };
  }

  terrainKind(name: string, walkable: boolean, rule?: TerrainRule): number {
    if (walkable && rule) this.setRule(name, rule);
    const known = this.terrains.findIndex(
      (other, k) => other === name && this.walkable[FIRST_TERRAIN + k] === walkable,
    );
    if (known >= 0) return FIRST_TERRAIN + known;
    if (this.terrains.push(name) > TERRAIN_GLYPHS.length) {
      throw new InputError(`It has more than ${TERRAIN_GLYPHS.length} kinds of terrain.`);
    }
    return this.walkable.push(walkable) - 1;
  }

  /** New ground covers the fences of the old. */
  paint(tile: number, kind: number): void {
    this.kinds[tile] = kind;
    this.fences[tile] = 0;
  }

  /** Stops this step, and the step back. */
  fence(step: BlockedStep): void {
    this.fences[this.tileAt(step)]! |= bitOf(step.heading);
  }

  cutFence(step: BlockedStep): void {
    for (const side of [step, reversed(step)]) {
      if (isOn(this, side)) this.fences[this.tileAt(side)]! &= ~bitOf(side.heading);
    }
  }

  private hasFence(step: BlockedStep): boolean {
    return isOn(this, step) && (this.fences[this.tileAt(step)]! & bitOf(step.heading)) !== 0;
  }

  isFenced(step: BlockedStep): boolean {
    return this.hasFence(step) || this.hasFence(reversed(step));
  }

  /** Both ways through each fence. */
  fencedSteps(): BlockedStep[] {
    const steps: BlockedStep[] = [];
    for (let tile = 0; tile < this.fences.length; tile++) {
      if (this.fences[tile] === 0) continue;
      const { x, y } = this.pointOf(tile);
      for (const heading of HEADINGS) {
        const step = { x, y, heading };
        if (!this.hasFence(step)) continue;
        const back = reversed(step);
        if (isOn(this, back)) steps.push(step, ...(this.hasFence(back) ? [] : [back]));
      }
    }
    return steps;
  }

  isWalkableKind(kind: number): boolean {
    return this.walkable[kind] === true;
  }

  isOpen(point: Point): boolean {
    return isOn(this, point) && this.isWalkable(this.tileAt(point));
  }

  /** It holds for all of that terrain, wherever it is written. */
  private setRule(name: string, rule: TerrainRule): void {
    if (!isSameValue(this.rules.get(name) ?? rule, rule)) {
      throw new InputError(`The terrain ${quoted(name)} has two conditions, and can have one. Give each its own name.`);
    }
    this.rules.set(name, rule);
  }

  isWalkable(tile: number): boolean {
    return this.walkable[this.kinds[tile]!] === true;
  }

  /** For a tile that cannot be walked on: `a wall`, or its terrain. */
  obstacleAt(point: Point): string {
    return this.terrains[this.kinds[this.tileAt(point)]! - FIRST_TERRAIN] ?? 'a wall';
  }

  /** Whether something can stand there: floor, and no door. */
  isFree(point: Point): boolean {
    return this.isOpen(point) && this.doors[this.tileAt(point)] === 0;
  }

  /** What is still unset becomes `kind` inside the parts. Outside them, all is wall. */
  finish(parts: Area[], kind: number): void {
    const painted = this.kinds.slice();
    this.kinds.fill(WALL);
    for (const { x, y, width, height } of parts) {
      for (let row = y; row < y + height; row++) {
        const first = row * this.width + x;
        for (let tile = first; tile < first + width; tile++) this.kinds[tile] = painted[tile] || kind;
      }
    }
  }

  /** The steps from `from` to each tile, through every door. 0 where there is no way, and 1 on `from`. */
  stepsFrom(from: Point): Uint32Array {
    const { width, fences } = this;
    const steps = new Uint32Array(this.kinds.length);
    const queue = new Uint32Array(this.kinds.length);
    let end = 0;
    const [north, east, south, west] = HEADINGS.map(bitOf) as [number, number, number, number];
    /** `fence` is not 0 if one lies between. */
    const visit = (tile: number, count: number, fence = 0) => {
      if (fence !== 0 || steps[tile] !== 0 || !this.isWalkable(tile)) return;
      steps[tile] = count;
      queue[end++] = tile;
    };
    visit(this.tileAt(from), 1);
    for (let next = 0; next < end; next++) {
      const tile = queue[next]!;
      const count = steps[tile]! + 1;
      const own = fences[tile]!;
      visit(tile - width, count, (own & north) | (fences[tile - width]! & south));
      visit(tile + width, count, (own & south) | (fences[tile + width]! & north));
      if (tile % width > 0) visit(tile - 1, count, (own & west) | (fences[tile - 1]! & east));
      if (tile % width < width - 1) visit(tile + 1, count, (own & east) | (fences[tile + 1]! & west));
    }
    return steps;
  }

  toRows(): Pick<FloorPlan, 'tiles' | 'terrain' | 'terrainTypes' | 'terrainRules'> {
    const plain = this.walkable.map((walkable) => (walkable ? '.' : '#'));
    if (this.terrains.length === 0) return { tiles: this.rowsOf(plain) };
    const names = [...new Set(this.terrains)];
    const glyphOf = (name: string) => TERRAIN_GLYPHS[names.indexOf(name)]!;
    return {
      tiles: this.rowsOf(plain),
      terrain: this.rowsOf([...plain.slice(0, FIRST_TERRAIN), ...this.terrains.map(glyphOf)]),
      terrainTypes: Object.fromEntries(names.map((name) => [glyphOf(name), name])),
      ...(this.rules.size > 0 && { terrainRules: Object.fromEntries(this.rules) }),
    };
  }

  private rowsOf(glyphs: string[]): string[] {
    const codes = glyphs.map((glyph) => glyph.charCodeAt(0));
    const { kinds } = this;
    const letters = new Uint8Array(kinds.length);
    for (let tile = 0; tile < kinds.length; tile++) letters[tile] = codes[kinds[tile]!]!;
    const text = DECODER.decode(letters);
    return Array.from({ length: this.height }, (_, y) => text.slice(y * this.width, (y + 1) * this.width));
  }
}
