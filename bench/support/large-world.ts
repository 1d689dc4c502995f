import type { SourceFile } from '../../shared/documents/types';
import type { MapSettings } from '../../shared/templates/map-settings';

const [WIDTH, HEIGHT, ROOM] = [200, 100, 20];

export const BLOCK = {
  legend: { walls: 'wall', warp: { link: { area: '$map', to: ['$x', '$y'] }, forced: true } },
} satisfies MapSettings;

const object = (type: string, x: number, y: number, fields: Record<string, string | number> = {}) => {
  const properties = Object.entries(fields).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
  return `<object type="${type}" x="${x * 16}" y="${y * 16}" width="16" height="16"><properties>${properties.join('')}</properties></object>`;
};

/** Rooms in a grid. The warp to the next map lies behind a lock, whose key is across this one. */
function areaOf(index: number, count: number): string {
  const isLast = (x: number, y: number) => x >= WIDTH - ROOM && y >= HEIGHT - ROOM;
  const objects = [
    index === 0 ? object('start', 2, 2) : object('warp', 1, 1, { map: `m${index - 1}`, x: WIDTH - 3, y: HEIGHT - 3 }),
    object('key', WIDTH - 2, 1, { keyTag: `k${index}` }),
    index === count - 1
      ? object('stairs', WIDTH - 2, HEIGHT - 2)
      : object('warp', WIDTH - 2, HEIGHT - 2, { map: `m${index + 1}`, x: 2, y: 2 }),
  ];
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, k) => {
    const [x, y] = [k % WIDTH, Math.floor(k / WIDTH)];
    if (x === 0 || y === 0 || x === WIDTH - 1 || y === HEIGHT - 1) return 1;
    if (x % ROOM !== 0 && y % ROOM !== 0) return 0;
    if ((x % ROOM) + (y % ROOM) !== 5) return 1;
    objects.push(object('door', x, y, isLast(x, y) ? { keyTag: `k${index}` } : {}));
    return 0;
  });
  return `<map width="${WIDTH}" height="${HEIGHT}" tilewidth="16" tileheight="16"><layer name="walls">
<data encoding="csv">${cells.join()}</data></layer><objectgroup>${objects.join('\n')}</objectgroup></map>`;
}

export const worldOf = (count: number): SourceFile[] =>
  Array.from({ length: count }, (_, k) => ({ path: `m${k}.tmx`, text: areaOf(k, count), encoding: 'utf-8' }));
