// Many games do not say where a warp ends: the player comes out of the one that leads back.
import { groupBy } from '../../documents/group-by';
import { shown } from '../../documents/wording';
import { InputError } from '../../input-error';
import type { DrawnArea } from '../drawing/drawing';
import type { Destinations } from './destinations';
import type { PieceOf } from './pieces';

type Warp = PieceOf<'link-to'>;

const touch = (a: Warp, b: Warp): boolean =>
  (a.covers ?? [a.tile]).some((one) =>
    (b.covers ?? [b.tile]).some(({ x, y }) => Math.abs(x - one.x) + Math.abs(y - one.y) <= 1),
  );

/** A wide way out may be drawn as a row of warps. */
function areOneWay([first, ...others]: Warp[]): boolean {
  const [joined, left] = [[first!], new Set(others)];
  for (const warp of joined) for (const other of left) if (touch(warp, other) && left.delete(other)) joined.push(other);
  return left.size === 0;
}

export class WaysBack {
  private readonly byArea: Map<DrawnArea, Warp[]>;
  private readonly found = new Map<string, Warp>();

  constructor(
    warps: Warp[],
    private readonly destinations: Destinations,
  ) {
    this.byArea = groupBy(warps, (warp) => destinations.areaOf(warp));
  }

  /** The warp in `area` that leads to `home`. Throws an `InputError` unless there is just one. */
  find(area: DrawnArea, home: DrawnArea): Warp {
    const key = JSON.stringify([area.name, home.name]);
    if (this.found.has(key)) return this.found.get(key)!;
    const back = (this.byArea.get(area) ?? []).filter((warp) => this.destinations.areaIfAny(warp.role, warp) === home);
    const [there, here] = [shown(area.name), shown(home.name)];
    if (back.length === 0) throw new InputError(`No link in ${there} leads back to ${here}.`);
    if (!areOneWay(back)) throw new InputError(`Several links in ${there} lead back to ${here}, so to must say which.`);
    return this.found.set(key, back[back.length >> 1]!).get(key)!;
  }
}
