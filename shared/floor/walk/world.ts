import type { PuzzleDefinition } from '../../puzzles/definition';
import { deriveSeed, Stream } from '../../random/streams';
import { holds, type Condition } from '../condition';
import type { Clause, ClauseReason } from '../mechanics/clause';
import { clausesOf, mechanicsOf } from '../mechanics/doors';
import { kindOf, namesGivenBy } from '../mechanics/things';
import { conditionsOf, harmfulNamesOn, isPickup, namesAskedBy } from '../conditions-of';
import type { DoorData, EntityData, FloorData, Point, RoomData } from '../floor-data';
import { WinCheck } from '../proof/win-check';
import { unmetClauses } from '../rules/demands';
import { lookupOf, tilesOfDoor, type Lookup } from '../rules/lookup';
import { holdingsOf, keysHeld, namesHeld, startPlay, switchState, type PlayState } from '../rules/play-state';
import { step, type Move, type Refusal } from '../rules/step';
import { switchNamesOf } from '../switches';
import { terrainAt } from '../terrain';
import { isInRoom, reachOf } from './puzzle-reach';
import { Sight } from './sight';

export interface WorldMark {
  play: PlayState;
  standingOpen: readonly number[];
  isLost: boolean;
  rollCount: number;
  seenCount: number;
}

const isLasting = ({ once, condition }: Clause): boolean => !once && condition !== undefined;

/** The play state, with what a walk adds to the rules: sight, dice, and doors that close again. It can be wound back. */
export class World {
  play: PlayState;
  /** The stairs can no longer be reached. */
  isLost = false;
  readonly lookup: Lookup;
  readonly sight: Sight;
  /** The names that the floor's conditions ask about. */
  readonly asked: ReadonlySet<string>;
  private readonly harmful: ReadonlySet<string>;
  private readonly barriers: ReadonlySet<DoorData>;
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
    this.asked = namesAskedBy(conditionsOf(floor));
    this.harmful = harmfulNamesOn(floor);
    this.barriers = new Set(floor.doors.filter((door) => clausesOf(door).some(isLasting)));
    this.dice = new Stream(deriveSeed(deriveSeed(floor.level, floor.seed), 'search'));
    const letsLightThrough = (tile: Point): boolean => {
      const door = this.doorAt(tile);
      return door ? !this.isClosed(door) : this.isOpen(tile);
    };
    this.sight = new Sight(floor, letsLightThrough, (tile) => this.doorAt(tile) !== undefined);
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

  /** The keys, and then whatever else the player holds that a condition asks about. */
  get held(): Map<string, number> {
    const others = [...namesHeld(this.floor, this.play)].filter(([name]) => this.asked.has(name));
    return new Map([...this.keys, ...others]);
  }

  /** How each switch stands. */
  get switches(): Map<string, string> {
    return new Map(switchNamesOf(this.floor).map((name) => [name, this.stateOf(name)]));
  }

  stateOf(switchName: string): string {
    return switchState(this.floor, this.play, switchName);
  }

  holds(condition: Condition): boolean {
    return holds(condition, holdingsOf(this.floor, this.play));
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

  /** A barrier has no leaf, and is seen over once nothing else is asked at it. */
  isClosed(door: DoorData): boolean {
    if (this.isBarrier(door)) return this.clausesLeft(door).some(({ once }) => once);
    return !this.standingOpen.includes(door.id);
  }

  isBarrier(door: DoorData): boolean {
    return this.barriers.has(door);
  }

  /** Those that the player knows for doors, or could. */
  loweredBarriers(): Set<DoorData> {
    const isLowered = (door: DoorData): boolean => this.lacking(door).every((clause) => !isLasting(clause));
    return new Set([...this.barriers].filter((door) => !this.asks(door, 'search') && isLowered(door)));
  }

  setClosed({ id }: DoorData, closed: boolean): void {
    this.standingOpen = [...this.standingOpen.filter((other) => other !== id), ...(closed ? [] : [id])];
  }

  /** The player has been let through it once. */
  isOpened({ id }: DoorData): boolean {
    return this.play.openedDoors.includes(id);
  }

  /** What the player does not meet at the door, from whichever side. */
  lacking(door: DoorData): Clause[] {
    return unmetClauses(this.floor, this.play, door);
  }

  /** What the door still asks. A search, a puzzle and a lever are done with elsewhere, and the rest only at the door. */
  clausesLeft(door: DoorData): Clause[] {
    const isLacked = ({ reason }: Clause): boolean => this.lacking(door).some((other) => other.reason === reason);
    const isLeft = (clause: Clause): boolean => (clause.need?.kind ?? 'key') === 'key' || isLacked(clause);
    return clausesOf(door).filter((clause) => !clause.once || (!this.isOpened(door) && isLeft(clause)));
  }

  asks(door: DoorData, reason: ClauseReason): boolean {
    return this.clausesLeft(door).some((clause) => clause.reason === reason);
  }

  /** The door without what no longer stops the player. */
  remainderOf(door: DoorData): DoorData {
    const remainder = { ...door, locked: this.asks(door, 'key'), secret: door.secret && this.isClosed(door) };
    for (const mechanic of mechanicsOf(door)) {
      if (this.asks(door, mechanic.compile(door)!.reason)) continue;
      for (const field in mechanic.fields) Reflect.deleteProperty(remainder, field);
    }
    return remainder;
  }

  /** Whether a push is all that it takes. */
  isFree(door: DoorData): boolean {
    return this.clausesLeft(door).every(({ once }) => !once) && this.lacking(door).length === 0;
  }

  /** The doors that the player has seen, and knows for doors. */
  knownDoors(): DoorData[] {
    return this.floor.doors.filter(
      (door) => tilesOfDoor(door).some((tile) => this.sight.isSeen(tile)) && !this.asks(door, 'search'),
    );
  }

  isUsed({ id }: EntityData): boolean {
    return this.play.usedEntities.includes(id);
  }

  /** False for what was taken or defeated. */
  isPresent(entity: EntityData): boolean {
    return !kindOf(entity).vanishes || !this.isUsed(entity);
  }

  entitiesAt(point: Point): EntityData[] {
    return this.lookup.entitiesAt(point).filter((entity) => this.isPresent(entity));
  }

  /** What is yet to be used on a tile and can change how the floor plays, puzzles apart. */
  usableAt(point: Point): EntityData[] {
    return this.lookup
      .entitiesAt(point)
      .filter((thing) => thing.kind !== 'puzzle' && isPickup(thing, this.asked) && !this.isUsed(thing));
  }

  meetsNeedsOf({ needs }: EntityData): boolean {
    return !needs || this.holds(needs);
  }

  /** Whether using it could shut a way, so that it is never done for the player. */
  mayHarm(thing: EntityData): boolean {
    return kindOf(thing).uses === 'always' || namesGivenBy(thing).some((name) => this.harmful.has(name));
  }

  isWithinReach(puzzle: EntityData): boolean {
    if (!this.reaches.has(puzzle)) this.reaches.set(puzzle, reachOf(this.floor, puzzle));
    return this.reaches.get(puzzle)!.has(this.lookup.indexOf(this.position));
  }

  /** Rock, or a secret door that has yet to be found. */
  looksLikeWall(point: Point): boolean {
    const door = this.doorAt(point);
    return door ? this.asks(door, 'search') : !this.lookup.isFloor(point);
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
}
