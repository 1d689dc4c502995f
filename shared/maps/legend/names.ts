// All that a mark can be called in a legend, and how a written name matches one.
import type { Fields, FieldValue, Label, Mark } from '../drawing/drawing';

/** Editors without checkboxes, and older ones, say yes with text or a number. */
const isTicked = (value: FieldValue): boolean => typeof value !== 'object' && /^(?:true|1)$/i.test(String(value));

function textsOf(value: FieldValue): string[] {
  if (!Array.isArray(value)) return typeof value === 'object' ? [] : [String(value)];
  return value.length === 0 ? [''] : value.flatMap(textsOf);
}

/** What many different tiles share. These come after a mark's own names and its ticked properties. */
const isBroad = ({ kind }: Label): boolean => kind === 'terrain' || kind === 'tag' || kind === 'layer';

/** Its labels and the names that its properties give it, in the order in which a legend is asked. */
export function namesOf({ labels, fields }: Mark): Label[] {
  if (fields.size === 0) return labels;
  const valued: Label[] = [];
  const ticked: Label[] = [];
  for (const [name, value] of fields) {
    for (const text of textsOf(value)) valued.push({ name: `${name}=${text}`, kind: 'valued' });
    if (isTicked(value)) ticked.push({ name, kind: 'property' });
  }
  return [...valued, ...labels.filter((label) => !isBroad(label)), ...ticked, ...labels.filter(isBroad)];
}

const TILE_KINDS: Label['kind'][] = ['glyph', 'class', 'value', 'layer'];
/** To ignore an object's layer would hide any class that is added to it later, so that comes last. */
const OBJECT_KINDS: Label['kind'][] = ['class', 'entity', 'name', 'tile', 'layer'];

/** The name that a message calls a mark by: its class, or failing that its own name or its layer's. */
export function mainLabel(mark: Mark): Label | undefined {
  for (const kind of 'shape' in mark ? OBJECT_KINDS : TILE_KINDS) {
    const label = mark.labels.find((one) => one.kind === kind);
    if (label) return label;
  }
  return mark.labels[0];
}

export const isGlyph = ({ labels }: Mark): boolean => labels[0]?.kind === 'glyph';

export const folded = (name: string): string => name.normalize().toLowerCase();

/** What each `*` of the pattern stands for, if the name fits it in any letter case. */
export function capturesOf(pattern: string, name: string): string[] | undefined {
  const [first = '', ...parts] = folded(pattern).split('*');
  const text = folded(name);
  const last = parts.pop();
  if (last === undefined) return text === first ? [] : undefined;
  if (!text.startsWith(first)) return undefined;
  // A few letters are longer in lower case.
  const written = name.normalize().length === text.length ? name.normalize() : text;
  const captures: string[] = [];
  let position = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return undefined;
    captures.push(written.slice(position, found));
    position = found + part.length;
  }
  return text.slice(position).endsWith(last)
    ? [...captures, written.slice(position, text.length - last.length)]
    : undefined;
}

export const matchesPattern = (pattern: string, name: string): boolean => capturesOf(pattern, name) !== undefined;

/** A mark's fields, and after them `$name`, `$class`, and `$1`, `$2` for the stars of the key that named it. */
export function fieldsFor({ labels, fields }: Mark, captures: string[] = []): Fields {
  const own = labels
    .filter(({ kind }) => kind === 'name' || kind === 'class')
    .map(({ kind, name }) => [kind, name] as const);
  const stars = captures.map((text, k) => [String(k + 1), text.trim()] as const);
  return new Map<string, FieldValue>([...own, ...stars, ...fields]);
}
