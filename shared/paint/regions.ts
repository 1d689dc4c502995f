// Copying, moving, turning and mirroring a box of tiles, with the headings and links in it.
import { Pose } from '../dungeon/drawn/pose';
import { inArea, isWithin, onPlane, type Place } from '../floor/areas';
import type { Point, Switches } from '../floor/floor-data';
import { DOOR_FIELDS } from '../floor/mechanics/doors';
import type { Field } from '../floor/mechanics/fields';
import { headingOf, readDirection, samePoint } from '../floor/rules/directions';
import { tilesOfDoor } from '../floor/rules/lookup';
import type { Area } from '../maps/drawing/drawing';
import type { LegendValue } from '../maps/legend/legend';
import { Draft, edited, isPaintable } from './draft';
import { blockOf, cellOf, groundOf, sizeOf, switchesOf, thingOf, thingsOf, type Cell, type Sheet } from './sheet';
import { aimedAt, isPlumb, targetOf } from './storeys';
import { freeLinkName } from './wires';

/** A copy that needs nothing of its map, so that it can be pasted into any. */
export interface Clip {
  /** Where it was taken from. */
  box: Area;
  area?: string;
  areaNames: string[];
  /** Row by row. */
  cells: Cell[];
  /** Those that stand in it and have states of their own. */
  switches: Switches;
  /** As `Pose` counts them. */
  pose: number;
}

export type Turn = 'turn' | 'mirror' | 'flip';

/** A quarter turn clockwise, left for right, or top for bottom. */
export function turned(clip: Clip, turn: Turn): Clip {
  const [turns, mirrored] = [clip.pose % 4, clip.pose - (clip.pose % 4)];
  if (turn === 'turn') return { ...clip, pose: mirrored + ((turns + 1) % 4) };
  return { ...clip, pose: 4 - mirrored + (((turn === 'mirror' ? 4 : 6) - turns) % 4) };
}

/** The tiles that the clip covers with its corner at `at`. */
export function boxOf({ box, pose }: Clip, at: Point): Area {
  const { width, height } = new Pose(box, pose);
  return { x: at.x, y: at.y, width, height };
}

/** The part of the box that is on the map, if any is. */
export function withinSheet(sheet: Sheet, box: Area): Area | undefined {
  const { width, height } = sizeOf(sheet);
  return common(box, { x: 0, y: 0, width, height });
}

export function common(a: Area, b: Area): Area | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function copied(sheet: Sheet, box: Area): Clip {
  const draft = new Draft(sheet);
  const cells = tilesOfDoor(box).map((tile) => draft.at(tile));
  const names = new Set(cells.flat().map((value) => thingOf(value)?.type));
  const switches = Object.fromEntries(Object.entries(switchesOf(sheet)).filter(([name]) => names.has(name)));
  return { box, area: sheet.area, areaNames: draft.areaNames, cells, switches, pose: 0 };
}

const HEADING_KEYS = Object.values<Field>(DOOR_FIELDS).flatMap(({ type, legend }) =>
  type === 'heading' ? legend : [],
);

function withHeadingsTurned(value: LegendValue, pose: Pose): LegendValue {
  if (typeof value === 'string') return value;
  const turn = (word: unknown): unknown => {
    if (Array.isArray(word)) return word.map(turn);
    const direction = readDirection(String(word));
    const heading = direction && headingOf(direction);
    return heading && pose.heading(heading) !== heading ? pose.heading(heading) : word;
  };
  const turning = <Block extends object>(block: Block, keys: string[]) =>
    Object.fromEntries(Object.entries(block).map(([key, own]) => [key, keys.includes(key) ? turn(own) : own])) as Block;
  return value.door ? { ...value, door: turning(value.door, HEADING_KEYS) } : turning(value, ['enter', 'leave']);
}

/** Where each tile of the clip goes. Any other stays where it is. */
function movesOf(clip: Clip, to: Place): (place: Place) => Place {
  const pose = new Pose(clip.box, clip.pose);
  return (place) => {
    if (place.area !== clip.area || !isWithin(clip.box, place)) return place;
    const { x, y } = onPlane(to, pose.point(inArea(clip.box, place)));
    return { area: to.area, x, y };
  };
}

/** A two-way link has two ends: a whole one that the map has already is named anew, and a third end is left out. */
function linkNames(draft: Draft, clip: Clip): (name: string) => string | undefined {
  const names = new Map<string, string | undefined>();
  return (name) => {
    if (names.has(name)) return names.get(name);
    const isEnd = (value: LegendValue) => blockOf(value).link === name;
    const [brought, there] = [clip.cells.flat().filter(isEnd).length, draft.placesOf(isEnd).length];
    const reserved = [...names.values(), ...clip.cells.flat().map((value) => blockOf(value).link)];
    names.set(name, brought + there <= 2 ? name : brought === 2 ? freeLinkName(draft, reserved) : undefined);
    return names.get(name);
  };
}

function stamp(draft: Draft, clip: Clip, at: Point): void {
  const corner = draft.placeOf(at);
  const [pose, moves] = [new Pose(clip.box, clip.pose), movesOf(clip, corner)];
  draft.wallOver(boxOf(clip, at));
  const [hasStart, nameFor] = [draft.has('start'), linkNames(draft, clip)];

  function carried(value: LegendValue, from: Place): LegendValue | undefined {
    const { link } = blockOf(value);
    if (typeof value === 'string') return value === 'start' && hasStart ? undefined : value;
    if (typeof link === 'string') {
      const name = nameFor(link);
      return name === undefined ? undefined : { ...blockOf(value), link: name };
    }
    const target = isPlumb(value) ? undefined : targetOf(clip.areaNames, value, from);
    if (!target) return withHeadingsTurned(value, pose);
    const far = moves(target);
    // From another level, its own area is this one.
    const isElsewhere = far.area === clip.area && !draft.areaNames.includes(far.area!);
    return aimedAt(draft.areaNames, value, moves(from), isElsewhere ? { ...far, area: corner.area } : far);
  }
  function carriedCell(cell: Cell, from: Place): Cell {
    const values = cell.map((value) => carried(value, from)).filter((value) => value !== undefined);
    return cellOf(groundOf(values), thingsOf(values));
  }
  const { x, y, width } = clip.box;
  clip.cells.forEach((cell, index) => {
    const from = { area: clip.area, x: x + (index % width), y: y + Math.floor(index / width) };
    const to = moves(from);
    // Nearly all of a large clip is bare.
    const isBare = cell.length === 1 && (cell[0] === 'floor' || cell[0] === 'wall');
    if (isPaintable(to)) draft.set(to, isBare ? cell : carriedCell(cell, from));
  });
}

/** The map keeps its own start, and its own states of a switch. */
export function pasted(sheet: Sheet, clip: Clip, at: Point): Sheet {
  const draft = new Draft(sheet);
  stamp(draft, clip, at);
  const known = switchesOf(sheet);
  const added = Object.entries(clip.switches).filter(([name]) => !Object.hasOwn(known, name));
  return {
    ...draft.finish(),
    ...(added.length > 0 && { switches: { ...sheet.switches, ...Object.fromEntries(added) } }),
  };
}

export function cleared(sheet: Sheet, box: Area): Sheet {
  return edited(sheet, (draft) => draft.wallOver(box));
}

/** Puts a clip of this sheet at `at`, and wall where it was. Its rooms go with it, and links into it follow it. */
export function shifted(sheet: Sheet, clip: Clip, at: Point): Sheet {
  const { box, pose } = clip;
  if (pose === 0 && samePoint(at, box)) return sheet;
  const draft = new Draft(sheet);
  draft.release(tilesOfDoor(box));
  draft.wallOver(box);
  draft.reaim(movesOf(clip, draft.placeOf(at)), (link) => !isPlumb(link));
  stamp(draft, clip, at);
  const rooms = sheet.rooms?.map((room) => {
    const inside = room.area === sheet.area ? common(room, box) : undefined;
    if (inside?.width !== room.width || inside.height !== room.height) return room;
    const posed = new Pose(box, pose).area({ ...inside, ...inArea(box, inside) });
    return { ...room, ...posed, ...onPlane(at, posed) };
  });
  return { ...draft.finish(), rooms };
}
