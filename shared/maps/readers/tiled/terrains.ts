// Which of a tileset's terrains each tile shows.
import type { Tileset } from './model';

/** Of a `wangid`, which goes clockwise from the top. */
const PLACES = { corner: [1, 3, 5, 7], edge: [0, 2, 4, 6], mixed: [0, 1, 2, 3, 4, 5, 6, 7] };

/** Those that reach the tile's centre, as they have at least half of it. */
const mostOf = (shown: (string | undefined)[]): string[] =>
  [...new Set(shown)].flatMap((name) =>
    name && 2 * shown.filter((other) => other === name).length >= shown.length ? name : [],
  );

/** By the tile's id. */
export function terrainsOf({ wangsets, terrains, tiles }: Tileset): Map<number, string[]> {
  const byTile = new Map<number, string[]>();
  const add = (id: number, names: string[]) => byTile.set(id, [...new Set([...(byTile.get(id) ?? []), ...names])]);
  for (const { type, colors, wangtiles } of wangsets) {
    const kind = type === 'corner' || type === 'edge' ? type : 'mixed';
    for (const { tileid, wangid } of wangtiles) {
      const shown = PLACES[kind].map((place) => colors[Number(wangid[place]) - 1]?.name);
      // A fence or a path runs from its edges to the centre, however many are left blank.
      add(tileid, mostOf(kind === 'corner' ? shown : shown.filter((name) => name !== undefined)));
    }
  }
  for (const { id, terrain } of tiles) {
    if (terrain) add(id, mostOf(terrain.map((index) => terrains[Number(index)]?.name)));
  }
  return byTile;
}
