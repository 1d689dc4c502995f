import type { DoorData, FloorData, Point } from '../../../shared/floor/floor-data';
import { describeBlockers } from '../../../shared/floor/text/blockers';
import type { JudgedFloor } from './preview/preview-api';

const known = new WeakMap<FloorData, (DoorData | Point)[]>();

/** The doors and tiles that block a softlocked floor. Remembered, since a canvas asks at every render. */
export function blockingAreas({ floor, insight }: Pick<JudgedFloor, 'floor' | 'insight'>): (DoorData | Point)[] {
  if (!known.has(floor)) {
    known.set(
      floor,
      describeBlockers(floor, insight.blockedBy).map(({ door, tile }) => door ?? tile),
    );
  }
  return known.get(floor)!;
}
