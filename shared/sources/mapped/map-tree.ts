// A map as gates see it: rooms, joined by doorways and by whatever else is drawn between them.
import { DRAWS } from '../../dungeon/progression/appeal';
import type { Passage, RoomTree } from '../../dungeon/progression/room-tree';
import { opensTo } from '../../floor/mechanics/doors';
import { NO_CONNECTION, type Heading } from '../../floor/floor-data';
import { portsOf, exitsOf as allExits, regionBeyond } from '../../floor/graph/play-graph';
import type { Survey } from '../../floor/graph/survey';
import { append, blanks } from '../../floor/lists';
import { tileAt } from '../../floor/tile';
import type { DrawnMap } from '../../maps/read-map';
import type { Stream } from '../../random/streams';
import type { MapSite } from './map-site';

/** A passage, as it is taken from one of its ends. Its id is its doorway's region, or below 0 if it has none. */
interface Exit extends Passage {
  heading?: Heading;
}

/** For each region, the regions that a player can step on to who has opened no shortcut yet. */
function stepsOf({ graph, doors }: Survey): Map<number, Heading | undefined>[] {
  return Array.from({ length: graph.regionCount }, (_, region) => {
    const steps = new Map<number, Heading | undefined>();
    for (const port of portsOf(graph, region)) {
      const [beyond, heading] = [regionBeyond(graph, port), graph.headingInto(undefined, port)];
      if (!doors[beyond] || opensTo(doors[beyond], heading)) steps.set(beyond, steps.get(beyond) ?? heading);
    }
    return steps;
  });
}

/** A door or doorway between two rooms is a passage, and not a room. */
function exitsOf(survey: Survey, drawnDoorCount: number): (Exit[] | undefined)[] {
  const steps = stepsOf(survey);
  const isRoom = (region: number) => region >= survey.doors.length;
  const sides = steps.map((own) => new Set(own.keys()));
  steps.forEach((own, region) => own.forEach((_, beyond) => sides[beyond]!.add(region)));
  const isPassage = (region: number) =>
    !isRoom(region) && sides[region]!.size === 2 && [...sides[region]!].every(isRoom);

  const exits = blanks<Exit[]>(steps.length);
  steps.forEach((own, from) => {
    if (isPassage(from)) return;
    for (const [next, heading] of own) {
      const to = isPassage(next) ? [...steps[next]!.keys()].find((side) => side !== from) : next;
      if (to === undefined) continue;
      const isDoorway = isPassage(next) && next >= drawnDoorCount;
      const oneWay = !steps[to]!.has(to === next ? from : next);
      const takesDoor = isDoorway && heading !== undefined && steps[to]!.get(next) !== undefined;
      append(exits, from, { id: isDoorway ? next : -1, from, to, takesDoor, oneWay, heading });
    }
  });
  return exits;
}

/** Where the tree's ways to these rooms part. A gate must stand before that, or some stairs would lie outside it. */
function lastSharedRoom(ends: readonly number[], waysIn: RoomTree['waysIn']): number | undefined {
  const [first = [], ...others] = ends.map((end) => {
    const way = [end];
    for (let passage = waysIn[end]; passage; passage = waysIn[passage.from]) way.push(passage.from);
    return way;
  });
  return first.find((room) => others.every((way) => way.includes(room)));
}

/** Where a map has loops, each seed takes its own way round them. */
export function treesOfMap({ plan, doorways }: DrawnMap, site: MapSite): (stream: Stream) => RoomTree {
  const exits = exitsOf(site.survey, plan.doors.length);
  const { start } = site;
  const stairsRooms = allExits(site.survey).map(({ region }) => region);
  const fixed: Omit<RoomTree, 'rooms' | 'waysIn' | 'loops' | 'stairsRoom'> = {
    capacityOf: (room) =>
      site.useOf(room) === 'open'
        ? site.graph.floorCount(room) - Number(room === start.room) - Number(room === site.stairs.room)
        : 0,
    fitnessAs: () => 0,
    doorPlace({ id }) {
      const { x, y, width, height } = doorways[id - plan.doors.length]!;
      return { tile: tileAt(x, y), connection: NO_CONNECTION, region: id, width, height };
    },
    headingFrom: ({ id }, room) => exits[room]!.find((exit) => exit.id === id)!.heading!,
    passageOf: ({ region }) => region!,
    // A map's rooms stay as they are drawn.
    moatAcross: () => undefined,
    moatAlong({ id }) {
      const { x, y, width, height } = doorways[id - plan.doors.length]!;
      return {
        tiles: Array.from({ length: width * height }, (_, at) => tileAt(x + (at % width), y + Math.floor(at / width))),
      };
    },
  };

  return (stream) => {
    const rooms: number[] = [];
    const waysIn = blanks<Passage>(exits.length);
    const loops: Passage[] = [];
    const isListed = (room: number) => room === start.room || waysIn[room] !== undefined;
    // What takes no door goes into the tree first, so that as few loops as can be are of a kind that cannot be shut.
    const [open, doorway]: [Exit[], Exit[]] = [[], []];
    const enter = (room: number): void => {
      rooms.push(room);
      for (const exit of exits[room] ?? []) {
        if (exit.oneWay || !isListed(exit.to)) (exit.takesDoor ? doorway : open).push(exit);
      }
    };
    enter(start.room);
    while (open.length + doorway.length > 0) {
      const exit = open.pop() ?? doorway.splice(stream.pick(rooms.length, DRAWS.tree, doorway.length), 1)[0]!;
      if (isListed(exit.to)) {
        loops.push(exit);
      } else {
        waysIn[exit.to] = exit;
        enter(exit.to);
      }
    }
    return {
      ...fixed,
      rooms,
      waysIn,
      loops,
      stairsRoom: lastSharedRoom(stairsRooms.filter(isListed), waysIn) ?? start.room,
    };
  };
}
