// Legend entries that match nothing. Maps may share an entry through an anchor, and one that uses it is enough.
import { entryOf } from '../../documents/nodes';
import { remembered } from '../../documents/remembered';
import type { MapProblem } from '../../maps/drawing/problems';
import { scopesOf, type Setting } from './setting';

/** Where the entry is written, which is the same for every map that shares it. */
const placeOf = (map: Setting, key: string): number | undefined => {
  const { node } = map.at('legend');
  return (entryOf(node, key) ?? entryOf(node, Number(key)))?.keyNode.span.start;
};

const mapsOf = remembered((level: Setting) =>
  scopesOf(level)
    .map((scope) => scope.at('map'))
    .filter((map) => map.isWritten),
);

export class IdleEntries {
  /** For each entry, how many of its maps may yet use it. One that cannot be read is never counted off. */
  private readonly users = new Map<number | undefined, number>();

  constructor(levels: Setting[]) {
    for (const map of levels.flatMap(mapsOf)) {
      for (const { name } of map.at('legend').children) this.count(map, name, 1);
    }
  }

  /** Call it once for each map. An idle entry is kept only for the last of the maps that share it. */
  worthReporting(map: Setting, problems: MapProblem[]): MapProblem[] {
    return problems.filter(({ isIdleEntry, setting }) => !isIdleEntry || this.count(map, String(setting![1]), -1) <= 0);
  }

  private count(map: Setting, key: string, change: number): number {
    const place = placeOf(map, key);
    const users = (this.users.get(place) ?? 0) + change;
    this.users.set(place, users);
    return users;
  }
}
