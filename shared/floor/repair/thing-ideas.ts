// Ideas that bring a key, a lever, a switch or an item to where the player needs it.
import { literalsOf } from '../condition';
import { mostAskedBy } from '../conditions-of';
import { namesOn } from '../count-all';
import type { DoorData, EntityData, EntityKind, Point } from '../floor-data';
import type { Area } from '../graph/area-graph';
import { placeOf } from '../graph/survey';
import { distance, pointOf, tileAt } from '../tile';
import type { FloorEdit } from './edits';
import { tileOf, type Idea, type Scene } from './idea';
import { namesAskedAt, namesWanted } from './trouble';

/** Of the areas in which the player is stuck, and of all that they have visited. */
const MOST_PROBED = 2;
const MOST_PLACES = 10;

interface Placing {
  tile: Point;
  before?: number;
}

const gives = ({ type, grants }: EntityData, name: string): boolean => type === name || grants === name;
const stepsBetween = (a: Point, b: Point): number => distance(tileAt(a.x, a.y), tileAt(b.x, b.y));

export const areaHolding = ({ areas, playfield }: Scene, thing: Point): Area =>
  areas.nodeOf(placeOf(playfield.graph, thing).region);

const isNegated = ({ playfield }: Scene, name: string): boolean =>
  (playfield.conditions ?? [])
    .flatMap((condition) => literalsOf(condition))
    .some(({ atom, negated }) => negated && 'has' in atom && atom.has === name);

/** A door out of the area that asks for the name, and that the player cannot have come in by. */
function doorAsking(scene: Scene, area: Area, name: string): DoorData | undefined {
  const behind = scene.areasBefore(area);
  const asking = area.waysOut.filter(
    ({ enters: [door], to }) => door && !behind.includes(to) && namesAskedAt(door).includes(name),
  );
  const way = asking.find(({ to }) => !scene.visited.has(to)) ?? asking[0];
  return way && scene.plan.doors[way.enters[0]!.index];
}

/** @param near Where the thing stands, or else is missed. */
function placings(scene: Scene, name: string, near: Point, from?: Area) {
  const { spots, stuckIn, visited, areas } = scene;
  const isOpen = (area: Area): boolean => area !== from && spots.hasRoom(area);
  const placeIn = (area: Area): Placing => {
    const door = doorAsking(scene, area, name);
    return { tile: spots.near(area, door ?? near), ...(door && { before: door.id }) };
  };
  const nearestFirst = (a: Placing, b: Placing): number => stepsBetween(a.tile, near) - stepsBetween(b.tile, near);
  const stuck = stuckIn.filter((area) => spots.hasRoom(area));
  // Where the player is stuck with the start, a thing is at hand soonest there. Below a drop it must lie below.
  const probed = stuck.includes(areas.start) && !scene.playfield.conditions ? [] : stuck.slice(0, MOST_PROBED);
  // A thing that shuts a way does least harm beside the stairs.
  const aside = from && isNegated(scene, name) ? areas.exits.slice(0, 1) : [];
  return {
    probes: [...new Set([...probed, areas.start, ...aside])].filter(isOpen).map(placeIn),
    gentler: () => [...visited].filter(isOpen).map(placeIn).sort(nearestFirst).slice(0, MOST_PLACES),
  };
}

function ideaOf(subject: string, where: ReturnType<typeof placings>, edit: (placing: Placing) => FloorEdit): Idea[] {
  const probes = where.probes.map(edit);
  return probes[0] ? [{ kind: probes[0].kind, subject, probes, gentler: () => where.gentler().map(edit) }] : [];
}

/** Of like things in one area, one stands for all. Those that the player never came to are first. */
function moves(scene: Scene, name: string): Idea[] {
  const { plan, visited, untouched } = scene;
  const areaOf = (thing: Point): Area => areaHolding(scene, thing);
  const things = plan.entities.filter((thing) => gives(thing, name) && untouched.has(thing.id));
  const unlike = new Map(
    things.map((thing) => [JSON.stringify([areaOf(thing).index, { ...thing, id: 0, x: 0, y: 0 }]), thing]),
  );
  const rank = (thing: EntityData): number => 2 * Number(visited.has(areaOf(thing))) + Number(thing.kind !== 'key');
  return [...unlike.values()]
    .sort((a, b) => rank(a) - rank(b) || stepsBetween(a, missedAt(scene)) - stepsBetween(b, missedAt(scene)))
    .flatMap((thing) =>
      ideaOf(name, placings(scene, name, thing, areaOf(thing)), ({ tile, ...rest }) => ({
        kind: 'move-thing',
        at: tileOf(thing),
        to: tile,
        entity: thing.id,
        ...rest,
      })),
    );
}

function missedAt({ shut: [way], playfield, plan }: Scene): Point {
  return way ? pointOf(playfield.graph.arrivalBy(way.port)) : plan.start;
}

/** A key or a switch can be doubled. Anything else is added only where the floor has too few. */
function kindToAdd({ plan, playfield }: Scene, name: string): EntityKind | undefined {
  const conditions = playfield.conditions ?? [];
  const literals = conditions.flatMap((condition) => literalsOf(condition));
  const like = plan.entities.find(({ type }) => type === name);
  if (plan.doors.some(({ keyTag }) => keyTag === name)) return 'key';
  if (literals.some(({ atom }) => 'switch' in atom && atom.switch === name)) return 'switch';
  if (plan.doors.some(({ leverId }) => leverId === name)) return like ? undefined : 'lever';
  const isShort = (namesOn(plan).get(name) ?? 0) < (mostAskedBy(conditions).get(name) ?? 0);
  return isShort && like?.kind !== 'puzzle' ? (like?.kind ?? 'item') : undefined;
}

function additions(scene: Scene, name: string): Idea[] {
  const kind = kindToAdd(scene, name);
  if (!kind) return [];
  return ideaOf(name, placings(scene, name, missedAt(scene)), ({ tile, ...rest }) => ({
    kind: kind === 'switch' || kind === 'lever' ? 'add-switch' : 'add-key',
    at: tile,
    thing: { kind, type: name },
    ...rest,
  }));
}

/** A thing that no way leads to is first: to move it takes nothing from the design. */
export function thingIdeas(scene: Scene): Idea[] {
  const joined = new Set([scene.areas.start]);
  for (const { waysOut } of joined) for (const { to } of waysOut) joined.add(to);
  const cutOff = scene.plan.entities.filter((thing) => !joined.has(areaHolding(scene, thing)));
  const rank = (name: string): number => Number(!cutOff.some((thing) => gives(thing, name)));
  return [...namesWanted(scene)]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((name) => [...moves(scene, name), ...additions(scene, name)]);
}
