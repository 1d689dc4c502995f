import { quoted } from '../../documents/wording';
import { conditionsOf, isPickup, namesAskedBy } from '../../floor/conditions-of';
import { firstContradiction } from '../../floor/contradictions';
import { countAllSoFar } from '../../floor/count-all';
import type { FloorPlan } from '../../floor/floor-data';
import { compact, completeDoor, NO_SEED, unlessEmpty } from '../../floor/read-floor';
import { tilesOfDoor } from '../../floor/rules/lookup';
import { withSwitches } from '../../floor/switches';
import type { Area, Drawing } from '../drawing/drawing';
import { within, type MapProblem } from '../drawing/problems';
import { reportBlindDoors } from './blind-doors';
import { blockedStepsOf } from './blocked-steps';
import { Casting } from './casting';
import { Destinations } from './destinations';
import { findDoorways } from './find-doorways';
import { at, Findings } from './findings';
import { readFloorProperties } from './floor-properties';
import { floorRulesOf } from './floor-rules';
import { FLOOR, type Ground } from './ground';
import type { MapOptions } from './legend';
import { Links } from './links';
import { listedRooms } from './listed-rooms';
import { paint } from './paint';
import { piecesOf, type Piece, type PieceOf } from './pieces';
import { reportSeparateFloors } from './separate-floors';
import { Standing } from './standing';
import { reportUnnamed } from './unnamed';
import { onGridOfWalls } from './wall-grid';
import { Wiring } from './wiring';

/** A floor that may lack its start and its stairs, as a drawn room does. */
export type Sketch = Omit<FloorPlan, 'start' | 'stairsDown'> & Partial<Pick<FloorPlan, 'start' | 'stairsDown'>>;

export interface Interpretation {
  /** As much as could be made of it. It is sound only if no problem is an error. */
  sketch: Sketch;
  /** The drawing on the grid of that floor. */
  drawing: Drawing;
  /** Floor where a door may be rolled. */
  doorways: Area[];
  /** The names that the legend and `ignore` lack. One of the problems lists them. */
  unnamed: string[];
  problems: MapProblem[];
}

/** Without these, the verdict would be about another floor than the one that was drawn. */
const isInTheProof = ({ kind, type, rule }: PieceOf<'entity'>['role']): boolean => isPickup({ kind, type, ...rule });

/** Makes floor of the doors and doorways, and gives back those that overlap no earlier one. */
function open<Gate extends Piece>(gates: Gate[], ground: Ground, findings: Findings): Gate[] {
  return gates.filter((gate) => {
    const tiles = tilesOfDoor(gate.area).map((point) => ground.tileAt(point));
    const shared = tiles.find((tile) => ground.doors[tile]);
    if (shared !== undefined) {
      const severity = gate.role.is === 'door' ? 'error' : 'warning';
      findings.add(
        severity,
        `This ${gate.role.is} overlaps another door at ${findings.nameOf(ground.pointOf(shared))}.`,
        gate,
      );
      return false;
    }
    for (const tile of tiles) {
      if (!ground.isWalkable(tile)) ground.kinds[tile] = FLOOR;
      ground.doors[tile] = 1;
    }
    return true;
  });
}

/** A room that has been walled over is no room any more. */
function hasFloor({ x, y, width, height }: Area, ground: Ground): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (ground.isFree({ x: column, y: row })) return true;
  }
  return false;
}

/** A strip of one tile needs no walls. On anything wider, the legend has missed them. */
export const isOpenField = ({ format }: Drawing, { width, height, tiles, blockedSteps }: Sketch): boolean =>
  format !== 'text' && Math.min(width, height) > 1 && !blockedSteps && !tiles.some((row) => row.includes('#'));

function interpret(drawing: Drawing, options: MapOptions, isRoom: boolean): Interpretation {
  const findings = new Findings(drawing);
  const { goal, switches, declared } = floorRulesOf(drawing, options, findings);
  const casting = new Casting(drawing, options, findings, declared);
  const { ground, pieces } = paint(drawing, casting, options, findings);
  const unnamed = reportUnnamed(drawing, options.legend ?? {}, casting.unnamed, findings);
  casting.reportSlips();
  const doors = open(piecesOf(pieces, 'door'), ground, findings);
  const marked = open(piecesOf(pieces, 'doorway'), ground, findings).map(({ area }) => area);
  // The doors in a room's edge lead to corridors that are not there yet.
  if (!isRoom) reportBlindDoors(doors, pieces, ground, findings);

  const destinations = new Destinations(drawing);
  reportSeparateFloors(drawing, pieces, options, destinations, findings);
  const standing = new Standing(ground, pieces, options, destinations, findings);
  const leftOut: PieceOf<'entity'>[] = [];
  const things = piecesOf(pieces, 'entity').flatMap((piece) => {
    const { kind, type, rule } = piece.role;
    const tile = standing.settle(`${kind} ${quoted(type)}`, piece, isInTheProof(piece.role) ? 'error' : 'warning');
    if (!tile && !isInTheProof(piece.role)) leftOut.push(piece);
    return tile ? { kind, type, ...tile, ...rule } : [];
  });
  const wiring = new Wiring(destinations, pieces, standing, findings);
  const { levers, leverIds } = wiring.levers();
  const links = new Links(ground, standing, destinations, drawing, options, findings).among(pieces);

  const own = readFloorProperties(drawing.fields);
  const diagonal = options.diagonal ?? own.diagonal ?? false;
  const drawn = compact<Sketch>({
    generatorVersion: 0,
    level: own.level ?? 0,
    seed: own.seed ?? NO_SEED,
    width: drawing.width,
    height: drawing.height,
    ...ground.toRows(),
    diagonal: diagonal || undefined,
    blockedSteps: unlessEmpty(blockedStepsOf(pieces, ground, diagonal)),
    areas: drawing.areas?.map(({ name, x, y, width, height, depth, worldX, worldY }) =>
      compact({ name, x, y, width, height, depth, worldX, worldY }),
    ),
    rooms: [
      ...piecesOf(pieces, 'room').map(({ area, role: { special, secret } }) => ({ ...area, special, secret })),
      ...listedRooms(options, destinations, findings),
    ]
      .filter((room) => hasFloor(room, ground))
      .map((room, id) => compact({ id, ...room })),
    connections: [],
    doors: doors.map((door, id) =>
      completeDoor({ id, ...door.area, ...door.role.door, leverId: leverIds.get(door) ?? door.role.door.leverId }),
    ),
    entities: [...things, ...levers].map((entity, id) => compact({ id, ...entity })),
    links: links.length > 0 ? links : undefined,
    switches,
    start: standing.start,
    stairsDown: standing.stairs,
    otherStairs: unlessEmpty(standing.otherStairs),
    goal,
    carriedIn: own.carriedIn,
    mayCarryIn: own.mayCarryIn,
    phaseTrace: [],
  });
  const sketch = countAllSoFar(withSwitches(drawn, declared));
  const asked = namesAskedBy(leftOut.length > 0 ? conditionsOf(sketch) : []);
  for (const piece of leftOut.filter(({ role }) => asked.has(role.type))) {
    findings.add('error', `A condition asks for ${quoted(piece.role.type)}, so this one cannot be left out.`, piece);
  }
  if (unnamed.length === 0 && isOpenField(drawing, sketch)) {
    findings.add('warning', 'No tile is wall, so the player can walk anywhere. Say in the legend what blocks the way.');
  }
  const clash = firstContradiction(sketch);
  const where = clash?.tile;
  if (clash)
    findings.add(
      'error',
      clash.message,
      where && (pieces.find(({ tile }) => at(tile) === at(where)) ?? { tile: where }),
    );

  const used = [
    ...sketch.entities,
    ...links.flatMap(({ from, to }) => [from, to]),
    sketch.start,
    sketch.stairsDown,
    ...standing.otherStairs,
  ];
  const taken = new Set(used.flatMap((point) => (point ? ground.tileAt(point) : [])));
  const found = options.doorways === 'auto' ? findDoorways(ground, taken) : [];
  return { sketch, drawing, doorways: [...marked, ...found], unnamed, problems: findings.problems };
}

/** Says what a drawing means. Throws an `InputError` only where it passes a limit. */
export const applyLegend = (drawing: Drawing, options: MapOptions = {}, isRoom = false): Interpretation =>
  within({ file: drawing.file }, () => interpret(onGridOfWalls(drawing, options), options, isRoom));
