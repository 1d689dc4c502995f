import type { WeightedShape } from '../../templates/room-shapes';
import { FLOOR, POOL, ROCK, type Cell, type Interior } from './interior';
import { smoothNoise } from './noise';

/** A room's fixed draws, by number. */
export type Draw = (aspect: number) => number;

type Size = Pick<Interior, 'width' | 'height'>;

/** A shape of which a room of one size can have only a few kinds. `kindOf` gives a whole number under 2²⁰. */
interface RegularShape {
  kindOf(size: Size, draw: Draw): number;
  carve(room: Interior, kind: number): void;
}

/** As `carveCave` does, each carves solid rock into one connected floor that takes in the centre, or else the whole edge. */
export const REGULAR_SHAPES: Record<Exclude<WeightedShape, 'rect' | 'cave'>, RegularShape> = {
  round: { kindOf: () => 0, carve: (room) => setEllipse(room, 0, FLOOR) },
  cross: { kindOf: cutsOfCross, carve: carveCross },
  pillared: { kindOf: airinessOf, carve: carvePillared },
  pool: { kindOf: marginOfPool, carve: carvePool },
};

export const middleOf = (length: number): number => (length - 1) >> 1;

/** Where a tile's centre lies along a side, from -1 to 1. */
const offCentre = (at: number, length: number): number => (2 * at + 1 - length) / length;

function setAll(room: Interior, cell: Cell): void {
  for (let y = 0; y < room.height; y++) room.setRow(y, 0, room.width - 1, cell);
}

function setEllipse(room: Interior, margin: number, cell: Cell): void {
  const [width, height] = [room.width - 2 * margin, room.height - 2 * margin];
  for (let y = 0; y < height; y++) {
    const down = offCentre(y, height);
    let x = 0;
    while (x < middleOf(width) && offCentre(x, width) * offCentre(x, width) + down * down > 1.04) x++;
    room.setRow(margin + y, margin + x, margin + width - 1 - x, cell);
  }
}

const CUT_BITS = 10;

/** How far its corners are cut across and down, in one number. */
function cutsOfCross({ width, height }: Size, draw: Draw): number {
  const share = 0.26 + 0.1 * draw(0);
  // Arms are three tiles wide where they can be, or they would pass for corridors.
  const cutFrom = (side: number): number => Math.max(1, Math.min(Math.round(side * share), (side - 3) >> 1));
  return (cutFrom(width) << CUT_BITS) | cutFrom(height);
}

function carveCross(room: Interior, cuts: number): void {
  const { width, height } = room;
  const [across, down] = [cuts >> CUT_BITS, cuts % (1 << CUT_BITS)];
  for (let y = 0; y < height; y++) {
    const cut = y < down || y >= height - down ? across : 0;
    room.setRow(y, cut, width - 1 - cut, FLOOR);
  }
}

function airinessOf({ width, height }: Size, draw: Draw): number {
  const length = Math.max(width, height);
  return Number(length > 12 || (length > 8 && draw(0) < 0.5));
}

/** Rows of pillars down the room's length, on either side of a nave. */
function carvePillared(room: Interior, airiness: number): void {
  const lengthwise = room.width >= room.height;
  const [length, breadth] = lengthwise ? [room.width, room.height] : [room.height, room.width];
  const aisle = breadth >= 9 ? 2 : 1;
  const places = pillarPlaces(length, airiness === 1);
  setAll(room, FLOOR);
  for (let row = aisle; row === aisle || row < middleOf(breadth) - 1; row += 3) {
    for (const along of places) {
      for (const aside of [row, breadth - 1 - row]) {
        if (lengthwise) room.set(along, aside, ROCK);
        else room.set(aside, along, ROCK);
      }
    }
  }
}

/** Where pillars stand along a row: the same from either end, and never side by side. */
function pillarPlaces(length: number, airy: boolean): number[] {
  const evenlyFrom = [1, 2].find((first) => (length - 1 - 2 * first) % 3 === 0 && length > 2 * first + 1);
  const spacing = evenlyFrom && (airy || length % 2 === 0) ? 3 : 2;
  const places: number[] = [];
  for (let along = spacing === 3 ? evenlyFrom! : length % 4 === 0 ? 2 : 1; 2 * along < length; along += spacing) {
    places.push(along, length - 1 - along);
  }
  return places;
}

function marginOfPool({ width, height }: Size, draw: Draw): number {
  return Math.max(1, Math.floor(Math.min(width, height) * (0.17 + 0.1 * draw(0))));
}

function carvePool(room: Interior, margin: number): void {
  setAll(room, FLOOR);
  setEllipse(room, margin, POOL);
}

/** A blob whose edge the noise pushes in and out. Its deepest hollows leave outcrops standing. */
export function carveCave(room: Interior, draw: Draw): void {
  const { width, height } = room;
  const narrowest = Math.min(width, height);
  const noise = smoothNoise(width, height, Math.min(0.9 + narrowest / 9, 3), draw);
  const [middleX, middleY] = [middleOf(width), middleOf(height)];
  const core = Math.max(1, narrowest / 4 + 0.5);
  for (let y = 0; y < height; y++) {
    const down = offCentre(y, height);
    for (let x = 0; x < width; x++) {
      const across = offCentre(x, width);
      const reach = across * across + down * down;
      const isCore = Math.abs(x - middleX) + Math.abs(y - middleY) <= core;
      if (isCore || noise[y * width + x]! > 0.2 + 0.36 * reach * reach) room.set(x, y, FLOOR);
    }
  }
  // Whatever the noise, it is no rectangle.
  room.set(draw(-1) < 0.5 ? 0 : width - 1, draw(-2) < 0.5 ? 0 : height - 1, ROCK);
  room.keepJoinedTo(middleX, middleY);
}
