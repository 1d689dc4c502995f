import type { PuzzleConsole } from '../../puzzles/console/puzzle-console';
import type { Puzzle } from '../../puzzles/puzzle';
import { counted, listed, spoken } from '../../documents/wording';
import { spokenTile } from '../areas';
import type { DoorData, EntityData, Point } from '../floor-data';
import { keyName } from '../mechanics/names';
import { directionsOn, samePoint, type Direction } from '../rules/directions';
import { allStairs } from '../rules/lookup';
import type { Move } from '../rules/step';
import { describeEntity, describeRefusal, doorName, puzzleName } from './describe';
import { falls, isOneWay, legsFrom, linksFrom, moveOf, refusalOf, spendsKey, stepFrom, type Leg } from './find-way';
import { isInRoom } from './puzzle-reach';
import { awaitedPuzzle } from './seals';
import { usableHere, applyThing } from './use-things';
import { typedTile } from './typed-tile';
import type { World } from './world';

/** A search covers the walls in view that are this near, diagonals included. */
const SEARCH_RADIUS = 2;

export interface WalkOptions {
  /** Added to the d20 of every search. */
  searchBonus: number;
  /** Standing next to a secret door reveals it without a roll. */
  revealAdjacent: boolean;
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
    return this.take(stepFrom(this.world, this.world.position, direction), takesKeys);
  }

  /** False when the player should go no further: the way is barred, which takes no turn, or they have fallen or lost. */
  take(leg: Leg, takesKeys = true): boolean {
    const { world } = this;
    const { to, direction } = leg;
    const [room, isFinal] = [world.room, spendsKey(world, leg) || isOneWay(world, leg)];
    if (!this.enter(moveOf(leg), leg)) return false;
    if (!direction) this.say(`You follow the link to ${spokenTile(world.floor, to)}.`);
    if (falls(leg)) this.say(`You fall through, to ${spokenTile(world.floor, to)}.`);
    this.path.push(world.position);
    if (world.room !== room) this.announceRoom();
    this.arrive(takesKeys && !leg.link);
    this.endTurn();
    return !(isFinal && this.noticeLoss()) && !falls(leg);
  }

  /** @param to Chooses among several links. */
  follow(to?: Point): void {
    const { world } = this;
    const legs = linksFrom(world, world.position).filter((leg) => samePoint(leg.to, to ?? leg.to));
    if (legs.length === 0) return this.say(to ? 'No link leads there from here.' : 'There is no link here.');
    const choices = new Set(legs.map((leg) => `follow ${typedTile(world.floor, leg.to)}`));
    if (choices.size > 1) return this.say(`Several links leave from here. Choose: ${listed([...choices], 'or')}.`);
    this.take(legs[0]!);
  }

  /** @param only The tag or id of one of the things on the tile, or `#` and its number. */
  use(only?: string): void {
    const things = usableHere(this.world, this.puzzles);
    const named = things.find(({ type }) => type === only) ?? things.find(({ id }) => `#${id}` === only);
    const chosen = only === undefined ? things : named ? [named] : [];
    if (chosen.length === 0) return this.say('There is nothing to use here.');
    this.useAll(chosen);
  }

  /** It takes a turn if any could be used. */
  useAll(things: readonly EntityData[]): void {
    const used = things.filter((thing) => this.useEntity(thing));
    if (used.length > 0) this.endTurn();
    if (used.some((thing) => this.world.mayHarm(thing))) this.noticeLoss();
  }

  open(direction?: Direction): void {
    const { world } = this;
    const legs = this.legsToDoors(direction).filter(({ onto }) => {
      const door = world.doorAt(onto)!;
      return world.isClosed(door) || (world.isBarrier(door) && !world.isFree(door));
    });
    const leg = legs.find((one) => !refusalOf(world, one)) ?? legs[0];
    if (!leg) return this.say('There is no closed door to open.');
    // A one-way door opens only to a player who goes through it.
    if (falls(leg) && !refusalOf(world, leg)) return this.say('It opens only to a step through it, onto a pit.');
    if (isOneWay(world, leg)) return void this.take(leg);
    const spends = spendsKey(world, leg);
    if (!this.enter({ action: 'open', direction: leg.direction! }, leg)) return;
    this.endTurn();
    if (spends) this.noticeLoss();
  }

  close(direction?: Direction): void {
    const { world } = this;
    const door = this.legsToDoors(direction)
      .map(({ onto }) => world.doorAt(onto)!)
      .find((one) => !world.isClosed(one) && !world.isBarrier(one));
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
    const refusal = this.world.make({ action: 'descend' });
    if (refusal?.reason === 'goal') return this.say(describeRefusal(this.world, this.puzzles, refusal));
    if (refusal) return this.say('There are no stairs here.');
    this.endTurn();
    this.say(`You go down the stairs, after ${counted(this.puzzles.turn, 'turn')}.`);
  }

  /** Acts on a puzzle that was just solved. */
  solved({ id }: Puzzle): void {
    const { world } = this;
    const near = world.floor.entities.filter(
      (one) => one.kind === 'puzzle' && one.type === id && !world.isUsed(one) && world.isWithinReach(one),
    );
    const mayHarm = near.some((one) => world.mayHarm(one));
    const underfoot = near.find((one) => samePoint(one, world.position));
    for (const entity of mayHarm ? [underfoot ?? near[0]!] : near) this.useEntity(entity);
    world.look();
    if (mayHarm) this.noticeLoss();
  }

  /** Tells what a puzzle that has just failed for good has cost. */
  failedForGood(failed: Puzzle): void {
    const { world, puzzles } = this;
    const lost = world.floor.doors.filter((door) => awaitedPuzzle(world, puzzles, door) === failed).length;
    if (lost > 0) this.say(`That leaves ${counted(lost, 'door')} sealed for good.`);
    this.noticeLoss();
  }

  /** Makes the move, and tells of each door that it opens. */
  private enter(move: Move, leg: Leg): boolean {
    const { world } = this;
    const closed = leg.enters.filter((door) => world.isClosed(door)).map((door) => world.remainderOf(door));
    const refusal = world.make(move);
    if (refusal) this.say(describeRefusal(world, this.puzzles, refusal, leg));
    else for (const door of closed) this.opened(door);
    return !refusal;
  }

  /** @param door As it stood before. */
  private opened(door: DoorData): void {
    const { world } = this;
    world.setClosed(door, false);
    const [name, key] = [doorName(door), keyName(door.keyTag ?? '')];
    if (!door.locked) this.say(`You open the ${name}.`);
    else if (!door.consumesKey) this.say(`You unlock the ${name} with the ${key}.`);
    else this.say(`You spend one ${key} on the ${name}, and have ${world.keys.get(door.keyTag!) ?? 'none'} left.`);
    if (door.shortcut && !door.oneWay) this.say('It is a shortcut, and now opens from both sides.');
  }

  private useEntity(entity: EntityData): boolean {
    const { lines, used } = applyThing(this.world, this.puzzles, entity);
    this.lines.push(...lines);
    return used;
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
    const usable = world.usableAt(world.position);
    for (const entity of world.entitiesAt(world.position)) {
      const { kind } = entity;
      const name = describeEntity(world, puzzles, entity);
      if (kind === 'key' && takesKeys && !world.mayHarm(entity)) this.useEntity(entity);
      else if (kind === 'key') this.say(`You see the ${name} here.`);
      else if (kind === 'puzzle') this.say(`You reach ${name}.`);
      else
        this.say(
          `You ${kind === 'trap' ? 'step on' : usable.includes(entity) || kind === 'lever' ? 'reach' : 'pass'} the ${name}.`,
        );
    }
    if (world.lookup.linksFrom(world.position).length > 0) this.say('A link leads on from here.');
    if (allStairs(world.floor).some((stairs) => samePoint(stairs, world.position)))
      this.say('Stairs lead down from here.');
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
    this.world.look();
    this.say(line);
  }

  /** The steps onto a known door, other than one that the player stands in. */
  private legsToDoors(direction: Direction | undefined): Leg[] {
    const { world } = this;
    const sides = direction ? [direction] : directionsOn(world.floor);
    return legsFrom(world, world.position).filter(
      ({ from, onto, direction: side }) =>
        side &&
        sides.includes(side) &&
        ![undefined, world.doorAt(from)].includes(world.doorAt(onto)) &&
        !world.looksLikeWall(onto),
    );
  }

  /** A door at the far end of a link from here, or of a pit beside, counts as near. */
  private hiddenDoorsWithin(radius: number): DoorData[] {
    const { world } = this;
    const { position, sight } = world;
    const tiles = legsFrom(world, position).flatMap(({ link, to }) => (link ? [to] : []));
    for (let y = position.y - radius; y <= position.y + radius; y++) {
      for (let x = position.x - radius; x <= position.x + radius; x++)
        if (sight.isVisible({ x, y })) tiles.push({ x, y });
    }
    return [...new Set(tiles.flatMap((tile) => world.doorAt(tile) ?? []))].filter((door) => world.asks(door, 'search'));
  }
}
