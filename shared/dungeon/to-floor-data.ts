import { counted } from '../documents/wording';
import { listOf, mapped } from '../floor/lists';
import { addThingRule } from '../floor/mechanics/things';
import { doorAt } from '../floor/read-floor';
import type { PhaseRecord } from '../random/phase-record';
import { withLevelRules } from '../templates/level-rules';
import { statesProgression } from '../templates/progression-settings';
import { hasShapes } from '../templates/room-shapes';
import { arrivingWith } from '../floor/arrivals';
import { proofDataOf } from '../floor/prove-floor';
import { drawTiles } from './draw-tiles';
import { drawnRules, hasTerrainRules } from './furnish/drawn-rooms';
import type { Door, Entity, Floor } from './floor';
import type {
  ConnectionData,
  DoorData,
  EntityData,
  EntityKind,
  FloorData,
  FloorPlan,
  ProofData,
  RoomData,
} from '../floor/floor-data';
import { loopCountOf, secretRoomCountOf } from './layout/layout';
import { fromPort, toPort } from '../floor/graph/play-graph';
import { surveyFloor } from '../floor/graph/survey';
import { stepsOf } from '../floor/proof/walkthrough';
import { wayToLose } from '../floor/proof/way-to-lose';
import { withMoats } from './progression/moats';
import { DUNGEON_GENERATOR_VERSION, STAGES, stageSeed, type Stage } from './stages';
import { pointOf, xOf, yOf } from '../floor/tile';

export type Furnished = Pick<Floor, 'spec' | 'layout' | 'specialRooms' | 'doors' | 'moats' | 'entities'>;

/** Every id in the result is the item's index in its list. */
export function toFloorData(floor: Floor): FloorData {
  const whole = toFloorPlan(floor);
  const { phaseTrace: trace, ...plan } = whole;
  const proof = floor.byTiles ? proofDataOf(floor.byTiles) : proofData(floor, whole);
  return Object.assign(plan, { proof, phaseTrace: trace });
}

/** @param isShown False to leave out what no proof or metric reads: corridors' paths, the trace, and terrain without a rule. */
export function toFloorPlan(floor: Furnished, isShown = true): FloorPlan {
  const { spec, layout } = floor;
  const { graph } = layout;
  const { map_width: width, map_height: height } = spec.settings.parameters;
  const rooms = listOf(graph.roomCount, (id) => roomData(floor, id));
  const connections = listOf(graph.connectionCount, (id): ConnectionData => ({
    id,
    from: graph.roomAt(fromPort(id)),
    to: graph.roomAt(toPort(id)),
    path: isShown ? graph.corridorPath(id).map((tile) => [xOf(tile), yOf(tile)]) : [],
  }));
  const tiles = drawTiles(layout, spec.settings, isShown || hasTerrainRules(layout));
  const plan: FloorPlan = {
    generatorVersion: DUNGEON_GENERATOR_VERSION,
    level: spec.level,
    seed: layout.seed,
    width,
    height,
    ...tiles,
    rooms,
    connections,
    doors: mapped(floor.doors, doorData),
    entities: mapped(floor.entities, entityData),
    ...drawnRules(layout, tiles),
    start: pointOf(layout.start.tile),
    stairsDown: pointOf(layout.stairs.tile),
    ...(spec.carriedIn && { carriedIn: { ...spec.carriedIn } }),
    ...(spec.mayCarryIn && { mayCarryIn: { ...spec.mayCarryIn } }),
    phaseTrace: isShown ? phaseTrace(floor) : [],
  };
  const hasRules =
    layout.drawnRooms.size > 0 || spec.settings.goal !== undefined || floor.doors.some((door) => door.while);
  return withMoats(hasRules ? withLevelRules(plan, spec) : plan, floor.moats);
}

function proofData({ spec, obstacles, proof, assumedKeys }: Floor, plan: FloorPlan): ProofData {
  const { verdict, needsSearch, unreachableRegions, blockedBy, legs } = proof;
  const stranding =
    verdict === 'at-risk' ? wayToLose(surveyFloor(arrivingWith(plan, assumedKeys)), spec.puzzles)?.steps : undefined;
  return {
    verdict,
    needsSearch,
    unreachableRooms: [...unreachableRegions],
    steps: stepsOf(legs(), obstacles),
    ...(stranding && { stranding }),
    ...(verdict === 'softlocked' && { blockedBy: blockedBy.filter((id) => id < plan.doors.length) }),
    ...(assumedKeys && { assumedKeys }),
  };
}

function roomData({ spec, layout, specialRooms }: Furnished, id: number): RoomData {
  const { graph } = layout;
  const corner = graph.topLeft(id);
  const room: RoomData = { id, x: xOf(corner), y: yOf(corner), width: graph.widthOf(id), height: graph.heightOf(id) };
  const scope = specialRooms.get(id);
  if (scope !== undefined) room.special = spec.settings.special_rooms[scope]!.type;
  if (id >= layout.openRoomCount) room.secret = true;
  const shape = graph.interiorOf(id)?.shape ?? (hasShapes(spec.settings.room_shapes) ? 'rect' : undefined);
  if (shape) room.shape = shape;
  return room;
}

export const doorData = (door: Door, id: number): DoorData => doorAt(id, pointOf(door.tile), door);

export function entityData(entity: Entity, id: number): EntityData {
  return addThingRule({ id, kind: entity.kind, type: entity.type, x: xOf(entity.tile), y: yOf(entity.tile) }, entity);
}

function phaseTrace({ spec, layout, specialRooms, doors, moats, entities }: Furnished): PhaseRecord[] {
  const { parameters, connectivity, room_shapes, terrain } = spec.settings;
  const rooms = counted(layout.openRoomCount + layout.droppedRoomCount, 'room');
  const placed = (...kinds: EntityKind[]): number => entities.filter(({ kind }) => kinds.includes(kind)).length;
  const doorsWith = (field: keyof Door): number => doors.filter((door) => door[field] !== undefined).length;
  const summaries: Record<Stage, string> = {
    rooms:
      spec.settings.layout === 'packed'
        ? `${rooms}, packed`
        : `${rooms} from ${counted(parameters.max_rooms, 'attempt')}`,
    corridors: [
      counted(layout.openRoomCount - 1, `${connectivity.corridor_style} corridor`),
      counted(loopCountOf(layout), 'loop'),
      `${counted(layout.droppedRoomCount, 'room')} dropped`,
    ].join(', '),
    'special-rooms': counted(specialRooms.size, 'special room'),
    'secret-rooms': counted(secretRoomCountOf(layout), 'secret room'),
    shapes: `${counted(layout.graph.interiorCount - layout.drawnRooms.size, 'room')} carved`,
    terrain: `patches of ${terrain.patches.map(({ type }) => type).join(', ')}`,
    gates: [
      counted(doorsWith('gate'), 'gate door'),
      ...(moats.length > 0 ? [counted(moats.length, 'moat')] : []),
      counted(doorsWith('shortcut'), 'shortcut'),
    ].join(', '),
    doors: `${counted(doors.length, 'door')}: ${doorsWith('keyTag')} locked, ${doorsWith('searchDc')} secret, ${doorsWith('puzzleId')} sealed`,
    keys: counted(placed('key'), 'key'),
    puzzles: counted(placed('puzzle'), 'puzzle'),
    spawns: counted(placed('monster', 'item', 'equipment', 'feature'), 'spawn'),
    traps: counted(placed('trap'), 'trap'),
  };
  const stages: Stage[] = [...STAGES];
  if (hasShapes(room_shapes)) stages.splice(stages.indexOf('doors'), 0, 'shapes');
  if (statesProgression(spec.settings.progression)) stages.splice(stages.indexOf('doors'), 0, 'gates');
  if (terrain.patches.length > 0) stages.push('terrain');
  return stages.map((phase) => ({ phase, seed: stageSeed(layout.floorSeed, phase), summary: summaries[phase] }));
}
