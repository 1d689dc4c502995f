// A map that is one room of a generated floor: its outer ring is wall, and corridors meet it at the gates in that ring.
import type { DoorData, Heading, Point } from '../floor/floor-data';
import { beside, HEADINGS, opposite } from '../floor/rules/directions';
import { tilesOfDoor } from '../floor/rules/lookup';
import type { Area } from './drawing/drawing';
import type { MapProblem } from './drawing/problems';
import type { Sketch } from './legend/apply-legend';
import { at } from './legend/findings';

export interface RoomDrawing {
  plan: Sketch;
  doorways: Area[];
}

/** A tile of a door or a doorway in the outer ring. */
export interface Gate extends Point {
  /** The heading in which a player leaves by it. */
  outward: Heading;
  /** Absent for a doorway. */
  door?: DoorData;
}

type Size = Pick<Sketch, 'width' | 'height'>;

export const isInsideRing = ({ width, height }: Size, { x, y }: Point): boolean =>
  x > 0 && y > 0 && x < width - 1 && y < height - 1;

const isInnerFloor = (plan: Sketch, tile: Point): boolean =>
  isInsideRing(plan, tile) && plan.tiles[tile.y]![tile.x] === '.';

/** The tile of the room just inside a gate. */
export const thresholdOf = (gate: Gate): Point => beside(gate, opposite(gate.outward));

/** Those that open on floor. */
export function gatesOf({ plan, doorways }: RoomDrawing): Gate[] {
  const openings = [
    ...plan.doors.flatMap((door) => tilesOfDoor(door).map((tile) => ({ ...tile, door }))),
    ...doorways.flatMap(tilesOfDoor),
  ];
  return openings.flatMap((tile) => {
    const inward = isInsideRing(plan, tile) ? undefined : HEADINGS.find((way) => isInnerFloor(plan, beside(tile, way)));
    return inward ? { ...tile, outward: opposite(inward) } : [];
  });
}

/** Tells whether a tile inside the ring can be walked to from this one, with every door open. */
export function floorJoinedTo(plan: Sketch, first: Point): (tile: Point) => boolean {
  const found = new Map([[at(first), first]]);
  // Not `values()`, which Jint cannot follow while the map grows.
  for (const [, tile] of found) {
    for (const next of HEADINGS.map((heading) => beside(tile, heading))) {
      if (isInnerFloor(plan, next) && !found.has(at(next))) found.set(at(next), next);
    }
  }
  return (tile) => found.has(at(tile));
}

type RoomProblem = Pick<MapProblem, 'severity' | 'message' | 'tile'>;

/** What keeps a drawing from being joined to a floor. */
export function joiningProblems(drawing: RoomDrawing): RoomProblem[] {
  const { plan, doorways } = drawing;
  const error = (message: string, tile?: Point): RoomProblem[] => [
    { severity: 'error', message, ...(tile && { tile: { x: tile.x, y: tile.y } }) },
  ];
  if (plan.goal) return error('A drawn room has no goal of its own. Write goal on the level.');
  const gates = gatesOf(drawing);
  const gateTiles = new Set(gates.map(at));
  const openings = new Set([...plan.doors, ...doorways].flatMap(tilesOfDoor).map(at));
  const gap = tilesOfDoor({ ...plan, x: 0, y: 0 }).find(
    (tile) => !isInsideRing(plan, tile) && plan.tiles[tile.y]![tile.x] === '.' && !gateTiles.has(at(tile)),
  );
  if (gap && openings.has(at(gap))) return error(`The opening at ${at(gap)} has no floor just inside it.`, gap);
  if (gap) return error(`A drawn room's edge must be wall, door or doorway, but ${at(gap)} is floor.`, gap);
  if (gates.length === 0) {
    return error(
      'No corridor can reach this room. Draw a doorway or a door on its edge, such as ? or + in a text map.',
    );
  }

  const isJoined = floorJoinedTo(plan, thresholdOf(gates[0]!));
  const apart = gates.find((gate) => !isJoined(thresholdOf(gate)));
  if (apart) return error(`No floor leads from the opening at ${at(gates[0]!)} to that at ${at(apart)}.`, apart);
  if (!plan.start) return [];
  return [
    { severity: 'warning', message: 'The start is never in a drawn room, so this is plain floor.', tile: plan.start },
  ];
}
