import { fractions } from '../../floor/lists';

/**
 * A field of hills and hollows from 0 to 1, row by row: fixed draws at every `spacing` tiles, blended in between.
 *
 * @param draw The draw for a numbered point.
 */
export function smoothNoise(width: number, height: number, spacing: number, draw: (point: number) => number): number[] {
  const columns = Math.floor(width / spacing) + 2;
  const points = fractions(columns * (Math.floor(height / spacing) + 2));
  for (let point = 0; point < points.length; point++) points[point] = draw(point);

  const field = fractions(width * height);
  for (let x = 0; x < width; x++) {
    const column = Math.floor(x / spacing);
    const across = x / spacing - column;
    for (let y = 0; y < height; y++) {
      const row = (y / spacing) | 0;
      const at = row * columns + column;
      const above = points[at]! + (points[at + 1]! - points[at]!) * across;
      const below = points[at + columns]! + (points[at + columns + 1]! - points[at + columns]!) * across;
      field[y * width + x] = above + (below - above) * (y / spacing - row);
    }
  }
  return field;
}
