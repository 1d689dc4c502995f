// Switches, barriers, and the plaques of whatever asks or gives something.
import { BLACK, mix, rgb, WHITE, type Rgb } from '../raster/colour';
import { glyphOutlines } from '../raster/glyphs';
import { box, diamond, disc, grown, line, placed, type Outline } from '../raster/outlines';
import type { Shape } from '../raster/rasterise';
import { MARK_COLOURS } from './palette';
import type { Asking, Sign } from './signs';

const { ink, paper } = MARK_COLOURS;
/** For a condition that names nothing. */
const BLANK: Sign = { colour: rgb(0xc9d1de), figure: '?' };

/** About the origin, and 2 across. */
const SYMBOLS: Outline[][] = [
  [disc(0, 0, 0.9)],
  [[0, -1, 1.05, 0.85, -1.05, 0.85]],
  [box(-0.8, -0.8, 1.6, 1.6)],
  [box(-1, -0.3, 2, 0.6), box(-0.3, -1, 0.6, 2)],
  [diamond(0, 0, 1.1)],
  [box(-1, -0.85, 2, 0.6), box(-1, 0.25, 2, 0.6)],
  [[-1.05, -0.85, 1.05, -0.85, 0, 1]],
  [...line([-0.7, -0.7, 0.7, 0.7], 0.55), ...line([0.7, -0.7, -0.7, 0.7], 0.55)],
];

function figureOutlines({ figure, negated }: Sign, x: number, y: number, height: number): Outline[] {
  const half = height / 2;
  if (typeof figure === 'number') return SYMBOLS[figure % SYMBOLS.length]!.map((part) => placed(part, half, x, y));
  const stroke = negated ? line([x - half, y + half, x + half, y - half], height / 6) : [];
  return [...glyphOutlines(figure, x, y, height), ...stroke];
}

/** A rectangle shared between the colours, side by side. */
const bands = (colours: Rgb[], x: number, y: number, width: number, height: number): Shape[] =>
  colours.map((colour, index) => {
    const share = width / colours.length;
    return { colour, outlines: [box(x + index * share, y, width - index * share, height)] };
  });

const signsIn = ({ signs }: Asking): Sign[] => (signs.length > 0 ? signs : [BLANK]);

/** Raised, it is a block that fills its tile. Lowered, only its corners and its signs lie on the floor. */
export function barrierShapes(asking: Asking): Shape[] {
  const signs = signsIn(asking);
  const figures = (y: number): Outline[][] =>
    signs.map((sign, index) =>
      figureOutlines(sign, 5.5 + (21 * (index + 0.5)) / signs.length, y, [11, 7.5, 5.5][signs.length - 1]!),
    );
  if (asking.met) {
    const corners = [6.5, 25.5].flatMap((x) =>
      [6.5, 25.5].map((y) => [x + Math.sign(16 - x) * 4, y, x, y, x, y + Math.sign(16 - y) * 4]),
    );
    const flat = figures(16);
    return [
      {
        colour: ink,
        outlines: [...corners.flatMap((corner) => line(corner, 3.8)), ...flat.flat().flatMap((one) => grown(one, 0.9))],
      },
      { colour: signs[0]!.colour, outlines: corners.flatMap((corner) => line(corner, 2)) },
      ...signs.map(({ colour }, index) => ({ colour, outlines: flat[index]! })),
    ];
  }
  const shaded = (towards: Rgb, amount: number): Rgb[] => signs.map(({ colour }) => mix(colour, towards, amount));
  return [
    { colour: ink, outlines: [box(3.7, 2.7, 24.6, 26, 2)] },
    ...bands(shaded(BLACK, 0.45), 5.5, 20, 21, 7),
    ...bands(shaded(BLACK, 0), 5.5, 4.5, 21, 17.5),
    ...bands(shaded(WHITE, 0.5), 5.5, 4.5, 21, 1.4),
    { colour: ink, outlines: figures(13.8).flat() },
  ];
}

const HEXAGON = [2.5, 16, 9, 4, 23, 4, 29.5, 16, 23, 28, 9, 28];

/** A hexagon asks for something. It is hollow while the player meets it, and has a foot for each further sign. */
export function plaqueShapes(asking: Asking): Shape[] {
  const [first, ...others] = signsIn(asking) as [Sign, ...Sign[]];
  const feet = others.map((_, index) => disc(26 - 20 * index, 26, 4));
  return [
    { colour: ink, outlines: grown(HEXAGON, 2.5) },
    { colour: first.colour, outlines: [HEXAGON] },
    ...(asking.met ? [{ colour: ink, outlines: [placed(HEXAGON, 0.82, 2.88, 2.88)] }] : []),
    { colour: asking.met ? first.colour : ink, outlines: figureOutlines(first, 16, 16, asking.met ? 12 : 14.5) },
    { colour: ink, outlines: feet.flatMap((foot) => grown(foot, 2)) },
    ...others.map(({ colour }, index) => ({ colour, outlines: [feet[index]!] })),
  ];
}

/** A tag with a white rim gives something. */
export function tagShapes(sign: Sign): Shape[] {
  return [
    { colour: ink, outlines: [disc(16, 16, 16)] },
    { colour: paper, outlines: [disc(16, 16, 13.8)] },
    { colour: sign.colour, outlines: [disc(16, 16, 11)] },
    { colour: ink, outlines: figureOutlines(sign, 16, 16, 14) },
  ];
}

export interface SwitchSprite {
  kind: 'switch';
  /** The state that it sets, or else the one in which it stands. */
  sign: Sign;
  /** The colours of the states that it goes through. Empty for one that only sets. */
  cycle: Rgb[];
}

/** An orb on a plinth goes through its states, and a round plate sets one. */
export function switchShapes({ sign, cycle }: SwitchSprite): Shape[] {
  const { colour } = sign;
  if (cycle.length === 0) {
    return [
      { colour: ink, outlines: [box(2, 2, 28, 28, 3)] },
      { colour: BLANK.colour, outlines: [box(3.8, 3.8, 24.4, 24.4, 1.5)] },
      { colour: ink, outlines: [disc(16, 16, 11.6)] },
      { colour, outlines: [disc(16, 16, 10)] },
      { colour: ink, outlines: figureOutlines(sign, 16, 16, 10.5) },
    ];
  }
  return [
    { colour: ink, outlines: [box(2, 22.5, 28, 9.5, 2), disc(16, 12.5, 12.4)] },
    ...bands(cycle, 4, 25.2, 24, 4.8),
    { colour: mix(colour, WHITE, 0.6), outlines: [disc(16, 12.5, 10.5)] },
    { colour, outlines: [disc(16.5, 13.1, 9.6)] },
    { colour: ink, outlines: figureOutlines(sign, 16, 12.5, 10.5) },
  ];
}
