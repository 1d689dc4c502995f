// What drawn rooms bring with them: their doors, and what stands in them.
import type { ValuePath } from '../../documents/types';
import { NO_CONNECTION, type DoorData, type FloorPlan, type Point } from '../../floor/floor-data';
import type { NeedKind } from '../../floor/mechanics/clause';
import { canStop, DOOR_FIELDS, doorRuleOf, ruleNeeding } from '../../floor/mechanics/doors';
import { changingEach } from '../../floor/mechanics/fields';
import { addThingRule } from '../../floor/mechanics/things';
import { compact, unlessEmpty } from '../../floor/read-floor';
import { pointOf, tileAt } from '../../floor/tile';
import type { Area } from '../../maps/drawing/drawing';
import type { KeyPlacement, LevelSettings } from '../../templates/settings';
import { isMetBy } from '../drawn/blueprint';
import type { DrawnRoom } from '../drawn/drawn-room';
import { scopedPath, type Door, type PlacedEntity } from '../floor';
import { connectionInto, type Layout } from '../layout/layout';

const mapPath = ({ order }: DrawnRoom): ValuePath => scopedPath(order.scope, 'map');

/** Where an area of the drawing lies on the map. A size of 1 is left out, as in a floor's JSON. */
export function placeOfArea(
  { pose, corner }: DrawnRoom,
  area: Pick<DoorData, keyof Area>,
): Pick<Door, 'tile' | 'width' | 'height'> {
  const { x, y, width, height } = pose.area(area);
  return { tile: tileAt(corner.x + x, corner.y + y), ...(width > 1 && { width }), ...(height > 1 && { height }) };
}

/** The door as it stands on the map, inside the room. */
export function drawnDoor(drawn: DrawnRoom, room: number, door: DoorData): Door {
  return {
    ...placeOfArea(drawn, door),
    connection: NO_CONNECTION,
    origin: 'map',
    style: door.style,
    ...changingEach('heading', DOOR_FIELDS, doorRuleOf(door), (heading) => drawn.pose.heading(heading)),
    drawnIn: { room, setting: mapPath(drawn) },
  };
}

export function drawnEntities({ drawnRooms }: Layout): PlacedEntity[] {
  const entities: PlacedEntity[] = [];
  for (const [room, drawn] of drawnRooms) {
    for (const entity of drawn.blueprint.plan.entities) {
      const { kind, type } = entity;
      entities.push(addThingRule({ kind, type, room, tile: drawn.tileOf(entity), setting: mapPath(drawn) }, entity));
    }
  }
  return entities;
}

type DrawnRules = Pick<FloorPlan, 'links' | 'blockedSteps' | 'terrainRules' | 'switches' | 'otherStairs'>;

function rulesOf(drawn: DrawnRoom, { stairs }: Layout): Required<Omit<DrawnRules, 'terrainRules' | 'switches'>> {
  const { links = [], blockedSteps = [], otherStairs = [], stairsDown } = drawn.blueprint.plan;
  const placed = (point: Point) => pointOf(drawn.tileOf(point));
  return {
    links: links.map((link) => ({ ...link, from: placed(link.from), to: placed(link.to) })),
    blockedSteps: blockedSteps.map((step) => ({ ...placed(step), heading: drawn.pose.heading(step.heading) })),
    // Of several rooms that are drawn with stairs, one has them.
    otherStairs: stairsDown && drawn.tileOf(stairsDown) === stairs.tile ? otherStairs.map(placed) : [],
  };
}

export const hasTerrainRules = ({ drawnRooms }: Layout): boolean =>
  [...drawnRooms.values()].some(({ blueprint }) => blueprint.plan.terrainRules);

/** What the drawn rooms bring besides doors and things. */
export function drawnRules(layout: Layout, { terrainTypes = {} }: Pick<FloorPlan, 'terrainTypes'>): DrawnRules {
  const rooms = [...layout.drawnRooms.values()];
  const rules = rooms.map((drawn) => rulesOf(drawn, layout));
  const terrains = rooms.flatMap(({ blueprint }) => Object.entries(blueprint.plan.terrainRules ?? {}));
  const painted = Object.values(terrainTypes);
  return compact({
    links: unlessEmpty(rules.flatMap(({ links }) => links)),
    blockedSteps: unlessEmpty(rules.flatMap(({ blockedSteps }) => blockedSteps)),
    terrainRules: unlessEmpty(Object.fromEntries(terrains.filter(([name]) => painted.includes(name)))),
    switches: unlessEmpty(
      Object.fromEntries(rooms.flatMap(({ blueprint }) => Object.entries(blueprint.plan.switches ?? {}))),
    ),
    otherStairs: unlessEmpty(rules.flatMap(({ otherStairs }) => otherStairs)),
  });
}

/** A key or a puzzle that a door of a drawn room needs from the rest of the floor. */
export interface OutsideNeed {
  /** It stands at the way into the room, so that what opens it is placed before that. */
  standIn: Door;
  placement: KeyPlacement;
  setting: ValuePath;
}

/** The things that the generator can put on a floor for a door. */
const PLACED: readonly NeedKind[] = ['key', 'puzzle'];

/** What a drawing on the floor holds is not placed again. */
export function outsideNeeds(layout: Layout, settings: LevelSettings, doors: readonly Door[]): OutsideNeed[] {
  if (!doors.some(({ drawnIn }) => drawnIn)) return [];
  const held = [...layout.drawnRooms.values()].flatMap(({ blueprint }) => blueprint.plan.entities);
  return doors.flatMap((door) => {
    const { tile, origin, style, drawnIn } = door;
    if (!drawnIn) return [];
    const isDrawn = origin === 'map';
    const rule = ruleNeeding(door, (need) => PLACED.includes(need.kind) && !(isDrawn && isMetBy(held, need)));
    if (!canStop(rule)) return [];
    const { door_rules = settings.door_rules } =
      settings.special_rooms[layout.drawnRooms.get(drawnIn.room)!.order.scope]!;
    return {
      standIn: { tile, connection: connectionInto(drawnIn.room), origin, style, ...rule },
      placement: isDrawn ? 'reachable' : door_rules.locked.key_placement,
      setting: drawnIn.setting,
    };
  });
}
