// What stops a player, in words.
import { essenceOf } from '../../documents/nearest';
import { capitalised, quoted, spoken } from '../../documents/wording';
import { areaAt, tileName } from '../areas';
import { arrivingWith } from '../arrivals';
import { allOf, type Condition } from '../condition';
import { conditionsOf, pickupsAmong } from '../conditions-of';
import type { DoorData, FloorData, FloorPlan, Point } from '../floor-data';
import { clausesOf, describeDoorRule } from '../mechanics/doors';
import { describeCondition, keyName, leverName, type Naming } from '../mechanics/names';
import { usingOf } from '../mechanics/things';
import { Prospects } from '../proof/prospects';
import { DIRECTION_NAMES } from '../rules/directions';
import { allStairs, lookupOf } from '../rules/lookup';
import { startPlay } from '../rules/play-state';
import { guardedTerrainAt } from '../terrain';
import { openFloorOf, type OpenFloor } from './cut-off';
import { ledgesInTheWay, pitsInTheWay, type TileTest } from './drops';
import { describeKeys, namingOf } from './naming';
import { describeShortfall } from './shortfall';

export interface Blocker {
  tile: Point;
  /** Absent for a terrain, a link, a ledge, a thing, the goal or the stairs. */
  door?: DoorData;
  text: string;
}

/** Such as "the closet door at 4,2", after the special room in whose wall it stands. */
export function doorPlace(floor: Pick<FloorData, 'rooms' | 'areas'>, door: DoorData): string {
  const special = floor.rooms.find(
    ({ special, x, y, width, height }) =>
      special !== undefined && door.x >= x - 1 && door.x <= x + width && door.y >= y - 1 && door.y <= y + height,
  )?.special;
  return `the ${special === undefined ? '' : `${spoken(special)} `}${door.while ? 'barrier' : 'door'} at ${tileName(floor, door)}`;
}

/** Tells, without a capital or a full stop, why each way with a condition is shut to one player. */
export class Obstruction {
  constructor(
    private readonly floor: FloorPlan,
    private readonly naming: Naming,
    private readonly prospects: Prospects | undefined,
  ) {}

  ofDoor(door: DoorData): Blocker {
    const { floor, naming, prospects } = this;
    const rule = `${doorPlace(floor, door)} ${describeDoorRule(door, naming) || 'is out of reach'}`;
    const condition = allOf(clausesOf(door).map((clause) => clause.condition));
    // A door that has another rule as well may be shut by that.
    const isToBlame =
      condition && prospects && (clausesOf(door).every((clause) => clause.condition) || !prospects.mayMeet(condition));
    return {
      tile: door,
      door,
      text: isToBlame ? `${rule}, and ${describeShortfall(floor, prospects, condition)}` : rule,
    };
  }

  /** @param onlyToStairs Leaves out the ways that have no stairs beyond them, which otherwise come last. */
  ofWays(onlyToStairs: boolean): Blocker[] {
    const { floor, prospects } = this;
    const lookup = lookupOf(floor);
    const found = new Map<unknown, Blocker>();
    const asks = (tile: Point) => (lookup.doorAt(tile) ?? guardedTerrainAt(floor, tile)) !== undefined;
    const ways = prospects?.shutWays.toSorted((a, b) => Number(b.leadsOut) - Number(a.leadsOut));
    for (const { tile: near, landing, leadsOut } of ways ?? []) {
      if (onlyToStairs && !leadsOut) continue;
      // A link that asks nothing itself, or what the player can bring, is shut by what it lands on.
      const link =
        landing &&
        lookup.linksAt(near).find((one) => one.while && !(asks(landing) && prospects!.mayMeet(one.while, near)));
      const tile = landing && !link && asks(landing) ? landing : near;
      const [door, terrain] = [lookup.doorAt(tile), guardedTerrainAt(floor, tile)];
      const wet = terrain === undefined ? undefined : floor.terrainRules![terrain]!.while;
      if (found.has(link ?? door ?? terrain)) continue;
      if (link) found.set(link, this.needing('the link', tile, link.while!));
      else if (door) found.set(door, this.ofDoor(door));
      else if (wet) found.set(terrain, this.needing(`crossing the ${spoken(terrain!)}`, tile, wet));
    }
    return [...found.values()];
  }

  /** The ledges and pits at the edge of what the player `reaches` that have one of the goals beyond them. */
  ofDrops(open: OpenFloor, goals: readonly Point[], reaches: TileTest): Blocker[] {
    const { floor } = this;
    const matters = open.leadingTo(goals, reaches);
    const ledges = ledgesInTheWay(floor, reaches, matters).map(({ tile, heading }) => ({
      tile,
      text: `the ledge at ${tileName(floor, tile)} cannot be crossed going ${DIRECTION_NAMES[heading]}`,
    }));
    return [...ledges, ...pitsInTheWay(floor, reaches, matters).map((tile) => this.ofPit(tile))];
  }

  private ofPit(tile: Point): Blocker {
    const links = lookupOf(this.floor)
      .linksAt(tile)
      .filter(({ forced }) => forced);
    const isFloor = links.every((link) => link.while) && allOf(links.map((link) => ({ not: link.while! })));
    return isFloor && this.prospects
      ? this.needing('the way over the pit or warp', tile, isFloor)
      : { tile, text: `the pit or warp at ${tileName(this.floor, tile)} cannot be crossed` };
  }

  ofGoal(): Blocker[] {
    const { floor, prospects } = this;
    const stairs = allStairs(floor).filter((tile) => prospects?.reaches(tile));
    if (!floor.goal || stairs.length === 0 || stairs.some((tile) => prospects!.mayMeet(floor.goal!, tile))) return [];
    return [this.needing('the way down', stairs[0]!, floor.goal)];
  }

  ofThings(): Blocker[] {
    const { floor, prospects } = this;
    return floor.entities.flatMap((thing) =>
      thing.needs && prospects?.reaches(thing) && !prospects.mayMeet(thing.needs, thing)
        ? this.needing(usingOf(thing), thing, thing.needs)
        : [],
    );
  }

  private needing(subject: string, { x, y }: Point, condition: Condition): Blocker {
    const { floor, naming, prospects } = this;
    const need = `${subject} at ${tileName(floor, { x, y })} needs ${describeCondition(condition, naming)}`;
    return { tile: { x, y }, text: `${need}, and ${describeShortfall(floor, prospects!, condition)}` };
  }
}

/** Such as "This floor has no red key." Empty for a door whose key and lever are somewhere. */
export function describeLack(floor: Pick<FloorData, 'entities' | 'carriedIn'>, door: DoorData): string {
  const lacking = clausesOf(door).flatMap(({ need }) => {
    if (need?.kind !== 'key' && need?.kind !== 'lever') return [];
    const { kind, subject } = need;
    const isThere = floor.entities.some(
      (one) => (one.kind === kind && one.type === subject) || (kind === 'key' && one.grants === subject),
    );
    if (isThere || (kind === 'key' && (floor.carriedIn?.[subject] ?? 0) > 0)) return [];
    const lack = `This floor has no ${kind === 'key' ? keyName(subject) : leverName(subject)}.`;
    const alike = floor.entities.find((one) => one.kind === kind && essenceOf(one.type) === essenceOf(subject));
    return alike && essenceOf(subject) !== ''
      ? `${lack} The door spells it ${quoted(subject)}, and a ${kind} ${quoted(alike.type)}.`
      : lack;
  });
  return lacking.join(' ');
}

/** The links that would lead on to the stairs, from a shut part of an area that is entered: one for each two areas. */
function ofLostLinks(floor: FloorPlan, open: OpenFloor): Blocker[] {
  const entered = new Set(floor.areas?.filter((area) => open.enters(area)));
  const leadsOut = open.leadingTo(allStairs(floor), open.reaches);
  const found = new Map<string, Blocker>();
  for (const { from, to, forced } of floor.links ?? []) {
    const [here, there] = [areaAt(floor, from), areaAt(floor, to)];
    if (!here || !there || !entered.has(here) || entered.has(there) || !leadsOut(to)) continue;
    const pair = JSON.stringify([here.name, there.name]);
    const link = `the ${forced ? 'pit or warp' : 'link'} at ${tileName(floor, from)}`;
    const text = `${link} leads towards the stairs, but is cut off from where the player can go in ${here.name}`;
    if (!found.has(pair)) found.set(pair, { tile: from, text });
  }
  return [...found.values()];
}

/** Where no key would help, and no ledge or pit is to blame. */
function ofWalls(floor: FloorPlan, open: OpenFloor): Blocker[] {
  const [tile, stairs] = [floor.stairsDown, `the stairs at ${tileName(floor, floor.stairsDown)}`];
  const area = areaAt(floor, tile);
  if (area && !open.enters(area))
    return [{ tile, text: `no way from the start leads into the area of ${stairs}` }, ...ofLostLinks(floor, open)];
  return [
    {
      tile,
      text: `no way leads from the start to ${stairs}${floor.doors.length > 0 ? ', even with every door open' : ''}`,
    },
  ];
}

/** The cause comes first: the lack of any way, then the goal, then what has the stairs beyond it. */
function blockersOf(floor: FloorPlan, open: OpenFloor, doors: DoorData[], naming: Naming): Blocker[] {
  const hasMoreThanDoors =
    conditionsOf(floor).length > 0 || floor.blockedSteps !== undefined || floor.links?.some(({ forced }) => forced);
  const prospects = hasMoreThanDoors ? Prospects.of(floor, { ...startPlay(floor), failedPuzzles: [] }) : undefined;
  const obstruction = new Obstruction(floor, naming, prospects);
  const [stairs, lookup] = [allStairs(floor), lookupOf(floor)];
  const isCutOff = !stairs.some(open.reaches);
  const reaches: TileTest = (tile) => prospects?.reaches(tile) ?? false;
  const drops = isCutOff
    ? obstruction.ofDrops(open, stairs, open.reaches)
    : obstruction.ofDrops(open, [...stairs, ...pickupsAmong(floor.entities, floor)], reaches);
  const shut = new Set<DoorData | undefined>(doors);
  const leadsOut = open.leadingTo(stairs, (tile) => reaches(tile) || shut.has(lookup.doorAt(tile)));
  const found = [
    ...(isCutOff ? (drops.length > 0 ? drops : ofWalls(floor, open)) : []),
    ...obstruction.ofGoal(),
    ...doors.filter(leadsOut).map((door) => obstruction.ofDoor(door)),
    ...obstruction.ofWays(false).filter(({ door }) => !door),
    ...(isCutOff ? [] : drops),
    ...doors.filter((door) => !leadsOut(door)).map((door) => obstruction.ofDoor(door)),
    ...obstruction.ofThings(),
  ];
  // Each way may be open to some player, and yet all of them to none.
  const text = `no one order of play opens all the ways to the stairs at ${tileName(floor, floor.stairsDown)}`;
  return found.length > 0 ? found : [{ tile: floor.stairsDown, text }];
}

/** What blocks a softlocked floor, each with a sentence. */
export function describeBlockers(
  proved: FloorData,
  blockedBy: readonly number[],
  puzzleName?: (id: string) => string,
): Blocker[] {
  if (proved.proof.verdict !== 'softlocked') return [];
  const { assumedKeys } = proved.proof;
  const floor = arrivingWith(proved, assumedKeys);
  const doors = blockedBy.map((id) => lookupOf(floor).doors.get(id)!);
  const arrival = assumedKeys ? `for a player who brings ${describeKeys(assumedKeys)}, ` : '';
  const blockers = blockersOf(floor, openFloorOf(proved), doors, namingOf(floor, puzzleName));
  return blockers.map(({ tile: { x, y }, door, text }) => ({
    tile: { x, y },
    door,
    text: `${capitalised(arrival + text)}. ${door ? describeLack(floor, door) : ''}`.trimEnd(),
  }));
}
