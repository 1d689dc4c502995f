// The designer's notes on a floor: doorless entrances, room names, changed doors and the selection.
import type { Blocker } from '../../../../shared/floor/text/blockers';
import { groupBy } from '../../../../shared/documents/group-by';
import { clamp } from '../../../../shared/documents/values';
import { spoken } from '../../../../shared/documents/wording';
import type { DoorData, Point, RoomData } from '../../../../shared/floor/floor-data';
import { samePoint } from '../../../../shared/floor/rules/directions';
import { tilesOfDoor } from '../../../../shared/floor/rules/lookup';
import { type Mark, markPlace, markSize } from '../../../../shared/picture/floor/place-marks';
import { isInSight, isOnShow, type Lens } from '../canvas/lens';
import type { DoorChange } from '../preview/door-changes';
import type { Subject } from '../subjects';
import type { Inks } from './inks';
import { centreOf, circle, drawBadge, type Pen, pixelBox, setLabelFont, strokeWithHalo } from './overlay';
import { type Figure, stamp } from './stamp';

const entranceRadius = ({ scale, density }: Lens) => Math.max(2.5 * density, scale * 0.2);

/** Zoomed out further than this, in CSS pixels a tile, notes would bury the floor. */
const isDistant = ({ scale, density }: Lens) => scale < 2 * density;

export function drawEntrances(pen: Pen, entrances: readonly Point[], lens: Lens, inks: Inks): void {
  if (isDistant(lens)) return;
  const radius = entranceRadius(lens);
  function draw(ring: Pen) {
    ring.beginPath();
    circle(ring, 0, 0, radius);
    ring.fillStyle = inks.halo;
    ring.fill();
    ring.strokeStyle = inks.muted;
    ring.lineWidth = 1.25 * lens.density;
    ring.stroke();
  }
  stamp(pen, { key: `entrance ${inks.muted}`, reach: radius + lens.density, draw }, entrances, lens);
}

const LONGEST_NAME = 28;

export function drawRoomNames(pen: Pen, rooms: readonly RoomData[], lens: Lens, inks: Inks): void {
  if (isDistant(lens)) return;
  const size = clamp(lens.scale * 0.7, 10 * lens.density, 13 * lens.density);
  setLabelFont(pen, size);
  pen.lineJoin = 'round';
  pen.lineWidth = 4 * lens.density;
  pen.strokeStyle = inks.halo;
  pen.fillStyle = inks.warning;
  for (const room of rooms) {
    if (room.special === undefined || !isInSight(room, lens)) continue;
    const name = spoken(room.special).slice(0, LONGEST_NAME);
    const [left, top, width, height] = pixelBox(room, lens);
    const half = pen.measureText(name).width / 2 + lens.density * 3;
    const isWhole = left >= lens.x && left + width <= lens.x + lens.width;
    const middle = left + width / 2;
    const x = isWhole ? clamp(middle, lens.x + half, lens.x + lens.width - half) : middle;
    // Clear of a door in the wall.
    const gap = markSize('door', lens.scale, lens.density) * 0.5 + lens.scale * 0.5 + size * 0.5;
    const y = top - gap - size / 2 < lens.y ? top + height + gap : top - gap;
    pen.strokeText(name, x, y);
    pen.fillText(name, x, y);
  }
}

export const CHANGE_LOOKS = {
  added: { sign: '+', tone: 'good' },
  removed: { sign: '−', tone: 'error' },
  changed: { sign: '~', tone: 'warning' },
} as const;

/** In CSS pixels a tile. Below it, a badge would hide a whole room. */
const BADGES_FROM = 4;

function changeFigure(kind: DoorChange['kind'], lens: Lens, inks: Inks): Figure {
  const { sign, tone } = CHANGE_LOOKS[kind];
  const half = markSize('door', lens.scale, lens.density) * 0.55;
  function draw(pen: Pen) {
    pen.beginPath();
    pen.roundRect(-half, -half, half * 2, half * 2, half / 3);
    pen.setLineDash(kind === 'removed' ? [3 * lens.density, 3 * lens.density] : []);
    pen.strokeStyle = inks[tone];
    pen.lineWidth = 1.5 * lens.density;
    pen.stroke();
    pen.setLineDash([]);
    if (lens.scale >= BADGES_FROM * lens.density) drawBadge(pen, [half, half], sign, inks[tone], inks.halo, lens);
  }
  return { key: `${kind} ${inks[tone]}`, reach: half + 8 * lens.density, draw };
}

export function drawChanges(pen: Pen, changes: readonly DoorChange[], lens: Lens, inks: Inks): void {
  for (const [kind, ofKind] of groupBy(changes, (change) => change.kind)) {
    const doors = ofKind.map(({ door }) => door);
    stamp(pen, changeFigure(kind, lens, inks), doors, lens);
  }
}

type DoorArea = Pick<DoorData, 'x' | 'y' | 'width' | 'height'>;

/** A box in pixels that holds all of a door's marks. */
function doorBox({ x, y, width = 1, height = 1 }: DoorArea, lens: Lens): [number, number, number, number] {
  const margin = markSize('door', lens.scale, lens.density) * 0.56 + 2 * lens.density - lens.scale / 2;
  const [left, top, across, down] = pixelBox({ x, y, width, height }, lens);
  return [left - margin, top - margin, across + 2 * margin, down + 2 * margin];
}

/** Frames what a player cannot get past. */
export function drawBlockers(pen: Pen, blockers: readonly Blocker[], lens: Lens, inks: Inks): void {
  pen.beginPath();
  for (const { tile, door: area = tile } of blockers)
    if (isInSight(area, lens)) pen.roundRect(...doorBox(area, lens), 5 * lens.density);
  strokeWithHalo(pen, inks.error, inks.halo, 2 * lens.density, lens);
}

export function drawOutline(
  pen: Pen,
  subject: Subject,
  marks: readonly Mark[],
  selected: boolean,
  lens: Lens,
  inks: Inks,
): void {
  if (!isOnShow(subject.at, lens)) return;
  pen.beginPath();
  if (subject.kind === 'room' || subject.kind === 'ground') {
    pen.rect(...pixelBox(subject.kind === 'room' ? subject.room : { ...subject.at, width: 1, height: 1 }, lens));
  } else if (subject.kind === 'site' && subject.door && tilesOfDoor(subject.door).length > 1) {
    pen.roundRect(...doorBox(subject.door, lens), 8 * lens.density);
  } else {
    const mark = marks.findLast((candidate) => samePoint(candidate, subject.at));
    const radius = mark ? markSize(mark.sprite.kind, lens.scale, lens.density) * 0.56 : entranceRadius(lens);
    circle(
      pen,
      ...centreOf(mark ? markPlace(mark, lens.scale, lens.density) : subject.at, lens),
      radius + 3 * lens.density,
    );
  }
  pen.globalAlpha = selected ? 1 : 0.55;
  strokeWithHalo(pen, inks.text, inks.halo, (selected ? 2 : 1) * lens.density, lens);
  pen.globalAlpha = 1;
}

const MOST_LINKS = 60;

/** Dotted lines from a door to its key, or from a key to its doors. */
export function drawLinks(pen: Pen, from: Point, to: readonly Point[], lens: Lens, inks: Inks): void {
  if (!isOnShow(from, lens)) return;
  pen.beginPath();
  for (const tile of to.filter((end) => isOnShow(end, lens)).slice(0, MOST_LINKS)) {
    pen.moveTo(...centreOf(from, lens));
    pen.lineTo(...centreOf(tile, lens));
  }
  pen.setLineDash([lens.density, 5 * lens.density]);
  strokeWithHalo(pen, inks.text, inks.halo, 1.75 * lens.density, lens);
  pen.setLineDash([]);
}
