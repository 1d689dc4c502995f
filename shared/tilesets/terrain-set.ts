// The terrain set that joins a tileset's walls up.
import type { TerrainSet } from '../picture/art/art';
import type { ArtTileset } from './model';

/** The sides and corners that each kind of set looks at. */
const PLACES = { corner: [1, 3, 5, 7], edge: [0, 2, 4, 6], mixed: [0, 1, 2, 3, 4, 5, 6, 7] };

interface WallSet {
  kind: TerrainSet['kind'];
  /** By the id of each tile that shows only wall and floor. */
  walls: Map<number, number>;
}

/** The first with a colour named `wall` or `floor`. What is left unpainted is floor, unless there is no `wall`. */
export function wallSetOf({ wangsets }: ArtTileset): WallSet | undefined {
  const sets = wangsets.map(({ type, colors, wangtiles }): WallSet => {
    const kind = type === 'corner' || type === 'edge' ? type : 'mixed';
    const names = colors.map(({ name }) => name?.trim().toLowerCase());
    const unpainted = names.includes('wall') ? 'floor' : names.includes('floor') ? 'wall' : undefined;
    const walls = new Map<number, number>();
    for (const { tileid, wangid } of wangtiles) {
      const shown = PLACES[kind].map((place) => (wangid[place] === 0 ? unpainted : names[Number(wangid[place]) - 1]));
      if (shown.some((name) => name !== 'wall' && name !== 'floor')) continue;
      walls.set(
        tileid,
        PLACES[kind].reduce((bits, place, index) => bits | (Number(shown[index] === 'wall') << place), 0),
      );
    }
    return { kind, walls };
  });
  return sets.find(({ walls }) => [...walls.values()].some(Boolean));
}
