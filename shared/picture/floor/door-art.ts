import type { Picture } from '../art/art';
import { atLeastAsLightAs, BLACK, mix, rgb, WHITE, type Rgb } from '../raster/colour';
import { box, diamond, disc, grown, type Outline, placed, upright } from '../raster/outlines';
import type { Shape } from '../raster/rasterise';
import { artOf, isBadge, type Corner, type Emblem } from './door-emblems';
import type { DoorLook } from './looks';
import { MARK_COLOURS } from './palette';

const { ink, secret } = MARK_COLOURS;

/** The leaf shows the style, and an emblem each mechanic. */
export interface DoorSprite extends DoorLook {
  kind: 'door';
  /** Whether the leaf runs north to south, across a corridor that runs east to west. */
  vertical: boolean;
  emblems?: Emblem[];
  open?: boolean;
  /** The game's own picture of the closed leaf. */
  art?: Picture;
}

const shapesAt = ({ emblems = [] }: DoorSprite, place: string): Shape[] =>
  emblems.filter((emblem) => artOf(emblem).place === place).flatMap((emblem) => artOf(emblem).shapes(emblem));

export const hasOwnLeaf = ({ emblems = [] }: DoorSprite): boolean =>
  emblems.some((emblem) => artOf(emblem).place === 'leaf');

export function doorShapes(door: DoorSprite): Shape[] {
  const leaf = hasOwnLeaf(door) ? [] : door.open ? openLeaf(door) : door.art ? [] : closedLeaf(door);
  const badges = door.emblems?.filter(isBadge) ?? [];
  const middle = shapesAt(door, 'middle');
  // An arrow has the middle, unless that would hide its point or something else.
  const aside: Corner = badges.some(({ kind }) => kind === 'plaque') ? [0.64, 5.8, 9] : [0.64, -1.2, -1.2];
  return [
    ...shapesAt(door, 'under'),
    ...(door.vertical ? transformed(leaf, upright) : leaf),
    ...shapesAt(door, 'leaf'),
    ...(badges.length > 0 || hasOwnLeaf(door) ? inCorner(middle, aside) : middle),
    ...badges.flatMap((badge) => inCorner(artOf(badge).shapes(badge), artOf(badge).place as Corner)),
  ];
}

/** All that fits in a few pixels: the one fact that matters most. */
export function tinyDoorShapes(door: DoorSprite): Shape[] {
  const badge = door.emblems?.findLast(isBadge)?.colour;
  const plain = [...shapesAt(door, 'leaf'), ...shapesAt(door, 'middle')];
  if (!badge && plain.length > 0) return plain;
  const isSecret = shapesAt(door, 'under').length > 0;
  const outline = badge ? diamond(16, 16, 13) : isSecret ? disc(16, 16, 10) : box(9, 9, 14, 14);
  return [
    { colour: ink, outlines: grown(outline, 2.5) },
    { colour: badge ?? (isSecret ? secret : leafColour(door)), outlines: [outline] },
  ];
}

function transformed(shapes: Shape[], move: (outline: Outline) => Outline): Shape[] {
  return shapes.map(({ colour, outlines }) => ({ colour, outlines: outlines.map(move) }));
}

export const inCorner = (shapes: Shape[], corner: Corner): Shape[] =>
  transformed(shapes, (outline) => placed(outline, ...corner));

/** Catalogues give iron and stone nearly the same grey, so a grey is pulled towards its material. */
function leafColour({ material, colour }: DoorLook): Rgb {
  const isGrey = Math.max(...colour) - Math.min(...colour) < 48;
  if (material === 'wood') return mix(atLeastAsLightAs(colour, 80), rgb(0xf09a48), 0.45);
  if (!isGrey) return atLeastAsLightAs(colour, 140);
  return material === 'stone' ? mix(colour, rgb(0xfff8e6), 0.6) : mix(colour, rgb(0x7cc0ff), 0.7);
}

function closedLeaf(door: DoorLook): Shape[] {
  const colour = leafColour(door);
  const dark = mix(colour, BLACK, 0.45);
  const light = mix(colour, WHITE, 0.35);
  switch (door.material) {
    case 'wood':
      return [
        { colour: ink, outlines: [box(2.5, 9.5, 27, 13, 2)] },
        { colour, outlines: [box(4, 11, 24, 10, 0.8)] },
        { colour: light, outlines: [box(4.5, 11, 23, 1.2)] },
        {
          colour: dark,
          outlines: [box(4, 14, 24, 0.7), box(4, 17.4, 24, 0.7), box(7.5, 11, 1.6, 10), box(22.9, 11, 1.6, 10)],
        },
      ];
    case 'metal': {
      const plate = [3, 16, 7.5, 11, 24.5, 11, 29, 16, 24.5, 21, 7.5, 21];
      return [
        { colour: ink, outlines: grown(plate, 1.5) },
        { colour, outlines: [plate] },
        { colour: light, outlines: [box(7.5, 11, 17, 1.2)] },
        { colour: dark, outlines: [9.5, 16, 22.5].map((x) => disc(x, 16.2, 1.6)) },
        { colour: light, outlines: [9.5, 16, 22.5].map((x) => disc(x - 0.4, 15.8, 0.8)) },
      ];
    }
    case 'bars': {
      const bars = [4, 9.3, 14.6, 19.9, 25.2].map((x) => [x, 9.5, x + 2.8, 9.5, x + 2.8, 20.5, x + 1.4, 23, x, 20.5]);
      const parts = [...bars, box(4, 13.5, 24, 3)];
      return [
        { colour: ink, outlines: parts.flatMap((part) => grown(part, 1.5)) },
        { colour, outlines: parts },
      ];
    }
    case 'stone':
      return [
        { colour: ink, outlines: [box(2.5, 8.5, 27, 15, 0.5)] },
        { colour: dark, outlines: [box(4, 10, 24, 12)] },
        {
          colour,
          outlines: [
            box(4, 10, 11.5, 5.5),
            box(16.5, 10, 11.5, 5.5),
            box(4, 16.5, 5.5, 5.5),
            box(10.5, 16.5, 11, 5.5),
            box(22.5, 16.5, 5.5, 5.5),
          ],
        },
      ];
  }
}

function openLeaf(door: DoorLook): Shape[] {
  const parts = [box(3.5, 3, 4.5, 16, 0.8), box(25, 13, 3.5, 6, 0.8)];
  return [
    { colour: ink, outlines: parts.flatMap((part) => grown(part, 1.3)) },
    { colour: leafColour(door), outlines: parts },
  ];
}
