import { useMemo } from 'react';
import { spokenTile, isWithin } from '../../../../shared/floor/areas';
import type { AreaData, Point } from '../../../../shared/floor/floor-data';
import type { Sketch } from '../../../../shared/maps/legend/apply-legend';
import { terrainWithin, withRim } from '../../../../shared/picture/floor/area-terrain';
import type { Looks } from '../../../../shared/picture/floor/looks';
import type { Lens } from '../canvas/lens';
import type { Inks } from '../overlays/inks';
import type { Pen } from '../overlays/overlay';
import { tileOf } from '../subjects';
import { describeBelow, drawExitNames, drawFloorBelow, exitAt, exitsOf, floorBelow } from './area-notes';

/** All that a designer's canvas needs to show one area of a world. Undefined without an area. */
export function useAreaScene(world: Sketch | undefined, area: AreaData | undefined, looks: Looks, showsBelow = true) {
  return useMemo(() => {
    if (!world || !area) return undefined;
    const bounds = withRim(area);
    const exits = exitsOf(world, area);
    const below = showsBelow ? floorBelow(world, area) : [];
    return {
      /** For `FloorCanvas`. */
      canvas: { area: bounds, only: area, terrain: terrainWithin(world, looks, bounds) },
      exitAt: (place: Point) => exitAt(exits, tileOf(place)),
      drawUnderMarks: (pen: Pen, lens: Lens, inks: Inks) => drawFloorBelow(pen, below, lens, inks),
      drawOverMarks: (pen: Pen, lens: Lens, inks: Inks) => drawExitNames(pen, exits, lens, inks),
      /** The tile's own coordinates, where it leads, and what lies under it. */
      describe(place: Point): string[] {
        const tile = tileOf(place);
        const exit = exitAt(exits, tile);
        const leads = exit ? [`Leads to ${spokenTile(world, exit.to)}`] : [];
        if (!isWithin(area, tile)) return leads;
        if (world.tiles[tile.y]![tile.x] !== '.') return [];
        const under = showsBelow && !exit ? describeBelow(world, area, tile) : undefined;
        return [`At ${spokenTile(world, tile)}`, ...leads, ...(under ? [under] : [])];
      },
    };
  }, [world, area, looks, showsBelow]);
}
