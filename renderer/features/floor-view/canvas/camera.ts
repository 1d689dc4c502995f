// Where the canvas looks. All lengths are in device pixels, which keeps the picture on the screen's own grid.
import { clamp } from '../../../../shared/documents/values';
import type { Point } from '../../../../shared/floor/floor-data';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';
import type { Viewport } from '../../../../shared/picture/floor/paint-terrain';

export interface Screen {
  width: number;
  height: number;
  /** Device pixels in a CSS pixel. */
  density: number;
}

/** The place, in tiles, at the middle of the screen, and the size of a tile in CSS pixels. */
export interface Camera extends Point {
  zoom: number;
}

const CLOSEST_ZOOM = 64;
const CLOSEST_FIT = 32;
/** Room for the marks that overhang the outermost tiles. */
const FIT_MARGIN = 10;
/** From this many pixels, tiles have a grid, and uneven ones would show. */
const WHOLE_TILES_FROM = 7;

export function fitCamera(area: Rectangle, { width, height, density }: Screen): Camera {
  const room = (length: number) => Math.max(1, length / density - 2 * FIT_MARGIN);
  const zoom = Math.min(CLOSEST_FIT, room(width) / area.width, room(height) / area.height);
  return { x: area.x + area.width / 2, y: area.y + area.height / 2, zoom };
}

export function viewportOf({ x, y, zoom }: Camera, { width, height, density }: Screen): Viewport {
  const exact = zoom * density;
  const scale = exact < WHOLE_TILES_FROM ? exact : Math.floor(exact);
  return { x: Math.round(x * scale - width / 2), y: Math.round(y * scale - height / 2), width, height, scale };
}

/** The place, in fractions of tiles, under a pixel of the screen. */
export function placeAt(view: Viewport, pixel: Point): Point {
  return { x: (view.x + pixel.x) / view.scale, y: (view.y + pixel.y) / view.scale };
}

/** The pixel of the screen at the middle of a tile. */
export function pixelOf(view: Viewport, tile: Point): Point {
  return { x: (tile.x + 0.5) * view.scale - view.x, y: (tile.y + 0.5) * view.scale - view.y };
}

/** Keeps the middle of the screen over the area, so that the floor cannot be lost. */
function over(area: Rectangle, { x, y, zoom }: Camera): Camera {
  return { x: clamp(x, area.x, area.x + area.width), y: clamp(y, area.y, area.y + area.height), zoom };
}

export function panned(camera: Camera, by: Point, screen: Screen, area: Rectangle): Camera {
  const { scale } = viewportOf(camera, screen);
  return over(area, { ...camera, x: camera.x + by.x / scale, y: camera.y + by.y / scale });
}

/** Zooms so that the place under the pixel `about` stays there. */
export function zoomed(camera: Camera, factor: number, about: Point, screen: Screen, area: Rectangle): Camera {
  const zoom = clamp(camera.zoom * factor, Math.min(camera.zoom, fitCamera(area, screen).zoom * 0.6), CLOSEST_ZOOM);
  const shrinkage = 1 / viewportOf(camera, screen).scale - 1 / viewportOf({ ...camera, zoom }, screen).scale;
  const x = camera.x + (about.x - screen.width / 2) * shrinkage;
  const y = camera.y + (about.y - screen.height / 2) * shrinkage;
  return over(area, { x, y, zoom });
}

/** Moves no more than it must to bring the tile within `share` of the way from the middle to the edge. */
export function showing(camera: Camera, tile: Point, share: number, screen: Screen): Camera {
  const { scale } = viewportOf(camera, screen);
  const near = (middle: number, target: number, length: number) => {
    const reach = (share * length) / 2 / scale;
    return clamp(middle, target + 0.5 - reach, target + 0.5 + reach);
  };
  const [x, y] = [near(camera.x, tile.x, screen.width), near(camera.y, tile.y, screen.height)];
  return x === camera.x && y === camera.y ? camera : { ...camera, x, y };
}
