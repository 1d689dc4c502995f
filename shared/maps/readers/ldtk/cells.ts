// The cells of an LDtk layer, each with the names of what it holds.
import { InputError } from '../../../input-error';
import { labelsOf, NO_FIELDS, type Mark } from '../../drawing/drawing';
import type { LdtkLayer, LdtkProject } from './model';

type Definitions = LdtkProject['defs'];

/** One value for each of the layer's cells, row by row, with 0 for none. */
export interface Cells {
  values: ArrayLike<unknown>;
  /** Equal where equal values mean the same. */
  meaning: string;
  markFor(value: unknown): Mark;
}

export const layerLabel = ({ __identifier }: LdtkLayer) => labelsOf('layer', __identifier || 'unnamed');

function intGrid(layer: LdtkLayer, { layers }: Definitions): Cells {
  const { __identifier, __cWid, __cHei, layerDefUid, intGridCsv } = layer;
  if (!intGridCsv) throw new InputError('It has no intGridCsv. Open the project in LDtk 1.0 or later, and save it.');
  if (intGridCsv.length !== __cWid * __cHei) {
    throw new InputError(`It holds ${intGridCsv.length} values, where its size needs ${__cWid * __cHei}.`);
  }
  const definition = layers.find(({ uid }) => uid === layerDefUid);
  const markFor = (value: unknown): Mark => {
    if (typeof value !== 'number') throw new InputError('Its intGridCsv holds something other than numbers.');
    const named = definition?.intGridValues.find((other, k) => (other.value ?? k + 1) === value);
    const group = definition?.intGridValuesGroups.find(({ uid }) => uid === named?.groupUid);
    const own = labelsOf('value', named?.identifier || `${__identifier}:${value}`);
    return { labels: [...own, ...labelsOf('layer', group?.identifier), ...layerLabel(layer)], fields: NO_FIELDS };
  };
  return { values: intGridCsv, meaning: JSON.stringify([__identifier]), markFor };
}

/** Several tiles may lie on one cell, so this gives the lowest of each, then the next, and so on. */
function* stacked(layer: LdtkLayer, tiles: LdtkLayer['gridTiles']): Generator<Uint32Array> {
  const { __cWid, __cHei, __gridSize } = layer;
  let left = tiles;
  while (left.length > 0) {
    const values = new Uint32Array(__cWid * __cHei);
    const above: typeof tiles = [];
    for (const tile of left) {
      // A rule may scatter its tiles by a few pixels.
      const [x, y] = [Math.round(tile.px[0] / __gridSize), Math.round(tile.px[1] / __gridSize)];
      if (x < 0 || y < 0 || x >= __cWid || y >= __cHei) continue;
      if (values[y * __cWid + x]) above.push(tile);
      else values[y * __cWid + x] = tile.t + 1;
    }
    yield values;
    left = above;
  }
}

/** From the bottom up. Of the tiles that rules draw, only those with a tag can mean anything. */
export function* cellsOf(layer: LdtkLayer, definitions: Definitions): Generator<Cells> {
  if (layer.__type === 'IntGrid') yield intGrid(layer, definitions);
  const tileset = definitions.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
  const tags = tileset?.enumTags ?? [];
  const tagged = new Set(tags.flatMap(({ tileIds }) => tileIds));
  const isDerived = layer.gridTiles.length === 0;
  const markFor = (value: unknown): Mark => {
    const id = Number(value) - 1;
    const own = labelsOf('tile', tileset?.identifier && `${tileset.identifier}:${id}`);
    const names = tags.filter(({ tileIds }) => tileIds.includes(id)).map(({ enumValueId }) => enumValueId);
    return { labels: [...own, ...labelsOf('tag', ...names), ...layerLabel(layer)], fields: NO_FIELDS, isDerived };
  };
  const tiles = isDerived ? layer.autoLayerTiles.filter(({ t }) => tagged.has(t)) : layer.gridTiles;
  const meaning = JSON.stringify([layer.__identifier, tileset?.uid, isDerived]);
  for (const values of stacked(layer, tiles)) yield { values, meaning, markFor };
}
