// Water, lava, chasms, grass, and a look for terrain of any other name.
import { boundedCache } from '../raster/bounded-cache';
import { BLACK, mix, rgb, WHITE, type Rgb } from '../raster/colour';
import { scatter, type PixelFields } from './fields';
import { stableChoice, wordsOf } from './looks';
import type { PictureTheme } from './palette';
import type { Block, Cover, Scene } from './scenery';

type Pattern = 'ripples' | 'crust' | 'depth' | 'tufts' | 'specks' | 'planks';

interface Material {
  pattern: Pattern;
  dark: Rgb;
  light: Rgb;
}

const material = (pattern: Pattern, dark: number, light: number): Material => ({
  pattern,
  dark: rgb(dark),
  light: rgb(light),
});

/** The first that a word of the name is in gives the look, so `lava_pit` is lava and `deep_water` is water. */
const MATERIALS: [string[], Material][] = [
  [['bridge', 'wood', 'planks'], material('planks', 0x9a7040, 0xc39a62)],
  [['lava', 'magma', 'fire'], material('crust', 0xc8441a, 0xe8642a)],
  [['acid', 'slime', 'poison'], material('ripples', 0x6a9a1c, 0x9ccb3b)],
  [['ice', 'snow', 'frost'], material('specks', 0x8fc0d8, 0xaedcf2)],
  [['water', 'river', 'lake', 'sea', 'shallows'], material('ripples', 0x1f5fa8, 0x5aa5e6)],
  [['chasm', 'pit', 'abyss', 'void', 'hole'], material('depth', 0x020205, 0x23263a)],
  [['grass', 'moss', 'fungus', 'foliage'], material('tufts', 0x37823f, 0x7fbf62)],
  [['sand'], material('specks', 0xa8935a, 0xe3c878)],
  [['mud', 'dirt', 'bog'], material('specks', 0x6b4a2c, 0xa9825a)],
  [['rubble', 'gravel', 'bones'], material('specks', 0x77767a, 0xb0adaa)],
];

const OTHER_COLOURS = [0xa8477c, 0x2e948c, 0xb0862c, 0x7a5cc0, 0xb04a44, 0x7d9440].map(rgb);

function materialOf(name: string): Material {
  const words = wordsOf(name);
  const known = MATERIALS.find(([names]) => names.some((word) => words.includes(word)));
  const colour = stableChoice(name, OTHER_COLOURS);
  return known?.[1] ?? { pattern: 'specks', dark: colour, light: mix(colour, WHITE, 0.3) };
}

const materials = boundedCache<Material>(256);

/** The colour of a pixel of the tile, counted row by row, or undefined where the ground shows. */
export type Layer = (at: number) => Rgb | undefined;

export interface Brush {
  theme: PictureTheme;
  /** One thin line's width, in tiles. 0 where the picture is too small for lines. */
  hair: number;
  ground: Rgb;
  fields: PixelFields;
}

/**
 * What can be walked on is a wash over the ground. What cannot is in full colour, within a bank. What asks for something
 * is striped, within a broken bank.
 */
export function coverLayer(scene: Scene, { name, walkable, guarded }: Cover, block: Block, brush: Brush): Layer {
  const { hair, theme, fields } = brush;
  const { pattern, [theme]: colour } = materials(name, () => materialOf(name));
  const body = walkable ? mix(colour, brush.ground, guarded ? 0.12 : 0.45) : colour;
  const bank = pattern === 'crust' ? mix(colour, BLACK, 0.62) : mix(colour, theme === 'dark' ? WHITE : BLACK, 0.42);
  const shallows = mix(colour, pattern === 'crust' ? rgb(0x9c1c10) : WHITE, pattern === 'crust' ? 0.5 : 0.14);
  const gloom = mix(colour, shallows, 0.45);
  const stripe = mix(body, bank, 0.3);
  const isMarked = markings(pattern, scene, brush);
  const mark = pattern === 'crust' ? rgb(0xffa53a) : mix(body, theme === 'light' && walkable ? BLACK : WHITE, 0.22);

  const [covered, open] = [fields.share(block), fields.share(scene.open)];
  const grain = fields.grain(scene, 3);
  const fraying =
    hair === 0 || pattern === 'planks' || guarded ? 0 : walkable ? 0.16 : scene.finish === 'rough' ? 0.08 : 0;
  return (at) => {
    // A share of the open tiles alone, so that it runs right up to a wall.
    const depth = covered[at]! / Math.max(open[at]!, 0.01) - 0.47 + fraying * grain[at]!;
    if (depth < 0) return undefined;
    if (hair === 0) return body;
    if (guarded && (2 * (fields.xs[at]! + fields.ys[at]!)) % 1 < 0.5) return depth < 2 * hair ? bank : stripe;
    if (!walkable && depth < 1.3 * hair) return bank;
    if (!walkable && depth < 0.27) return shallows;
    if (!walkable && pattern === 'depth' && depth < 0.46) return gloom;
    return isMarked(at) ? mark : body;
  };
}

function markings(pattern: Pattern, scene: Scene, { hair, fields }: Brush): (at: number) => boolean {
  const { grainX, grainY } = scene;
  const { xs, ys } = fields;
  // Two marks a tile, one in each half, never across its edge.
  const spots = [0, 1].map((half) => ({
    x: 0.22 + 0.56 * scatter(grainX + 3 * half, grainY),
    y: 0.25 + 0.45 * half + 0.15 * scatter(grainY + 7, grainX + 3 * half),
  }));
  const nearSpot = (test: (across: number, down: number) => boolean) => (at: number) => {
    const spot = spots[ys[at]! < 0.48 ? 0 : 1]!;
    return test(Math.abs(xs[at]! - spot.x), ys[at]! - spot.y);
  };
  switch (pattern) {
    case 'ripples':
      return nearSpot((across, down) => across < 0.2 && Math.abs(down + 1.6 * across * across) < hair / 2);
    case 'tufts':
      return nearSpot(
        (across, down) => down < 0.06 && down > -0.18 && Math.abs(across + 0.6 * (down - 0.06)) < hair * 0.55,
      );
    case 'specks':
      return nearSpot((across, down) => across < hair && Math.abs(down) < hair);
    case 'planks':
      return (at) => (3 * xs[at]!) % 1 < 3 * hair;
    case 'crust': {
      const veins = fields.grain(scene, 2);
      return (at) => Math.abs(veins[at]!) < 0.07;
    }
    case 'depth':
      return () => false;
  }
}
