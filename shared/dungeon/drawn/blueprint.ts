// What the generator needs to know of a drawing. It is worked out once, and serves every seed.
import { remembered } from '../../documents/remembered';
import { isPickup } from '../../floor/conditions-of';
import type { Need } from '../../floor/mechanics/clause';
import { canStop, ruleNeeding } from '../../floor/mechanics/doors';
import type { DoorData, EntityData, FloorPlan, Point } from '../../floor/floor-data';
import { provePlan } from '../../floor/prove-floor';
import { beside } from '../../floor/rules/directions';
import { tilesOfDoor } from '../../floor/rules/lookup';
import { terrainAt } from '../../floor/terrain';
import type { Area } from '../../maps/drawing/drawing';
import {
  floorJoinedTo,
  gatesOf,
  isInsideRing,
  thresholdOf,
  type Gate,
  type RoomDrawing,
} from '../../maps/room-drawing';
import { FLOOR, PASSAGE, ROCK, type Cell } from '../shapes/interior';
import { POSES } from './pose';
import { PosedRoom } from './posed-room';

export interface Blueprint extends RoomDrawing {
  poses: PosedRoom[];
  ring: Point[];
  gates: Gate[];
  /** The gates from which a player can open up the most of the room. The way from the start arrives at one. */
  waysIn: Gate[];
  /** Whether a door, a ledge, a terrain or a pit of its own may keep a player from passing through. */
  isGuarded: boolean;
  /** Whether it is one patch of floor, with nothing in it that changes how a floor plays. */
  isOnlyGround: boolean;
  innerDoors: DoorData[];
  innerDoorways: Area[];
  /** The tiles inside the ring. Only those that the drawing leaves bare are `FLOOR`. */
  cells: (Point & { cell: Cell; terrain: string | undefined })[];
}

export const blueprintOf = remembered(drawUp);

function drawUp(drawing: RoomDrawing): Blueprint {
  const { plan, doorways } = drawing;
  const gates = gatesOf(drawing);
  const isInside = (area: Area | DoorData) => tilesOfDoor(area).every((tile) => isInsideRing(plan, tile));
  const innerDoorways = doorways.filter(isInside);
  const stoppers = [...plan.doors.filter(canStop), ...innerDoorways].flatMap(tilesOfDoor);
  const isFreelyJoined = floorJoinedTo({ ...plan, tiles: redrawn(plan.tiles, stoppers, '#') }, thresholdOf(gates[0]!));
  const hasOtherRules = Boolean(plan.blockedSteps ?? plan.terrainRules ?? plan.links?.some(({ forced }) => forced));
  const isGuarded =
    hasOtherRules || gates.some((gate) => (gate.door && canStop(gate.door)) || !isFreelyJoined(thresholdOf(gate)));
  const losses = gates.map((gate) => (isGuarded ? regionsLostFrom(drawing, gate) : 0));

  const { links = [], stairsDown, otherStairs = [] } = plan;
  const things = [
    ...plan.entities,
    ...links.flatMap(({ from, to }) => [from, to]),
    ...(stairsDown ? [stairsDown] : []),
    ...otherStairs,
  ];
  const marked = redrawn(plan.tiles, [...things, ...[...plan.doors, ...innerDoorways].flatMap(tilesOfDoor)], '+');
  const isJoined = floorJoinedTo(plan, thresholdOf(gates[0]!));
  const cellAt = (tile: Point): Cell =>
    plan.tiles[tile.y]![tile.x] !== '.' ? ROCK : marked[tile.y]![tile.x] === '.' && isJoined(tile) ? FLOOR : PASSAGE;
  const inside = tilesOfDoor({ x: 1, y: 1, width: plan.width - 2, height: plan.height - 2 });
  const innerDoors = plan.doors.filter(isInside);
  const isOnlyGround =
    !isGuarded &&
    innerDoors.length + innerDoorways.length + links.length + otherStairs.length === 0 &&
    !plan.entities.some((thing) => thing.needs ?? isPickup(thing)) &&
    inside.every((tile) => cellAt(tile) === ROCK || isJoined(tile));
  const unposed = {
    ...drawing,
    ring: tilesOfDoor({ ...plan, x: 0, y: 0 }).filter((tile) => !isInsideRing(plan, tile)),
    gates,
    waysIn: gates.filter((_, index) => losses[index] === Math.min(...losses)),
    isGuarded,
    isOnlyGround,
    innerDoors,
    innerDoorways,
    cells: inside.map((tile) => ({
      x: tile.x,
      y: tile.y,
      cell: cellAt(tile),
      terrain: terrainAt(plan, tile),
    })),
  };
  return { ...unposed, poses: Array.from({ length: POSES }, (_, number) => new PosedRoom(unposed, number)) };
}

function redrawn(tiles: readonly string[], points: readonly Point[], glyph: string): string[] {
  const rows = tiles.map((row) => row.split(''));
  for (const { x, y } of points) rows[y]![x] = glyph;
  return rows.map((row) => row.join(''));
}

/** Whether a door's need is met by a search, or by one of these things. */
export const isMetBy = (things: readonly EntityData[], { kind, subject }: Need): boolean =>
  kind === 'search' ||
  things.some(
    (thing) => (thing.kind === kind && thing.type === subject) || (kind === 'key' && thing.grants === subject),
  );

/** How many parts of the room stay shut to a player who stands outside a gate, with all that the room does not hold. */
function regionsLostFrom({ plan }: RoomDrawing, gate: Gate): number {
  const { entities, links = [] } = plan;
  const withOwnNeeds = (door: DoorData): DoorData => {
    const outside = Object.keys(ruleNeeding(door, (need) => !isMetBy(entities, need)));
    return { ...door, ...Object.fromEntries(outside.map((field) => [field, undefined])) };
  };
  // The player needs a tile to stand on, so the room moves into a second ring.
  const moved = <Thing extends Point>(thing: Thing): Thing => ({ ...thing, x: thing.x + 1, y: thing.y + 1 });
  const start = moved(beside(gate, gate.outward));
  const border = '#'.repeat(plan.width + 2);
  const ringed = (rows: string[]) => [border, ...rows.map((row) => `#${row}#`), border];
  const trial: FloorPlan = {
    ...plan,
    width: plan.width + 2,
    height: plan.height + 2,
    tiles: redrawn(ringed(plan.tiles), [start], '.'),
    terrain: plan.terrain && ringed(plan.terrain),
    blockedSteps: plan.blockedSteps?.map(moved),
    otherStairs: undefined,
    rooms: [],
    doors: plan.doors.map(withOwnNeeds).map(moved),
    entities: entities.map(moved),
    links: links.map((link) => ({ ...link, from: moved(link.from), to: moved(link.to) })),
    start,
    stairsDown: moved(thresholdOf(gate)),
  };
  return provePlan(trial, []).proof.unreachableRegions.length;
}
