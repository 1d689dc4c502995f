// The marks of links, ledges, fences, and terrain that asks for something.
import { groupBy } from '../../documents/group-by';
import type { FloorPlan, LinkData, Point } from '../../floor/floor-data';
import { beside, HEADINGS, opposite } from '../../floor/rules/directions';
import { guardedTerrainAt } from '../../floor/terrain';
import { linkLook, looksFrom, type Looks } from './looks';
import type { Mark } from './place-marks';
import { askingOf, type Moment, type SignedFloor } from './signs';
import type { Sprite } from './sprites';

const nameOf = ({ x, y }: Point): string => `${x},${y}`;

/** One for each tile where a link begins or ends. Ends that a link joins share a letter and a colour. */
export function linkMarks(floor: SignedFloor, looks = looksFrom(), moment?: Moment): Mark[] {
  const { links = [] } = floor;
  const departures = groupBy(links, ({ from }) => nameOf(from));
  const ends = new Map<string, Point & { letter: number }>();
  let letters = 0;
  for (const { from, to } of links) {
    const letter = (ends.get(nameOf(from)) ?? ends.get(nameOf(to)))?.letter ?? letters++;
    for (const end of [from, to]) if (!ends.has(nameOf(end))) ends.set(nameOf(end), { ...end, letter });
  }
  const isShut = (link: LinkData): boolean => link.while !== undefined && moment?.holds(link.while) === false;
  return Array.from(ends, ([name, { x, y, letter }]) => {
    const leaving = departures.get(name) ?? [];
    const pits = leaving.filter(({ forced }) => forced);
    const condition = (pits.length > 0 ? pits : leaving).find((link) => link.while)?.while;
    const sprite: Sprite = {
      kind: 'link',
      ...linkLook(letter),
      arrival: leaving.length === 0,
      ...(pits.length > 0 && { forced: true, covered: pits.every(isShut) }),
      ...(condition && { asks: askingOf(floor, condition, looks, moment) }),
    };
    return { x, y, sprite };
  });
}

/** One for each side between two tiles of floor that cannot be crossed, one way or both. */
export function edgeMarks({ tiles, blockedSteps = [] }: Pick<FloorPlan, 'tiles' | 'blockedSteps'>): Mark[] {
  const blocked = new Map(blockedSteps.map((step) => [nameOf(step) + step.heading, step]));
  const sprites = new Map<string, Sprite>();
  return [...blocked.values()].flatMap(({ x, y, heading }) => {
    const across = beside({ x, y }, heading);
    if (tiles[y]?.[x] !== '.' || tiles[across.y]?.[across.x] !== '.') return [];
    const kind = blocked.has(nameOf(across) + opposite(heading)) ? 'fence' : 'ledge';
    if (kind === 'fence' && (heading === 'n' || heading === 'w')) return [];
    if (!sprites.has(kind + heading)) sprites.set(kind + heading, { kind, heading });
    return { x, y, sprite: sprites.get(kind + heading)! };
  });
}

type Covered = Pick<FloorPlan, 'tiles' | 'width' | 'terrain' | 'terrainTypes'> & SignedFloor;

/** A sign in the middle of each patch of terrain that asks for something. */
export function terrainMarks(floor: Covered, looks: Looks, moment?: Moment): Mark[] {
  const { tiles, width, terrainRules } = floor;
  if (!terrainRules) return [];
  const sprites = new Map<string | undefined, Sprite>();
  for (const [name, rule] of Object.entries(terrainRules))
    if (rule.while) sprites.set(name, { kind: 'sign', asking: askingOf(floor, rule.while, looks, moment) });

  const passed = new Uint8Array(width * tiles.length);
  const freshAt = (tile: Point): Sprite | undefined =>
    tiles[tile.y]?.[tile.x] === '.' && !passed[tile.y * width + tile.x]
      ? sprites.get(guardedTerrainAt(floor, tile))
      : undefined;
  const marks: Mark[] = [];
  for (let at = 0; at < passed.length; at++) {
    const patch = [{ x: at % width, y: Math.floor(at / width) }];
    const sprite = freshAt(patch[0]!);
    if (!sprite) continue;
    passed[at] = 1;
    for (const tile of patch) {
      for (const next of HEADINGS.map((heading) => beside(tile, heading))) {
        if (freshAt(next) !== sprite) continue;
        passed[next.y * width + next.x] = 1;
        patch.push(next);
      }
    }
    marks.push({ ...middleOf(patch), sprite });
  }
  return marks;
}

function middleOf(patch: Point[]): Point {
  const [x, y] = (['x', 'y'] as const).map((axis) => patch.reduce((sum, tile) => sum + tile[axis], 0) / patch.length);
  const away = (tile: Point): number => Math.abs(tile.x - x!) + Math.abs(tile.y - y!);
  return patch.reduce((best, tile) => (away(tile) < away(best) ? tile : best));
}
