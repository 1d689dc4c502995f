// A world of many areas is too much to read, so its text shows only those that bear on the verdict.
import { counted, listed } from '../../documents/wording';
import { areasOutOfReach, type IsLostAt } from '../area-reach';
import { areaAt } from '../areas';
import type { AreaData, FloorData, Point } from '../floor-data';
import { regionsOfRooms } from '../graph/survey';
import { openFloorOf } from './cut-off';

const MOST_DRAWN = 6;

export const isLargeWorld = ({ areas = [] }: FloorData): boolean => areas.length > MOST_DRAWN;

/** Of a large world, those where the player is stopped or loses. A walkthrough needs no drawing. */
export function areasWorthDrawing(floor: FloorData, blockers: readonly Point[]): AreaData[] | undefined {
  if (!isLargeWorld(floor)) return floor.areas;
  const telling = [...blockers, ...(floor.proof.stranding ?? []).slice(-1).flatMap((step) => [step, step.to ?? step])];
  return [...new Set(telling.flatMap((tile) => areaAt(floor, tile) ?? []))].slice(0, MOST_DRAWN);
}

/** A stored proof names only a tile or a room of what is out of reach, so the tiles must tell the rest. */
function lostFloorOf(floor: FloorData): IsLostAt {
  const { unreachablePatches = [], unreachableRooms } = floor.proof;
  const open = openFloorOf(floor);
  const rooms = floor.rooms.filter(({ id }) => unreachableRooms.includes(id));
  const lost = new Set([
    ...unreachablePatches.map((tile) => open.regionOf(tile)),
    ...regionsOfRooms(open.graph, rooms).flat(),
  ]);
  return (x, y) => {
    const region = open.graph.grid.regionAt(x, y);
    if (region < floor.doors.length || open.graph.isPassage(region)) return undefined;
    return lost.has(region) || !open.reached.has(region);
  };
}

/** The areas that are never entered, and what stands for the drawings and the links that a large world leaves out. */
export function summariseWorld(floor: FloorData): string[] {
  const { areas = [], links = [] } = floor;
  const { unreachablePatches = [], unreachableRooms } = floor.proof;
  const losesFloor = areas.length > 0 && unreachablePatches.length + unreachableRooms.length > 0;
  const { wholly, partly } = losesFloor ? areasOutOfReach(floor, lostFloorOf(floor)) : { wholly: [], partly: [] };
  const line = (how: string, lost: AreaData[]) =>
    lost.length > 0
      ? [`${counted(lost.length, 'area')} ${how} out of reach: ${listed(lost.map(({ name }) => name))}`]
      : [];
  if (!isLargeWorld(floor)) return line('wholly', wholly);
  return [
    `${counted(areas.length, 'area')} and ${counted(links.length, 'link')}. A PNG shows them all.`,
    ...line('wholly', wholly),
    ...line('partly', partly),
  ];
}
