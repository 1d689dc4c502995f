import { overlap } from '../../../floor/areas';
import { boundsOfAll } from '../../drawing/cover';
import type { Area } from '../../drawing/drawing';
import type { LdtkLevel } from './model';

function place(levels: LdtkLevel[], layout: string | null | undefined, tileSize: number): Area[] {
  let along = 0;
  return levels.map(({ worldX, worldY, pxWid, pxHei }) => {
    const size = { width: Math.ceil(pxWid / tileSize), height: Math.ceil(pxHei / tileSize) };
    // A linear world saves no places: its levels follow each other.
    if (layout === 'LinearHorizontal') return { x: (along += size.width) - size.width, y: 0, ...size };
    if (layout === 'LinearVertical') return { x: 0, y: (along += size.height) - size.height, ...size };
    return { x: Math.round(worldX / tileSize), y: Math.round(worldY / tileSize), ...size };
  });
}

/**
 * Each level's size and place, in tiles. `unnamedAt` is where a tile that names no level finds it: that counts from
 * the top left corner of them all, with any depth that lies over another to the right of the rest.
 */
export function layOut(levels: LdtkLevel[], layout: string | null | undefined, tileSize: number) {
  const placed = place(levels, layout, tileSize);
  const areas = placed.map((area) => ({ ...area }));
  const depths = [...new Set(levels.map(({ worldDepth }) => worldDepth))].sort((a, b) => Math.abs(a) - Math.abs(b));
  let settled: Area[] = [];
  for (const depth of depths) {
    const own = areas.filter((_, k) => levels[k]!.worldDepth === depth);
    if (settled.some((other) => own.some((area) => overlap(area, other)))) {
      const rest = boundsOfAll(settled);
      const shift = rest.x + rest.width + 1 - boundsOfAll(own).x;
      for (const area of own) area.x += shift;
    }
    settled = [...settled, ...own];
  }
  const corner = boundsOfAll(areas);
  return placed.map(({ x, y, width, height }, k) => ({
    width,
    height,
    at: { x, y },
    unnamedAt: { x: areas[k]!.x - corner.x, y: areas[k]!.y - corner.y },
  }));
}
