// Where the start, the stairs and each thing come to stand.
import type { Point } from '../../floor/floor-data';
import { InputError } from '../../input-error';
import { isOn } from '../drawing/cover';
import type { Destinations } from './destinations';
import type { Findings, Spot } from './findings';
import type { Ground } from './ground';
import type { MapOptions, WrittenPlace } from './legend';
import { piecesOf, type Piece } from './pieces';

const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

export class Standing {
  readonly start: Point | undefined;
  readonly stairs: Point | undefined;
  readonly otherStairs: Point[];
  /** From the start, or from the stairs until the start stands. */
  private steps: Uint32Array | undefined;
  private origin: Point | undefined;

  constructor(
    private readonly ground: Ground,
    pieces: Piece[],
    options: MapOptions,
    private readonly destinations: Destinations,
    private readonly findings: Findings,
  ) {
    const marksOf = (end: 'start' | 'stairs'): Spot[] => {
      const given = options[end];
      if (given) return [this.given(end, given) ?? []].flat();
      const marks = piecesOf(pieces, end);
      // Objects keep their order, so that an export reads back with the same stairs first.
      const isExport = marks.every(({ object }) => object?.labels[0]?.name === 'stairs');
      return isExport ? marks : marks.toSorted((a, b) => ground.tileAt(a.tile) - ground.tileAt(b.tile));
    };
    const start = this.firstStart(marksOf('start'));
    const [stairs, ...otherStairs] = marksOf('stairs');
    this.origin = stairs?.tile;
    this.start = start && this.settle('start', start);
    [this.origin, this.steps] = [this.start, undefined];
    this.stairs = stairs && this.settleStairs(stairs, pieces);
    this.otherStairs = otherStairs.flatMap((other) => this.settleStairs(other, pieces) ?? []);
  }

  private obstacleAt(tile: Point): string {
    const { ground } = this;
    if (!isOn(ground, tile)) return `off the map, which is ${ground.width} × ${ground.height} and counts from 0,0`;
    return ground.doors[ground.tileAt(tile)] ? 'in a door' : `in ${ground.obstacleAt(tile)}`;
  }

  private given(end: string, place: WrittenPlace): Spot | undefined {
    try {
      const tile = this.destinations.given(place);
      if (!this.ground.isFree(tile))
        throw new InputError(`The tile ${this.findings.nameOf(tile)} is ${this.obstacleAt(tile)}.`);
      if (place.length === 2 && this.destinations.areaOf({ tile }).unnamedAt) this.findings.addDriftingTile(end, tile);
      return { tile };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.findings.addForSetting('error', `The ${end} cannot be placed. ${error.message}`, end);
      return undefined;
    }
  }

  private firstStart(marks: Spot[]): Spot | undefined {
    // Each map of a game may have a start for trying it alone. That of the map which was named counts.
    const { entrance } = this.destinations;
    const inEntrance = marks.filter((mark) => this.destinations.areaOf(mark) === entrance);
    const [first, second] = inEntrance.length > 0 ? inEntrance : marks;
    if (first && second) {
      const message = `The map has ${marks.length} marks for its start. The first, at ${this.findings.nameOf(first.tile)}, counts.`;
      this.findings.add('warning', message, second);
    }
    return first;
  }

  /** By the walk where there is one, since a switch on a wall faces the side that the player comes from. */
  private remoteness(tile: Point): number {
    const { ground, origin } = this;
    if (!origin) return 0;
    this.steps ??= ground.stepsFrom(origin);
    const straight = Math.abs(tile.x - origin.x) + Math.abs(tile.y - origin.y);
    return this.steps[ground.tileAt(tile)] || ground.kinds.length + straight;
  }

  /** Stairs in a door that asks something go behind it. In front of it, they would be reached for nothing. */
  private settleStairs(spot: Spot, pieces: Piece[]): Point | undefined {
    const { ground, findings } = this;
    const { tile } = spot;
    const isHere = ({ area }: Piece) => isOn(area, { x: tile.x - area.x, y: tile.y - area.y });
    const door = ground.isFree(tile) ? undefined : piecesOf(pieces, 'door').find(isHere)?.role.door;
    const asksSomething = Object.entries(door ?? {}).some(
      ([name, value]) => name !== 'style' && (value ?? false) !== false,
    );
    if (!asksSomething || !this.origin) return this.settle('way down', spot);
    const behind = SIDES.map(([dx, dy]) => ({ x: tile.x + dx, y: tile.y + dy })).find(
      (other) => ground.isFree(other) && this.remoteness(other) > this.remoteness(tile),
    );
    const drawn = `The way down at ${findings.nameOf(tile)} is in a door`;
    if (behind) findings.add('info', `${drawn}, so it moves behind it, to ${this.findings.nameOf(behind)}.`, spot);
    else findings.add('error', `${drawn} that has no floor behind it. Draw a tile of floor there.`, spot);
    return behind;
  }

  /** A link stays in a door, whose rules then guard it. */
  settleLink(spot: Spot): Point | undefined {
    const { ground } = this;
    return isOn(ground, spot.tile) && ground.doors[ground.tileAt(spot.tile)] ? spot.tile : this.settle('link', spot);
  }

  /** Its own tile, or if that is wall the floor beside it that is nearest the start. Undefined if there is none. */
  settle(name: string, spot: Spot, ifStuck: 'error' | 'warning' = 'error'): Point | undefined {
    const { ground, findings } = this;
    const { tile } = spot;
    if (ground.isFree(tile)) return tile;
    const free = (offsets: typeof SIDES | typeof CORNERS) =>
      offsets.map(([dx, dy]) => ({ x: tile.x + dx, y: tile.y + dy })).filter((other) => ground.isFree(other));
    const beside = free(SIDES).length > 0 ? free(SIDES) : free(CORNERS);
    const [nearest] = beside.sort((a, b) => this.remoteness(a) - this.remoteness(b));
    const drawn = `The ${name} at ${findings.nameOf(tile)} is ${this.obstacleAt(tile)}`;
    if (nearest) findings.add('info', `${drawn}, so it moves to ${findings.nameOf(nearest)}.`, spot);
    else
      findings.add(
        ifStuck,
        `${drawn}, with no floor beside it${ifStuck === 'error' ? '' : ', and is left out'}.`,
        spot,
      );
    return nearest;
  }
}
