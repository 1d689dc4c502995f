// Small maps for tests, built as the editors save them.
import { readMap } from '../read-map';
import { sourceAmong } from '../readers/map-files';
import { readDrawing } from '../world/draw-map';

/** By path. What is not text is saved as JSON. */
export const filesOf = (contents) =>
  sourceAmong(
    Object.entries(contents)
      .filter(([, content]) => content !== undefined)
      .map(([path, content]) => {
        return { path, text: typeof content === 'string' ? content : JSON.stringify(content), encoding: 'utf-8' };
      }),
  );

/** Both take the first file for the map. */
export const drawingOf = (contents, choice = {}) => readDrawing(Object.keys(contents)[0], filesOf(contents), choice);
export const readingOf = (contents, options = {}) => readMap(() => drawingOf(contents, options), options);

export function planOf(contents, options = {}) {
  const { map, problems } = readingOf(contents, options);
  if (!map) throw new Error(JSON.stringify(problems));
  return map.plan;
}

export const HALL = ['#######', '#..#..#', '#.....#', '#..#..#', '#######'];
export const ENDS = { start: [1, 1], stairs: [5, 3] };

/** 1 for each wall. */
export const wallsOf = (rows = HALL) => Array.from(rows.join(''), (glyph) => Number(glyph === '#'));

export const tileLayer = (more = {}) => ({
  type: 'tilelayer',
  name: 'Walls',
  width: 7,
  height: 5,
  data: wallsOf(),
  ...more,
});
export const objectLayer = (objects, more = {}) => ({ type: 'objectgroup', name: 'Things', objects, ...more });
export const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

export const tiledMap = (layers, more = {}) => ({
  orientation: 'orthogonal',
  width: 7,
  height: 5,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16 }],
  layers,
  ...more,
});

export const tmx = (body, attributes = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16"${attributes}>\n${body}\n</map>\n`;

export const TMX_WALLS = `<layer name="Walls" width="7" height="5"><data encoding="csv">\n${wallsOf().join()}\n</data></layer>`;

export const ldtkEntity = (name, iid, [x, y], fields = {}, more = {}) => ({
  __identifier: name,
  __pivot: [0.5, 0.5],
  iid,
  px: [x * 16 + 8, y * 16 + 8],
  width: 16,
  height: 16,
  fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({ __identifier, __value })),
  ...more,
});

export function ldtkLevel(identifier, rows, entityInstances = [], more = {}) {
  const grid = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 16 };
  const layerInstances = [
    { ...grid, __identifier: 'Things', __type: 'Entities', entityInstances },
    { ...grid, __identifier: 'Collisions', __type: 'IntGrid', layerDefUid: 1, intGridCsv: wallsOf(rows) },
  ];
  return {
    identifier,
    worldX: 0,
    worldY: 0,
    pxWid: grid.__cWid * 16,
    pxHei: rows.length * 16,
    layerInstances,
    ...more,
  };
}

export const ldtkProject = (levels, more = {}) => ({
  worldLayout: 'Free',
  defs: { layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: 'walls' }] }] },
  levels,
  ...more,
});

/** A button in the wall opens the gate, and an item unlocks the door behind it. */
export const VAULT = ldtkProject([
  ldtkLevel(
    'Vault',
    ['#########', '#..#.#..#', '#.......#', '#########'],
    [
      ldtkEntity('Player', 'p', [1, 1]),
      ldtkEntity('Bars', 'g', [3, 2]),
      ldtkEntity('Button', 'b', [3, 1], { targets: [{ entityIid: 'g' }] }),
      ldtkEntity('Item', 'k', [4, 1], { type: 'Ruby' }),
      ldtkEntity('Door', 'd', [5, 2], { lockedWith: 'Ruby' }),
      ldtkEntity('Exit', 'e', [7, 1]),
    ],
  ),
]);
