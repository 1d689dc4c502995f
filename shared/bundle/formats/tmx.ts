import type { FloorFormat } from './format';
import { onceATileset, type Sheet } from './map-sheet';
import { readBackProperties } from './read-back';
import { tiledMap, tiledTileset, type TiledMap, type TiledProperties } from './tiled-map';

type Attributes = Record<string, string | number | boolean | undefined>;

/** XML has no way to write these. */
const UNWRITABLE = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const spell = (text: string): string => text.replace(UNWRITABLE, '\uFFFD');

const PLAIN = /^[\w ./:-]*$/;

function escaped(value: Attributes[string]): Attributes[string] {
  if (typeof value !== 'string' || PLAIN.test(value)) return value;
  return spell(value).replace(/[&<>"\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, content = ''): string {
  let tag = `<${name}`;
  for (const key in attributes) if (attributes[key] !== undefined) tag += ` ${key}="${escaped(attributes[key])}"`;
  return content ? `${tag}>\n${content}</${name}>\n` : `${tag}/>\n`;
}

function propertiesElement(properties: TiledProperties = []): string {
  let content = '';
  for (const { name, type, value } of properties) {
    content += `<property name="${escaped(name)}" type="${type}" value="${escaped(value)}"/>\n`;
  }
  return content && element('properties', {}, content);
}

/** Without these, the importers of Godot and Unity would make each room's rectangle a solid block. */
const NOT_SOLID: TiledProperties = [
  { name: 'no_import', type: 'bool', value: true },
  { name: 'unity:ignore', type: 'string', value: 'True' },
];

const isCollides = ({ name }: TiledProperties[number]): boolean => name === 'collides';

const tilesetElement = onceATileset((sheet) => {
  const { image, imagewidth, imageheight, tiles, ...tileset } = tiledTileset(sheet);
  // The importers of Godot and Unity make their colliders from a tile's shapes.
  const square = { id: 1, x: 0, y: 0, width: tileset.tilewidth, height: tileset.tileheight };
  const shape = element('objectgroup', { draworder: 'index' }, element('object', square));
  const children = tiles.map(({ properties, ...tile }) =>
    element('tile', tile, propertiesElement(properties) + (properties?.some(isCollides) ? shape : '')),
  );
  const picture = element('image', { source: image, width: imagewidth, height: imageheight });
  return element('tileset', tileset, picture + children.join(''));
});

function objectElement(object: TiledMap['layers'][1]['objects'][number]): string {
  const { id, name, type, gid, x, y, width, height, rotation, visible, properties } = object;
  const attributes = { id, name, type, gid, x, y, width, height, rotation, visible: Number(visible) };
  return element('object', attributes, propertiesElement(properties));
}

function groupElement({ id, name, visible, draworder, objects }: TiledMap['layers'][1]): string {
  const content = propertiesElement(name === 'rooms' ? NOT_SOLID : []) + objects.map(objectElement).join('');
  return element('objectgroup', { id, name, visible: Number(visible), draworder }, content);
}

function toXml(sheet: Sheet): string {
  const { type, infinite, properties, layers, ...attributes } = tiledMap(sheet);
  const [{ id, name, width, height, data }, ...groups] = layers;
  const rows = Array.from({ length: height }, (_, y) => data.slice(y * width, (y + 1) * width).join());
  const ground = element(
    'layer',
    { id, name, width, height },
    element('data', { encoding: 'csv' }, `${rows.join(',\n')}\n`),
  );
  const content = propertiesElement(properties) + tilesetElement(sheet) + ground + groups.map(groupElement).join('');
  return element(type, { ...attributes, infinite: Number(infinite) }, content);
}

export const tmx: FloorFormat = {
  title: 'Tiled XML',
  field: 'tmx',
  isOneMap: true,
  write: (sheet) => new TextEncoder().encode(`<?xml version="1.0" encoding="UTF-8"?>\n${toXml(sheet)}`),
  spell,
  readProperties: readBackProperties,
};
