import { deflateSync } from 'node:zlib';
import { proveFloor } from '../../shared/floor/prove-floor';
import { readMap } from '../../shared/maps/read-map';
import { sourceAmong } from '../../shared/maps/readers/map-files';
import { readDrawing } from '../../shared/maps/world/draw-map';
import { readText } from '../../shared/maps/readers/read-text';
import { sourceOf } from '../../shared/sources/source';
import { resolveLevel } from '../../shared/templates/resolve-level';
import { cpuMs, median, type Measurement } from '../measurement';
import { peakMegabytes, withProject } from '../support/built-app';
import { race } from '../support/race';

const ROOM = 20;
const LEGEND = { walls: 'wall' } as const;

/** Rooms in a grid with a door in every wall. The last room is locked, and its key lies across the map. */
function rowsOf(side: number): string[] {
  const last = Math.floor((side - 1) / ROOM) * ROOM;
  const glyphAt = (x: number, y: number): string => {
    const [across, down] = [x % ROOM, y % ROOM];
    if (x === 0 || y === 0 || x === side - 1 || y === side - 1) return '#';
    if (across === 0 || down === 0) return across + down !== 5 ? '#' : x >= last && y >= last ? 'A' : '+';
    return x === 1 && y === 1 ? '@' : x === side - 2 && y === 1 ? 'a' : x === side - 2 && y === side - 2 ? '>' : '.';
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_cell, x) => glyphAt(x, y)).join(''));
}

const CLASSES: Record<string, string> = { '@': 'start', '>': 'stairs', '+': 'door', A: 'door', a: 'key' };

function filesOf(side: number): Record<string, string> {
  const rows = rowsOf(side);
  const walls = Array.from(rows.join(''), (glyph) => Number(glyph === '#'));
  const things = rows.flatMap((row, y) =>
    [...row.matchAll(/[^#.]/g)].map(({ 0: glyph, index }) => ({
      type: CLASSES[glyph]!,
      x: index * 16 + 8,
      y: y * 16 + 8,
      keyTag: /a/i.test(glyph) ? 'a' : '',
    })),
  );
  const objects = things.map(({ keyTag, ...thing }) => ({ ...thing, properties: [{ name: 'keyTag', value: keyTag }] }));
  const layers = [
    { type: 'tilelayer', name: 'walls', data: walls },
    { type: 'objectgroup', objects },
  ];
  const elements = things.map(
    ({ type, x, y, keyTag }) =>
      `<object type="${type}" x="${x}" y="${y}"><properties><property name="keyTag" value="${keyTag}"/></properties></object>`,
  );
  const grid = { __cWid: side, __cHei: side, __gridSize: 16 };
  const entityInstances = things.map(({ type, x, y, keyTag }) => ({
    __identifier: type,
    px: [x, y],
    fieldInstances: [{ __identifier: 'keyTag', __value: keyTag }],
  }));
  const layerInstances = [
    { ...grid, __identifier: 'things', __type: 'Entities', entityInstances },
    { ...grid, __identifier: 'walls', __type: 'IntGrid', intGridCsv: walls },
  ];
  return {
    'map.txt': rows.join('\n'),
    'map.tmj': JSON.stringify({ width: side, height: side, tilewidth: 16, tileheight: 16, layers }),
    'map.tmx': `<map width="${side}" height="${side}" tilewidth="16" tileheight="16"><layer name="walls">
<data encoding="base64" compression="zlib">${deflateSync(new Uint32Array(walls)).toString('base64')}</data>
</layer><objectgroup>${elements.join('\n')}</objectgroup></map>`,
    'map.ldtk': JSON.stringify({ levels: [{ identifier: 'All', pxWid: side * 16, pxHei: side * 16, layerInstances }] }),
  };
}

function msToProve(path: string, text: string): number {
  const before = cpuMs();
  const { map, problems } = readMap(() => readDrawing(path, sourceAmong([{ path, text, encoding: 'utf-8' }])), {
    legend: LEGEND,
  });
  if (!map || proveFloor(map.plan, []).proof.verdict !== 'completable') throw new Error(JSON.stringify(problems));
  return cpuMs() - before;
}

/** As much work as one large map, so that both sides pay their share of collecting garbage. */
function meanOfTen(path: string, text: string): number {
  return Array.from({ length: 10 }, () => msToProve(path, text)).reduce((sum, ms) => sum + ms) / 10;
}

function sweptMap(): Measurement {
  const { map } = readMap(() => readText('map.txt', rowsOf(51)));
  const settings = resolveLevel({ guaranteed_spawns: { monsters: [{ type: 'orc', count: 3 }] } });
  const source = sourceOf({ level: 1, settings, puzzles: [], map });
  const { micros, otherMicros, ratio } = race(
    (seed) => source(String(seed)).metrics(),
    () => proveFloor(map!.plan, []),
  );
  return {
    work: 'A floor with spawns and metrics on a map of 51×51',
    against: `Proving the map afresh: ${otherMicros}`,
    result: `${micros}, ${(1 / ratio).toFixed(1)} times as fast`,
    target: 'at least 2 times as fast',
    met: 1 / ratio >= 2,
  };
}

/** A hall of 1000×1000 with short fences and thin doors that lie off the grid, evenly spread. */
function thinThings(count: number): string {
  const side = 1000;
  const isEdge = (place: number) => place === 0 || place === side - 1;
  const data = Array.from({ length: side * side }, (_, k) => Number(isEdge(k % side) || isEdge(Math.floor(k / side))));
  const columns = Math.ceil(Math.sqrt(count));
  const spot = (index: number) => 16 * (4 + Math.floor((index * (side - 8)) / columns));
  const objects = Array.from({ length: count }, (_, k) => ({
    type: k % 10 === 0 ? 'door' : 'walls',
    x: spot(k % columns) + 10,
    y: spot(Math.floor(k / columns)),
    width: 4,
    height: 32,
  }));
  const ends = [
    { type: 'start', x: 24, y: 24 },
    { type: 'stairs', x: 16 * side - 24, y: 16 * side - 24 },
  ];
  const layers = [
    { type: 'tilelayer', name: 'walls', data },
    { type: 'objectgroup', objects: [...objects, ...ends] },
  ];
  return JSON.stringify({ width: side, height: side, tilewidth: 16, tileheight: 16, layers });
}

function thinRow(): Measurement {
  const [few, many] = [thinThings(10_000), thinThings(100_000)];
  const rounds = Array.from({ length: 5 }, () => [msToProve('map.tmj', few), msToProve('map.tmj', many)] as const);
  const ms = median(rounds.map(([one]) => one));
  const ratio = median(rounds.map(([one, other]) => other / one));
  return {
    work: 'Reading and proving a 1000×1000 .tmj with 10,000 thin walls and doors',
    against: `100,000 of them: ${median(rounds.map(([, other]) => other)).toFixed(0)} ms`,
    result: `${ms.toFixed(0)} ms; ten times as many take ${ratio.toFixed(1)} times as long`,
    target: 'under 1 s; at most 12 times',
    met: ms < 1000 && ratio <= 12,
  };
}

export async function run(): Promise<Measurement[]> {
  const [small, large] = [filesOf(316), filesOf(1000)];
  return withProject({ ...large, 'legend.yaml': JSON.stringify({ legend: LEGEND }) }, async (folder) => {
    const rows = [sweptMap(), thinRow()];
    for (const path of Object.keys(large)) {
      const rounds = Array.from(
        { length: 7 },
        () => [meanOfTen(path, small[path]!), msToProve(path, large[path]!)] as const,
      );
      const [few, many] = [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];
      const ratio = median(rounds.map(([one, other]) => other / one));
      const megabytes = await peakMegabytes(folder, ['prove', path, '--legend', 'legend.yaml', '--out', 'out.json']);
      rows.push({
        work: `Reading and proving a 1000×1000 ${path.slice(3)}`,
        against: `316×316: ${few.toFixed(0)} ms`,
        result: `${many.toFixed(0)} ms, ${ratio.toFixed(1)} times as long; ${megabytes.toFixed(0)} MB`,
        target: 'under 2 s and 300 MB; at most 12 times',
        met: many < 2000 && megabytes < 300 && ratio <= 12,
      });
    }
    return rows;
  });
}
