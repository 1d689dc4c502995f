import type { FloorFormat } from './format';
import { readBackProperties } from './read-back';
import { tiledMap, type TiledProperties } from './tiled-map';

type Attributes = Record<string, string | number | boolean | undefined>;

/** XML has no way to write these. */
const UNWRITABLE = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const spell = (text: string): string => text.replace(UNWRITABLE, '\uFFFD');

const escaped = (text: string): string => spell(text).replace(/[&<>"\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(name: string, attributes: Attributes, children: string[] = []): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}${children.length > 0 ? `>\n${children.join('')}</${name}>` : '/>'}\n`;
}

function propertiesElement(properties: TiledProperties = []): string[] {
  const children = properties.map((property) => element('property', property));
  return children.length > 0 ? [element('properties', {}, children)] : [];
}

/** Without these, the importers of Godot and Unity would make each room's rectangle a solid block. */
const NOT_SOLID: TiledProperties = [
  { name: 'no_import', type: 'bool', value: true },
  { name: 'unity:ignore', type: 'string', value: 'True' },
];

const isCollides = ({ name }: TiledProperties[number]): boolean => name === 'collides';

function toXml(map: ReturnType<typeof tiledMap>): string {
  const { type, infinite, properties, tilesets, layers, ...mapAttributes } = map;
  const [{ image, imagewidth, imageheight, tiles, ...tileset }] = tilesets;
  const [{ id, name, width, height, data }, ...groups] = layers;
  const rows = Array.from({ length: height }, (_, y) => data.slice(y * width, (y + 1) * width).join());
  // The importers of Godot and Unity make their colliders from a tile's shapes.
  const square = { id: 1, x: 0, y: 0, width: map.tilewidth, height: map.tileheight };
  const shape = element('objectgroup', { draworder: 'index' }, [element('object', square)]);

  return element(type, { ...mapAttributes, infinite: Number(infinite) }, [
    ...propertiesElement(properties),
    element('tileset', tileset, [
      element('image', { source: image, width: imagewidth, height: imageheight }),
      ...tiles.map(({ properties: own, ...tile }) =>
        element('tile', tile, [...propertiesElement(own), ...(own?.some(isCollides) ? [shape] : [])]),
      ),
    ]),
    element('layer', { id, name, width, height }, [element('data', { encoding: 'csv' }, [`${rows.join(',\n')}\n`])]),
    ...groups.map((group) =>
      element(
        'objectgroup',
        { id: group.id, name: group.name, visible: Number(group.visible), draworder: group.draworder },
        [
          ...propertiesElement(group.name === 'rooms' ? NOT_SOLID : []),
          ...group.objects.map(({ properties: own, visible, ...object }) =>
            element('object', { ...object, visible: Number(visible) }, propertiesElement(own)),
          ),
        ],
      ),
    ),
  ]);
}

export const tmx: FloorFormat = {
  title: 'Tiled XML',
  field: 'tmx',
  isOneMap: true,
  write: (sheet) => new TextEncoder().encode(`<?xml version="1.0" encoding="UTF-8"?>\n${toXml(tiledMap(sheet))}`),
  spell,
  readProperties: readBackProperties,
};
