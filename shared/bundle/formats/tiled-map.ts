// A floor as a Tiled map, in the form of Tiled's JSON.
import { BUILT_IN_TILESET, type Properties } from '../../maps/legend/vocabulary';
import type { AtlasTile } from '../../picture/floor/atlas';
import { OUTLINE_LAYERS, type MapObject, type Sheet } from './map-sheet';

const FIRST_GID = 1;

function typed(properties: Properties) {
  const list: { name: string; type: string; value: NonNullable<Properties[string]> }[] = [];
  for (const name in properties) {
    const value = properties[name];
    if (value === undefined) continue;
    list.push({
      name,
      type: typeof value === 'boolean' ? 'bool' : typeof value === 'number' ? 'int' : 'string',
      value,
    });
  }
  return list;
}

export type TiledProperties = ReturnType<typeof typed>;

function describeTile({ class: type, cover }: AtlasTile, id: number) {
  const collides = type === 'wall' || cover?.walkable === false || undefined;
  const properties = typed({ collides, terrain: cover?.name, walkable: cover?.walkable });
  return { id, type, properties: properties.length > 0 ? properties : undefined };
}

export function tiledTileset({ atlas, image }: Pick<Sheet, 'atlas' | 'image'>) {
  const { tileSize, columns, rows, tiles } = atlas;
  return {
    firstgid: FIRST_GID,
    name: BUILT_IN_TILESET,
    image,
    imagewidth: columns * tileSize,
    imageheight: rows * tileSize,
    tilewidth: tileSize,
    tileheight: tileSize,
    tilecount: columns * rows,
    columns,
    margin: 0,
    spacing: 0,
    // Tiled would otherwise hang a tile object from its bottom edge, and a rectangle from its top.
    objectalignment: 'topleft',
    tiles: tiles.map(describeTile),
  };
}

function layOut(sheet: Sheet) {
  const { width, height } = sheet;
  const { tileSize } = sheet.atlas;
  let nextLayerId = 1;
  let nextObjectId = 1;
  const layer = (type: string, name: string) => ({
    id: nextLayerId++,
    type,
    name,
    x: 0,
    y: 0,
    opacity: 1,
    // Outlines would cover the picture.
    visible: !OUTLINE_LAYERS.has(name),
  });
  /** A wide door is an object for each of its tiles, since Tiled would stretch one picture over them all. */
  const objectsFor = (object: MapObject) => {
    const parts: { x: number; y: number; tile?: number; width?: number; height?: number }[] =
      object.shown.length > 0 ? object.shown : [object];
    return parts.map((part) => ({
      id: nextObjectId++,
      name: object.name,
      type: object.class,
      gid: part.tile === undefined ? undefined : part.tile + FIRST_GID,
      x: part.x * tileSize,
      y: part.y * tileSize,
      width: (part.width ?? 1) * tileSize,
      height: (part.height ?? 1) * tileSize,
      rotation: 0,
      visible: true,
      properties: typed(object.properties),
    }));
  };

  const data = sheet.ground.map((tile) => tile + FIRST_GID);
  const terrain = { ...layer('tilelayer', 'terrain'), width, height, data };
  const groups = sheet.layers.map(([name, objects]) => ({
    ...layer('objectgroup', name),
    draworder: 'index',
    // Phaser ignores `objectalignment`, and puts a tile object above its y. It alone adds this to the y first.
    starty: OUTLINE_LAYERS.has(name) ? undefined : tileSize,
    objects: objects.flatMap(objectsFor),
  }));
  return {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: tileSize,
    tileheight: tileSize,
    nextlayerid: nextLayerId,
    nextobjectid: nextObjectId,
    properties: typed(sheet.properties),
    layers: [terrain, ...groups] as const,
  };
}

export type TiledMap = ReturnType<typeof layOut>;

const maps = new WeakMap<Sheet, TiledMap>();

/** All but its tileset, which may be asked for only after this. Both of Tiled's formats share it. */
export function tiledMap(sheet: Sheet): TiledMap {
  if (!maps.has(sheet)) maps.set(sheet, layOut(sheet));
  return maps.get(sheet)!;
}
