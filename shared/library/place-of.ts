import { placeAt, type Place } from '../floor/areas';
import type { FloorData, Point } from '../floor/floor-data';

export type { Place };

/** A tile of the floor as the area that it lies in, and its own coordinates there. Without areas, the tile itself. */
export const placeOf = (floor: Pick<FloorData, 'areas'>, tile: Point): Place => placeAt(floor, tile);
