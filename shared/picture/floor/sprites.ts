import type { Heading } from '../../floor/floor-data';
import type { Picture } from '../art/art';
import { createBitmap, drawBitmap, type Bitmap } from '../raster/bitmap';
import { boundedCache } from '../raster/bounded-cache';
import { mix, WHITE, type Rgb } from '../raster/colour';
import { glyphOutlines } from '../raster/glyphs';
import { box, diamond, disc, grown, line, type Outline } from '../raster/outlines';
import { rasterise, type Shape } from '../raster/rasterise';
import { scaleBitmap } from '../raster/scale';
import { doorShapes, type DoorSprite, inCorner, tinyDoorShapes } from './door-art';
import { artOf, type Emblem, isEmblem } from './door-emblems';
import type { TokenLook } from './looks';
import { edgeShapes, leverShapes, linkShapes, pitShapes } from './mechanism-art';
import { MARK_COLOURS } from './palette';
import { plaqueShapes, switchShapes, type SwitchSprite, tagShapes } from './sign-art';
import type { Asking, Sign } from './signs';

type TokenKind = 'monster' | 'item' | 'equipment' | 'feature' | 'trap';

/** All that decides how a mark looks. `art` is the game's own picture of it, as the player first finds it. */
export type Sprite = BuiltInSprite & { art?: Picture; asks?: Asking; gives?: Sign };

type BuiltInSprite =
  | DoorSprite
  | SwitchSprite
  | ({ kind: TokenKind } & TokenLook)
  | { kind: 'key'; colour: Rgb; spent?: boolean }
  | { kind: 'lever'; colour: Rgb; pulled?: boolean }
  /** `grants` is the colour of the key that it gives. */
  | { kind: 'puzzle'; solved?: boolean; grants?: Rgb }
  /** `arrival` is an end that no link leaves from. A `forced` link is `covered` while it is floor. */
  | ({ kind: 'link'; arrival?: boolean; forced?: boolean; covered?: boolean } & TokenLook)
  /** What a patch of terrain asks. */
  | { kind: 'sign'; asking: Asking }
  /** What a thing gives, on its own. */
  | { kind: 'gift'; sign: Sign }
  /** On the side of its tile towards which the step is refused. */
  | { kind: 'ledge' | 'fence'; heading: Heading }
  | { kind: 'start' | 'stairs' | 'player' };

export type { Emblem };

const { ink, paper } = MARK_COLOURS;
/** Below this many pixels, a sprite keeps its silhouette and colour and drops its detail. */
const DETAILED_FROM = 12;

const bitmaps = boundedCache<Bitmap>(512);

/** The sprite on a transparent square of `size` pixels. The bitmap is shared: do not draw on it. */
export function spriteBitmap(sprite: Sprite | Emblem, size: number): Bitmap {
  return bitmaps(`${size} ${spriteKey(sprite)}`, () => {
    if (isEmblem(sprite)) return rasterise(artOf(sprite).shapes(sprite), size);
    const art = shownArt(sprite);
    const badges = badgesOf(sprite);
    if (!art) {
      const shapes = shapesOf(sprite, size >= DETAILED_FROM);
      return rasterise(badges.length > 0 ? [...inCorner(shapes, [0.84, 0, 5.1]), ...badges] : shapes, size);
    }
    const bitmap = createBitmap(size, size);
    drawBitmap(bitmap, scaleBitmap(art.bitmap, size, size), 0, 0);
    // Emblems and badges still tell what it takes.
    drawBitmap(bitmap, rasterise(sprite.kind === 'door' ? doorShapes(sprite) : badges, size), 0, 0);
    return bitmap;
  });
}

/** Equal for sprites that look alike. */
export const spriteKey = (sprite: Sprite | Emblem): string =>
  JSON.stringify('art' in sprite ? { ...sprite, art: sprite.art?.id } : sprite);

export function shownArt(sprite: Sprite | Emblem): Picture | undefined {
  const isUsed = ('open' in sprite && sprite.open) || ('pulled' in sprite && sprite.pulled);
  return 'art' in sprite && !isUsed ? sprite.art : undefined;
}

const badgesOf = ({ asks, gives }: Sprite): Shape[] => [
  ...(gives ? inCorner(tagShapes(gives), [0.48, 16.6, 16.6]) : []),
  ...(asks ? inCorner(plaqueShapes(asks), [0.54, 14.7, 0]) : []),
];

function shapesOf(sprite: Sprite, detailed: boolean): Shape[] {
  const plate = (outline: Outline, colour: Rgb, ...details: Shape[]) => [
    { colour: ink, outlines: grown(outline, 2) },
    { colour, outlines: [outline] },
    ...(detailed ? details : []),
  ];
  switch (sprite.kind) {
    case 'door':
      return detailed ? doorShapes(sprite) : tinyDoorShapes(sprite);
    case 'switch':
      return switchShapes(sprite);
    case 'sign':
      return plaqueShapes(sprite.asking);
    case 'gift':
      return tagShapes(sprite.sign);
    case 'ledge':
    case 'fence':
      return edgeShapes(sprite.kind, sprite.heading);
    case 'lever':
      return leverShapes(sprite.colour, sprite.pulled);
    case 'link':
      return (sprite.forced ? pitShapes : linkShapes)(sprite, detailed);
    case 'key':
      return keyShapes(sprite.colour, sprite.spent);
    case 'puzzle': {
      const symbol = sprite.solved ? line([10.5, 16.5, 14.5, 20.5, 21.5, 12], 3) : glyphOutlines('?', 16, 16, 12);
      const shapes = plate(diamond(16, 16, 14), MARK_COLOURS.puzzle, { colour: ink, outlines: symbol });
      if (!sprite.grants || !detailed) return shapes;
      return [...inCorner(shapes, [0.82, 0, 0]), ...inCorner(keyShapes(sprite.grants), [0.56, 14.4, 14.4])];
    }
    case 'start': {
      const flag = [...line([11.5, 8.5, 11.5, 24], 2.6), [11.5, 7.5, 25, 13, 11.5, 18.5]];
      return plate(disc(16, 16, 14), MARK_COLOURS.start, { colour: paper, outlines: flag });
    }
    case 'stairs': {
      const steps = [6, 8, 13, 8, 13, 14, 19.5, 14, 19.5, 20, 26, 20, 26, 26, 6, 26];
      return plate(box(2, 2, 28, 28, 4), MARK_COLOURS.stairs, { colour: paper, outlines: [steps] });
    }
    case 'player':
      return plate(disc(16, 16, 14), MARK_COLOURS.player, {
        colour: ink,
        outlines: [disc(16, 11, 4.4), box(8.5, 17, 15, 8, 4)],
      });
    default:
      return detailed ? tokenShapes(sprite) : plate(TOKENS[sprite.kind].outline, sprite.colour);
  }
}

/** One that its lock uses up has a square bow, with the lock's minus. */
function keyShapes(colour: Rgb, spent = false): Shape[] {
  const strokes = [
    [12, 12, 26.5, 26.5],
    [19.5, 19.5, 15.5, 23.5],
    [24.5, 24.5, 20.5, 28.2],
  ];
  const body = (margin: number) => [
    spent
      ? box(2.5 - margin, 2.5 - margin, 15 + 2 * margin, 15 + 2 * margin, 2 + margin)
      : disc(10.5, 10.5, 8 + margin),
    ...strokes.flatMap((stroke) => line(stroke, 3.8 + 2 * margin)),
  ];
  return [
    { colour: ink, outlines: body(1.9) },
    { colour, outlines: body(0) },
    { colour: mix(colour, WHITE, 0.5), outlines: [spent ? box(3.5, 3.5, 13, 2, 1) : disc(9.4, 9.4, 4.6)] },
    { colour: ink, outlines: [spent ? box(5, 8.4, 10, 3.4, 1) : disc(9.8, 9.8, 3.3)] },
  ];
}

/** The silhouette tells the kind; the catalogue's glyph and colour tell which one it is. */
const TOKENS: Record<TokenKind, { outline: Outline; glyphY: number; glyphHeight: number }> = {
  monster: {
    outline: [3, 2.5, 11, 7, 21, 7, 29, 2.5, 28.5, 21, 21, 29.5, 11, 29.5, 3.5, 21],
    glyphY: 18,
    glyphHeight: 13,
  },
  item: { outline: disc(16, 16, 13), glyphY: 16, glyphHeight: 13 },
  equipment: { outline: [4, 5, 16, 2.5, 28, 5, 28, 19, 16, 30, 4, 19], glyphY: 14.5, glyphHeight: 13 },
  feature: { outline: box(3.5, 3.5, 25, 25, 2), glyphY: 16, glyphHeight: 13 },
  trap: { outline: [16, 2.5, 30, 28, 2, 28], glyphY: 20.3, glyphHeight: 8.5 },
};

function tokenShapes({ kind, colour, glyph }: { kind: TokenKind } & TokenLook): Shape[] {
  const { outline, glyphY, glyphHeight } = TOKENS[kind];
  return [
    { colour: ink, outlines: grown(outline, 1.6) },
    { colour, outlines: [outline] },
    { colour: ink, outlines: glyphOutlines(glyph, 16, glyphY, glyphHeight) },
  ];
}
