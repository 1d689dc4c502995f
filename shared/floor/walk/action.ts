import type { PuzzleConsole } from '../../puzzles/console/puzzle-console';
import type { Puzzle } from '../../puzzles/puzzle';
import { counted, listed, spoken } from '../../documents/wording';
import type { DoorData, EntityData, Point } from '../floor-data';
import { beside, directionsOn, samePoint, type Direction } from '../rules/directions';
import type { Move } from '../rules/step';
import { terrainAt } from '../terrain';
import { keyName, leverName } from '../mechanics/names';
import { describeEntity, describeRefusal, doorName, puzzleName } from './describe';
import { isOneWay, legsFrom, refusalOf, spendsKey, type Leg } from './find-way';
import { awaitedPuzzle } from './seals';
import { isInRoom, type World } from './world';

/** A search covers the walls in view that are this near, diagonals included. */
const SEARCH_RADIUS = 2;

export interface WalkOptions {
  /** Added to the d20 of every search. */
  searchBonus: number;
  /** Standing next to a secret door reveals it without a roll. */
  revealAdjacent: boolean;
}

/** What `use` acts on. A puzzle with no definition can always be solved, and a solved one may stand in a second place. */
export function usableHere(world: World, { service }: PuzzleConsole): EntityData[] {
  const needsNoPlay = (entity: EntityData): boolean =>
    entity.kind === 'puzzle' && !world.isUsed(entity) && (service.get(entity.type)?.state ?? 'Solved') === 'Solved';
  return [...world.usableAt(world.position), ...world.entitiesAt(world.position).filter(needsNoPlay)];
}

/** What one command does on the floor, and what it has to tell. The rules decide; this puts it into words and turns. */
export class Action {
  readonly lines: string[] = [];
  /** The tiles stepped onto. */
  readonly path: Point[] = [];
  turns = 0;

  constructor(
    readonly world: World,
    readonly puzzles: PuzzleConsole,
    readonly options: WalkOptions,
  ) {}

  say(line: string): void {
    this.lines.push(line);
  }

  step(direction: Direction, takesKeys = true): boolean {
    const from = this.world.position;
    return this.take({ from, to: beside(from, direction), direction }, takesKeys);
  }

  /** False when the player should go no further: the way is barred, which takes no turn, or this leg has lost the floor. */
  take(leg: Leg, takesKeys = true): boolean {
    const { world } = this;
    const { to, direction } = leg;
    const [room, isFinal] = [world.room, spendsKey(world, leg) || isOneWay(world, leg)];
    if (!this.enter(direction ? { action: 'move', direction } : { action: 'follow-link', to }, to)) return false;
    if (!direction) this.say(`You follow the link to ${to.x}, ${to.y}.`);
    this.path.push(world.position);
    if (world.room !== room) this.announceRoom();
    this.arrive(takesKeys && direction !== undefined);
    this.endTurn();
    return !(isFinal && this.noticeLoss());
  }

  /** @param to Chooses among several links. */
  follow(to?: Point): void {
    const { lookup, position } = this.world;
    const ends = lookup.linksFrom(position).filter((end) => samePoint(end, to ?? end));
    if (ends.length === 0) return this.say(to ? 'No link leads there from here.' : 'There is no link here.');
    const choices = new Set(ends.map(({ x, y }) => `follow ${x} ${y}`));
    if (choices.size > 1) return this.say(`Several links leave from here. Choose: ${listed([...choices], 'or')}.`);
    this.take({ from: position, to: ends[0]! });
  }

  /** @param only The tag or id of one of the things on the tile. */
  use(only?: string): void {
    const things = usableHere(this.world, this.puzzles);
    const chosen = only === undefined ? things : things.filter(({ type }) => type === only).slice(0, 1);
    if (chosen.length === 0) return this.say('There is nothing to use here.');
    for (const thing of chosen) this.useEntity(thing);
    this.endTurn();
  }

  open(direction?: Direction): void {
    const { world } = this;
    const legs = this.legsToDoors(direction).filter(({ to }) => world.isClosed(world.doorAt(to)!));
    const leg = legs.find((one) => !refusalOf(world, one)) ?? legs[0];
    if (!leg) return this.say('There is no closed door to open.');
    // A one-way door opens only to a player who goes through it.
    if (isOneWay(world, leg)) return void this.take(leg);
    const spends = spendsKey(world, leg);
    if (!this.enter({ action: 'open', direction: leg.direction! }, leg.to)) return;
    this.endTurn();
    if (spends) this.noticeLoss();
  }

  close(direction?: Direction): void {
    const { world } = this;
    const door = this.legsToDoors(direction)
      .map(({ to }) => world.doorAt(to)!)
      .find((one) => !world.isClosed(one));
    if (!door) {
      return this.say(
        world.doorAt(world.position) ? 'Step out of the doorway first.' : 'There is no open door to close.',
      );
    }
    world.setClosed(door, true);
    this.say(`You close the ${doorName(door)}.`);
    this.endTurn();
  }

  search(bonus = this.options.searchBonus): void {
    const roll = this.world.rollD20();
    const sum = bonus === 0 ? `${roll}` : `${roll} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)} = ${roll + bonus}`;
    const found = this.hiddenDoorsWithin(SEARCH_RADIUS).filter(({ searchDc = 0 }) => roll + bonus >= searchDc);
    this.say(`You search, and roll ${sum}.${found.length === 0 ? ' You find nothing.' : ''}`);
    for (const door of found) this.reveal(door, `You find a secret ${doorName(door)} (DC ${door.searchDc}).`);
    this.endTurn();
  }

  descend(): void {
    if (this.world.make({ action: 'descend' })) return this.say('There are no stairs here.');
    this.endTurn();
    this.say(`You go down the stairs, after ${counted(this.puzzles.turn, 'turn')}.`);
  }

  /** Acts on a puzzle that was just solved. */
  solved({ id }: Puzzle): void {
    const { world } = this;
    for (const entity of world.floor.entities) {
      if (entity.kind === 'puzzle' && entity.type === id && world.isWithinReach(entity)) this.useEntity(entity);
    }
    world.look();
  }

  /** Tells what a puzzle that has just failed for good has cost. */
  failedForGood(failed: Puzzle): void {
    const { world, puzzles } = this;
    const lost = world.floor.doors.filter((door) => awaitedPuzzle(world, puzzles, door) === failed).length;
    if (lost > 0) this.say(`That leaves ${counted(lost, 'door')} sealed for good.`);
    this.noticeLoss();
  }

  /** Makes a move that opens the door at `to`, if there is one. */
  private enter(move: Move, to: Point): boolean {
    const { world } = this;
    const door = world.doorAt(to);
    const before = door && world.stateOf(door);
    const refusal = world.make(move);
    const terrain = refusal?.reason === 'wall' ? terrainAt(world.floor, to) : undefined;
    if (terrain !== undefined) this.say(`You cannot cross the ${spoken(terrain)}.`);
    else if (refusal) this.say(describeRefusal(world, this.puzzles, refusal));
    if (refusal || !door || !before?.isClosed) return !refusal;
    world.setClosed(door, false);
    const [name, key] = [doorName(door), keyName(door.keyTag ?? '')];
    if (!before.isLocked) this.say(`You open the ${name}.`);
    else if (!door.consumesKey) this.say(`You unlock the ${name} with the ${key}.`);
    else this.say(`You spend one ${key} on the ${name}, and have ${world.keys.get(door.keyTag!) ?? 'none'} left.`);
    if (before.isBolted && !door.oneWay) this.say('It is a shortcut, and now opens from both sides.');
    return true;
  }

  private useEntity(entity: EntityData): void {
    const { world } = this;
    const { id: entityId, kind, type, grants } = entity;
    const shut = world.floor.doors.filter((door) => {
      if (type !== (kind === 'lever' ? door.leverId : door.puzzleId) || kind === 'key') return false;
      return world.stateOf(door)[kind === 'lever' ? 'isBarred' : 'isSealed'];
    });
    if (world.make({ action: kind === 'puzzle' ? 'solve' : 'use', entityId })) return;
    if (kind === 'key') return this.say(`You take the ${keyName(type)}.`);
    if (kind === 'lever') this.say(`You pull the ${leverName(type)}.`);
    else if (!this.puzzles.service.get(type)) this.say(`You solve ${type}.`);
    if (grants !== undefined) this.say(`You are given the ${keyName(grants)}.`);

    // A door that has more to it stays shut.
    const opened = shut.filter((door) => world.isFree(door));
    const locked = shut.map((door) => world.stateOf(door)).filter((one) => one.isLocked && one.isDiscovered).length;
    const [adjective, noun] = kind === 'lever' ? ['barred', 'bar'] : ['sealed', 'seal'];
    for (const door of opened) world.setClosed(door, false);
    if (opened.length === 1) this.say(`A ${adjective} door swings open.`);
    if (opened.length > 1) this.say(`${opened.length} ${adjective} doors swing open.`);
    if (locked > 0) this.say(`The ${noun} lifts from ${counted(locked, 'locked door')}.`);
  }

  /** To be called after whatever cannot be taken back. True if that has lost the floor. */
  private noticeLoss(): boolean {
    const { world } = this;
    const failed = this.puzzles.service.everywhere.puzzles.filter((puzzle) => puzzle.hasFailedForGood);
    if (world.isLost || !world.hasLost(failed.map(({ id }) => id))) return false;
    world.isLost = true;
    this.say('You can no longer reach the stairs. Undo takes that back.');
    return true;
  }

  private announceRoom(): void {
    const { room, floor } = this.world;
    if (!room) return;
    if (room.special !== undefined) this.say(`You enter the ${spoken(room.special)}.`);
    if (room.secret) this.say('You enter a secret room.');
    for (const entity of floor.entities) {
      const unsolved = entity.kind === 'puzzle' && !this.world.isUsed(entity);
      if (unsolved && isInRoom(room, entity)) this.say(`${puzzleName(this.puzzles, entity.type)} stands in this room.`);
    }
  }

  private arrive(takesKeys: boolean): void {
    const { world, puzzles } = this;
    for (const entity of world.entitiesAt(world.position)) {
      const { kind } = entity;
      const name = describeEntity(world, puzzles, entity);
      if (kind === 'key' && takesKeys) this.useEntity(entity);
      else if (kind === 'key') this.say(`The ${name} lies here.`);
      else if (kind === 'puzzle') this.say(`You reach ${name}.`);
      else this.say(`You ${kind === 'trap' ? 'step on' : kind === 'lever' ? 'reach' : 'pass'} the ${name}.`);
    }
    if (world.lookup.linksFrom(world.position).length > 0) this.say('A link leads on from here.');
    if (samePoint(world.position, world.floor.stairsDown)) this.say('Stairs lead down from here.');
  }

  private endTurn(): void {
    this.world.look();
    if (this.options.revealAdjacent) {
      for (const door of this.hiddenDoorsWithin(1)) this.reveal(door, `You notice a secret ${doorName(door)}.`);
    }
    this.turns++;
    this.lines.push(...this.puzzles.passTurns(1));
  }

  private reveal(door: DoorData, line: string): void {
    this.world.make({ action: 'find', doorId: door.id });
    this.say(line);
  }

  /** The steps onto a known door, other than one that the player stands in. */
  private legsToDoors(direction: Direction | undefined): Leg[] {
    const { world } = this;
    const sides = direction ? [direction] : directionsOn(world.floor);
    return legsFrom(world, world.position).filter(
      ({ from, to, direction: side }) =>
        side &&
        sides.includes(side) &&
        ![undefined, world.doorAt(from)].includes(world.doorAt(to)) &&
        !world.looksLikeWall(to),
    );
  }

  /** A door at the far end of a link from here counts as near. */
  private hiddenDoorsWithin(radius: number): DoorData[] {
    const { world } = this;
    const { position, sight } = world;
    const tiles = world.lookup.linksFrom(position);
    for (let y = position.y - radius; y <= position.y + radius; y++) {
      for (let x = position.x - radius; x <= position.x + radius; x++)
        if (sight.isVisible({ x, y })) tiles.push({ x, y });
    }
    return [...new Set(tiles.flatMap((tile) => world.doorAt(tile) ?? []))].filter(
      (door) => !world.stateOf(door).isDiscovered,
    );
  }
}
