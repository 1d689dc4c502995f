// A scene's layers: its ground, then its terrain, then its walls.
import { boundedCache } from '../raster/bounded-cache';
import { mix, rgb, WHITE, type Rgb } from '../raster/colour';
import { coverLayer, type Brush, type Layer } from './cover-art';
import { PixelFields } from './fields';
import { TERRAIN_PALETTES, type PictureTheme, type TerrainPalette } from './palette';
import { includes, isEarth, isPillar, MIDDLE, type Block, type Cover, type Scene } from './scenery';
import { SIDES } from './terrain';
import { DETAILED_FROM, shaderFor, WALLS_FROM, type Shader, type TileBox } from './terrain-art';

const CAVE_COLOURS: Record<PictureTheme, { earth: Rgb; wall: Rgb; rim: Rgb }> = {
  dark: { earth: rgb(0x38322e), wall: rgb(0x75675a), rim: rgb(0xb3a18b) },
  light: { earth: rgb(0xf5ecdc), wall: rgb(0x9a8770), rim: rgb(0x54463a) },
};

/** The share of open tiles about a point on a wall's face, and on its back. */
const FACE = 0.5;
const BACK = 0.12;

const fieldsBySize = boundedCache<PixelFields>(8);

function brushFor({ finish, ground }: Scene, { width, height, scale }: TileBox, theme: PictureTheme): Brush {
  return {
    theme,
    fields: fieldsBySize(`${width} ${height}`, () => new PixelFields(width, height)),
    hair: scale < DETAILED_FROM ? 0 : Math.max(1, Math.round(scale / 18)) / scale,
    ground: isEarth(finish, ground) ? CAVE_COLOURS[theme].earth : TERRAIN_PALETTES[theme].ground[ground],
  };
}

function onPixels(layer: Layer, { width }: TileBox): Shader {
  return (x, y) => layer(y * width + x);
}

export function sceneGroundShader(scene: Scene, box: TileBox, theme: PictureTheme): Shader {
  const isBare = isEarth(scene.finish, scene.ground) && box.scale >= WALLS_FROM;
  return isBare
    ? onPixels(earthLayer(scene, brushFor(scene, box, theme)), box)
    : pavingShader(scene, box, TERRAIN_PALETTES[theme]);
}

export function sceneCoverShader(scene: Scene, cover: Cover, block: Block, box: TileBox, theme: PictureTheme): Shader {
  return onPixels(coverLayer(scene, cover, block, brushFor(scene, box, theme)), box);
}

export function sceneWallShader(scene: Scene, box: TileBox, theme: PictureTheme): Shader {
  const brush = brushFor(scene, box, theme);
  if (isPillar(scene)) return onPixels(scene.finish === 'rough' ? wallLayer(scene, brush) : pillarLayer(brush), box);
  const masonry = squareWallShader(scene, box, TERRAIN_PALETTES[theme]);
  const rest = scene.finish === 'square' ? undefined : onPixels(wallLayer(scene, brush), box);
  return (x, y) => masonry?.(x, y) ?? rest?.(x, y);
}

function pavingShader({ ground, wallAbove, wallOnLeft }: Scene, box: TileBox, palette: TerrainPalette): Shader {
  return shaderFor({ name: '', kind: 'ground', ground, wallAbove, wallOnLeft, wear: 0 }, box, palette);
}

function earthLayer(scene: Scene, { ground, hair, theme, fields }: Brush): Layer {
  if (hair === 0) return () => ground;
  const [patches, grit] = [fields.grain(scene, 2), fields.grain(scene, 6)];
  const damp = mix(ground, TERRAIN_PALETTES[theme].shadow, theme === 'dark' ? 0.1 : 0.045);
  const pebble = mix(ground, CAVE_COLOURS[theme].wall, 0.25);
  return (at) => (grit[at]! > 0.86 ? pebble : patches[at]! > 0.15 ? damp : ground);
}

/** On a wall's sides that face square rooms, the masonry of the fixed tiles. */
function squareWallShader({ open, square }: Scene, box: TileBox, palette: TerrainPalette) {
  if (open & MIDDLE || square === 0) return undefined;
  const faces = SIDES.filter(({ dx, dy }) => includes(square, dx, dy));
  // With these two the same, all that is not masonry has one colour.
  const shade = shaderFor({ name: '', kind: 'wall', faces }, box, { ...palette, shadow: palette.rock });
  return (x: number, y: number): Rgb | undefined => {
    const colour = shade(x, y);
    return colour?.every((channel, at) => channel === palette.rock[at]) ? undefined : colour;
  };
}

/** A curved wall of masonry, or the ragged face of a cave. */
function wallLayer(scene: Scene, { theme, hair, ground, fields }: Brush): Layer {
  const palette = TERRAIN_PALETTES[theme];
  const isRough = scene.finish === 'rough';
  const { wall, rim } = isRough ? CAVE_COLOURS[theme] : palette;
  const [open, beyond] = [fields.share(scene.open), fields.share(scene.open, 0.05)];
  const [lumps, chips] = [fields.grain(scene, 2), fields.grain(scene, 4)];
  const roughness = isRough && hair > 0 ? 1 : 0;
  const [darker, darkest] = [mix(wall, palette.rock, 0.22), mix(wall, palette.rock, isRough ? 0.5 : 0.35)];
  const [shadeInside, shadeOutside] = [mix(ground, palette.shadow, 0.24), mix(palette.rock, palette.shadow, 0.22)];
  const plain = mix(wall, rim, 0.2);
  return (at) => {
    const chip = roughness * chips[at]!;
    // The bumps grow with the share, so that none is left to cut off where the wall's tile ends.
    const share = open[at]! * (1 + roughness * 0.2 * lumps[at]! + 0.1 * chip);
    if (share >= FACE) {
      const isShaded = hair > 0 && share < 0.68 && beyond[at]! > open[at]!;
      return isShaded ? shadeInside : undefined;
    }
    if (hair === 0) return share < BACK ? palette.rock : plain;
    if (share > FACE - hair * 1.1) return rim;
    if (isRough) {
      const height = share + 0.07 * chip;
      return height > 0.29 ? wall : height > 0.15 ? darker : share > 0.06 ? darkest : palette.rock;
    }
    if (share < BACK + 0.03) return share < 0.08 ? palette.rock : shadeOutside;
    return hair < 0.1 && (fields.xs[at]! < hair || fields.ys[at]! < hair) ? darkest : wall;
  };
}

/** A round column, lit from the top left. */
function pillarLayer({ theme, hair, ground, fields }: Brush): Layer {
  const { wall, rim, shadow } = TERRAIN_PALETTES[theme];
  const [top, shade] = [mix(wall, WHITE, 0.2), mix(ground, shadow, 0.4)];
  const radius = 0.42;
  const isWithin = (x: number, y: number, reach: number) =>
    (x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5) < reach * reach;
  return (at) => {
    const [x, y] = [fields.xs[at]!, fields.ys[at]!];
    if (hair === 0) return isWithin(x, y, 0.5) ? mix(wall, rim, 0.35) : undefined;
    if (!isWithin(x, y, radius)) return isWithin(x - 0.08, y - 0.08, radius) ? shade : undefined;
    if (!isWithin(x, y, radius - hair)) return rim;
    return isWithin(x + 0.04, y + 0.04, 0.22) ? top : wall;
  };
}
