// Water, lava, chasms, grass, and a look for terrain of any other name.
import { boundedCache } from '../raster/bounded-cache';
import { BLACK, mix, rgb, WHITE, type Rgb } from '../raster/colour';
import { grainField, scatter, shareField } from './fields';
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

/** The colour at a point of the tile, or undefined where the ground shows. */
export type Layer = (x: number, y: number) => Rgb | undefined;

export interface Brush {
  theme: PictureTheme;
  /** One thin line's width, in tiles. 0 where the picture is too small for lines. */
  hair: number;
  ground: Rgb;
}

/**
 * What can be walked on is a wash over the ground. What cannot is in full colour, within a bank. What asks for something
 * is striped, within a broken bank.
 */
export function coverLayer(scene: Scene, { name, walkable, guarded }: Cover, block: Block, brush: Brush): Layer {
  const { hair, theme } = brush;
  const { pattern, [theme]: colour } = materials(name, () => materialOf(name));
  const body = walkable ? mix(colour, brush.ground, guarded ? 0.12 : 0.45) : colour;
  const bank = pattern === 'crust' ? mix(colour, BLACK, 0.62) : mix(colour, theme === 'dark' ? WHITE : BLACK, 0.42);
  const shallows = mix(colour, pattern === 'crust' ? rgb(0x9c1c10) : WHITE, pattern === 'crust' ? 0.5 : 0.14);
  const gloom = mix(colour, shallows, 0.45);
  const stripe = mix(body, bank, 0.3);
  const isMarked = markings(pattern, scene, hair);
  const mark = pattern === 'crust' ? rgb(0xffa53a) : mix(body, theme === 'light' && walkable ? BLACK : WHITE, 0.22);

  const [covered, open] = [shareField(block), shareField(scene.open)];
  const grain = grainField(scene.grainX, scene.grainY, 3);
  const fraying =
    hair === 0 || pattern === 'planks' || guarded ? 0 : walkable ? 0.16 : scene.finish === 'rough' ? 0.08 : 0;
  return (x, y) => {
    // A share of the open tiles alone, so that it runs right up to a wall.
    const depth = covered(x, y) / Math.max(open(x, y), 0.01) - 0.47 + fraying * grain(x, y);
    if (depth < 0) return undefined;
    if (hair === 0) return body;
    if (guarded && (2 * (x + y)) % 1 < 0.5) return depth < 2 * hair ? bank : stripe;
    if (!walkable && depth < 1.3 * hair) return bank;
    if (!walkable && depth < 0.27) return shallows;
    if (!walkable && pattern === 'depth' && depth < 0.46) return gloom;
    return isMarked(x, y) ? mark : body;
  };
}

function markings(pattern: Pattern, { grainX, grainY }: Scene, hair: number): (x: number, y: number) => boolean {
  // Two marks a tile, one in each half, never across its edge.
  const spots = [0, 1].map((half) => ({
    x: 0.22 + 0.56 * scatter(grainX + 3 * half, grainY),
    y: 0.25 + 0.45 * half + 0.15 * scatter(grainY + 7, grainX + 3 * half),
  }));
  const nearSpot = (test: (across: number, down: number) => boolean) => (x: number, y: number) => {
    const spot = spots[y < 0.48 ? 0 : 1]!;
    return test(Math.abs(x - spot.x), y - spot.y);
  };
  const veins = grainField(grainX, grainY, 2);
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
      return (x) => (3 * x) % 1 < 3 * hair;
    case 'crust':
      return (x, y) => Math.abs(veins(x, y)) < 0.07;
    case 'depth':
      return () => false;
  }
}
