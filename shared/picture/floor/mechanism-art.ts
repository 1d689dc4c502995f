// Levers and their cogs, the arrows of one-way doors and shortcuts, links, pits, ledges and fences.
import type { Heading } from '../../floor/floor-data';
import { BLACK, mix, rgb, WHITE, type Rgb } from '../raster/colour';
import { glyphOutlines } from '../raster/glyphs';
import { arc, box, disc, grown, line, placed, type Outline } from '../raster/outlines';
import type { Shape } from '../raster/rasterise';
import type { TokenLook } from './looks';
import { MARK_COLOURS } from './palette';

const { ink, paper } = MARK_COLOURS;
const STEEL = rgb(0xc9d1de);
const TIMBER = rgb(0xc39a62);

/** Its knob and base have the colour of the cog on its doors. */
export function leverShapes(colour: Rgb, pulled = false): Shape[] {
  const knobX = pulled ? 23.5 : 8.5;
  const handle = [16, 23, knobX, 8];
  const base = [...arc(16, 28, 10, 2), ...arc(16, 28, 10, 3)];
  return [
    { colour: ink, outlines: [...line(handle, 7.4), disc(knobX, 8, 7.2), ...grown(base, 2), box(2, 24, 28, 7.5, 2)] },
    { colour: STEEL, outlines: [...line(handle, 3.6), box(4, 26, 24, 3.5, 1)] },
    { colour, outlines: [disc(knobX, 8, 5.3), base] },
    { colour: mix(colour, WHITE, 0.6), outlines: [disc(knobX - 1.5, 6.4, 1.8)] },
    { colour: ink, outlines: [disc(16, 24, 1.9)] },
  ];
}

export function cogShapes(colour: Rgb): Shape[] {
  const spokes = [
    [16, 5.5, 16, 26.5],
    [6.9, 10.75, 25.1, 21.25],
    [25.1, 10.75, 6.9, 21.25],
  ];
  const body = (margin: number) => [
    disc(16, 16, 9 + margin),
    ...spokes.flatMap((spoke) => line(spoke, 6 + 2 * margin)),
  ];
  return [
    { colour: ink, outlines: body(2.5) },
    { colour, outlines: body(0) },
    { colour: ink, outlines: [disc(16, 16, 4)] },
  ];
}

const QUARTER_TURNS: Record<Heading, number> = { e: 0, s: 1, w: 2, n: 3 };

/** Turns about the middle what was drawn heading east. */
function turned(outline: Outline, heading: Heading): Outline {
  for (let turn = 0; turn < QUARTER_TURNS[heading]; turn++) {
    outline = outline.map((_, at, points) => (at % 2 === 0 ? 32 - points[at + 1]! : points[at - 1]!));
  }
  return outline;
}

const ARROW = [4, 13.6, 17, 13.6, 17, 8.6, 28, 16, 17, 23.4, 17, 18.4, 4, 18.4];
const CHEVRONS = [8.5, 17.5].map((x) => [x, 10, x + 6, 16, x, 22]);

/** A white arrow for a one-way door, and two green chevrons for a shortcut. */
export function arrowShapes(kind: 'oneWay' | 'shortcut', heading: Heading): Shape[] {
  const chevrons = (width: number) => CHEVRONS.flatMap((chevron) => line(turned(chevron, heading), width));
  if (kind === 'shortcut') {
    return [
      { colour: ink, outlines: chevrons(7) },
      { colour: MARK_COLOURS.shortcut, outlines: chevrons(3.4) },
    ];
  }
  return [
    { colour: ink, outlines: grown(turned(ARROW, heading), 1.8) },
    { colour: paper, outlines: [turned(ARROW, heading)] },
  ];
}

/** A glowing ring around the link's letter. Where it only arrives, the ring is thin and broken. */
export function linkShapes({ colour, glyph, arrival }: TokenLook & { arrival?: boolean }, detailed: boolean): Shape[] {
  const dashes = [0, 1, 2, 3].flatMap((quadrant) => line(arc(16, 16, 11.5, quadrant).slice(2, -4), 2.6));
  const ring: Shape[] = arrival
    ? [{ colour, outlines: dashes }]
    : [
        { colour, outlines: [disc(16, 16, 14)] },
        { colour: mix(colour, WHITE, 0.55), outlines: [disc(16, 16, 11.2)] },
        { colour: mix(colour, ink, 0.8), outlines: [disc(16, 16, 9.6)] },
      ];
  return [
    { colour: ink, outlines: [disc(16, 16, arrival ? 14.6 : 15.8)] },
    ...ring,
    ...(detailed ? [{ colour: arrival ? colour : paper, outlines: glyphOutlines(glyph, 16, 16, 9.5) }] : []),
  ];
}

const PIT = [3, 5, 11, 2.5, 19, 4, 28, 2.5, 29.5, 12, 28, 20, 29.5, 28.5, 20, 29.5, 12, 28, 3, 29.5, 4, 20, 2.5, 12];

/** A ragged black hole with the link's letter. While it is floor, planks lie over it. */
export function pitShapes({ colour, glyph, covered }: TokenLook & { covered?: boolean }, detailed: boolean): Shape[] {
  const planks = [6, 13.2, 20.4].map((y) => box(5, y, 22, 5.8));
  const letter = detailed ? glyphOutlines(glyph, 16, 17, 9.5) : [];
  return [
    { colour: ink, outlines: grown(PIT, 1.5) },
    { colour, outlines: [PIT] },
    { colour: mix(colour, ink, 0.65), outlines: [placed(PIT, 0.86, 2.24, 2.24)] },
    { colour: BLACK, outlines: [placed(PIT, 0.7, 4.8, 6.6)] },
    ...(covered ? [{ colour: TIMBER, outlines: planks }] : []),
    { colour: covered ? ink : colour, outlines: letter },
  ];
}

/** On the line between two tiles. A ledge's teeth point the way down, which is against the step that it refuses. */
export function edgeShapes(kind: 'ledge' | 'fence', heading: Heading): Shape[] {
  const parts =
    kind === 'fence'
      ? [box(14.6, 0, 2.8, 32), ...[2.5, 13.5, 24.5].map((y) => box(13, y, 6, 5, 1))]
      : [box(14.6, 0, 3, 32), ...[3, 19].map((y) => [15, y, 15, y + 10, 7, y + 5])];
  const outlines = parts.map((part) => turned(part, heading));
  return [
    { colour: ink, outlines: outlines.flatMap((outline) => grown(outline, 1.4)) },
    { colour: kind === 'fence' ? STEEL : rgb(0xf2d49b), outlines },
  ];
}
