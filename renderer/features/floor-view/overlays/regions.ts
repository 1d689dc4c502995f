// Washes over whole zones: what lies behind the locks, and what is out of reach.
import { shallow } from 'zustand/shallow';
import { cssColour } from '../../../../shared/picture/raster/colour';
import { type DrawnDoor, emblemsOf } from '../../../../shared/picture/floor/door-emblems';
import { isInSight, type Lens } from '../canvas/lens';
import type { Preview } from '../preview/preview';
import type { JudgedFloor } from '../preview/preview-api';
import { type Zone, zonesOf, zonesOutOfReach } from '../zones';
import { type AnyPen, drawInArea, type Pen, pixelBox } from './overlay';

interface Wash {
  zone: Zone;
  colour: string;
  /** Deeper for each further lock on the way in. */
  depth: number;
}

/** Each zone behind a door that asks for something, in the colour of the last one before it. */
export function lockWashes({ floor, insight, looks }: Preview): Wash[] {
  const colourOf = (door: DrawnDoor) => {
    const colour = emblemsOf(door, { floor, looks }).findLast((emblem) => emblem.colour)?.colour;
    return colour && cssColour(colour);
  };
  // Where a loop leads round each single door, the doors of one key together may still shut a room off.
  const shared = insight.barriers.map(({ kind, subject, roomsBehind }) => ({
    roomsBehind,
    colour: colourOf(
      { key: { keyTag: subject, locked: true }, lever: { leverId: subject }, puzzle: { puzzleId: subject } }[kind],
    )!,
    deepens: 0,
  }));
  const single = insight.sites.flatMap(({ doorId = -1, roomsBehind }) => {
    const colour = colourOf(floor.doors[doorId] ?? {});
    return colour ? { roomsBehind, colour, deepens: 1 } : [];
  });
  const washes = new Map<number, Wash>();
  for (const { roomsBehind, colour, deepens } of [...shared, ...single].sort(
    (a, b) => b.roomsBehind.length - a.roomsBehind.length,
  )) {
    for (const id of roomsBehind)
      washes.set(id, { zone: zonesOf({ floor, insight })[id]!, colour, depth: (washes.get(id)?.depth ?? 0) + deepens });
  }
  return [...washes.values()];
}

const STRIPE_GAP = 6;

/** Tints and hatches zones. `crossed` hatches both ways. */
export function drawWashes(
  pen: AnyPen,
  tiles: readonly string[],
  washes: readonly Wash[],
  lens: Lens,
  crossed = false,
): void {
  for (const wash of washes) {
    if (!isInSight(wash.zone, lens)) continue;
    drawInArea(pen, lens, () => {
      clipToFloor(pen, tiles, wash.zone, lens);
      drawWash(pen, wash, lens, crossed);
    });
  }
}

/** Up to this many rows of floor, clipping to them costs no more than copying a picture. */
const FEW_RUNS = 2000;

const runsIn = ({ zone }: Wash): number => ('runs' in zone ? zone.runs.length / 3 : zone.height);

/** As `drawWashes`. Every move of the pointer redraws the canvas, so intricate washes are kept until the view moves. */
export function keptWashes(tiles: readonly string[], washes: readonly Wash[], crossed = false) {
  const isIntricate = washes.reduce((runs, wash) => runs + runsIn(wash), 0) > FEW_RUNS;
  let picture: OffscreenCanvas | undefined;
  let drawnFor: Lens | undefined;
  return (pen: Pen, lens: Lens): void => {
    if (!isIntricate) return drawWashes(pen, tiles, washes, lens, crossed);
    picture ??= new OffscreenCanvas(0, 0);
    if (!shallow(drawnFor, lens)) {
      // Giving a canvas its size also clears it.
      [picture.width, picture.height, drawnFor] = [lens.width, lens.height, lens];
      const own = picture.getContext('2d')!;
      own.translate(-lens.x, -lens.y);
      drawWashes(own, tiles, washes, lens, crossed);
    }
    if (lens.width > 0 && lens.height > 0) pen.drawImage(picture, lens.x, lens.y);
  };
}

export const washesOver = (judged: JudgedFloor, zones: readonly number[], colour: string): Wash[] =>
  zones.map((id) => ({ zone: zonesOf(judged)[id]!, colour, depth: 1 }));

export const outOfReachWashes = (judged: JudgedFloor, colour: string) =>
  keptWashes(judged.floor.tiles, washesOver(judged, zonesOutOfReach(judged), colour), true);

function drawWash(pen: AnyPen, { zone, colour, depth }: Wash, lens: Lens, crossed: boolean): void {
  const [left, top, width, height] = pixelBox(zone, lens);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.globalAlpha = Math.min(0.55, 0.12 + 0.1 * Math.max(1, depth));
  pen.fillRect(left, top, width, height);
  if (lens.scale < 2 * lens.density) return;
  const gap = Math.max(STRIPE_GAP * lens.density, lens.scale * 0.7);
  pen.lineWidth = lens.density;
  pen.lineCap = 'butt';
  pen.globalAlpha = 0.5;
  pen.beginPath();
  for (let along = gap; along < width + height; along += gap) {
    const [fromX, toX] = [Math.max(0, along - height), Math.min(width, along)];
    for (const flipped of crossed ? [false, true] : [false]) {
      const yAt = (x: number) => top + (flipped ? height - (along - x) : along - x);
      pen.moveTo(left + fromX, yAt(fromX));
      pen.lineTo(left + toX, yAt(toX));
    }
  }
  pen.stroke();
}

/** Neither a shaped room nor a map's patch fills its bounds. */
function clipToFloor(pen: AnyPen, tiles: readonly string[], zone: Zone, lens: Lens): void {
  const addRun = (x: number, y: number, width: number) => {
    const run = { x, y, width, height: 1 };
    if (isInSight(run, lens)) pen.rect(...pixelBox(run, lens));
  };
  pen.beginPath();
  if ('runs' in zone) {
    const { runs } = zone;
    for (let at = 0; at < runs.length; at += 3) addRun(runs[at]!, runs[at + 1]!, runs[at + 2]!);
  } else {
    const { x, y, width, height, shape = 'rect' } = zone;
    if (shape === 'rect') return;
    for (let row = y; row < y + height; row++) {
      for (const run of tiles[row]!.slice(x, x + width).matchAll(/\.+/g)) addRun(x + run.index, row, run[0].length);
    }
  }
  pen.clip();
}
