import { groupBy } from '../../documents/group-by';
import { remembered } from '../../documents/remembered';
import { listOf } from '../lists';
import type { DoorData, EntityData, FloorPlan, Heading, LinkData, Point } from '../floor-data';

/** All of a floor that the rules read. */
export type PlayableFloor = Pick<
  FloorPlan,
  | 'tiles'
  | 'diagonal'
  | 'terrain'
  | 'terrainTypes'
  | 'terrainRules'
  | 'blockedSteps'
  | 'doors'
  | 'entities'
  | 'links'
  | 'switches'
  | 'start'
  | 'stairsDown'
  | 'otherStairs'
  | 'goal'
  | 'carriedIn'
>;

export const allStairs = ({ stairsDown, otherStairs = [] }: Pick<FloorPlan, 'stairsDown' | 'otherStairs'>): Point[] => [
  stairsDown,
  ...otherStairs,
];

type DoorArea = Pick<DoorData, 'x' | 'y' | 'width' | 'height'>;

/** Row by row. */
export function tilesOfDoor({ x, y, width = 1, height = 1 }: DoorArea): Point[] {
  return listOf(width * height, (at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

/** Finds a floor's things by tile and by id. */
export class Lookup {
  readonly doors: ReadonlyMap<number, DoorData>;
  readonly entities: ReadonlyMap<number, EntityData>;
  private readonly doorsByTile = new Map<number, DoorData>();
  private readonly entitiesByTile: Map<number, EntityData[]>;
  private readonly linksByTile: Map<number, LinkData[]>;
  private readonly blocked = new Set<number>();
  private readonly width: number;

  constructor(readonly floor: PlayableFloor) {
    this.width = floor.tiles[0]?.length ?? 0;
    this.doors = new Map(floor.doors.map((door) => [door.id, door]));
    this.entities = new Map(floor.entities.map((entity) => [entity.id, entity]));
    for (const door of floor.doors)
      for (const tile of tilesOfDoor(door)) this.doorsByTile.set(this.indexOf(tile), door);
    this.entitiesByTile = groupBy(floor.entities, (entity) => this.indexOf(entity));
    this.linksByTile = groupBy(floor.links ?? [], ({ from }) => this.indexOf(from));
    for (const step of floor.blockedSteps ?? []) this.blocked.add(this.stepKey(step, step.heading));
  }

  /** Counts tiles row by row, and is -1 off the map. */
  indexOf({ x, y }: Point): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.floor.tiles.length ? y * this.width + x : -1;
  }

  isFloor({ x, y }: Point): boolean {
    return this.floor.tiles[y]?.[x] === '.';
  }

  doorAt(tile: Point): DoorData | undefined {
    return this.doorsByTile.get(this.indexOf(tile));
  }

  entitiesAt(tile: Point): readonly EntityData[] {
    return this.entitiesByTile.get(this.indexOf(tile)) ?? [];
  }

  linksAt(tile: Point): readonly LinkData[] {
    return this.linksByTile.get(this.indexOf(tile)) ?? [];
  }

  /** Where the links from this tile lead. */
  linksFrom(tile: Point): Point[] {
    return this.linksAt(tile).map(({ to }) => to);
  }

  isBlocked(tile: Point, heading: Heading): boolean {
    return this.blocked.has(this.stepKey(tile, heading));
  }

  private stepKey(tile: Point, heading: Heading): number {
    return 4 * this.indexOf(tile) + 'nesw'.indexOf(heading);
  }
}

/** Made once for each floor, which must not change afterwards. */
export const lookupOf = remembered((floor: PlayableFloor) => new Lookup(floor));
