import { expect, test } from 'vitest';
import { tileEdge } from '../floor/paint-terrain';
import { scanLine } from './scan-lines';

test.each([0.3, 0.7, 1, 2.5, 7.9])('at %d pixels a tile, each pixel lies between the edges of its tile', (scale) => {
  for (const origin of [0, -3, 11.25]) {
    const { tiles, within } = scanLine(-20, 60, scale, origin, 3);
    tiles.forEach((tile, k) => {
      expect(tileEdge(origin + tile, scale)).toBeLessThanOrEqual(k - 20);
      expect(tileEdge(origin + tile + 1, scale)).toBeGreaterThan(k - 20);
      expect([0, 1, 2]).toContain(within[k]);
    });
  }
});
