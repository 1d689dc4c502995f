import type { Site } from '../../dungeon/furnish/site';
import { areaAt, isWithin } from '../../floor/areas';
import type { AreaData } from '../../floor/floor-data';
import { opensTo } from '../../floor/mechanics/doors';
import { portsOf, regionBeyond, type Place } from '../../floor/graph/play-graph';
import { surveyFloor, type Survey } from '../../floor/graph/survey';
import { completeDoor } from '../../floor/read-floor';
import { pointOf, tileAt, type Tile } from '../../floor/tile';
import type { DrawnMap } from '../../maps/read-map';
import { subjectOf } from '../../random/streams';
import { MapRooms } from './map-rooms';
import { TwoWayPart } from './two-way-part';

/** All of a site that is the same for every seed. */
export interface MapSite extends Omit<Site, 'floorSeed'> {
  /** With a plain door on every doorway. */
  readonly survey: Survey;
  readonly subjectAt: (tile: Tile) => number;
}

/** In a world a tile is known by its area and its place there, since a change to one area moves others on the plane. */
function tileSubjects({ plan, rollsOnPlane }: DrawnMap): (tile: Tile) => number {
  if (!plan.areas || rollsOnPlane) return (tile) => tile;
  const shifts = new Map(plan.areas.map((area) => [area, subjectOf(area.name) - tileAt(area.x, area.y)]));
  let area: AreaData | undefined;
  return (tile) => {
    const point = pointOf(tile);
    if (!area || !isWithin(area, point)) area = areaAt(plan, point);
    return (tile + (area ? shifts.get(area)! : 0)) | 0;
  };
}

/** The map's doors are the first regions, in order, and its doorways the next, whether or not a door is rolled there. */
export function siteOfMap(map: DrawnMap): MapSite {
  const { plan, doorways } = map;
  const gates = [
    ...plan.doors,
    ...doorways.map((area, index) => completeDoor({ id: plan.doors.length + index, ...area })),
  ];
  const survey = surveyFloor({ ...plan, doors: gates });
  const { graph, start, stairs } = survey;
  const twoWayPart = new TwoWayPart(graph);

  /** The tree: each region that can be come to, with the one before it on the way that passes the fewest doors. */
  const parents = new Map<number, number | undefined>([[start.region, undefined]]);
  const landings = new Set<number>();
  // Not `keys()`, which Jint cannot follow while the map grows.
  for (const [region] of parents) {
    for (const port of portsOf(graph, region)) {
      const beyond = regionBeyond(graph, port);
      const door = survey.doors[beyond];
      if (door && !opensTo(door, graph.headingInto(door, port))) continue;
      if (twoWayPart.drops.has(port)) landings.add(beyond);
      if (!parents.has(beyond)) parents.set(beyond, region);
    }
  }

  const rooms = new MapRooms(plan, graph.grid, (region) => region >= gates.length && parents.has(region));
  const furnished = [...parents.keys()].filter((room) => rooms.floorCount(room) > 0);
  const roomy = furnished.filter((room) => rooms.isRoomy(room));
  // A maze has only passages, and they must serve.
  const open = roomy.length > 0 ? roomy : furnished;
  const isOpen = new Set(open);
  const waysOut = (room: number) => new Set(portsOf(graph, room).map((port) => regionBeyond(graph, port))).size;
  const placeOf = ({ region, tile }: Place) => ({ room: region, tile });
  return {
    survey,
    subjectAt: tileSubjects(map),
    graph: rooms,
    start: placeOf(start),
    stairs: placeOf(stairs),
    openRoomCount: open.length,
    openRoom: (index) => open[index]!,
    useOf: (room) => (isOpen.has(room) ? 'open' : 'passage'),
    deadEnds: () => open.filter((room) => room !== start.region && room !== stairs.region && waysOut(room) === 1),
    drawnDoorCount: plan.doors.length,
    landings: [...landings],
    roomsOnWayTo(room) {
      const way: number[] = [];
      for (let at: number | undefined = room; at !== undefined; at = parents.get(at)) way.push(at);
      return way;
    },
    playfieldWith: (doors) => ({ ...survey, graph: twoWayPart, doors }),
  };
}
