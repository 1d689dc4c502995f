import { doorGlyph, GLYPHS, ROCK } from '../text/glyphs';
import type { Point } from '../floor-data';
import { samePoint } from '../rules/directions';
import { allStairs } from '../rules/lookup';
import { guardedTerrainAt } from '../terrain';
import type { World } from './world';

const OPEN_DOOR = '/';

/** What a player has seen, cut to size. A secret door is wall until it is found. */
export function drawPlayerView(world: World): string {
  const { floor, position, sight } = world;
  const glyphAt = (point: Point): string => {
    if (samePoint(point, position)) return GLYPHS.start;
    if (!sight.isSeen(point)) return ROCK;
    if (world.isOpen(point) && !world.lookup.isFloor(point)) return GLYPHS['impassable terrain'];
    if (world.looksLikeWall(point)) return GLYPHS.wall;
    if (allStairs(floor).some((stairs) => samePoint(point, stairs))) return GLYPHS['stairs down'];
    const door = world.doorAt(point);
    if (door && !world.isClosed(door) && world.isFree(door) && !door.oneWay) return OPEN_DOOR;
    if (door) return doorGlyph(world.remainderOf(door));
    const [entity] = [...world.usableAt(point), ...world.entitiesAt(point)];
    const links = world.lookup.linksAt(point);
    if (links.some((link) => link.forced && (!link.while || world.holds(link.while)))) return GLYPHS['pit or warp'];
    if (entity || links.length > 0) return GLYPHS[entity?.kind ?? 'link'];
    return GLYPHS[guardedTerrainAt(floor, point) === undefined ? 'floor' : 'terrain with a condition'];
  };
  const lines = floor.tiles.map((line, y) =>
    Array.from(line, (_, x) => glyphAt({ x, y }))
      .join('')
      .trimEnd(),
  );
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines
    .slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1)
    .map((line) => line.slice(margin))
    .join('\n');
}
