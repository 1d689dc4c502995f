// A world of many areas is too much to read, so its text shows only those that bear on the verdict.
import { counted, listed } from '../../documents/wording';
import { areaAt } from '../areas';
import type { AreaData, FloorData, Point } from '../floor-data';
import { regionsOfRooms } from '../graph/survey';
import { OpenFloor } from './cut-off';

const MOST_DRAWN = 6;

export const isLargeWorld = ({ areas = [] }: FloorData): boolean => areas.length > MOST_DRAWN;

/** Of a large world, those where the player is stopped or loses. A walkthrough needs no drawing. */
export function areasWorthDrawing(floor: FloorData, blockers: readonly Point[]): AreaData[] | undefined {
  if (!isLargeWorld(floor)) return floor.areas;
  const telling = [...blockers, ...(floor.proof.stranding ?? []).slice(-1).flatMap((step) => [step, step.to ?? step])];
  return [...new Set(telling.flatMap((tile) => areaAt(floor, tile) ?? []))].slice(0, MOST_DRAWN);
}

/** The names of the areas that have floor out of reach, by whether that is all of their floor. */
function areasOutOfReach(floor: FloorData): Record<'wholly' | 'partly', string[]> {
  const { areas = [], doors, proof } = floor;
  const { unreachablePatches = [], unreachableRooms } = proof;
  const found = { wholly: [] as string[], partly: [] as string[] };
  if (areas.length === 0 || unreachablePatches.length + unreachableRooms.length === 0) return found;
  const open = new OpenFloor(floor);
  const rooms = floor.rooms.filter(({ id }) => unreachableRooms.includes(id));
  const lost = new Set([
    ...unreachablePatches.map((tile) => open.regionOf(tile)),
    ...regionsOfRooms(open.graph, rooms).flat(),
  ]);
  const isLost = (region: number) => lost.has(region) || !open.reached.has(region);
  for (const area of areas) {
    // The proof says nothing of the tiles of doors and pits.
    const patches = open.regionsIn(area).filter((region) => region >= doors.length && !open.graph.isPassage(region));
    if (patches.some(isLost)) found[patches.every(isLost) ? 'wholly' : 'partly'].push(area.name);
  }
  return found;
}

/** The areas that are never entered, and what stands for the drawings and the links that a large world leaves out. */
export function summariseWorld(floor: FloorData): string[] {
  const { areas = [], links = [] } = floor;
  const { wholly, partly } = areasOutOfReach(floor);
  const line = (how: string, names: string[]) =>
    names.length > 0 ? [`${counted(names.length, 'area')} ${how} out of reach: ${listed(names)}`] : [];
  if (!isLargeWorld(floor)) return line('wholly', wholly);
  return [
    `${counted(areas.length, 'area')} and ${counted(links.length, 'link')}. A PNG shows them all.`,
    ...line('wholly', wholly),
    ...line('partly', partly),
  ];
}
