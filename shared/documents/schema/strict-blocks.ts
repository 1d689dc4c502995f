// The blocks that only Portcullis reads. A verdict rests on them, so nothing in them may be passed over.
import { entriesOf, itemsOf, type DocumentNode } from '../nodes';
import type { ValuePath } from '../types';
import { childSchema, schemaAt, type Schema } from './schema';

export const isStrictAt = (root: Schema, path: ValuePath): boolean =>
  root['x-strict'] === true || path.some((_, depth) => schemaAt(root, path.slice(0, depth + 1))?.['x-strict']);

/** Whether the node holds, at any depth, a key that the schema names there. */
function usesKeysOf(root: Schema, schema: Schema, node: DocumentNode): boolean {
  const below = (step: string | number, child: DocumentNode): boolean => {
    const inner = childSchema(root, schema, step);
    return inner !== undefined && usesKeysOf(root, inner, child);
  };
  return (
    itemsOf(node).some((item) => below(0, item)) ||
    entriesOf(node).some(({ key, value }) => Object.hasOwn(schema.properties ?? {}, key) || below(String(key), value))
  );
}

/**
 * Whether a block under an unknown key is one of ours that was misspelt or misplaced, and no setting of the game's.
 * `places` are where it would be read.
 */
export const isStrayRule = (root: Schema, places: readonly ValuePath[], block: DocumentNode): boolean =>
  places.every((place) => isStrictAt(root, place)) &&
  places.some((place) => usesKeysOf(root, schemaAt(root, place) ?? {}, block));
