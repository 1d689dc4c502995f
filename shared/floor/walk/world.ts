import type { PuzzleDefinition } from '../../puzzles/definition';
import { deriveSeed, Stream } from '../../random/streams';
import type { DoorData, EntityData, FloorData, Point, RoomData } from '../floor-data';
import { WinCheck } from '../proof/win-check';
import { unmetClauses } from '../rules/demands';
import { beside, directionsOn } from '../rules/directions';
import { lookupOf, tilesOfDoor, type Lookup } from '../rules/lookup';
import { keysHeld, startPlay, type PlayState } from '../rules/play-state';
import { step, type Move, type Refusal } from '../rules/step';
import { terrainAt } from '../terrain';
import { Sight } from './sight';

/** A door as the player finds it. */
export interface DoorState {
  isClosed: boolean;
  isLocked: boolean;
  /** Shut until its puzzle is solved. */
  isSealed: boolean;
  /** Shut until its lever is pulled. */
  isBarred: boolean;
  /** A shortcut that has yet to be opened. */
  isBolted: boolean;
  /** False only for a secret door that has yet to be found. */
  isDiscovered: boolean;
}

export interface WorldMark {
  play: PlayState;
  standingOpen: readonly number[];
  isLost: boolean;
  rollCount: number;
  seenCount: number;
}

export const isInRoom = (room: RoomData, { x, y }: Point): boolean =>
  x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height;

/** The play state, with what a walk adds to the rules: sight, dice, and doors that close again. It can be wound back. */
export class World {
  play: PlayState;
  /** The stairs can no longer be reached. */
  isLost = false;
  readonly lookup: Lookup;
  readonly sight: Sight;
  /** The ids of the doors that let light through. */
  private standingOpen: readonly number[] = [];
  private readonly dice: Stream;
  private rollCount = 0;
  private readonly reaches = new Map<EntityData, Set<number>>();
  private winCheck: WinCheck | undefined;

  constructor(
    readonly floor: FloorData,
    private readonly puzzles: readonly PuzzleDefinition[],
  ) {
    this.play = startPlay(floor);
    this.lookup = lookupOf(floor);
    this.dice = new Stream(deriveSeed(deriveSeed(floor.level, floor.seed), 'search'));
    this.sight = new Sight(floor, (x, y) => {
      const door = this.doorAt({ x, y });
      return door ? !this.isClosed(door) : this.isOpen({ x, y });
    });
    this.look();
  }

  get position(): Point {
    return this.play.position;
  }

  /** Undefined in a corridor. */
  get room(): RoomData | undefined {
    return this.floor.rooms.find((room) => isInRoom(room, this.position));
  }

  get keys(): Map<string, number> {
    return keysHeld(this.floor, this.play);
  }

  /** Makes the move, or says why not. */
  make(move: Move): Refusal | undefined {
    const { state, refusal } = step(this.floor, this.play, move);
    this.play = state;
    return refusal;
  }

  /** Whether it is certain that the stairs, which could be reached at the start, no longer can. */
  hasLost(failedPuzzles: readonly string[]): boolean {
    const { verdict, steps } = this.floor.proof;
    if (verdict === 'completable' || steps.length === 0) return false;
    this.winCheck ??= new WinCheck(this.floor, this.puzzles);
    return this.winCheck.canStillWin({ ...this.play, failedPuzzles }) === false;
  }

  look(): void {
    this.sight.lookFrom(this.position);
  }

  doorAt(point: Point): DoorData | undefined {
    return this.lookup.doorAt(point);
  }

  isClosed({ id }: DoorData): boolean {
    return !this.standingOpen.includes(id);
  }

  setClosed({ id }: DoorData, closed: boolean): void {
    this.standingOpen = [...this.standingOpen.filter((other) => other !== id), ...(closed ? [] : [id])];
  }

  stateOf(door: DoorData): DoorState {
    const needs = unmetClauses(this.floor, this.play, door).map(({ reason }) => reason);
    const isOpened = this.play.openedDoors.includes(door.id);
    return {
      isClosed: this.isClosed(door),
      isLocked: door.keyTag !== undefined && !isOpened,
      isSealed: needs.includes('puzzle'),
      isBarred: needs.includes('lever'),
      isBolted: door.shortcut !== undefined && !isOpened,
      isDiscovered: !needs.includes('search'),
    };
  }

  /** The door without what no longer stops the player. */
  remainderOf(door: DoorData): DoorData {
    const { isClosed, isLocked, isSealed, isBarred, isBolted } = this.stateOf(door);
    return {
      ...door,
      locked: isLocked,
      secret: door.secret && isClosed,
      puzzleId: isSealed ? door.puzzleId : undefined,
      leverId: isBarred ? door.leverId : undefined,
      shortcut: isBolted ? door.shortcut : undefined,
    };
  }

  /** Whether a push is all that it takes. */
  isFree(door: DoorData): boolean {
    const { isLocked, isSealed, isBarred, isBolted, isDiscovered } = this.stateOf(door);
    return isDiscovered && !isLocked && !isSealed && !isBarred && !isBolted;
  }

  /** The doors that the player has seen, and knows for doors. */
  knownDoors(): DoorData[] {
    return this.floor.doors.filter(
      (door) => tilesOfDoor(door).some((tile) => this.sight.isSeen(tile)) && this.stateOf(door).isDiscovered,
    );
  }

  isUsed({ id }: EntityData): boolean {
    return this.play.usedEntities.includes(id);
  }

  /** False for a key that was taken. */
  isPresent(entity: EntityData): boolean {
    return entity.kind !== 'key' || !this.isUsed(entity);
  }

  entitiesAt(point: Point): EntityData[] {
    return this.lookup.entitiesAt(point).filter((entity) => this.isPresent(entity));
  }

  /** The keys and the unpulled levers on a tile. */
  usableAt(point: Point): EntityData[] {
    return this.lookup.entitiesAt(point).filter((one) => ['key', 'lever'].includes(one.kind) && !this.isUsed(one));
  }

  /** A puzzle is played from anywhere in its room or, where it has none, from beside it. Never through a door. */
  isWithinReach(puzzle: EntityData): boolean {
    if (!this.reaches.has(puzzle)) this.reaches.set(puzzle, this.reachOf(puzzle));
    return this.reaches.get(puzzle)!.has(this.lookup.indexOf(this.position));
  }

  /** Rock, or a secret door that has yet to be found. */
  looksLikeWall(point: Point): boolean {
    const door = this.doorAt(point);
    return door ? !this.stateOf(door).isDiscovered : !this.lookup.isFloor(point);
  }

  /** Floor, or terrain such as a pool, which stops the player's feet but not their eyes. */
  isOpen(point: Point): boolean {
    return this.lookup.isFloor(point) || terrainAt(this.floor, point) !== undefined;
  }

  /** The rolls follow from the floor's seed, so a walk can be replayed. */
  rollD20(): number {
    return 1 + this.dice.pick(this.rollCount++, 0, 20);
  }

  mark(): WorldMark {
    const { play, standingOpen, isLost, rollCount } = this;
    return { play, standingOpen, isLost, rollCount, seenCount: this.sight.seenCount };
  }

  windBack(mark: WorldMark): void {
    ({ play: this.play, standingOpen: this.standingOpen, isLost: this.isLost, rollCount: this.rollCount } = mark);
    this.sight.forgetAfter(mark.seenCount);
    this.look();
  }

  private reachOf(puzzle: EntityData): Set<number> {
    const { floor, lookup } = this;
    const around = { id: -1, x: puzzle.x - 1, y: puzzle.y - 1, width: 3, height: 3 };
    const area = floor.rooms.find((room) => isInRoom(room, puzzle)) ?? around;
    const reach = new Set([lookup.indexOf(puzzle)]);
    const queue: Point[] = this.doorAt(puzzle) ? [] : [puzzle];
    for (const tile of queue) {
      for (const next of directionsOn(floor).map((direction) => beside(tile, direction))) {
        if (reach.has(lookup.indexOf(next)) || !isInRoom(area, next) || !lookup.isFloor(next) || this.doorAt(next))
          continue;
        reach.add(lookup.indexOf(next));
        queue.push(next);
      }
    }
    return reach;
  }
}
