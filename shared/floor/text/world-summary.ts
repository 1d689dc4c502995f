// A world of many areas is too much to read, so its text shows only those that bear on the verdict.
import { counted, listed } from '../../documents/wording';
import { areaAt } from '../areas';
import type { AreaData, FloorData, Point } from '../floor-data';

const MOST_DRAWN = 6;

export const isLargeWorld = ({ areas = [] }: FloorData): boolean => areas.length > MOST_DRAWN;

/** Of a large world, those where the player is stopped or loses. A walkthrough needs no drawing. */
export function areasWorthDrawing(floor: FloorData, blockers: readonly Point[]): AreaData[] | undefined {
  if (!isLargeWorld(floor)) return floor.areas;
  const telling = [...blockers, ...(floor.proof.stranding ?? []).slice(-1).flatMap((step) => [step, step.to ?? step])];
  return [...new Set(telling.flatMap((tile) => areaAt(floor, tile) ?? []))].slice(0, MOST_DRAWN);
}

/** What stands for the drawings and the links that are left out. `lost` are the rooms out of reach. */
export function summariseWorld(floor: FloorData, lost: readonly Point[]): string[] {
  const { areas = [], links = [] } = floor;
  const names = [...new Set(lost.flatMap((tile) => areaAt(floor, tile)?.name ?? []))];
  return [
    `${counted(areas.length, 'area')} and ${counted(links.length, 'link')}. A PNG shows them all.`,
    ...(names.length > 0 ? [`Areas with floor out of reach: ${listed(names, 'and', 12)}`] : []),
  ];
}
