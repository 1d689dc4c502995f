// Brings .tmx, .tsx and .tx files into the form of their JSON twins.
import { SaxesParser } from 'saxes';
import { MAX_NESTING, MAX_VALUES, withCommas } from '../../../documents/limits';
import { shown } from '../../../documents/wording';
import { MapError } from '../../drawing/problems';

interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
  /** A layer's `<tile>` elements, which may be millions. */
  gids: number[];
}

const element = (name: string, attributes = {}): Element => ({ name, attributes, children: [], text: '', gids: [] });

function parseXml(file: string, text: string): Element {
  const parser = new SaxesParser();
  const open = [element('')];
  let count = 0;
  let isEnded = false;
  const refuse = (message: string) => {
    throw new MapError({ file, line: parser.line, column: Math.max(1, parser.column) }, message);
  };
  parser.on('error', ({ message }) => {
    const reason = shown(message.replace(/^\d+:\d+: |\.$/g, ''));
    refuse(isEnded ? 'It ends before its elements are closed. Was it cut short?' : `It is not valid XML: ${reason}.`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    const parent = open.at(-1)!;
    if (open.length > MAX_NESTING) refuse(`It is nested more than ${MAX_NESTING} deep.`);
    if (name === 'tile' && (parent.name === 'data' || parent.name === 'chunk')) {
      parent.gids.push(Number(attributes.gid ?? 0));
      open.push(parent);
    } else {
      if (++count > MAX_VALUES) refuse(`It has more than ${withCommas(MAX_VALUES)} elements.`);
      open.push(element(name, attributes));
      parent.children.push(open.at(-1)!);
    }
  });
  parser.on('closetag', () => void open.pop());
  for (const event of ['text', 'cdata'] as const) parser.on(event, (part) => void (open.at(-1)!.text += part));
  parser.write(text.trimStart());
  isEnded = true;
  parser.close();
  return open[0]!.children[0]!;
}

const NUMERIC =
  /^(?:id|x|y|gid|firstgid|rotation|(?:tile)?(?:width|height)|offset[xy]|margin|spacing|probability|tileid)$/;
const LAYER_TYPES: Record<string, string> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

const all = (parent: Element | undefined, name: string) => parent?.children.filter((one) => one.name === name) ?? [];
const first = (parent: Element, name: string) => parent.children.find((child) => child.name === name);

/** What is no number stays text, for the error to show. */
const numberFrom = (text: string): number | string => (Number.isNaN(Number(text)) ? text : Number(text));

function property(written: Element): { name?: string; type?: string; propertytype?: string; value: unknown } {
  const { name, type, propertytype, value = written.text } = written.attributes;
  if (type === 'list') return { name, type, value: all(written, 'item').map(property) };
  if (type === 'class') {
    // As in JSON, a member loses its type, so a reference to nothing must be emptied here.
    const members = propertiesOf(written).map((one) => [one.name, one.type === 'object' ? one.value || '' : one.value]);
    return { name, type, propertytype, value: Object.fromEntries(members) };
  }
  if (type === 'bool') return { name, value: value === 'true' };
  return { name, type, value: type === 'int' || type === 'float' || type === 'object' ? numberFrom(value) : value };
}

const propertiesOf = (owner: Element) => all(first(owner, 'properties'), 'property').map(property);

function plain(owner: Element): Record<string, unknown> {
  const { attributes } = owner;
  const block: Record<string, unknown> = { properties: propertiesOf(owner) };
  for (const name in attributes) block[name] = NUMERIC.test(name) ? numberFrom(attributes[name]!) : attributes[name];
  return block;
}

const pointsOf = (line: Element | undefined) =>
  line?.attributes.points?.match(/\S+/g)?.map((pair) => {
    const [x, y] = pair.split(',').map(numberFrom);
    return { x, y };
  });

// What comes in thousands is added to, since spreading it into a copy took longer than parsing it.
const object = (written: Element) =>
  Object.assign(plain(written), {
    ellipse: first(written, 'ellipse') && true,
    capsule: first(written, 'capsule') && true,
    polygon: pointsOf(first(written, 'polygon')),
    polyline: pointsOf(first(written, 'polyline')),
  });

function withImage(owner: Element) {
  const { source, trans, width, height } = first(owner, 'image')?.attributes ?? {};
  const [imagewidth, imageheight] = [width, height].map((side) => side && numberFrom(side));
  return Object.assign(plain(owner), { image: source, transparentcolor: trans, imagewidth, imageheight });
}

const tileOf = (written: Element) =>
  Object.assign(withImage(written), {
    objectgroup: { objects: all(first(written, 'objectgroup'), 'object').map(object) },
    terrain: written.attributes.terrain?.split(',').map((index) => (index === '' ? -1 : numberFrom(index))),
  });

const wangSet = (written: Element) => ({
  ...plain(written),
  colors: all(written, 'wangcolor').map(plain),
  wangtiles: all(written, 'wangtile').map((tile) => ({
    ...plain(tile),
    wangid: tile.attributes.wangid?.split(',').map(numberFrom),
  })),
});

function tileset(written: Element) {
  const offset = first(written, 'tileoffset');
  const allowed = Object.entries(first(written, 'transformations')?.attributes ?? {});
  return {
    ...withImage(written),
    tileoffset: offset && plain(offset),
    tiles: all(written, 'tile').map(tileOf),
    terrains: all(first(written, 'terraintypes'), 'terrain').map(plain),
    transformations: Object.fromEntries(allowed.map(([name, value]) => [name, value === '1'])),
    wangsets: all(first(written, 'wangsets'), 'wangset').map(wangSet),
  };
}

function tileData(data: Element | undefined) {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const content = ({ text, gids }: Element) => (encoding ? text : gids);
  const chunks = all(data, 'chunk').map((chunk) => ({ ...plain(chunk), data: content(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: content(data) }) };
}

const layersOf = (parent: Element): unknown[] =>
  parent.children
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => ({
      ...withImage(layer),
      type: LAYER_TYPES[layer.name],
      ...tileData(first(layer, 'data')),
      objects: all(layer, 'object').map(object),
      layers: layersOf(layer),
    }));

export function fromXml(file: string, text: string, kind: 'map' | 'tileset' | 'template'): unknown {
  const root = parseXml(file, text);
  if (root.name !== kind) throw new MapError({ file }, `It is not a Tiled ${kind}: it holds <${shown(root.name)}>.`);
  if (kind === 'tileset') return tileset(root);
  const tilesets = all(root, 'tileset').map(tileset);
  if (kind === 'template') return { tileset: tilesets[0], object: all(root, 'object').map(object)[0] };
  return { ...plain(root), infinite: root.attributes.infinite === '1', tilesets, layers: layersOf(root) };
}
