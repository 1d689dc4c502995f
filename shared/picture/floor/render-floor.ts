import { areaNamed, isWithin } from '../../floor/areas';
import type { FloorData } from '../../floor/floor-data';
import { pickupsAmong } from '../../floor/conditions-of';
import type { Bitmap } from '../raster/bitmap';
import { encodePng, type Compressor } from '../raster/png';
import { paintAreaLabels } from './area-labels';
import { terrainWithin, withRim } from './area-terrain';
import type { Looks } from './looks';
import { marksOf } from './marks';
import { paintMarks } from './place-marks';
import { paintTerrain } from './paint-terrain';
import type { PictureTheme } from './palette';
import { momentOf } from './signs';
import { usedArea } from './terrain';

/** Keeps the largest floor's picture within 64 MB. */
const LONGEST_SIDE = 4096;

export interface FloorPictureOptions {
  /** Pixels a tile, by default those of the game's own art, or else 16. It is lowered where a side would pass 4,096 pixels. */
  tileSize?: number;
  /** Dark by default. */
  theme?: PictureTheme;
  /** How the switches stand, by default as at the start. */
  switches?: ReadonlyMap<string, string>;
  /** The one area of a world to draw, in its own coordinates. */
  area?: string;
}

/** The whole map, as its designer sees it. Tile (x, y) starts at pixel (x, y) times the tile size. */
export function renderFloor(
  floor: FloorData,
  looks: Looks,
  { tileSize = looks.art?.tileSize ?? 16, theme = 'dark', switches, area: name }: FloorPictureOptions = {},
): Bitmap {
  const area = name === undefined ? undefined : areaNamed(floor, name);
  const { x, y, width, height } = area ?? { ...floor, x: 0, y: 0 };
  const scale = Math.max(1, Math.floor(Math.min(tileSize, LONGEST_SIDE / Math.max(width, height))));
  const view = { x: x * scale, y: y * scale, width: width * scale, height: height * scale, scale };
  const bitmap = paintTerrain(terrainWithin(floor, looks, area && withRim(area)), view, theme);
  if (floor.areas && !area) paintAreaLabels(bitmap, floor.areas, view);
  const marks = marksOf(floor, looks, momentOf(floor, switches));
  paintMarks(bitmap, area ? marks.filter((mark) => isWithin(area, mark)) : marks, view);
  return bitmap;
}

/** That picture as a file. A game's own art keeps all its colours. */
export const floorPng = (floor: FloorData, looks: Looks, options?: FloorPictureOptions, compressor?: Compressor) =>
  encodePng(renderFloor(floor, looks, options), { reduce: !looks.art, compressor });

export interface ThumbnailOptions {
  /** In whole pixels. */
  width: number;
  height: number;
  theme?: PictureTheme;
}

/** Marks get their full size in a thumbnail as wide as this. */
const FULL_SIZE_WIDTH = 440;

/** The used part of the floor, centred, with only what decides the route: doors, what opens them, links, start and stairs. */
export function renderThumbnail(
  floor: FloorData,
  looks: Looks,
  { width, height, theme = 'dark' }: ThumbnailOptions,
): Bitmap {
  const area = usedArea(floor);
  const fitting = Math.min(width / (area.width + 4), height / (area.height + 4));
  // Rounded, so that a gallery's thumbnails share their tiles and sprites.
  const scale = fitting < 1 ? fitting : Math.floor(fitting * 4) / 4;
  const x = Math.round((area.x + area.width / 2) * scale - width / 2);
  const y = Math.round((area.y + area.height / 2) * scale - height / 2);
  const view = { x, y, width, height, scale };
  const bitmap = paintTerrain(terrainWithin(floor, looks), view, theme);
  if (floor.areas) paintAreaLabels(bitmap, floor.areas, view);
  const entities = pickupsAmong(floor.entities, floor);
  paintMarks(bitmap, marksOf(floor, looks, undefined, entities), view, Math.max(0.45, width / FULL_SIZE_WIDTH));
  return bitmap;
}
