import { expect, it } from 'vitest';
import { waysBetweenAreas } from '../../../../shared/floor/area-ways';
import { areaNamed, onPlane, overlap } from '../../../../shared/floor/areas';
import { proveFloor } from '../../../../shared/floor/prove-floor';
import { drawFloor } from '../../../../shared/floor/text/ascii';
import { readMap } from '../../../../shared/maps/read-map';
import { drawMap, type MapSettings } from '../../../../shared/maps/world/draw-map';
import { looksFrom } from '../../../../shared/picture/floor/looks';
import { renderFloor } from '../../../../shared/picture/floor/render-floor';
import { sourceOf } from '../../../../shared/sources/source';
import { resolveLevel } from '../../../../shared/templates/resolve-level';
import { describeBelow, exitsOf, floorBelow } from './area-notes';
import { areasInReach } from './area-summaries';
import { layOutAreas } from './lay-out';

function worldOf(settings: MapSettings) {
  const { map, problems } = readMap(() => drawMap('levels.yaml', settings, () => undefined), settings);
  expect(problems).toEqual([]);
  return map!.plan;
}

const tower = worldOf({
  areas: {
    cellar: { rows: ['#####', '#.1##', '#####'] },
    hall: { rows: ['#####', '#@12#', '#####'] },
    roof: { rows: ['#####', '#O>2#', '#####'] },
  },
  legend: { 1: { link: 'ladder' }, 2: { link: 'steps' }, O: { link: { area: 'below' }, forced: true } },
});
const hall = areaNamed(tower, 'hall')!;

it('stands the storeys of a tower on each other', () => {
  const [cellar, middle, roof] = layOutAreas(tower.areas!, waysBetweenAreas(tower), hall).values();
  expect([cellar!.x, roof!.x]).toEqual([middle!.x, middle!.x]);
  expect([cellar!.y > middle!.y, middle!.y > roof!.y]).toEqual([true, true]);
});

it('folds a hundred maps in a row into a block, each near the last', () => {
  const areas = Array.from({ length: 100 }, (_, k) => ({ name: `m${k}`, x: 10 * k, y: 0, width: 9, height: 9 }));
  const links = areas.slice(1).map((area) => ({ from: { x: area.x - 2, y: 4 }, to: area }));
  const boxes = [...layOutAreas(areas, waysBetweenAreas({ areas, links, tiles: [] }), areas[0]!).values()];
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
  for (const axis of ['x', 'y'] as const) expect(new Set(boxes.map((box) => box[axis])).size).toBeLessThan(13);
  const isFar = (box, k: number) => k > 0 && Math.hypot(box.x - boxes[k - 1]!.x, box.y - boxes[k - 1]!.y) > 10;
  expect(boxes.filter(isFar).length).toBeLessThan(4);
});

it('joins areas that touch only where the player can step across', () => {
  const areas = ['a', 'b', 'c'].map((name, k) => ({ name, x: 2 * k, y: 0, width: 2, height: 1 }));
  const world = { areas, tiles: ['....#.'], blockedSteps: [{ x: 2, y: 0, heading: 'w' as const }] };
  expect(waysBetweenAreas(world).map(({ from, to }) => from.name + to.name)).toEqual(['ab']);
  expect(exitsOf(world, areas[0]!)).toMatchObject([{ x: 2, y: 0, name: 'b' }]);
});

it('counts no area as entered for a pit, or for part of a wide door', () => {
  const plan = worldOf({
    areas: { hall: { rows: ['#@.>###', '#######'] }, attic: { rows: ['#O.)AA#', '#.....#'] } },
    legend: { O: { link: { area: 'below' }, forced: true }, ')': { enter: ['e'] } },
  });
  const insight = sourceOf({ level: 1, settings: resolveLevel({}), puzzles: [], map: { plan, doorways: [] } })(
    '1',
  ).insight();
  expect([...areasInReach(plan, insight)].map(({ name }) => name)).toEqual(['hall']);
});

it('names the same areas out of reach as the text, and not one that is only a warp', () => {
  const plan = worldOf({
    areas: { hall: { rows: ['1.@>#.'] }, porch: { rows: ['O'] }, cell: { rows: ['.'] }, vault: { rows: ['..'] } },
    legend: { 1: { link: { area: 'porch', to: [0, 0] } }, O: { link: { area: 'hall', to: [1, 0] }, forced: true } },
  });
  const made = sourceOf({ level: 1, settings: resolveLevel({}), puzzles: [], map: { plan, doorways: [] } })('1');
  expect([...areasInReach(plan, made.insight())].map(({ name }) => name)).toEqual(['hall', 'porch']);
  expect(drawFloor({ ...plan, ...proveFloor(plan, []) })).toContain('2 areas wholly out of reach: cell and vault');
});

it('lines the storey below up with the one on show', () => {
  expect(floorBelow(tower, hall)).toEqual([{ ...onPlane(hall, { x: 1, y: 1 }), width: 2, height: 1 }]);
  expect(describeBelow(tower, hall, onPlane(hall, { x: 3, y: 1 }))).toBe('Below: wall at 3, 1 in cellar');
});

it('draws one area in its own coordinates, with nothing of the others', () => {
  const picture = (plan) => renderFloor({ ...plan, proof: proveFloor(plan, []).proof }, looksFrom(), { area: 'hall' });
  const { width, height, data } = picture(tower);
  expect([width, height]).toEqual([5 * 16, 3 * 16]);
  expect(picture({ ...tower, otherStairs: [onPlane(areaNamed(tower, 'cellar')!, { x: 1, y: 1 })] }).data).toEqual(data);
  expect(picture({ ...tower, otherStairs: [onPlane(hall, { x: 2, y: 1 })] }).data).not.toEqual(data);
});
