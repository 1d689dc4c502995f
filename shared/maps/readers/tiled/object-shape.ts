// Where Tiled draws an object or a tile, and the collision shapes of a tile.
import type { Point } from '../../../floor/floor-data';
import { boundsOf, rectangle } from '../../drawing/cover';
import type { Area, Mark, Shape } from '../../drawing/drawing';
import type { TiledObject } from './model';
import { FLIPS, type Tile } from './tilesets';

const STEPS_A_CORNER = 12;

type Transform = (point: Point) => Point;

const mapped = ({ points, isClosed }: Shape, transform: Transform): Shape => ({
  points: points.map(transform),
  isClosed,
});

/** A rectangle whose corners are quarters of an ellipse. */
function rounded(width: number, height: number, radius: Point): Point[] {
  return [0, 1, 2, 3].flatMap((corner) => {
    const x = corner === 0 || corner === 3 ? width - radius.x : radius.x;
    const y = corner < 2 ? height - radius.y : radius.y;
    return Array.from({ length: STEPS_A_CORNER + 1 }, (_, step) => {
      const angle = ((corner + step / STEPS_A_CORNER) * Math.PI) / 2;
      return { x: x + radius.x * Math.cos(angle), y: y + radius.y * Math.sin(angle) };
    });
  });
}

function outline(object: TiledObject): Point[] {
  const { width = 0, height = 0, polygon, polyline } = object;
  if (polygon?.length) return polygon;
  if (polyline?.length) return polyline;
  if (object.ellipse) return rounded(width, height, { x: width / 2, y: height / 2 });
  const radius = Math.min(width, height) / 2;
  return object.capsule ? rounded(width, height, { x: radius, y: radius }) : rectangle({ x: 0, y: 0, width, height });
}

/** An object is turned about its own position. */
function placingOf(object: TiledObject): Transform {
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ({ x, y }) => ({ x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos });
}

const plainShapeOf = (object: TiledObject): Shape => ({
  points: outline(object).map(placingOf(object)),
  isClosed: !object.polyline?.length,
});

/** From the pixels of a tile's picture to where they are drawn in `box`: scaled, with its offset, and then flipped. */
function drawingIn(box: Area, { width, height, tileset }: Tile, gid: number): Transform {
  const stretch = { x: width ? box.width / width : 1, y: height ? box.height / height : 1 };
  const least = Math.min(stretch.x, stretch.y);
  const scale = tileset.fillmode === 'preserve-aspect-fit' ? { x: least, y: least } : stretch;
  const isSwapped = (gid & FLIPS.diagonal) !== 0;
  // A tile that is turned on its side keeps its bottom left corner.
  const shift = isSwapped ? (box.height - box.width) / 2 : 0;
  const centre = {
    x: box.x + box.width / 2 + tileset.tileoffset.x * scale.x + shift,
    y: box.y + box.height / 2 + tileset.tileoffset.y * scale.y + shift,
  };
  return (pixel) => {
    const [x, y] = [(pixel.x - width / 2) * scale.x, (pixel.y - height / 2) * scale.y];
    return {
      x: centre.x + (isSwapped ? y : x) * (gid & FLIPS.horizontal ? -1 : 1),
      y: centre.y + (isSwapped ? x : y) * (gid & FLIPS.vertical ? -1 : 1),
    };
  };
}

function shapesOfTile(tile: Tile, transform: Transform): { shape: Shape; collision?: Shape[] } {
  const { width, height } = tile;
  // A point in the collision editor is an anchor, and stops no one.
  const solid = tile.collision.map(plainShapeOf).filter(({ points }) => {
    const bounds = boundsOf(points);
    return bounds.width + bounds.height > 0;
  });
  return {
    shape: mapped({ points: rectangle({ x: 0, y: 0, width, height }), isClosed: true }, transform),
    collision: solid.length > 0 ? solid.map((shape) => mapped(shape, transform)) : undefined,
  };
}

/** `toTiles` takes a point in the pixels of the object's layer. */
export function shapesOfObject(
  object: TiledObject,
  tile: Tile | undefined,
  toTiles: Transform,
): { shape: Shape; collision?: Shape[] } {
  if (!tile) return { shape: mapped(plainShapeOf(object), toTiles) };
  const [width, height] = [object.width || tile.width, object.height || tile.height];
  // A tile hangs from the point that its tileset names, which is the bottom left unless it says otherwise.
  const stated = tile.tileset.objectalignment ?? 'unspecified';
  const alignment = stated === 'unspecified' ? 'bottomleft' : stated;
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  const sized = { ...tile, width: tile.width || width, height: tile.height || height };
  const draw = drawingIn({ x: -across * width, y: -down * height, width, height }, sized, object.gid ?? 0);
  const place = placingOf(object);
  return shapesOfTile(sized, (pixel) => toTiles(place(draw(pixel))));
}

/** A large tile that reaches just to a cell's centre is drawn on that cell, whichever side it is on. In tiles. */
const REACH = 1e-4;

type Grid = Pick<Area, 'width' | 'height'>;

/** A painted tile stands on the bottom left corner of its cell. `grid` is a cell's size in pixels. */
export function drawnInCell(tile: Tile, gid: number, grid: Grid): { shape: Shape; collision?: Shape[] } {
  const sized = { ...tile, width: tile.width || grid.width, height: tile.height || grid.height };
  const { width, height } = tile.tileset.tilerendersize === 'grid' ? grid : sized;
  const draw = drawingIn({ x: 0, y: grid.height - height, width, height }, sized, gid);
  return shapesOfTile(sized, (pixel) => {
    const { x, y } = draw(pixel);
    return { x: x / grid.width, y: y / grid.height };
  });
}

export function shapesOfCell(tile: Tile, gid: number, grid: Grid): Pick<Mark, 'outline' | 'collision'> {
  const { shape, collision } = drawnInCell(tile, gid, grid);
  const drawn = boundsOf(shape.points);
  const isInCell = drawn.x >= 0 && drawn.y >= 0 && drawn.x + drawn.width <= 1 && drawn.y + drawn.height <= 1;
  if (isInCell) return { collision };
  const [left, up] = [drawn.width > 1 ? REACH : 0, drawn.height > 1 ? REACH : 0];
  const reached = { x: drawn.x - left, y: drawn.y - up, width: drawn.width + left, height: drawn.height + up };
  return { outline: { points: rectangle(reached), isClosed: true }, collision };
}
