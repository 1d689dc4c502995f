// Where each area of a world lies on the floor's one plane.
import { overlap } from '../../floor/areas';
import { checkPlaneSize, fitsPlane } from '../../floor/check-areas';
import type { Point } from '../../floor/floor-data';
import { MAX_SIDE } from '../../floor/floor-shape';
import { boundsOfAll } from '../drawing/cover';
import type { Area } from '../drawing/drawing';

interface Unplaced {
  width: number;
  height: number;
  /** Where its editor has it. Without this it touches no other area. */
  at?: Point;
  /** Only areas of one layer may touch. */
  layer?: string;
}

export interface Arrangement {
  width: number;
  height: number;
  corners: Point[];
  /** Each area that was set apart, and the earlier one of its layer that it lies over. */
  overlaps: [number, number][];
}

interface Member extends Area {
  index: number;
}

/** Areas that keep their places among each other. */
type Group = Member[];

const WALL_BETWEEN = 1;

const tilesIn = ({ width, height }: Pick<Area, 'width' | 'height'>): number => width * height;

/** At a corner too, since a step may be diagonal. */
const touch = (a: Area, b: Area): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

function groupsOf(areas: Unplaced[]): { groups: Group[]; overlaps: Arrangement['overlaps'] } {
  const layers = new Map<string | undefined, Group>();
  const apart: Group[] = [];
  const overlaps: Arrangement['overlaps'] = [];
  areas.forEach(({ width, height, at, layer }, index) => {
    const member = { x: at?.x ?? 0, y: at?.y ?? 0, width, height, index };
    const covered = at && layers.get(layer)?.find((other) => overlap(member, other));
    if (covered) overlaps.push([index, covered.index]);
    if (!at || covered) apart.push([member]);
    else if (!layers.get(layer)?.push(member)) layers.set(layer, [member]);
  });
  const [main = [], ...others] = layers.values();
  const moved = others.filter((layer) => {
    const meets = layer.some((member) => main.some((other) => touch(member, other)));
    if (!meets) main.push(...layer);
    return meets;
  });
  return { groups: [main, ...moved, ...apart].filter(({ length }) => length > 0), overlaps };
}

/** The parts of a group that do not touch. */
export function islandsOf<Part extends Area>(group: readonly Part[]): Part[][] {
  const left = new Set(group);
  const islands: Part[][] = [];
  for (const first of left) {
    const island = [first];
    left.delete(first);
    for (const member of island) {
      for (const other of left) if (touch(member, other) && left.delete(other)) island.push(other);
    }
    islands.push(island);
  }
  return islands;
}

/** In rows, so that the whole is about square. */
function shelve(groups: Group[]): Omit<Arrangement, 'overlaps'> {
  const boxes = groups.map(boundsOfAll);
  const room = boxes.reduce((sum, box) => sum + (box.width + WALL_BETWEEN) * (box.height + WALL_BETWEEN), 0);
  const rowLength = boxes.reduce((most, box) => Math.max(most, box.width), Math.ceil(1.3 * Math.sqrt(room)));
  const corners: Point[] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  boxes.forEach((box, k) => {
    if (x + box.width > rowLength) [x, y] = [0, height + WALL_BETWEEN];
    for (const member of groups[k]!) corners[member.index] = { x: x + member.x - box.x, y: y + member.y - box.y };
    [width, height] = [Math.max(width, x + box.width), Math.max(height, y + box.height)];
    x += box.width + WALL_BETWEEN;
  });
  return { width, height, corners };
}

/** Areas keep the places that their editor gave them, unless most of the plane would then be the wall between. */
export function arrange(areas: Unplaced[]): Arrangement {
  const { groups, overlaps } = groupsOf(areas);
  const asPlaced = shelve(groups);
  const tiles = areas.reduce((sum, area) => sum + tilesIn(area), 0);
  if (fitsPlane(asPlaced) && tilesIn(asPlaced) <= Math.max(MAX_SIDE ** 2, 2 * tiles)) return { ...asPlaced, overlaps };

  const islands = groups.flatMap(islandsOf).map((island) => ({ island, height: boundsOfAll(island).height }));
  const packed = shelve(islands.sort((a, b) => b.height - a.height).map(({ island }) => island));
  checkPlaneSize(packed.width, packed.height);
  return { ...packed, overlaps };
}
